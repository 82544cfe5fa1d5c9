/** Cards being entered one by one: what each slot holds, and which slot is next. */

import { Signal } from "../dom.js";
import { RANKS } from "../words.js";
import { cardIn, cellAt, GONE, indexIn, listIn, packOf, pileIn, withCell } from "./cells.js";

/** @import { Cells } from "./cells.js" */
/** @import { Form } from "./form.js" */
/** @import { Worksheet } from "./worksheet.js" */

export class Entry {
  /** A card or rank that is used up was asked for. @type {Signal<string>} */
  refused = new Signal();
  /** A slot whose card is being replaced, and has only its new rank so far. */
  #correcting = "";
  /** @type {{draft: object, slots: string[], placed: string[]} | undefined} */
  #known;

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
    return this.sheet.draft.piles;
  }

  get #now() {
    const { draft } = this.sheet;
    if (this.#known?.draft !== draft) {
      const slots = this.form.slots(draft);
      this.#known = { draft, slots, placed: slots.flatMap((slot) => this.#cardsIn(slot)) };
    }
    return this.#known;
  }

  get slots() {
    return this.#now.slots;
  }

  /** Every card that is named. */
  get placed() {
    return this.#now.placed;
  }

  get cursor() {
    const { slots, sheet } = this;
    return slots.includes(sheet.draft.cursor) ? sheet.draft.cursor : (this.lacking[0] ?? slots[0]);
  }

  /** The rank that waits for its suit, or whose suit can be changed. */
  get rank() {
    return cardIn(cellAt(this.cells, this.cursor)).slice(0, 1);
  }

  get awaitsSuit() {
    return this.#isHalf(this.cursor);
  }

  /** The slots that must be seen to before solving. With every card placed, the rest are empty. */
  get lacking() {
    const isFull = this.placed.length >= this.pack.length;
    const isOpen = (/** @type {string} */ slot) =>
      this.form.isOpen(slot, this.cells) && (!isFull || this.form.mustHold(this.form.pileOf(slot)));
    return this.slots.filter((slot) => this.#isHalf(slot) || isOpen(slot));
  }

  /** The slots of cards that are there too often. */
  get clashes() {
    const isOver = (/** @type {string} */ card) => this.left(card) < 0;
    return this.slots.filter((slot) => this.#cardsIn(slot).some(isOver));
  }

  get isReady() {
    return this.lacking.length + this.clashes.length === 0 && this.placed.length > 0;
  }

  /** The cells as the service takes them. */
  get piles() {
    const held = this.slots.filter((slot) => this.value(slot) || this.#isInRows(slot));
    return held.reduce(
      (all, slot) => withCell(all, slot, this.value(slot)),
      /** @type {Cells} */ ({}),
    );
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
  accepts(name) {
    const { cursor } = this;
    if (this.form.takesRun(cursor) && name[0] !== "K") return false;
    const corrects = cardIn(this.value(cursor)) !== "" || cursor === this.#correcting;
    return corrects || this.left(this.#suited(name)) > 0;
  }

  /** @param {string} cursor */
  moveTo(cursor) {
    this.sheet.amend({ cursor });
  }

  /** @param {string} name a rank or a whole card */
  put(name) {
    const { cursor, cells, awaitsSuit } = this;
    const whole = this.#suited(name);
    if (!this.accepts(name)) return this.refused.emit(whole);
    const corrects = cardIn(this.value(cursor)) !== "" || cursor === this.#correcting;
    this.#correcting = this.suits && whole.length === 1 && corrects ? cursor : "";
    if (awaitsSuit) this.sheet.amend({ piles: withCell(cells, cursor, whole) });
    else this.#write(withCell(cells, cursor, whole));
    if (this.value(cursor)) this.#advance(corrects);
  }

  /** Whether `leaveEmpty` and `endHere` have anything to say. */
  get mayBeEmpty() {
    const { cursor, form } = this;
    const needsCard = form.mustHold(form.pileOf(cursor)) && !this.#isInRows(cursor);
    return form.shows(cursor, this.cells) && !needsCard;
  }

  /** No card is here; nor, in rows, in the places that lie on this one. */
  leaveEmpty() {
    if (this.form.pileOf(this.cursor).kind === "column") return this.endHere();
    this.#write(this.#emptied(this.cells, this.cursor));
    this.#advance(false);
  }

  /** No more cards are in this column, this row, or the piles of this kind. */
  endHere() {
    const { cursor, form } = this;
    const pile = form.pileOf(cursor);
    const row = (/** @type {string} */ slot) => form.placesOf(pile)[indexIn(slot)]?.[1];
    const isAlike = (/** @type {string} */ slot) =>
      pile.kind === "column" || this.#isInRows(cursor)
        ? pileIn(slot) === pile.id && row(slot) === row(cursor)
        : form.pileOf(slot).kind === pile.kind;
    const rest = this.lacking.filter((slot) => isAlike(slot) && !cellAt(this.cells, slot));
    this.#write(rest.reduce((cells, slot) => this.#emptied(cells, slot), this.cells));
    const later = this.slots.slice(this.slots.indexOf(cursor));
    const { lacking } = this;
    this.moveTo(later.find((slot) => lacking.includes(slot)) ?? lacking[0] ?? cursor);
  }

  /** Empties the slot, or the one before if it is empty already. */
  erase() {
    const { cells, cursor, slots } = this;
    const earlier = slots.slice(0, slots.indexOf(cursor) + 1);
    const isHeld = (/** @type {string} */ slot) =>
      cellAt(cells, slot) || (slot === cursor && this.#isInserted(slot));
    const slot = earlier.findLast(isHeld);
    if (!slot) return;
    const rest = cells[listIn(slot)].filter((_, at) => at !== indexIn(slot));
    const { [listIn(slot)]: _, ...others } = cells;
    if (this.#isInRows(slot) || !this.form.shows(slot, cells))
      this.#write(withCell(cells, slot, ""));
    else this.#write(rest.length > 0 ? { ...others, [listIn(slot)]: rest } : others);
    this.moveTo(slot);
  }

  /** Whether `insert` can make room here. */
  get mayInsert() {
    const { cursor, slots } = this;
    const following = slots
      .slice(slots.indexOf(cursor))
      .filter((s) => listIn(s) === listIn(cursor));
    return this.value(cursor) !== "" && following.some((slot) => !cellAt(this.cells, slot));
  }

  /** Makes room for a card that was skipped: those after it move on, as far as the first gap. */
  insert() {
    const { cells, cursor, slots } = this;
    let [shifted, carried] = [cells, ""];
    for (const slot of slots.slice(slots.indexOf(cursor))) {
      if (listIn(slot) !== listIn(cursor)) continue;
      shifted = withCell(shifted, slot, carried);
      carried = cellAt(cells, slot);
      if (!carried) break;
    }
    this.#write(shifted);
  }

  /** @param {Cells} cells @param {string} slot @returns {Cells} */
  #emptied(cells, slot) {
    const list = listIn(slot);
    if (!this.#isInRows(slot)) {
      const kept = (cells[list] ?? []).filter((cell, at) => cell && at !== indexIn(slot));
      return { ...cells, [list]: kept };
    }
    const over = this.form.coverers(slot).filter((other) => !cellAt(cells, other));
    return over.reduce((all, other) => this.#emptied(all, other), withCell(cells, slot, GONE));
  }

  /** A foundation takes its own suit only. @param {string} name */
  #suited(name) {
    const suit = this.form.suitOf(this.cursor);
    return suit ? name[0] + suit : name;
  }

  /** @param {Cells} piles */
  #write(piles) {
    if (this.sheet.draft.cursor !== this.cursor) this.moveTo(this.cursor);
    this.sheet.change({ piles });
  }

  /** @param {string} slot */
  #isInRows(slot) {
    return this.form.placesOf(this.form.pileOf(slot)).length > 0;
  }

  /** @param {string} slot */
  #isInserted(slot) {
    return (
      !this.#isInRows(slot) && this.form.isOpen(slot, this.cells) && listIn(slot) in this.cells
    );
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

  /** A column goes on, and so do hidden cards. After a correction, only what is wrong. @param {boolean} corrected */
  #advance(corrected) {
    const { slots, cursor, lacking, form, cells } = this;
    const isTwin = (/** @type {string} */ slot) =>
      slot !== cursor && this.value(slot) === this.value(cursor);
    const clash = this.suits ? this.clashes.find(isTwin) : undefined;
    const goesOn = (/** @type {string} */ slot) =>
      !corrected &&
      !this.value(slot) &&
      (form.shows(cursor, cells)
        ? listIn(slot) === listIn(cursor) && form.shows(slot, cells)
        : !form.shows(slot, cells));
    const later = slots.slice(slots.indexOf(cursor) + 1);
    const next = later.find((slot) => goesOn(slot) || lacking.includes(slot));
    this.moveTo(clash ?? next ?? lacking[0] ?? cursor);
  }
}
