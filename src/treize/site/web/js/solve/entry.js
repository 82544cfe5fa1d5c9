/** Cards being entered one by one: what each slot holds, and which slot is next. */

import { Signal } from "../dom.js";
import { UNKNOWN } from "../game/piles.js";
import { RANKS } from "../words.js";
import {
  cardIn,
  cellAt,
  FACE_DOWN,
  GONE,
  indexIn,
  packOf,
  pileIn,
  slotAt,
  withCell,
} from "./cells.js";

/** @import { Cells } from "./cells.js" */
/** @import { Worksheet } from "./worksheet.js" */
/** @typedef {import("./deal-form.js").DealForm | import("./moment-form.js").MomentForm} Form */

export class Entry {
  /** A card or rank that is used up was asked for. @type {Signal<string>} */
  refused = new Signal();
  /** The last card has been filled in. @type {Signal<string>} */
  completed = new Signal();
  /** A slot whose card is being replaced, and has only its new rank so far. */
  #correcting = "";

  /** @param {Worksheet} sheet @param {Form} form */
  constructor(sheet, form) {
    this.sheet = sheet;
    this.form = form;
    this.pack = packOf(form.dealt);
  }

  get suits() {
    return this.sheet.suits;
  }

  get cells() {
    return this.form.cellsOf(this.sheet.draft);
  }

  get slots() {
    return this.form.slots(this.cells);
  }

  get cursor() {
    const { slots } = this;
    if (slots.includes(this.sheet.cursor)) return this.sheet.cursor;
    return this.lacking[0] ?? slots.find((slot) => !this.value(slot)) ?? slots[0];
  }

  /** The rank that waits for its suit, or whose suit can be changed. */
  get rank() {
    return cardIn(cellAt(this.cells, this.cursor)).slice(0, 1);
  }

  get awaitsSuit() {
    return this.#isHalf(this.cursor);
  }

  /** The slots that must be filled before solving. */
  get lacking() {
    const { cells } = this;
    const isNeeded = (/** @type {string} */ slot) => this.form.needs(slot, cells);
    return this.slots.filter((slot) => (isNeeded(slot) || this.#isHalf(slot)) && !this.value(slot));
  }

  /** The slots whose card is not known. */
  get unknown() {
    const isUnknown = (/** @type {string} */ slot) =>
      this.value(slot) === UNKNOWN || (this.form.isFaceDown(slot) && !this.value(slot));
    return this.slots.filter(isUnknown);
  }

  /** The slots of cards that are there too often. */
  get clashes() {
    const { placed } = this;
    const isOver = (/** @type {string} */ card) => this.left(card, placed) < 0;
    return this.slots.filter((slot) => this.#cardsIn(slot).some(isOver));
  }

  /** Every card that is named. */
  get placed() {
    return this.slots.flatMap((slot) => this.#cardsIn(slot));
  }

  /** What a slot holds: "" until it is whole. @param {string} slot */
  value(slot) {
    const cell = cellAt(this.cells, slot);
    const [card, length] = [cardIn(cell), this.suits ? 2 : 1];
    if (!card) return cell;
    return card.length < length ? "" : card.slice(0, length);
  }

  /** How many of a card, or of a rank, are still to be placed. @param {string} name */
  left(name, placed = this.placed) {
    const among = (/** @type {string[]} */ cards) => cards.filter((c) => c.startsWith(name)).length;
    return among(this.pack) - among(placed);
  }

  /**
   * A slot that held a card takes any other, even one in use: the clash is then marked, and two
   * cards change places without either being erased first.
   * @param {string} name a card or a rank
   */
  accepts(name, placed = this.placed) {
    const { cursor } = this;
    const corrects = cardIn(this.value(cursor)) !== "" || cursor === this.#correcting;
    return corrects || this.left(this.#suited(name), placed) > 0;
  }

  /** @param {string} slot */
  moveTo(slot) {
    this.sheet.cursor = slot;
    this.sheet.changed.emit();
  }

  /** @param {string} name a rank, a whole card, "??" or "--" */
  put(name) {
    const { cursor, cells, awaitsSuit } = this;
    const whole = this.#suited(name);
    if (cardIn(name) && !this.accepts(name)) return this.refused.emit(whole);
    this.#correcting = this.suits && whole.length === 1 && this.value(cursor) ? cursor : "";
    this.sheet.cursor = cursor;
    const changes = this.form.stored(this.withCard(cells, cursor, whole));
    if (awaitsSuit) this.sheet.amend(changes);
    else this.sheet.change(changes);
    if (this.value(cursor)) this.#advance();
  }

  /** A card named in place of a buried one is face down too. @param {Cells} cells @param {string} slot @param {string} name */
  withCard(cells, slot, name) {
    const old = cellAt(cells, slot);
    const isBuried = old === UNKNOWN && cellAt(cells, slotAt(pileIn(slot), indexIn(slot) + 1));
    const isDown = old[0] === FACE_DOWN || (isBuried && slot.startsWith("column"));
    return withCell(cells, slot, isDown && cardIn(name) ? FACE_DOWN + name : name);
  }

  /** Empties the slot, or the one before if it is empty already. */
  erase() {
    const { cells, cursor, slots } = this;
    const earlier = slots.slice(0, slots.indexOf(cursor)).reverse();
    const isAbsent = (/** @type {string} */ slot) => indexIn(slot) >= cells[pileIn(slot)].length;
    const isInserted = this.form.grows(cursor) && !isAbsent(cursor);
    const slot = cellAt(cells, cursor) || isInserted ? cursor : earlier.find((s) => !isAbsent(s));
    if (!slot) return;
    const rest = cells[pileIn(slot)].filter((_, at) => at !== indexIn(slot));
    this.#write(
      this.form.grows(slot) ? { ...cells, [pileIn(slot)]: rest } : withCell(cells, slot, ""),
    );
    this.moveTo(slot);
  }

  /** Makes room for a card that was skipped: those after it move on, as far as the first gap. */
  insert() {
    const { cells, cursor, slots } = this;
    const following = slots
      .slice(slots.indexOf(cursor))
      .filter((s) => pileIn(s) === pileIn(cursor));
    let [shifted, carried] = [cells, ""];
    for (const slot of cellAt(cells, cursor) ? following : []) {
      shifted = withCell(shifted, slot, carried);
      carried = cellAt(cells, slot);
      if (!carried) break;
    }
    if (shifted !== cells) this.#write(shifted);
  }

  /** Ends a pile. What is left of a pyramid has gone. */
  nextPile() {
    const { cursor } = this;
    const rest = this.lacking.filter((slot) => pileIn(slot) === pileIn(cursor));
    const gone = this.form.grows(cursor) ? [] : rest.filter((slot) => !cellAt(this.cells, slot));
    if (gone.length > 0) this.#write(gone.reduce((all, s) => withCell(all, s, GONE), this.cells));
    const next = this.#afterPile(cursor);
    this.moveTo(next ?? this.lacking[0] ?? cursor);
  }

  get isInLastPile() {
    return !this.#afterPile(this.cursor);
  }

  /** Lengthens a pile with unknown cards, or shortens it. @param {string} pile @param {number} length */
  resize(pile, length) {
    const { cells } = this;
    const resized = Array.from(
      { length: Math.min(length, this.pack.length) },
      (_, at) => cells[pile][at] || UNKNOWN,
    );
    this.#write({ ...cells, [pile]: resized });
  }

  /** A foundation takes its own suit only. @param {string} name */
  #suited(name) {
    const suit = this.form.suitOf(this.cursor);
    return suit ? name[0] + suit : name;
  }

  /** @param {string} slot */
  #afterPile(slot) {
    const { slots } = this;
    const later = slots
      .slice(slots.indexOf(slot))
      .filter((other) => pileIn(other) !== pileIn(slot));
    const inNext = later.filter((other) => pileIn(other) === pileIn(later[0]));
    return inNext.find((other) => !this.value(other)) ?? inNext[0];
  }

  /** @param {Cells} cells */
  #write(cells) {
    this.sheet.cursor = this.cursor;
    this.sheet.change(this.form.stored(cells));
  }

  /** @param {string} slot */
  #isHalf(slot) {
    return cardIn(cellAt(this.cells, slot)) !== "" && !this.value(slot);
  }

  /** The top of a foundation stands for the cards under it too. @param {string} slot */
  #cardsIn(slot) {
    const [card, suit] = [cardIn(this.value(slot)), this.form.suitOf(slot)];
    if (!card || !suit) return card ? [card] : [];
    return [...RANKS.slice(0, RANKS.indexOf(card[0]) + 1)].map((rank) => rank + suit);
  }

  #advance() {
    if (this.#deduce()) return;
    const { slots, cursor } = this;
    const twin = (/** @type {string} */ slot) =>
      slot !== cursor && this.value(slot) === this.value(cursor);
    const later = slots.slice(slots.indexOf(cursor) + 1);
    // Cards that are named in place of "??" go on to the next of those.
    const isOpen = (/** @type {string} */ slot) =>
      !this.value(slot) || (slot === later[0] && this.value(slot) === UNKNOWN);
    const clash = this.suits ? this.clashes.find(twin) : undefined;
    this.moveTo(clash ?? later.find(isOpen) ?? this.lacking[0] ?? cursor);
  }

  /** Fills in the last card of a deal. Someone who goes on to enter it must find its slot. */
  #deduce() {
    const { placed } = this;
    const [slot, ...others] = this.slots.filter((one) => !cardIn(this.value(one)));
    if (this.sheet.draft.midGame || !slot || others.length > 0 || slot === this.cursor)
      return false;
    const spare = [...new Set(this.suits ? this.pack : RANKS)].filter(
      (one) => this.left(one, placed) > 0,
    );
    if (spare.length !== 1 || this.clashes.length > 0) return false;
    this.sheet.cursor = slot;
    this.sheet.amend(this.form.stored(withCell(this.cells, slot, spare[0])));
    this.completed.emit(spare[0]);
    return true;
  }
}
