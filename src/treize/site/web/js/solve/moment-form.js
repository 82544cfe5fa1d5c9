/** The slots of a game in progress, pile by pile, and its layout as text. */

import { faceOf, UNKNOWN } from "../game/piles.js";
import { FACE_DOWN, GONE, indexIn, packOf, pileIn, slotAt } from "./cells.js";

/** @import { Pile, Position } from "../service/answers.js" */
/** @import { Draft } from "../storage/draft.js" */
/** @import { Cells } from "./cells.js" */

/** What follows the field, in the order of entry, with its label in a layout. @type {Record<string, string>} */
const LABELS = { cell: "Freecells", foundation: "Foundations", waste: "Waste", stock: "Stock" };
/** @type {Record<string, string>} */
const NOTES = { passes: "Passes left", score: "Score", streak: "Streak" };
const GROWING = ["column", "waste", "stock"];

/** The cells of a position that the service has read. @param {Position} position @param {boolean} suits */
export function cellsIn({ piles }, suits) {
  const entries = piles.map(({ id, kind, cards, hidden }) => {
    const cells = cards.map((card, at) => {
      if (!card || card === UNKNOWN) return card ?? GONE;
      return (
        (kind === "column" && hidden.includes(at) ? FACE_DOWN : "") +
        (suits ? faceOf(card) : card[0])
      );
    });
    return [
      id,
      kind === "stock" ? cells.reverse() : kind === "foundation" ? cells.slice(-1) : cells,
    ];
  });
  return /** @type {Cells} */ (Object.fromEntries(entries));
}

export class MomentForm {
  #mostCards;

  /** @param {Position} dealt */
  constructor(dealt) {
    this.dealt = dealt;
    this.#mostCards = packOf(dealt).length;
    const order = (/** @type {Pile} */ { kind }) => Object.keys(LABELS).indexOf(kind);
    const drawn = dealt.piles.filter(({ id }) => dealt.table.piles[id]);
    this.piles = drawn.sort((a, b) => order(a) - order(b));
  }

  /** @param {Draft} draft @returns {Cells} */
  cellsOf(draft) {
    return Object.fromEntries(this.piles.map(({ id }) => [id, draft.piles[id] ?? []]));
  }

  /** @param {Cells} cells @returns {Partial<Draft>} */
  stored(cells) {
    return { piles: cells };
  }

  /** A pile that grows ends in an empty slot. @param {Pile} pile @param {Cells} cells */
  slotsOf(pile, cells) {
    const held = cells[pile.id].length;
    const fixed = this.dealt.table.piles[pile.id].places?.length ?? 1;
    const length = GROWING.includes(pile.kind) ? Math.min(held + 1, this.#mostCards) : fixed;
    return Array.from({ length }, (_, at) => slotAt(pile.id, at));
  }

  /** @param {Cells} cells */
  slots(cells) {
    return this.piles.flatMap((pile) => this.slotsOf(pile, cells));
  }

  /** @param {string} _slot */
  isFaceDown(_slot) {
    return false;
  }

  /** @param {string} slot @param {Cells} cells */
  needs(slot, cells) {
    const { id, kind, cards } = this.pileOf(slot);
    if (!this.grows(slot)) return !LABELS[kind];
    // A waste that is dealt a card always has one.
    return indexIn(slot) < Math.max(cells[id].length, kind === "waste" ? cards.length : 0);
  }

  /** @param {string} slot */
  grows(slot) {
    return GROWING.includes(this.pileOf(slot).kind);
  }

  /** @param {string} slot */
  suitOf(slot) {
    const { id, kind } = this.pileOf(slot);
    return kind === "foundation" ? id.split("-")[1][0] : "";
  }

  /** @param {string} slot */
  pileOf(slot) {
    return this.piles.find(({ id }) => id === pileIn(slot)) ?? this.piles[0];
  }

  /** @param {Cells} cells @param {Draft["notes"]} notes @returns {{deck?: string, layout?: string}} */
  start(cells, notes) {
    const counted = Object.entries(notes).filter(
      ([name]) => name !== "passes" || this.dealt.passes_left !== null,
    );
    const lines = counted.map(([name, value]) => `${NOTES[name]}: ${value}`);
    const marked = (/** @type {string} */ cell) => (cell[0] === FACE_DOWN ? `${cell}>` : cell);
    for (const { id, kind } of this.piles) {
      const places = this.dealt.table.piles[id].places ?? [];
      if (kind === "column") lines.push([":", ...cells[id].map(marked)].join(" "));
      for (const row of new Set(places.map((place) => place[1]))) {
        lines.push(cells[id].filter((_, at) => places[at]?.[1] === row).join(" "));
      }
    }
    for (const [kind, label] of Object.entries(LABELS)) {
      const piles = this.piles.filter((pile) => pile.kind === kind);
      const words = piles.map(({ id }) => cells[id].join(" ") || "-");
      if (piles.length > 0) lines.push(`${label}: ${words.join(" ")}`);
    }
    return { layout: lines.join("\n") };
  }

  /** The service's waste may hold more than was typed, so places count from the top. @param {Pile} pile @param {number} at @param {Cells} cells */
  slotOf({ id, kind, cards }, at, cells) {
    const fromTop = cards.length - 1 - at;
    return slotAt(id, kind === "stock" ? fromTop : cells[id].length - 1 - fromTop);
  }

  /** @param {string} slot */
  label(slot) {
    return slot;
  }
}
