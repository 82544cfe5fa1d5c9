/** One table being entered: its board, the keypad, and the line that says what is next. */

import { iconButton } from "../coach/parts.js";
import { byId, element, setAttribute } from "../dom.js";
import { UNKNOWN } from "../game/piles.js";
import { sentence, t } from "../i18n.js";
import { Board } from "./board.js";
import { GONE, pileIn } from "./cells.js";
import { Entry } from "./entry.js";
import { Keypad, toolKey } from "./keypad.js";
import { nameOf } from "./names.js";
import { Notes } from "./notes.js";

/** @import { Form } from "./entry.js" */
/** @import { Worksheet } from "./worksheet.js" */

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
  #board;
  #keypad;
  #notes;
  /** Each with the keyboard's keys for it, and when it can be used. @type {{keys: string[], node: HTMLElement, works: () => boolean}[]} */
  #tools = [];
  /** The draft just after a "1", which is an Ace until a "0" follows it. @type {object | null} */
  #afterOne = null;
  #followed = "";

  /** @param {Worksheet} sheet @param {Form} form */
  constructor(sheet, form) {
    const entry = new Entry(sheet, form);
    this.entry = entry;
    const hasNotes = sheet.draft.midGame && form.piles.some(({ kind }) => kind === "stock");
    this.#notes = hasNotes ? new Notes(entry) : null;
    this.#board = new Board(entry, this.#notes ? { stock: this.#notes.node } : {});
    this.#makeTools();
    const erase = iconButton("erase", t("solve.erase"), () => entry.erase());
    this.#keypad = new Keypad(entry, erase, ...this.#tools.map(({ node }) => node));
    this.#tools.push({ keys: ["Backspace", "Delete"], node: erase, works: () => true });
    byId("layout").replaceChildren(this.#board.node);
    byId("keys").replaceChildren(this.#keypad.node);
    entry.refused.on((name) => this.#explain(name));
    entry.completed.on((name) => tell(t("solve.filledIn", { card: nameOf(name) })));
    this.#followed = entry.cursor;
    this.show();
  }

  get isReady() {
    const { lacking, clashes, placed } = this.entry;
    return lacking.length === 0 && clashes.length === 0 && placed.length > 0;
  }

  /** Takes the player to the first slot that stands in the way of solving. */
  pointToGap() {
    const { clashes, lacking, cursor } = this.entry;
    this.entry.moveTo(clashes[0] ?? lacking[0] ?? cursor);
    this.#current?.button.focus();
  }

  /** @param {string} key @returns {boolean} whether it means something here */
  press(key) {
    const { entry } = this;
    const onBoard = this.#board.node.contains(document.activeElement);
    if (Object.hasOwn(ARROWS, key)) {
      if (onBoard) entry.moveTo(this.#board.beside(entry.cursor, ARROWS[key]));
      return onBoard;
    }
    const before = entry.sheet.draft;
    if (key === "0" && this.#afterOne === before) entry.sheet.undo();
    const tool = this.#tools.find(({ keys }) => keys.includes(key));
    if (tool) tool.node.click();
    else if (!this.#keypad.type(key)) return false;
    this.#afterOne = key === "1" && entry.sheet.draft !== before ? entry.sheet.draft : null;
    this.#current?.button.focus({ preventScroll: true });
    return true;
  }

  show() {
    const { draft } = this.entry.sheet;
    this.#board.show();
    this.#keypad.show();
    this.#notes?.show();
    for (const { node, works } of this.#tools) setAttribute(node, "aria-disabled", `${!works()}`);
    setAttribute(byId("solve"), "aria-disabled", String(!this.isReady));
    byId("solve").textContent = draft.played.length > 0 ? t("solve.goOn") : t("solve.solve");
    byId("next-pile").hidden = !draft.midGame || this.entry.isInLastPile;
    tell(this.#whatNext());
    this.#follow();
  }

  get #current() {
    return this.#board.places.get(this.entry.cursor);
  }

  #makeTools() {
    const { entry } = this;
    const { form, sheet } = entry;
    /** @param {string} sign @param {string} name @param {string[]} keys @param {() => unknown} use */
    const add = (sign, name, keys, use, works = () => true) => {
      const node = toolKey(sign, t(`solve.tool.${name}`), () => works() && use());
      this.#tools.push({ keys, node, works });
    };
    const inRows = () => Boolean(form.dealt.table.piles[pileIn(entry.cursor)]?.places);
    if (form.piles.some(({ hidden }) => hidden.length > 0)) {
      add(
        "?",
        "unknown",
        ["?"],
        () => entry.put(UNKNOWN),
        () => !form.suitOf(entry.cursor),
      );
    }
    if (sheet.draft.midGame && form.piles.some(({ id }) => form.dealt.table.piles[id].places)) {
      add("–", "gone", ["-"], () => entry.put(GONE), inRows);
    }
    add(
      "+",
      "insert",
      ["Insert", "+"],
      () => entry.insert(),
      () => entry.value(entry.cursor) !== "",
    );
    add(
      "↶",
      "undo",
      [],
      () => sheet.undo(),
      () => sheet.canUndo,
    );
  }

  #whatNext() {
    const { entry } = this;
    const { lacking, clashes, unknown, cursor } = entry;
    const place = this.#current?.name ?? "";
    if (clashes.length > 0) return t("solve.clash", { card: nameOf(entry.value(clashes[0])) });
    if (entry.sheet.draft.midGame) {
      const kind = entry.form.piles.find(({ id }) => id === pileIn(cursor))?.kind;
      const advice = entry.form.dealt.table.piles[pileIn(cursor)].places ? "rows" : kind;
      return sentence(`solve.advice.${advice}`, { place });
    }
    if (lacking.length > 0) return sentence("solve.next", { place, count: lacking.length });
    if (unknown.length > 0) return sentence("solve.orSolve", { place, count: unknown.length });
    return t("solve.ready", { count: entry.pack.length });
  }

  #follow() {
    if (this.#followed === this.entry.cursor) return;
    this.#followed = this.entry.cursor;
    const button = this.#current?.button;
    if (document.activeElement?.matches(".place")) button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} name a card or a rank that is used up */
  #explain(name) {
    const count = this.entry.left(name, []);
    if (count === 0) return tell(sentence("solve.notInPack", { card: nameOf(name) }));
    if (name.length === 1)
      return tell(t("solve.rankUsed", { ranks: t(`rank.many.${name}`), count }));
    const { slots, form } = this.entry;
    const slot =
      slots.find((one) => this.entry.value(one) === name) ??
      slots.find((one) => form.suitOf(one) === name[1]);
    const place = this.#board.places.get(slot ?? "")?.name ?? "";
    tell(sentence("solve.cardUsed", { card: nameOf(name), place }));
  }
}
