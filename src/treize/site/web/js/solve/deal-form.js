/** The slots of a game as it was dealt: one for each card of the deck. */

import { UNKNOWN } from "../game/piles.js";
import { cellAt, indexIn, packOf, slotAt } from "./cells.js";

/** @import { Pile, Position } from "../service/answers.js" */
/** @import { Draft } from "../storage/draft.js" */
/** @import { Cells } from "./cells.js" */

const DECK = "deck";

/** A deck's cards as a position names them: "7h", then "7h.2". @param {string[]} deck */
function idsOf(deck) {
  return deck.map((card, at) => {
    const earlier = deck.slice(0, at).filter((other) => other === card).length;
    return earlier > 0 ? `${card}.${earlier + 1}` : card;
  });
}

export class DealForm {
  #inDealingOrder;
  /** @type {Map<string, string[]>} */
  #byPile = new Map();
  /** @type {Set<string>} */
  #faceDown = new Set();
  /** The face-down cards of the table, which come last for someone who cannot see them. @type {string[]} */
  #buried = [];

  /** @param {Position} dealt from any deck, which says where each place's card was dealt from */
  constructor(dealt) {
    this.dealt = dealt;
    const ids = idsOf(packOf(dealt));
    this.#inDealingOrder = ids.map((_, place) => slotAt(DECK, place));
    this.piles = dealt.piles.filter(({ cards }) => cards.length > 0);
    for (const { id, kind, cards, hidden } of this.piles) {
      const slots = cards.map((card) => slotAt(DECK, ids.indexOf(card ?? "")));
      for (const at of hidden) this.#faceDown.add(slots[at]);
      if (kind !== "stock") this.#buried.push(...hidden.map((at) => slots[at]));
      this.#byPile.set(id, kind === "stock" ? slots.reverse() : slots);
    }
  }

  /** @param {Draft} draft @returns {Cells} */
  cellsOf(draft) {
    return { [DECK]: draft.cards };
  }

  /** @param {Cells} cells @returns {Partial<Draft>} */
  stored(cells) {
    return { cards: cells[DECK] };
  }

  /** @param {Pile} pile @param {Cells} _cells */
  slotsOf(pile, _cells) {
    return this.#byPile.get(pile.id) ?? [];
  }

  /** In the order of entry: as dealt once a buried card is known, and until then what shows first. @param {Cells} cells */
  slots(cells) {
    if (this.#buried.some((slot) => cellAt(cells, slot))) return this.#inDealingOrder;
    const shown = this.#inDealingOrder.filter((slot) => !this.#buried.includes(slot));
    return [...shown, ...this.#inDealingOrder.filter((slot) => this.#buried.includes(slot))];
  }

  /** @param {string} slot */
  isFaceDown(slot) {
    return this.#faceDown.has(slot);
  }

  /** Whether it must be filled before solving. @param {string} slot @param {Cells} _cells */
  needs(slot, _cells) {
    return !this.isFaceDown(slot);
  }

  /** @param {string} _slot */
  grows(_slot) {
    return false;
  }

  /** The suit that a slot gives its card, if any. @param {string} _slot */
  suitOf(_slot) {
    return "";
  }

  /** @param {Cells} cells @param {Draft["notes"]} _notes @returns {{deck?: string, layout?: string}} */
  start(cells, _notes) {
    return { deck: cells[DECK].map((cell) => cell || UNKNOWN).join(" ") };
  }

  /** The slot of a place in the service's piles. @param {Pile} pile @param {number} at @param {Cells} cells */
  slotOf(pile, at, cells) {
    const slots = this.slotsOf(pile, cells);
    return slots[pile.kind === "stock" ? slots.length - 1 - at : at];
  }

  /** @param {string} slot */
  label(slot) {
    return `${indexIn(slot)}`;
  }
}
