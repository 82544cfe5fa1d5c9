/** Everything that the browser holds, as one file. docs/stored-data.md has the format. */

import { config, editionName, gameNamed } from "../config.js";
import { isInProgress, isUntouched, lineOf, requestFor } from "../game/record.js";
import { nodesOf, START, withLine } from "../game/tree.js";
import { ask, Failed, isAgainstTheRules } from "../service/client.js";
import { allAside, asideKey, setAside } from "./aside.js";
import { contentOf, documentOf, isPlain, sift, Unreadable } from "./format.js";
import { NO_RESULTS, Results, resultsFormat } from "./results.js";
import { Saves } from "./saves.js";
import { savesFormat } from "./saves-format.js";
import { mergeSeen, SEEN_FORMAT, seenIn } from "./seen.js";
import {
  changeSettings,
  chosenSettings,
  noteLessonOffered,
  SETTINGS_FORMAT,
  settings,
} from "./settings.js";
import { allOrNothing, lasting } from "./shelves.js";
import { NoRoom, stuck } from "./store.js";
import { NO_TRAINING, Training, trainingFormat } from "./training.js";

/** @import { GameRecord } from "../game/record.js" */
/** @import { Format } from "./format.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @typedef {object} Backup
 * @property {Partial<Settings>} settings
 * @property {Record<string, {saves: GameRecord[], results: import("./results.js").Ledger, seen: string[], training: import("./training.js").Book}>} games
 * @property {Record<string, string>} aside by key, what the other browser had set aside
 * @property {object[]} damaged the file's own bad records
 */

const FORMAT = "treize";
/** Several times what a browser's storage holds, so no export is as large. */
const MOST_BYTES = 30e6;
const REPLAYS_AT_ONCE = 4;
/** The parts that a page takes back from what was set aside. */
const RETURNING = ["saves", "results", "training"];

export class BadBackup extends Error {
  /** @param {"huge" | "foreign" | "newer" | "damaged" | "full" | "unchecked"} trouble */
  constructor(trouble) {
    super(trouble);
    this.trouble = trouble;
  }
}

/** @template T @param {Record<string, any>} games @param {(game: string, parts: any) => T} change */
const eachGame = (games, change) =>
  Object.fromEntries(Object.entries(games).map(([game, parts]) => [game, change(game, parts)]));

/** Version 2 holds each stored document with its own version, so that it migrates as in storage. @param {any} file */
function versionEachPart({ settings, games }) {
  if (![settings, games].every(isPlain)) throw new Unreadable("damaged");
  const versioned = (/** @type {string} */ _, /** @type {any} */ { saves, results }) => ({
    saves: { version: 1, games: saves },
    results: { ...results, version: 1 },
    seen: { version: 1, decks: [] },
  });
  return { settings: { ...settings, version: 1 }, games: eachGame(games, versioned) };
}

/** @param {any} file */
function withTraining(file) {
  if (!isPlain(file.games)) throw new Unreadable("damaged");
  const training = { version: 1, ...NO_TRAINING };
  const added = (/** @type {string} */ game, /** @type {any} */ parts) =>
    Object.hasOwn(config.games, game) ? { ...parts, training } : parts;
  return { ...file, games: eachGame(file.games, added) };
}

/** Whether this names an edition of an operator's game that the site does not offer now. @param {string} name */
const isAway = (name) => /^[a-z\d-]+_\w+$/.test(name) && !gameNamed(name);

/** Reads each record of each part on its own. @param {any} file @returns {Backup} */
function readParts({ settings, games, aside }) {
  if (![games, aside].every(isPlain)) throw new Unreadable("damaged");
  /** @type {object[]} */
  const damaged = [];
  /** @param {string} part @param {Format} format @param {unknown} document */
  const read = (part, format, document) => {
    try {
      const found = sift(format, document);
      for (const one of found.damaged) damaged.push({ [part]: one });
      return found.content;
    } catch (error) {
      if (!(error instanceof Unreadable) || error.trouble === "newer") throw error;
      damaged.push({ [part]: document ?? null });
      return null;
    }
  };
  /** @type {Backup["games"]} */
  const known = {};
  for (const [name, parts] of Object.entries(games)) {
    const game = gameNamed(name);
    if (!game) {
      if (!isAway(name)) damaged.push({ [name]: parts });
      for (const part of isAway(name) ? RETURNING : [])
        aside[`treize.${part}.${name}.aside.0`] = JSON.stringify(parts?.[part] ?? null);
      continue;
    }
    known[game] = {
      saves: read(`saves.${game}`, savesFormat(game), parts?.saves)?.games ?? [],
      results: read(`results.${game}`, resultsFormat(game), parts?.results) ?? NO_RESULTS,
      seen: read(`seen.${game}`, SEEN_FORMAT, parts?.seen)?.decks ?? [],
      training: read(`training.${game}`, trainingFormat(game), parts?.training) ?? NO_TRAINING,
    };
  }
  const chosen = read("settings", SETTINGS_FORMAT, settings) ?? {};
  return { settings: chosen, games: known, aside, damaged };
}

/** @type {Format} */
const FILE_FORMAT = {
  migrations: [versionEachPart, (file) => ({ ...file, aside: {} }), withTraining],
  complete: readParts,
  isValid: (/** @type {Backup} */ { aside }) =>
    Object.entries(aside).every(([key, text]) => asideKey(key) && typeof text === "string"),
};

export function exportText() {
  const partsOf = (/** @type {string} */ game) => ({
    saves: documentOf(savesFormat(game), { games: Saves.of(game).all() }),
    results: documentOf(resultsFormat(game), Results.of(game).read()),
    seen: documentOf(SEEN_FORMAT, { decks: seenIn(game) }),
    training: documentOf(trainingFormat(game), Training.of(game).read()),
  });
  const entries = Object.keys(config.games).map((game) => [editionName(game), partsOf(game)]);
  const games = Object.fromEntries(entries);
  const settings = documentOf(SETTINGS_FORMAT, chosenSettings());
  // Last, since reading the rest may have set more aside.
  const aside = allAside();
  for (const [key, text] of stuck) aside[`${key}.aside.0.damaged`] = text;
  for (const key of lasting.keys("treize.")) {
    const [, part, name = ""] = key.split(".");
    if (RETURNING.includes(part) && isAway(name) && !asideKey(key))
      aside[`${key}.aside.0`] = lasting.get(key) ?? "";
  }
  return JSON.stringify({ format: FORMAT, ...documentOf(FILE_FORMAT, { settings, games, aside }) });
}

/** @param {string} text @returns {Backup} */
function parse(text) {
  try {
    const document = JSON.parse(text);
    if (document?.format === FORMAT) return contentOf(FILE_FORMAT, document);
  } catch (error) {
    if (error instanceof Unreadable) throw new BadBackup(error.trouble);
    if (new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text)) throw new BadBackup("damaged");
  }
  throw new BadBackup("foreign");
}

/** Whether the moves that stand in a copy are not yet in the game here. @param {GameRecord} copy @param {GameRecord | undefined} here */
function hasNewLine(copy, here) {
  if (!here) return !isUntouched({ ...copy, waiting: [] });
  return withLine(here.tree, START, lineOf(copy)).at >= nodesOf(here.tree).length;
}

/** @param {GameRecord[]} games @param {(part: number) => void} onProgress @returns {Promise<Set<GameRecord>>} those that the rules refuse */
async function replay(games, onProgress) {
  const [left, refused] = [[...games], new Set()];
  const work = async () => {
    for (let save = left.pop(); save; save = left.pop()) {
      try {
        await ask("moves", "position", requestFor(save));
      } catch (error) {
        if (error instanceof Failed) {
          left.length = 0;
          throw new BadBackup("unchecked");
        }
        if (isAgainstTheRules(error)) refused.add(save);
      }
      onProgress(1 - left.length / games.length);
    }
  };
  await Promise.all(Array.from({ length: REPLAYS_AT_ONCE }, work));
  return refused;
}

/**
 * Checks a file, down to the moves that stand in its games, and changes nothing.
 * @param {File} file @param {(part: number) => void} [onProgress] @returns {Promise<Backup>}
 */
export async function readBackup(file, onProgress = () => {}) {
  if (file.size > MOST_BYTES) throw new BadBackup("huge");
  const backup = parse(await file.text());
  const unchecked = Object.entries(backup.games).flatMap(([game, { saves }]) => {
    const here = Saves.of(game);
    return saves.filter((save) => hasNewLine(save, here.find(save.id)));
  });
  const refused = await replay(unchecked, onProgress);
  for (const [game, parts] of Object.entries(backup.games)) {
    for (const save of parts.saves.filter((save) => refused.has(save))) {
      backup.damaged.push({ [`saves.${game}`]: documentOf(savesFormat(game), { games: [save] }) });
    }
    parts.saves = parts.saves.filter((save) => !refused.has(save));
  }
  return backup;
}

/** What was chosen here wins. @param {Partial<Settings>} incoming */
function mergeSettings(incoming) {
  const known = Object.entries(incoming).filter(([name]) => Object.hasOwn(settings, name));
  const wishes = { ...incoming.wishes, ...settings.wishes };
  changeSettings({ ...Object.fromEntries(known), ...chosenSettings(), wishes });
  for (const game of incoming.lessonsOffered ?? []) noteLessonOffered(game);
}

/** An untouched deal makes way for the first unfinished game that comes. @param {string} game @param {GameRecord[]} incoming */
function mergeSaves(game, incoming) {
  const [saves, isFinished] = [Saves.of(game), Results.of(game).finished()];
  const changed = saves.merge(incoming);
  const first = changed.find((save) => isInProgress(save) && !isFinished(save));
  const last = saves.last();
  if (first && (!last || isUntouched(last))) saves.makeLast(first);
  return changed.length;
}

/** @param {Backup} backup */
function mergeAside({ aside, damaged }) {
  for (const [key, text] of Object.entries(aside)) {
    const place = asideKey(key);
    if (place) setAside(place.from, place.ending, text);
  }
  if (damaged.length > 0) setAside("treize.import", ".records", JSON.stringify(damaged));
}

/** Merges all of it, or none. @param {Backup} backup @returns {{results: number, saves: number}} how many were new */
export function mergeBackup(backup) {
  const added = { results: 0, saves: 0 };
  try {
    allOrNothing(() => {
      for (const [game, { saves, results, seen, training }] of Object.entries(backup.games)) {
        added.results += Results.of(game).merge(results) + Training.of(game).merge(training);
        added.saves += mergeSaves(game, saves);
        mergeSeen(game, seen);
      }
      mergeAside(backup);
      mergeSettings(backup.settings);
    });
  } catch (error) {
    throw error instanceof NoRoom || error instanceof DOMException ? new BadBackup("full") : error;
  }
  return added;
}
