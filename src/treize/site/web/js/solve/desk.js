/** The cards being entered: their board, the keypad, and the line that says what is next. */

import { iconButton } from "../coach/parts.js";
import { button, byId, element, setAttribute } from "../dom.js";
import { sentence, t } from "../i18n.js";
import { Board } from "./board.js";
import { Keypad, toolKey } from "./keypad.js";
import { nameOf, promptFor, slotName, theNameOf } from "./names.js";
import { factText } from "./questions.js";

/** @import { Entry } from "./entry.js" */

/** @type {Record<string, {x: number, y: number}>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {string} text */
export function tell(text, { isFault = false } = {}) {
  byId("prompt").replaceChildren(element(isFault ? "strong" : "span", {}, text));
}

export class Desk {
  #keypad;
  /** Each with the keyboard's keys for it, and when it can be used. @type {{keys: string[], node: HTMLElement, works: () => boolean}[]} */
  #tools = [];
  /** The draft just after a "1", which is an Ace until a "0" follows it. @type {object | null} */
  #afterOne = null;
  #followed = "";

  /** @param {Entry} entry */
  constructor(entry) {
    this.entry = entry;
    this.board = new Board(entry);
    const { sheet } = entry;
    /** @param {string} sign @param {string} name @param {string[]} keys @param {() => unknown} use @param {() => boolean} works */
    const add = (sign, name, keys, use, works) => {
      const node = toolKey(sign, t(`solve.tool.${name}`), () => works() && use());
      this.#tools.push({ keys, node, works });
    };
    add(
      "–",
      "none",
      ["-"],
      () => entry.leaveEmpty(),
      () => entry.mayBeEmpty,
    );
    add(
      "+",
      "insert",
      ["Insert", "+"],
      () => entry.insert(),
      () => entry.mayInsert,
    );
    add(
      "↶",
      "undo",
      [],
      () => sheet.undo(),
      () => sheet.canUndo,
    );
    const erase = iconButton("erase", t("solve.erase"), () => entry.erase());
    this.#keypad = new Keypad(entry, erase, ...this.#tools.map(({ node }) => node));
    this.#tools.push({ keys: ["Backspace", "Delete"], node: erase, works: () => true });
    byId("board").replaceChildren(this.board.node);
    byId("keys").replaceChildren(this.#keypad.node);
    entry.refused.on((name) => this.#explain(name));
  }

  /** Ends the pile being entered; or else goes to the first slot that stands in the way. */
  goOn() {
    const { entry } = this;
    if (this.#mayEnd) entry.endHere();
    else entry.moveTo(entry.clashes[0] ?? entry.lacking[0] ?? entry.cursor);
  }

  /** @param {string} key @returns {boolean} whether it means something here */
  press(key) {
    const { entry } = this;
    const onBoard = this.board.node.contains(document.activeElement);
    if (Object.hasOwn(ARROWS, key)) {
      if (onBoard) entry.moveTo(this.board.beside(entry.cursor, ARROWS[key]));
      return onBoard;
    }
    const before = entry.sheet.draft;
    if (key === "0" && this.#afterOne === before) entry.sheet.undo();
    const tool = this.#tools.find(({ keys }) => keys.includes(key));
    if (tool) tool.node.click();
    else if (!this.#keypad.type(key)) return false;
    this.#afterOne = key === "1" && entry.sheet.draft !== before ? entry.sheet.draft : null;
    this.focus();
    return true;
  }

  focus() {
    this.board.places.get(this.entry.cursor)?.button.focus({ preventScroll: true });
  }

  show() {
    const { entry } = this;
    const { draft } = entry.sheet;
    this.board.show();
    this.#keypad.show();
    this.#showFacts();
    for (const { node, works } of this.#tools) setAttribute(node, "aria-disabled", `${!works()}`);
    const goesOn = draft.played.length > 0 || draft.lead !== null;
    const solve = goesOn ? t("solve.goOn") : t("solve.solve");
    byId("solve").textContent = entry.isReady || !this.#mayEnd ? solve : t("solve.noMore");
    byId("solve").classList.toggle("primary", entry.isReady);
    setAttribute(byId("solve"), "aria-disabled", `${!entry.isReady && !this.#mayEnd}`);
    tell(promptFor(entry));
    const followed = `${draft.where} ${entry.cursor}`; // the keypad comes once `where` is said
    if (this.#followed === followed) return;
    this.#followed = followed;
    if (document.activeElement?.matches(".place")) this.focus();
    this.board.places.get(entry.cursor)?.button.scrollIntoView({ block: "nearest" });
  }

  get #mayEnd() {
    const { entry } = this;
    return entry.mayBeEmpty && !entry.awaitsSuit && entry.lacking.length > 0;
  }

  /** Each answer given, which a tap has asked again. */
  #showFacts() {
    const { sheet, form } = this.entry;
    const { facts } = sheet.draft;
    const isIdle = (/** @type {string} */ fact) =>
      fact === "recycles" ||
      (fact !== "dealt" && facts.dealt === 1) ||
      form.piles.some(({ id, kind, hidden }) => id === fact && kind === "column" && !hidden.length);
    const chips = Object.entries(facts)
      .filter(([fact]) => !isIdle(fact))
      .map(([fact, value]) => {
        const { [fact]: _, ...others } = facts;
        const askAgain = () => sheet.change({ facts: fact === "dealt" ? {} : others });
        return button(factText(fact, value), askAgain);
      });
    byId("facts").hidden = chips.length === 0;
    byId("said").replaceChildren(...chips);
  }

  /** @param {string} name a card or a rank that is used up */
  #explain(name) {
    const { slots, form } = this.entry;
    if (form.takesRun(this.entry.cursor) && name[0] !== "K")
      return tell(t("solve.runsOnly"), { isFault: true });
    const count = this.entry.left(name, []);
    if (count === 0) return tell(sentence("solve.notInPack", { card: nameOf(name) }));
    if (name.length === 1 || !this.entry.suits)
      return tell(t("solve.rankUsed", { ranks: t(`rank.many.${name[0]}`), count }));
    if (count > 1) return tell(sentence("solve.twinsUsed", { card: theNameOf(name, true), count }));
    const slot =
      slots.find((one) => this.entry.value(one) === name) ??
      slots.find((one) => form.suitOf(one) === name[1]);
    tell(
      sentence("solve.cardUsed", {
        card: theNameOf(name, true),
        place: slotName(form, slot ?? slots[0]),
      }),
    );
  }
}
