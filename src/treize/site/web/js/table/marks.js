/** What cards and piles show of the player's hand and the solver's advice. */

import { nextTask } from "../dom.js";
import { destinationOf, tapsFor } from "../game/gestures.js";
import { shake } from "./motion.js";

/** @import { Step } from "../service/answers.js" */
/** @import { Table } from "./table.js" */

/**
 * `hinted` is all that a hint's move involves: of that, `tap` is what it says to tap, and `target`
 * is where the card goes. `lacking` is a pile that must be filled. `waiting` was tapped, and has
 * not had its turn.
 * @typedef {"partner" | "hinted" | "tap" | "target" | "proof" | "lacking" | "waiting"} Mark
 */

/** The marks that are hooks for scripts. @type {Partial<Record<Mark, string>>} */
const HOOKS = { tap: "data-hint", target: "data-hint-to" };

export class Marks {
  #table;
  /** @type {Map<Mark, HTMLElement[]>} */
  #worn = new Map();
  /** @type {Step | null} */
  #hint = null;
  /** Loaded with the first hint that has somewhere to go. @type {import("./preview.js").Preview | undefined} */
  #preview;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** Gives a mark to these cards and piles, and to no others. @param {Mark} mark @param {string[]} names */
  give(mark, names) {
    const nodes = names.flatMap((name) => this.#table.nodeOf(name) ?? []);
    for (const node of new Set([...(this.#worn.get(mark) ?? []), ...nodes])) {
      const marked = nodes.includes(node) && !node.hasAttribute("aria-hidden");
      if (HOOKS[mark]) node.toggleAttribute(HOOKS[mark], marked);
      else node.classList.toggle(mark, marked);
    }
    this.#worn.set(mark, nodes);
    // The words that come with these may name a column by its number.
    const isAdvice = nodes.length > 0 && ["hinted", "proof"].includes(mark);
    if (isAdvice && this.#table.latest?.table.grows) this.#table.node.classList.add("numbered");
  }

  /** Shows a move: what to tap, and the way to where it goes. @param {Step | null} step @param {boolean} glides with a ghost of its cards */
  hint(step, glides) {
    const table = this.#table;
    const taps = step ? tapsFor(step) : [];
    const pile = step && destinationOf(step) && table.landingOf(step);
    const top = table.piles.find(({ id }) => id === pile)?.cards.at(-1);
    const target = pile ? [top ?? pile] : [];
    this.give("tap", taps);
    this.give("target", target);
    this.give("hinted", step && pile ? [...step.cards, ...target] : taps);
    this.#hint = step;
    this.#preview?.show(null);
    if (!pile) return;
    import("./preview.js").then(({ Preview }) => {
      this.#preview ??= new Preview(table);
      if (this.#hint === step) this.#preview.show(step, glides);
    }, console.warn);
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
    // A covered card stays under the one that it may pair with.
    for (const view of views) if (!view.place.coverers) view.raiseUntil(held);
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
