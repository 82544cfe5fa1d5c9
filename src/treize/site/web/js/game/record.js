/** A game as it is stored: its start, its rules and its tree of moves. docs/stored-data.md has the format. */

import { config, sameRules } from "../config.js";
import { checkedSize, lineTo, START } from "./tree.js";

/** @import { Rules } from "../config.js" */
/** @import { Maker, Play, Tree } from "./tree.js" */

/**
 * @typedef {object} GameRecord
 * @property {string} id the same through undo, restart and reload
 * @property {Owner} owner
 * @property {string} game
 * @property {Rules} rules
 * @property {number | null} deal
 * @property {string | null} deck for a deal without a number
 * @property {string | null} layout for a game that starts in progress
 * @property {Challenge | null} challenge
 * @property {Tree} tree
 * @property {number} at the node on the table
 * @property {Restart[]} restarts those that Undo has not taken back
 * @property {(number | Restart)[]} redo what each Undo left: a node, or a Restart
 * @property {Input[]} waiting what the player did here while the service was not answering
 * @property {number} seconds
 * @property {boolean} won in a challenge, its goal is met
 * @property {boolean | null} winnable of the deal, once that is proven
 * @property {Help} help
 * @property {string | null} level
 * @property {string | null} daily the date whose deal this is
 * @property {Rival | null} rival a friend's result, to play against
 * @property {number} playedAt
 */

/** The node and the clock that it left, and whether it has been counted as help. @typedef {{at: number, seconds: number, counted: boolean}} Restart */
/** A tap, a drag, a key or a button. @typedef {{kind: string, name?: string, over?: string[], selects?: boolean, key?: string}} Input */
/** @typedef {Pick<GameRecord, "game" | "rules"> & Partial<GameRecord>} Start */
/** @typedef {{date: string, goal: string, target: number}} Challenge */
/** `at` is when its link was opened. @typedef {{moves: number, seconds: number, score: number | null, helped: boolean, at: number}} Rival */
/** @typedef {{hints: number, undos: number, restarts: number, shown: number}} Help */

/**
 * Only the player's games are saved and earn results. What a link shows becomes theirs when they
 * move or ask for help, and a lesson when it ends. An exercise never does.
 * @typedef {"player" | "link" | "lesson" | "exercise"} Owner
 */

/** @type {(keyof Help)[]} */
export const HELP_KINDS = ["hints", "undos", "restarts", "shown"];

function newId() {
  // randomUUID is missing on plain HTTP, as when a phone plays from a laptop.
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("-");
}

/** A game in which nothing has happened. @type {Omit<GameRecord, "id" | "game" | "rules">} */
export const UNTOUCHED = {
  owner: "player",
  deal: null,
  deck: null,
  layout: null,
  challenge: null,
  tree: [],
  at: START,
  restarts: [],
  redo: [],
  waiting: [],
  seconds: 0,
  won: false,
  winnable: null,
  help: { hints: 0, undos: 0, restarts: 0, shown: 0 },
  level: null,
  daily: null,
  rival: null,
  playedAt: 0,
};

/** @param {Start} fields @returns {GameRecord} */
export function newRecord(fields) {
  return { id: newId(), ...UNTOUCHED, ...fields };
}

/** The moves that stand, with who made each. @param {GameRecord} record */
export function lineOf({ tree, at }) {
  return lineTo(tree, at);
}

/** @param {GameRecord} record */
export function movesOf(record) {
  return lineOf(record).map(({ move }) => move);
}

/** The body that describes this game to the service. @param {GameRecord} record */
export function requestFor(record, moves = movesOf(record)) {
  const { game, rules, deal, deck, layout } = record;
  const start = layout === null ? (deal === null ? { deck } : { deal }) : { layout };
  return { game, rules, ...start, moves };
}

/** What a request adds, to be answered about a challenge's goal. @param {GameRecord} record */
export function goalOf({ challenge }) {
  return challenge ? { goal: challenge.goal, target: challenge.target } : {};
}

/** Whether two games have the same cards, rules and goal. @param {GameRecord} a @param {GameRecord} b */
export function sameStart(a, b) {
  const start = (/** @type {GameRecord} */ { deal, deck, layout, challenge }) =>
    JSON.stringify([deal, deck, layout, challenge?.date]);
  return start(a) === start(b) && sameRules(a.rules, b.rules);
}

/** With no move, and no help that a later win would have to own up to. @param {GameRecord} record */
export function isUntouched({ tree, help, waiting }) {
  const isTapped = waiting.some(({ name }) => name);
  return tree.length === 0 && !isTapped && HELP_KINDS.every((kind) => help[kind] === 0);
}

/** @param {GameRecord} record */
export function isInProgress(record) {
  return !isUntouched(record) && !record.won;
}

/** Whether this maker's moves are someone else's, and not the player's. @param {Maker | undefined} by */
export function isGiven(by) {
  return by === "link" || by === "lesson" || by === "shown";
}

/** Who made a line's last move. The page's own go with the move that they followed. @param {Play[]} line */
export function lastMaker(line) {
  return line.findLast(({ by }) => by !== "page")?.by;
}

/** Whether the player made the last move that stands. @param {GameRecord} record */
export function movedLast(record) {
  return record.owner === "player" && record.at !== START && !isGiven(lastMaker(lineOf(record)));
}

/** A win is the player's if its last move is. @param {GameRecord} record */
export function isOwnWin(record) {
  return record.won && movedLast(record);
}

/** @param {any} value */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @param {any} value */
const isText = (value) => typeof value === "string";
/** @param {any} value */
export const isAmount = (value) => Number.isFinite(value) && value >= 0;
/** @param {any} text */
export const isDate = (text) =>
  new Date(text).toJSON()?.split("T")[0] === text && text?.length === 10;

/** @param {any} record */
function hasItsNodes({ tree, at, restarts, redo }) {
  const size = checkedSize(tree);
  const isNode = (/** @type {any} */ node) => isCount(node) && node <= size;
  const isRestart = (/** @type {any} */ step) => isNode(step.at) && isAmount(step.seconds);
  const isStep = (/** @type {any} */ step) => isNode(step) || isRestart(step);
  return isNode(at) && restarts.every(isRestart) && redo.every(isStep);
}

/** @param {any} challenge */
function isChallenge({ date, goal, target }) {
  return isDate(date) && isText(goal) && Number.isSafeInteger(target);
}

/** @param {any} rival */
function isRival({ moves, seconds, score, helped, at }) {
  const isScore = score === null || Number.isSafeInteger(score);
  return [moves, seconds, at].every(isCount) && isScore && typeof helped === "boolean";
}

/** Throws, or says no, if a value lacks a record's shape. Only the service can tell if its moves are legal. @param {any} value */
export function isRecord(value) {
  const { deal, deck, layout, challenge } = value;
  return (
    isText(value.id) &&
    /^[\w-]+$/.test(value.id) &&
    isText(value.game) &&
    [deal, deck, layout].filter((start) => start === null).length === 2 &&
    (isCount(deal) || isText(deck) || isText(layout)) &&
    (challenge === null || isChallenge(challenge)) &&
    (value.rival === null || isRival(value.rival)) &&
    hasItsNodes(value) &&
    value.waiting.every((/** @type {any} */ input) => isText(input.kind)) &&
    isAmount(value.playedAt) &&
    isAmount(value.seconds) &&
    typeof value.won === "boolean" &&
    [true, false, null].includes(value.winnable) &&
    HELP_KINDS.every((kind) => isCount(value.help[kind])) &&
    [null, ...config.levels].includes(value.level) &&
    (value.daily === null || isDate(value.daily))
  );
}
