/** What cards and piles show of the player's hand and the solver's advice. */

import { nextTask } from "../dom.js";
import { shake } from "./motion.js";

/** @import { Table } from "./table.js" */

/** `tap` is what a hint says to tap; `hinted` is all that its move involves; `lacking` is a pile that must be filled. @typedef {"partner" | "hinted" | "tap" | "proof" | "lacking"} Mark */

export class Marks {
  #table;
  /** @type {Map<Mark, HTMLElement[]>} */
  #worn = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** Gives a mark to these cards and piles, and to no others. @param {Mark} mark @param {string[]} names */
  give(mark, names) {
    const nodes = names.flatMap((name) => this.#table.nodeOf(name) ?? []);
    for (const node of new Set([...(this.#worn.get(mark) ?? []), ...nodes])) {
      const marked = nodes.includes(node) && !node.hasAttribute("aria-hidden");
      if (mark === "tap") node.toggleAttribute("data-hint", marked);
      else node.classList.toggle(mark, marked);
    }
    this.#worn.set(mark, nodes);
  }

  /** Selects a card with those that it carries, and no others. @param {string | null} card */
  select(card) {
    const carried = card ? this.#table.carriedWith(card) : [];
    for (const view of this.#table.cards.values()) view.select(carried.includes(view));
  }

  /**
   * Sinks what a finger is on, even when its move must wait its turn. The cards take a layer now,
   * so that the release has none to paint.
   * @param {string} name @returns {() => void} lets them up
   */
  press(name) {
    const { latest } = this.#table;
    const isFree = latest?.playable.includes(name) || latest?.table.piles[name]?.face_down;
    const views = isFree ? this.#table.carriedWith(name) : [];
    const sink = (/** @type {boolean} */ isDown) => {
      for (const { body } of views) body.classList.toggle("pressed", isDown);
    };
    let letUp = () => {};
    const held = new Promise((resolve) => {
      letUp = () => resolve(sink(false));
    }).then(nextTask);
    for (const view of views) view.raiseUntil(held);
    sink(true);
    return letUp;
  }

  /** @param {string} name a card or a pile */
  refuse(name) {
    const table = this.#table;
    const node = table.carriedWith(name)[0]?.body ?? table.nodeOf(name)?.firstElementChild;
    if (node instanceof HTMLElement) shake(node);
  }
}
