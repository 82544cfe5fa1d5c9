/** The stored form of saved games, in each of its versions. docs/stored-data.md describes them. */

import { withLinesOf } from "../game/copies.js";
import { isRecord, UNTOUCHED } from "../game/record.js";
import { pathTo, START, withLine } from "../game/tree.js";
import { areRules, completeRules, oneByOne, Unreadable } from "./format.js";

/** @import { GameRecord } from "../game/record.js" */
/** @import { Play, Tree } from "../game/tree.js" */

/** Version 1 only counted the moves shown. They are taken to be the first, as a link's were. @param {any} save */
function withOwner({ revision: _, ...save }) {
  const given = [...save.turns.flat().keys()].slice(0, save.help.shown);
  return { ...save, owner: "player", layout: null, challenge: null, given, restarted: null };
}

/**
 * Adds a line of version 2 to a tree. It did not say who gave a given move, nor which were hinted.
 * @param {Tree} tree @param {{turns: string[][], played: number, given: number[]}} line
 */
function withTurns(tree, { turns, played, given }) {
  const shown = new Set(given);
  let count = 0;
  const ends = [count];
  /** @type {Play[]} */
  const line = [];
  for (const turn of turns) {
    for (const [at, move] of turn.entries()) {
      if (move.match(/^\S+$/) === null) throw new Unreadable("damaged");
      line.push({ move, by: at > 0 ? "page" : shown.has(count) ? "shown" : "player" });
      count++;
    }
    ends.push(count);
  }
  const grown = withLine(tree, START, line);
  const path = pathTo(grown.tree, grown.at);
  const [at = -1, ...redo] = ends.slice(played).map((end) => path[end]);
  return { tree: grown.tree, at: played >= 0 ? at : -1, redo: redo.reverse() };
}

/** Version 2 had one line, and another that Restart had put away. @param {any} save @param {number} playedAt */
function withTree({ turns, played, given, restarted, ...save }, playedAt) {
  const earlier = restarted && withTurns([], restarted);
  const restart = earlier && {
    at: earlier.at,
    seconds: restarted.seconds,
    counted: restarted.counted,
  };
  const line = withTurns(earlier?.tree ?? [], { turns, played, given });
  return { ...save, ...line, restarts: restart ? [restart] : [], playedAt };
}

/** Thousands of games must fit in a few megabytes. @param {any} fields @param {any} usual */
function unusual(fields, usual) {
  const differs = (/** @type {[string, unknown]} */ [name, value]) =>
    JSON.stringify(value) !== JSON.stringify(usual[name]);
  return Object.fromEntries(Object.entries(fields).filter(differs));
}

/** @param {{games: GameRecord[]}[]} contents */
function join(contents) {
  /** @type {Map<string, GameRecord>} */
  const byId = new Map();
  for (const save of contents.flatMap(({ games }) => games)) {
    const earlier = byId.get(save.id);
    byId.set(save.id, earlier ? withLinesOf(save, earlier) : save);
  }
  return { games: [...byId.values()] };
}

/** @param {string} game @returns {import("./format.js").Format} */
export function savesFormat(game) {
  const usual = { ...UNTOUCHED, game, tree: undefined, help: {} };
  const complete = (/** @type {any} */ save) => ({
    ...usual,
    ...save,
    help: { ...UNTOUCHED.help, ...save.help },
    rules: completeRules(game, save.rules),
  });
  const pack = (/** @type {GameRecord} */ save) =>
    unusual({ ...save, help: unusual(save.help, UNTOUCHED.help) }, usual);
  const belongs = (/** @type {any} */ save) =>
    isRecord(save) && save.owner === "player" && save.game === game && areRules(game, save.rules);
  return {
    migrations: [
      ({ games }) => ({ games: games.map(withOwner) }),
      // Their order is all that is known of when they were played.
      (/** @type {{games: any[]}} */ { games }) => ({
        games: games.map((save, at) => withTree(save, games.length - at)),
      }),
    ],
    complete: ({ games }) => ({ games: games.map(complete) }),
    isValid: ({ games }) => games.every(belongs),
    pack: ({ games }) => ({ games: games.map(pack) }),
    split: ({ games }) => oneByOne(games).map((one) => ({ games: one })),
    join,
  };
}
