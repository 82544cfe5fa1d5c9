/** Shows the flow's screen: the table as it is understood, and what to do or to answer. */

import { Diagram } from "../coach/diagram.js";
import { iconButton } from "../coach/parts.js";
import { button, byId, element, setAttribute } from "../dom.js";
import { t } from "../i18n.js";
import { report } from "../page/troubles.js";
import { goalText } from "./goal-words.js";
import { Keypad, toolKey } from "./keypad.js";
import { rulesText } from "./rules.js";
import { playLink, shareButton } from "./share.js";

/** @import { Flow } from "./flow.js" */
/** @import { Choice, Screen } from "./screen.js" */

const SECOND_TAP_MS = 350;
const ZERO_WAIT_MS = 700;
/** More do not fit a phone, so the count is typed. */
const MOST_NUMBER_BUTTONS = 28;

/** @param {string} id @param {string | undefined} text */
function write(id, text = "") {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export class Panel {
  /** The rank that waits for its suit. */
  rank = "";
  #flow;
  #diagram;
  #keypad;
  /** @type {Screen | null} */
  #shown = null;
  /** The digits typed towards a number. */
  #digits = "";
  /** A "1" is an Ace only once no "0" follows it. */
  #waitingForZero = 0;
  #undo = toolKey("↶", t("solve.tool.undo"), () => this.#takeBack());
  #slider = element("input", { type: "range", min: 0, "aria-label": t("timeline.label") });
  #previous = iconButton("previous", t("timeline.previous"), () => this.#step(-1));

  /** @param {Flow} flow */
  constructor(flow) {
    this.#flow = flow;
    this.#diagram = new Diagram(this.suits || flow.sheet.facts.needsSuits);
    this.#keypad = new Keypad(this, this.#undo);
    this.#slider.addEventListener("input", () => flow.goTo(this.#slider.valueAsNumber));
    const slider = element(
      "div",
      { class: "slider" },
      element("div", { class: "track" }),
      this.#slider,
    );
    const toggle = () => {
      setAttribute(all, "aria-pressed", `${byId("solver").classList.toggle("listing")}`);
      byId("stops").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    };
    const all = button(t("solve.allMoves"), toggle, "lister");
    setAttribute(all, "aria-pressed", `${byId("solver").classList.contains("listing")}`);
    byId("timeline").replaceChildren(this.#previous, slider, all);
    byId("picture").replaceChildren(this.#diagram.node);
    byId("naming").replaceChildren(this.#keypad.node);
  }

  get pack() {
    return this.#flow.entry.pack;
  }

  get suits() {
    return this.#flow.entry.suits;
  }

  get awaitsSuit() {
    return this.rank !== "";
  }

  /** @param {string} name */
  left(name) {
    return this.#flow.entry.left(name);
  }

  /** A card that is used up may be the right one, and the earlier one wrong. @param {string} name */
  accepts(name) {
    return this.#flow.entry.left(name, []) > 0;
  }

  /** @param {string} name a rank or a card */
  put(name) {
    const { screen, isBusy } = this.#flow;
    if (isBusy || !screen?.takeCard || !this.accepts(name)) return;
    this.rank = this.suits && name.length === 1 ? name : "";
    if (this.rank) this.#keypad.show();
    else this.#act(() => screen.takeCard?.(name));
  }

  /** @param {string} key @param {boolean} isHeld @returns {boolean} whether it means something here */
  press(key, isHeld) {
    const { screen, isBusy } = this.#flow;
    if (!screen) return false;
    if (key === "ArrowLeft" || key === "ArrowRight") {
      if (!isBusy && screen.stops) this.#step(key === "ArrowLeft" ? -1 : 1);
    } else if (key === "Backspace") this.#takeBack();
    else if (screen.takeCard) return !isHeld && this.#typeCard(key);
    else return /^\d$/.test(key) && this.#typeDigit(key);
    return true;
  }

  show() {
    const { screen, isBusy, sheet } = this.#flow;
    setAttribute(byId("answer"), "aria-busy", isBusy ? "true" : null);
    setAttribute(this.#undo, "aria-disabled", `${!sheet.canUndo}`);
    byId("take-back").hidden = !sheet.canUndo || Boolean(screen?.takeCard);
    if (isBusy && !screen) write("verdict", t("solve.thinking"));
    if (screen === this.#shown) return;
    const [before, active] = [this.#shown, document.activeElement];
    [this.#shown, this.rank, this.#digits] = [screen, "", ""];
    const { position, marks = {}, takeCard } = screen ?? {};
    for (const part of /** @type {const} */ ([
      "verdict",
      "title",
      "large",
      "words",
      "question",
      "note",
    ]))
      write(part, screen?.[part]);
    this.#showTerms();
    byId("solver").toggleAttribute("data-pictured", Boolean(position));
    byId("solver").toggleAttribute("data-naming", Boolean(takeCard));
    if (position) this.#diagram.show(position, marks);
    this.#showStops(screen?.stops ?? []);
    this.#showChoices(screen);
    this.#keypad.show();
    // A second tap must not answer the next question, nor name the next card.
    const isOther = before?.question !== screen?.question || !takeCard !== !before?.takeCard;
    if (before && (isOther || (takeCard && !this.suits))) {
      byId("replies").style.pointerEvents = "none";
      setTimeout(() => byId("replies").style.removeProperty("pointer-events"), SECOND_TAP_MS);
    }
    if (screen && !active?.matches(".slider input, #stops button, #timeline button")) {
      const main = byId("choices").querySelector("input, .primary");
      (main instanceof HTMLElement ? main : byId("answer")).focus({ preventScroll: true });
    }
  }

  #showTerms() {
    const { sheet, screen } = this.#flow;
    const { draft } = sheet;
    // Any other goal needs every card, and the way to learn them is to play for the win.
    const isPutOff = draft.goal !== "win" && draft.lead !== null && !draft.lead.result;
    const goal = isPutOff ? { goal: "win", target: null } : (draft.lead ?? draft);
    const terms = t("solve.terms", { rules: rulesText(sheet), goal: goalText(sheet, goal) });
    write("terms", isPutOff ? `${terms} ${t("solve.goalWaits")}` : terms);
    const hasMoved = draft.played.length > 0;
    byId("restarted").hidden = !hasMoved || !screen?.position;
    byId("switch").hidden = !draft.lead || (draft.restarts === null && !hasMoved);
    write("switch", draft.restarts ? t("solve.cannotRestart") : t("solve.canRestart"));
  }

  /** The list is one stop for Tab, at the move in view. @param {string[]} stops */
  #showStops(stops) {
    const [list, { step }] = [byId("stops"), this.#flow.sheet.draft];
    const hadFocus = list.contains(document.activeElement);
    const rows = stops.map((sign, index) => {
      const marks = { "aria-current": index === step && "step", tabindex: index === step ? 0 : -1 };
      const row = element("button", { type: "button", ...marks }, sign);
      row.addEventListener("click", () => this.#act(() => this.#flow.goTo(index)));
      return row;
    });
    byId("solver").toggleAttribute("data-stops", stops.length > 1);
    list.replaceChildren(...rows);
    if (hadFocus) rows[step]?.focus({ preventScroll: true });
    rows[step]?.scrollIntoView({ block: "nearest" });
    Object.assign(this.#slider, { max: stops.length - 1, value: step });
    setAttribute(this.#slider, "aria-valuetext", stops[step]);
    setAttribute(this.#previous, "aria-disabled", `${step === 0}`);
  }

  /** @param {Screen | null} screen */
  #showChoices(screen) {
    const { sheet } = this.#flow;
    const { choices = [], takeNumber, ending } = screen ?? {};
    const made = (/** @type {Choice} */ { label, choose, isMain }) => {
      const node = button(
        label,
        () => this.#flow.isBusy || this.#act(choose),
        isMain ? "primary" : "",
      );
      setAttribute(node, "aria-describedby", "question");
      return node;
    };
    const counts = choices.filter(({ isNumber }) => isNumber);
    const isTyped = counts.length > MOST_NUMBER_BUTTONS;
    const numbers = isTyped ? [] : counts.map(made);
    const isCounted = ending && !Object.values(ending.understood.facts).includes(null);
    const links = isCounted ? [shareButton(sheet, ending.understood)] : [];
    if (isCounted && ending.understood.unknown === 0)
      links.push(playLink(sheet, ending.understood, ending.moves));
    const others = [...links, ...choices.filter(({ isNumber }) => !isNumber).map(made)];
    byId("choices").replaceChildren(
      ...(numbers.length > 0 ? [element("div", { class: "numbers" }, ...numbers)] : []),
      ...(isTyped ? [this.#countForm(counts)] : []),
      ...(takeNumber ? [this.#numberForm(takeNumber)] : []),
      ...(others.length > 0 ? [element("div", { class: "offers" }, ...others)] : []),
    );
  }

  /** @param {Choice[]} counts every number from one to another */
  #countForm(counts) {
    const values = counts.map(({ label }) => Number(label));
    const take = (/** @type {number} */ count) =>
      this.#flow.isBusy || counts[values.indexOf(count)].choose();
    return this.#numberForm(take, Math.min(...values), Math.max(...values));
  }

  /** @param {(number: number) => unknown} take */
  #numberForm(take, min = -999_999, max = 999_999) {
    const limits = { min, max, step: 1, required: true };
    const input = element("input", { type: "number", "aria-labelledby": "question", ...limits });
    const done = element("button", { class: "button primary" }, t("solve.done"));
    const form = element("form", { class: "offers" }, input, done);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#act(() => take(input.valueAsNumber));
    });
    return form;
  }

  /** @param {() => unknown} action */
  #act(action) {
    Promise.resolve(action()).catch(report);
  }

  /** @param {number} by */
  #step(by) {
    this.#act(() => this.#flow.goTo(this.#flow.sheet.draft.step + by));
  }

  #takeBack() {
    if (this.rank) {
      this.rank = "";
      this.#keypad.show();
    } else if (this.#flow.sheet.canUndo) this.#act(() => this.#flow.undo());
  }

  /** @param {string} key */
  #typeCard(key) {
    const wasOne = this.#waitingForZero !== 0;
    clearTimeout(this.#waitingForZero);
    this.#waitingForZero = 0;
    if (wasOne && key !== "0") this.put("A");
    if (key !== "1" || this.suits) return this.#keypad.type(key);
    this.#waitingForZero = setTimeout(() => this.#typeCard(""), ZERO_WAIT_MS);
    return true;
  }

  /** Digits lead to a number's button, for Enter to press. @param {string} digit */
  #typeDigit(digit) {
    const buttons = [...byId("choices").querySelectorAll("button")];
    for (const typed of [this.#digits + digit, digit]) {
      this.#digits = typed;
      const found = buttons.find(({ textContent }) => textContent === typed);
      found?.focus();
      if (found) break;
    }
    return true;
  }
}
