/** Steps through a line of moves: a picture of each position, words about it, and a slider. */

import { element, Signal, setAttribute } from "../dom.js";
import { turnsStock } from "../game/piles.js";
import { t } from "../i18n.js";
import { report } from "../page/troubles.js";
import { ask } from "../service/client.js";
import { Diagram } from "./diagram.js";
import { MoveList } from "./move-list.js";
import { iconButton } from "./parts.js";

/** @import { Child } from "../dom.js" */
/** @import { Position, Step } from "../service/answers.js" */

/**
 * What to say of the position after `index` moves, whose next move is `step`, and what to mark.
 * @typedef {(index: number, position: Position, step: Step | undefined) =>
 *   {words: Child[], marks: import("./diagram.js").Marks}} Narrator
 */

/** What a move involves, for marking. @param {Step | undefined} step */
export function involvedIn(step) {
  if (!step) return [];
  return turnsStock(step) ? ["stock"] : [...step.cards, ...(step.to === "waste" ? [] : [step.to])];
}

export class Timeline {
  index = 0;
  moved = new Signal();
  /** Lies behind the slider, for whoever has something to draw along it. */
  track = element("div", { class: "track" });

  #words = element("div", { class: "narration", role: "status" });
  #slider;
  #previous = iconButton("previous", t("timeline.previous"), () => this.goTo(this.index - 1));
  #next = iconButton("next", t("timeline.next"), () => this.goTo(this.index + 1));
  #diagram;
  #game;
  #narrate;
  /** @type {Promise<Position>[]} */
  #positions = [];

  /** @param {{moves: string[]}} game a request for the last position @param {Narrator} narrate */
  constructor(game, narrate, { suits = true } = {}) {
    this.#game = game;
    this.#narrate = narrate;
    this.#diagram = new Diagram(suits);
    this.list = new MoveList(game.moves, suits, (index) => this.goTo(index));
    const range = { type: "range", min: 0, max: game.moves.length, value: 0 };
    this.#slider = element("input", { ...range, "aria-label": t("timeline.label") });
    this.#slider.addEventListener("input", () => this.goTo(this.#slider.valueAsNumber));
  }

  /** Fills a dialog, whose arrow keys then step. @param {HTMLDialogElement} dialog @param {Child} above @param {Child[]} actions @returns {HTMLElement} what holds those */
  fill(dialog, above, ...actions) {
    const slider = element("div", { class: "slider" }, this.track, this.#slider);
    const controls = element("div", { class: "timeline" }, this.#previous, slider, this.#next);
    const below = element("div", { class: "halves" }, ...actions);
    const parts = [above, this.#words, this.list.node, controls, below];
    const panel = element("div", { class: "panel" }, ...parts);
    dialog.classList.add("stage");
    dialog.querySelector(".dialog-body")?.replaceChildren(this.#diagram.node, panel);
    dialog.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by && event.target !== this.#slider && !event.altKey) this.goTo(this.index + by);
    });
    return below;
  }

  /** @param {number} wanted how many moves have been played */
  async goTo(wanted) {
    const { moves } = this.#game;
    const index = Math.max(0, Math.min(wanted, moves.length));
    this.index = this.#slider.valueAsNumber = index;
    setAttribute(this.#slider, "aria-valuetext", this.place(index));
    setAttribute(this.#previous, "aria-disabled", String(index === 0));
    setAttribute(this.#next, "aria-disabled", String(index === moves.length));
    this.moved.emit();
    const position = await this.#positionAt(index).catch(report);
    if (!position || index !== this.index) return;
    const step = position.legal_moves.find(({ move }) => move === moves[index]);
    const { words, marks } = this.#narrate(index, position, step);
    const heading = element("h3", {}, this.place(index));
    this.#words.replaceChildren(element("div", {}, heading, ...words));
    this.#diagram.show(position, marks);
    this.list.show(index);
    if (step) this.#positionAt(index + 1).catch(report);
  }

  /** @param {number} index */
  place(index) {
    const total = this.#game.moves.length;
    if (total === 0) return t("timeline.start");
    return index < total ? t("timeline.move", { number: index + 1, total }) : t("timeline.end");
  }

  /** @param {number} index */
  #positionAt(index) {
    const moves = this.#game.moves.slice(0, index);
    this.#positions[index] ??= ask("moves", "position", { ...this.#game, moves });
    return this.#positions[index];
  }
}
