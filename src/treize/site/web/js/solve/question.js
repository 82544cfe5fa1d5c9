/** A draft as the service is asked about it. */

import { UNKNOWN } from "../game/piles.js";
import { RANKS } from "../words.js";
import { cardIn, cellAt, renamed } from "./cells.js";

/** @import { Entry } from "./entry.js" */

/**
 * Moves need suits, so ranks alone get some, in order. Naming one more card may change those, so
 * the moves that were played are kept by the slots of their cards.
 */
export class Question {
  #cells;
  /** @type {Map<string, string>} */
  #slots = new Map();

  /** @param {Entry} entry */
  constructor({ sheet, form, cells, suits, pack }) {
    const { game, draft } = sheet;
    const { rules, notes, played } = draft;
    const unused = Object.fromEntries(
      [...RANKS].map((rank) => [rank, pack.filter((card) => card[0] === rank).sort()]),
    );
    this.#cells = renamed(cells, (card, slot) => {
      const whole = suits ? card : (unused[card[0]].shift() ?? card);
      this.#slots.set(whole, slot);
      return whole;
    });
    const asTyped = form.start(
      renamed(cells, (card) => card.slice(0, suits ? 2 : 1)),
      notes,
    );
    /** With no suit that was made up. */
    this.text = asTyped.deck ?? asTyped.layout ?? "";
    this.start = { game, rules, ...form.start(this.#cells, notes) };
    this.moves = played.map((move) =>
      move.replace(/\{(.*?)\}/g, (_, slot) => cardIn(cellAt(this.#cells, slot)) || UNKNOWN),
    );
  }

  /** @param {string[]} moves @returns {string[]} as a draft keeps them */
  bySlots(moves) {
    const slotOf = (/** @type {string} */ card) =>
      this.#slots.has(card) ? `{${this.#slots.get(card)}}` : card;
    return moves.map((move) => move.replace(/\b[2-9ATJQK][cdhs]\b/g, slotOf));
  }
}
