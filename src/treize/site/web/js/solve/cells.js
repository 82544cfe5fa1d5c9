/**
 * Cells, and the slots that hold them: "column-3:0" for a card that shows, "column-3/down:0" for
 * the first under those. A stock is all "/down", from its top.
 */

import { UNKNOWN } from "../game/piles.js";

/** @typedef {Record<string, string[]>} Cells by pile */

export const GONE = "--";
export const DOWN = "/down";
export const SUITS = "cdhs";

/** The cards of a position's deck, with their repeats. @param {{deck: string | null}} position */
export const packOf = ({ deck }) => deck?.split(" ") ?? [];

/** @param {string} list a pile's id, with DOWN or without @param {number} index */
export const slotAt = (list, index) => `${list}:${index}`;
/** @param {string} slot */
export const listIn = (slot) => slot.split(":")[0];
/** @param {string} slot */
export const pileIn = (slot) => listIn(slot).replace(DOWN, "");
/** @param {string} slot */
export const indexIn = (slot) => Number(slot.split(":")[1]);

/** @param {string} list @param {number} count */
export const slotsIn = (list, count) => Array.from({ length: count }, (_, at) => slotAt(list, at));

/** @param {Cells} cells @param {string} slot */
export function cellAt(cells, slot) {
  return cells[listIn(slot)]?.[indexIn(slot)] ?? "";
}

/** @param {Cells} cells @param {string} slot @param {string} cell @returns {Cells} */
export function withCell(cells, slot, cell) {
  const [pile, index] = [cells[listIn(slot)] ?? [], indexIn(slot)];
  const length = Math.max(pile.length, index + 1);
  const changed = Array.from({ length }, (_, at) => (at === index ? cell : (pile[at] ?? "")));
  return { ...cells, [listIn(slot)]: changed };
}

/** The card or rank in a cell, or "". @param {string} cell */
export function cardIn(cell) {
  return cell === UNKNOWN || cell === GONE ? "" : cell;
}
