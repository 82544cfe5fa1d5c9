/** A line of moves, to follow beside another app: one large step at a time, or all in a list. */

import { moveSign } from "../coach/notation.js";
import { iconButton } from "../coach/parts.js";
import { involvedIn } from "../coach/timeline.js";
import { element, Signal, setAttribute } from "../dom.js";
import { pileOf, UNKNOWN } from "../game/piles.js";
import { list, sentence, t } from "../i18n.js";
import { report } from "../page/troubles.js";
import { ask } from "../service/client.js";
import { moveText, placeName } from "../words.js";
import { theNameOf } from "./names.js";

/** @import { Diagram } from "../coach/diagram.js" */
/** @import { Position, Step } from "../service/answers.js" */
/** One move, or a run of draws; or, without a move, words to begin or end with. @typedef {{at: number, count: number, move?: string, large?: string, words?: string}} Stop */

/** @param {string[]} moves @returns {Stop[]} */
function grouped(moves) {
  /** @type {Stop[]} */
  const stops = [];
  moves.forEach((move, at) => {
    if (move === "draw" && moves[at - 1] === move) stops[stops.length - 1].count += 1;
    else stops.push({ at, count: 1, move });
  });
  return stops;
}

/** @param {Stop} stop @param {boolean} suits */
function signOf({ move, count, large }, suits) {
  if (!move) return large ?? "";
  return count > 1 ? t("solve.drawTimes", { count }) : moveSign(move, suits);
}

/** @param {Position} position @param {Step} step @param {boolean} suits */
function instruction(position, step, suits) {
  if (step.to !== "discard" && (step.to !== "waste" || step.move === "draw"))
    return moveText(step, "advice");
  const whereabouts = step.cards.map((card) => {
    const pile = pileOf(position.piles, card) ?? position.piles[0];
    const place = placeName(position, pile, pile.cards.indexOf(card));
    return t("solve.cardAt", { card: theNameOf(card, suits), place });
  });
  return sentence(`advice.${step.to}`, { cards: list(whereabouts) });
}

export class Steps {
  index = 0;
  /** A stop is in view. */
  shown = new Signal();
  words = element("div", { class: "narration", role: "status" });
  list = element("div", { class: "move-list" });
  /** Places to mark at the last stop, besides its move. @type {string[]} */
  asked = [];

  #previous = iconButton("previous", t("timeline.previous"), () => this.goTo(this.index - 1));
  #slider;
  #diagram;
  #game;
  #line;
  #suits;
  #stops;
  /** @type {Promise<Position>[]} */
  #positions = [];

  /**
   * @param {{moves: string[]}} game a request for the position before the line
   * @param {string[]} line @param {Diagram} diagram
   * @param {{suits: boolean, first?: Partial<Stop>, last?: Partial<Stop>}} how
   */
  constructor(game, line, diagram, { suits, first, last }) {
    this.#game = game;
    this.#line = line;
    this.#diagram = diagram;
    this.#suits = suits;
    const ends = [
      first && { at: 0, count: 0, ...first },
      last && { at: line.length, count: 0, ...last },
    ];
    this.#stops = [ends[0] ?? [], grouped(line), ends[1] ?? []].flat();
    const range = { type: "range", min: 0, max: this.#stops.length - 1, value: 0 };
    this.#slider = element("input", { ...range, "aria-label": t("timeline.label") });
    this.#slider.addEventListener("input", () => this.goTo(this.#slider.valueAsNumber));
    const slider = element(
      "div",
      { class: "slider" },
      element("div", { class: "track" }),
      this.#slider,
    );
    this.controls = element("div", { class: "timeline" }, this.#previous, slider);
    this.#stops.forEach((stop, index) => {
      const number = stop.move && element("small", {}, `${stop.at + 1}. `);
      const choice = element("button", { type: "button" }, number, signOf(stop, suits));
      choice.addEventListener("click", () => this.goTo(index));
      this.list.append(choice);
    });
  }

  get length() {
    return this.#stops.length;
  }

  get isAtEnd() {
    return this.index === this.length - 1;
  }

  /** @param {number} wanted */
  async goTo(wanted) {
    const index = Math.max(0, Math.min(wanted, this.length - 1));
    const stop = this.#stops[index];
    const total = this.#line.length;
    const title = stop.move ? t("timeline.move", { number: stop.at + 1, total }) : "";
    this.index = this.#slider.valueAsNumber = index;
    setAttribute(this.#slider, "aria-valuetext", title || stop.large);
    setAttribute(this.#previous, "aria-disabled", String(index === 0));
    const both = [stop.at, stop.at + stop.count].map((at) => this.#positionAt(at));
    const [position, after] = (await Promise.all(both).catch(report)) ?? [];
    if (!position || index !== this.index) return;
    const step = position.legal_moves.find(({ move }) => move === stop.move);
    const large = element("p", { class: "large" }, signOf(stop, this.#suits));
    const words = element("p", {}, step ? this.#explain(position, step, after) : stop.words);
    this.words.replaceChildren(element("div", {}, title && element("h3", {}, title), large, words));
    this.#diagram.show(position, {
      hinted: involvedIn(step),
      selected: this.isAtEnd ? this.asked : [],
    });
    this.#markInList();
    this.shown.emit();
  }

  /** @param {Position} position @param {Step} step @param {Position} after */
  #explain(position, step, after) {
    const top = after.piles.find(({ id }) => id === step.to)?.cards.at(-1);
    if (step.move !== "draw" || step.to !== "waste" || !top || top === UNKNOWN)
      return instruction(position, step, this.#suits);
    return t("solve.drawn", { card: theNameOf(top, this.#suits) });
  }

  /** The list is one stop for Tab, at the move in view. */
  #markInList() {
    const buttons = [...this.list.querySelectorAll("button")];
    buttons.forEach((choice, index) => {
      setAttribute(choice, "aria-current", index === this.index ? "step" : null);
      choice.tabIndex = index === this.index ? 0 : -1;
    });
    if (this.list.contains(document.activeElement))
      buttons[this.index].focus({ preventScroll: true });
    buttons[this.index].scrollIntoView({ block: "nearest" });
  }

  /** @param {number} played */
  #positionAt(played) {
    const moves = [...this.#game.moves, ...this.#line.slice(0, played)];
    this.#positions[played] ??= ask("moves", "position", { ...this.#game, moves });
    return this.#positions[played];
  }
}
