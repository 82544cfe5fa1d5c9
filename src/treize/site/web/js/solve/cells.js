/** Cells, and the slots that hold them: "deck:7" in a deal, "column-3:0" in a game in progress. */

import { UNKNOWN } from "../game/piles.js";

/** @typedef {Record<string, string[]>} Cells by pile */

export const GONE = "--";
export const FACE_DOWN = "<";
export const SUITS = "cdhs";

/** The cards of a position's deck, with their repeats. @param {{deck: string | null}} position */
export const packOf = ({ deck }) => deck?.split(" ") ?? [];

/** @param {string} pile @param {number} index */
export const slotAt = (pile, index) => `${pile}:${index}`;
/** @param {string} slot */
export const pileIn = (slot) => slot.split(":")[0];
/** @param {string} slot */
export const indexIn = (slot) => Number(slot.split(":")[1]);

/** @param {Cells} cells @param {string} slot */
export function cellAt(cells, slot) {
  return cells[pileIn(slot)]?.[indexIn(slot)] ?? "";
}

/** @param {Cells} cells @param {string} slot @param {string} cell @returns {Cells} */
export function withCell(cells, slot, cell) {
  const [pile, index] = [cells[pileIn(slot)] ?? [], indexIn(slot)];
  const length = Math.max(pile.length, index + 1);
  const changed = Array.from({ length }, (_, at) => (at === index ? cell : (pile[at] ?? "")));
  return { ...cells, [pileIn(slot)]: changed };
}

/** The card or rank in a cell, or "". @param {string} cell */
export function cardIn(cell) {
  return cell === UNKNOWN || cell === GONE ? "" : cell.replace(FACE_DOWN, "");
}

/** @param {Cells} cells @param {(card: string, slot: string) => string} rename @returns {Cells} */
export function renamed(cells, rename) {
  const piles = Object.entries(cells).map(([id, pile]) => [
    id,
    pile.map((cell, at) =>
      cardIn(cell) ? cell.replace(cardIn(cell), rename(cardIn(cell), slotAt(id, at))) : cell,
    ),
  ]);
  return Object.fromEntries(piles);
}
