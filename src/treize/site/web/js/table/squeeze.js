/**
 * Fits a long column into its room without shrinking the cards. Face-down cards close up first,
 * then the middle of each buried run, then the other buried cards, and last those that can move.
 */

import { faceOf } from "../game/piles.js";

/** @import { Pile, Plan } from "../service/answers.js" */

/** `inner` cards lie between the ends of a buried run, which say what they are. @typedef {"down" | "inner" | "blocked" | "free"} Kind */
/** From each kind of card to the next card, in pixels. @typedef {Record<Kind, number>} Steps */

const FINGER = 26;
/** The tightest that columns get, in turn. @type {Steps[]} */
const TIGHT = [
  { down: 3, inner: 4, blocked: 14, free: 22 },
  { down: 2, inner: 3, blocked: 11, free: 15 },
  { down: 0, inner: 0, blocked: 0, free: 0 },
];

/** @param {Pile} pile @param {Plan["runs"]} runs @returns {Kind[]} */
export function kindsOf({ cards, hidden }, runs) {
  const faces = cards.map((card) => faceOf(card ?? ""));
  const isCarried = (/** @type {number} */ at) =>
    at > hidden.length && (!runs || runs[faces[at - 1]]?.includes(faces[at]));
  const firstFree = faces.findLastIndex((_, at) => !isCarried(at));
  return faces.map((_, at) => {
    if (at < hidden.length) return "down";
    if (at >= firstFree) return "free";
    // One card folded by itself would gain little, and be overlooked.
    const isInner = isCarried(at) && isCarried(at + 1) && (isCarried(at - 1) || isCarried(at + 2));
    return isInner ? "inner" : "blocked";
  });
}

/**
 * The steps with which these cards lie as loosely as there is room for.
 * @param {Kind[]} kinds @param {number} room from the top of the first card to that of the last
 * @param {{up: number, down: number, index: number}} usual steps, and the height of a card's index
 * @returns {Steps}
 */
export function squeezed(kinds, room, { up, down, index }) {
  const free = Math.min(up, Math.max(index, FINGER));
  const readable = { down: index / 4, inner: index, blocked: index, free };
  const stages = [readable, { ...readable, down: index / 6, inner: index / 4 }, ...TIGHT];
  const length = (/** @type {Steps} */ steps) =>
    kinds.slice(0, -1).reduce((sum, kind) => sum + steps[kind], 0);
  let loose = { down, inner: up, blocked: up, free: up };
  for (const stage of stages) {
    if (length(loose) <= room) break;
    const tight = stepsOf((kind) => Math.min(stage[kind], loose[kind]));
    const slack = (room - length(tight)) / (length(loose) - length(tight));
    if (slack > 0) return stepsOf((kind) => tight[kind] + slack * (loose[kind] - tight[kind]));
    loose = tight;
  }
  return loose;
}

/** @param {(kind: Kind) => number} step @returns {Steps} */
function stepsOf(step) {
  return { down: step("down"), inner: step("inner"), blocked: step("blocked"), free: step("free") };
}
