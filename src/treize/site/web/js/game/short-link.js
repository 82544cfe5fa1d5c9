/**
 * The links that the page writes: `?s=CHECK&deal=7&rules=wrap`. They spell out which cards are
 * dealt, so that the static site can show them before Python is up. Moves and layouts are short
 * only to one who knows the rules, so the service packs them into a code, which follows the check.
 * Links are kept, so nothing here may change: tests/stored/links-3.json holds samples.
 */

import { config, defaultRules, presetName } from "../config.js";
import { ask, Refused } from "../service/client.js";
import { readLink, siteAddress } from "./links.js";
import { requestFor } from "./record.js";

/** @import { Rules } from "../config.js" */
/** @import { Link } from "./links.js" */
/** @import { GameRecord, Rival } from "./record.js" */

/** @typedef {Omit<Rival, "at">} SharedResult */
/** What Solve my deal adds. @typedef {{goal?: string | null, target?: number | string | null, app?: string | null}} Question */
/** @typedef {Pick<GameRecord, "game"> & Partial<Omit<Link, "rival">> & Question & {result?: SharedResult}} Shared */

const CHECKED =
  "edition deal cards deck layout rules daily challenge moves result replay goal target app".split(
    " ",
  );
/** In base 36, so that a damaged link passes once in 60 million. */
const CHECK_LETTERS = 5;

/** A deck takes one letter a card. */
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0";
const CARDS = [..."A23456789TJQK"]
  .flatMap((rank) => [..."cdhs"].map((suit) => rank + suit))
  .concat("??");

/** Moves, seconds, any points, and `h` for a win with help. No game ends beyond these lengths. */
const RESULT = /^([1-9]\d{0,4})m(\d{1,8})s(?:(-?\d{1,7})p)?(h)?$/;

/** FNV-1a, as plain HTTP has no `crypto.subtle`. @param {string} game @param {string} code @param {URLSearchParams} query */
function checkOf(game, code, query) {
  const text = JSON.stringify([game, code, ...CHECKED.map((name) => query.get(name))]);
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return ((hash >>> 0) % 36 ** CHECK_LETTERS).toString(36).padStart(CHECK_LETTERS, "0");
}

/** What differs from the default preset, which plays as it did whatever options are added. @param {string} game @param {Rules} rules */
function rulesText(game, rules) {
  const changed = Object.entries(rules).filter(([name, set]) => set !== defaultRules(game)[name]);
  if (changed.length === 0) return null;
  return presetName(game, rules) ?? changed.map(([name, set]) => `${name}:${set}`).join(",");
}

/** @param {SharedResult} result */
function resultText({ moves, seconds, score, helped }) {
  return `${moves}m${seconds}s${score === null ? "" : `${score}p`}${helped ? "h" : ""}`;
}

/** @param {string} text @returns {Rival} */
function rivalIn(text) {
  const [, moves, seconds, points, help] = RESULT.exec(text) ?? [];
  if (!moves) throw damaged();
  const score = points ? Number(points) : null;
  return { moves: Number(moves), seconds: Number(seconds), score, helped: !!help, at: Date.now() };
}

const damaged = () => new Refused({ code: "damaged_link", values: {} });

/** @param {Shared} shared @param {string} [page] that opens it, if not the game's own */
export async function shortLink(shared, page) {
  const { game, rules, deal, deck, layout, moves = [], daily, challenge, result } = shared;
  const { code } =
    layout || moves.length > 0
      ? await ask("moves", "link", { game, rules, deal, deck, layout, moves })
      : { code: "" };
  const dealt = {
    deal,
    cards: deck?.replace(/(\S+) ?/g, (_, card) => LETTERS[CARDS.indexOf(card)]),
    rules: rules && rulesText(game, rules),
  };
  const fields = Object.entries({
    game: page && game,
    edition: config.games[game].edition,
    ...(challenge ? { challenge } : daily ? { daily } : dealt), // a day names its cards and rules
    result: result && resultText(result),
    replay: shared.replay ? 1 : null,
    goal: shared.goal,
    target: shared.target,
    app: shared.app,
  });
  const query = new URLSearchParams(
    fields.flatMap(([name, value]) => (value == null ? [] : [[name, `${value}`]])),
  );
  // The check comes first, so that it is there to fail wherever the link is cut.
  const parts = [`s=${checkOf(game, code, query)}${code}`, `${query}`];
  return siteAddress(`${page ?? game}?${parts.filter(Boolean).join("&")}`).href;
}

/** @returns {Promise<Link & Question>} */
export async function readShortLink() {
  const { game } = config;
  const query = new URLSearchParams();
  // A chat may take the punctuation after a link to be a part of it.
  for (const [name, value] of new URLSearchParams(location.search))
    query.append(name, value.replace(/[\W_]+$/, ""));
  const checked = query.get("s") ?? "";
  const code = checked.slice(CHECK_LETTERS);
  if (checked !== checkOf(game, code, query) + code) throw damaged();

  const spelled = readLink(query);
  const [cards, result, goal, target, app] = ["cards", "result", "goal", "target", "app"].map(
    (name) => query.get(name),
  );
  const link = {
    ...spelled,
    rules: spelled.rules ?? defaultRules(game),
    deck: cards && Array.from(cards, (letter) => CARDS[LETTERS.indexOf(letter)]).join(" "),
    rival: result === null ? null : rivalIn(result),
    goal,
    target,
    app,
  };
  if (!code) return link;
  if (!(link.deal ?? link.deck ?? link.daily ?? link.challenge))
    return { ...link, ...(await ask("moves", "linked", { game, rules: link.rules, code })) };
  const unpackMoves = async (/** @type {GameRecord} */ record) => {
    const { moves: _, ...start } = requestFor(record);
    return (await ask("moves", "linked", { ...start, code })).moves;
  };
  return { ...link, unpackMoves };
}
