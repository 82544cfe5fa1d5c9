/** Lengths on the table, in CSS pixels. */

/** @import { Pile } from "../service/answers.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */
/** The corner of a card of the usual size, which `zoom` enlarges about its centre. @typedef {Point & {zoom: number}} Spot */

/**
 * @typedef {object} Content
 * @property {Pile} pile
 * @property {number} index in the pile, from the bottom
 * @property {string} card
 * @property {number} level it lies over the cards of a lower one
 * @property {boolean} faceUp
 * @property {number} under how far below the cards that show; 0 for those
 * @property {boolean} overlapped by the next card of its column
 * @property {number} [coverers] the cards of the next row that lie on it
 * @property {boolean} [fanned] the next card of its row lies on its right side
 * @property {boolean} [blocked] it cannot move, on a table that shows which cards can
 * @property {number} [strip] the height that shows of it, if that is too little for its usual index
 */

/** @typedef {Spot & Content} Place */

/**
 * @typedef {object} Layout
 * @property {number} width of a card
 * @property {number} height of a card
 * @property {boolean} large whether cards wear the large-index face
 * @property {number} rowStep from one row to the next
 * @property {boolean} indexOnly whether too little of a covered card shows for it to have its picture
 * @property {Map<string, Spot>} spots where each pile starts
 * @property {Map<string, Place>} places by card, or by the place's own name if its card is unknown
 * @property {Box | null} aside room for the list of pairs
 */

const WIDEST_CARD = 150;
export const SMALL_CARD = 76;
const RATIO = { squat: 1.28, usual: 1.42, tall: 1.54 };

/** The largest card within both limits. @param {number} maxWidth @param {number} maxHeight */
export function cardSize(maxWidth, maxHeight) {
  // Small cards give up height first, since width is what makes them readable.
  const least = maxHeight / RATIO.usual < SMALL_CARD ? RATIO.squat : RATIO.usual;
  const width = Math.max(16, Math.floor(Math.min(maxWidth, maxHeight / least, WIDEST_CARD)));
  const most = width < SMALL_CARD ? RATIO.tall : RATIO.usual;
  return { width, height: Math.floor(Math.max(width, Math.min(width * most, maxHeight))) };
}

/** @param {Spot} spot @param {{width: number, height: number}} card @returns {Box} */
export function boxAt({ x, y, zoom }, { width, height }) {
  const out = (zoom - 1) / 2;
  return { x: x - out * width, y: y - out * height, width: width * zoom, height: height * zoom };
}

/** @param {Box} a @param {Box} b */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** @param {number} least @param {number} value @param {number} most */
export function clamp(least, value, most) {
  return Math.max(least, Math.min(value, most));
}
