/** The slots, laid out as on the table, each a button that shows what was entered. */

import { SUIT_SIGNS } from "../coach/notation.js";
import { element, setAttribute } from "../dom.js";
import { UNKNOWN } from "../game/piles.js";
import { sentence, t } from "../i18n.js";
import { rankLabel } from "../words.js";
import { cardIn, cellAt, GONE, indexIn, pileIn } from "./cells.js";
import { BESIDE } from "./form.js";
import { nameOf, showSigns, slotName } from "./names.js";

/** @import { Pile } from "../service/answers.js" */
/** @import { Entry } from "./entry.js" */

export class Board {
  node = element("div", { class: "board" });
  /** @type {Map<string, {button: HTMLButtonElement, name: string, shown: string}>} */
  places = new Map();
  /** What holds each pile's buttons. @type {Map<Pile, HTMLElement>} */
  #holders = new Map();
  #entry;

  /** @param {Entry} entry */
  constructor(entry) {
    this.#entry = entry;
    const { piles, dealt } = entry.form;
    const tableau = element("div", { class: "tableau" });
    const side = element("div", { class: "side" });
    let lanes = 0;
    for (const pile of piles) {
      const { lane, places } = dealt.table.piles[pile.id];
      if (!places && lane === undefined) continue;
      this.#holders.set(
        pile,
        tableau.appendChild(element("div", { class: places ? "rows" : "lane" })),
      );
      lanes = Math.max(lanes, 1 + (lane ?? 0), ...(places ?? []).map((place) => 1 + place[0]));
    }
    for (const kind of BESIDE) {
      const ofKind = piles.filter((pile) => pile.kind === kind);
      if (ofKind.length === 0) continue;
      const spread = element("div", { class: "spread" });
      for (const pile of ofKind) this.#holders.set(pile, spread.appendChild(element("span")));
      const { row } = dealt.table.piles[ofKind[0].id];
      if (row) spread.style.setProperty("--across", `${row}`);
      spread.classList.toggle("in-rows", Boolean(row));
      const title = element("h2", {}, t(`solve.pile.${kind}`));
      side.append(element("div", { "data-kind": kind }, title, spread));
    }
    this.node.style.setProperty("--lanes", `${lanes}`);
    this.node.append(tableau, ...(side.firstChild ? [side] : []));
  }

  show() {
    const { form, sheet, cursor, clashes, slots: all } = this.#entry;
    const hadFocus = this.node.contains(document.activeElement);
    for (const slot of this.places.keys()) if (!all.includes(slot)) this.places.delete(slot);
    for (const [pile, holder] of this.#holders) {
      const slots = form.slotsOf(pile, sheet.draft);
      const buttons = slots.map((slot) => this.places.get(slot)?.button ?? this.#add(slot, pile));
      const { children } = holder;
      if (buttons.length !== children.length || buttons.some((one, at) => one !== children[at]))
        holder.replaceChildren(...buttons);
      for (const slot of slots) this.#draw(slot, slot === cursor, clashes.includes(slot));
    }
    if (hadFocus && !this.node.contains(document.activeElement))
      this.places.get(cursor)?.button.focus({ preventScroll: true });
  }

  /** Marks the pile that a question is about. @param {string | null} pile */
  point(pile) {
    for (const [slot, { button }] of this.places)
      button.toggleAttribute("data-asked", pileIn(slot) === pile);
  }

  /** The nearest slot in a direction, or the same one. @param {string} slot @param {{x: number, y: number}} direction */
  beside(slot, { x, y }) {
    const slots = [...this.places.keys()];
    const boxes = [...this.places.values()].map(({ button }) => button.getBoundingClientRect());
    const from = boxes[slots.indexOf(slot)];
    const costs = boxes.map((to) => {
      const [across, down] = [to.x - from.x, to.y - from.y];
      const ahead = across * x + down * y;
      const cost = Math.round(ahead + 1.5 * Math.abs(across * y + down * x));
      return ahead < 1 ? Number.POSITIVE_INFINITY : cost;
    });
    const least = Math.min(...costs);
    return Number.isFinite(least) ? slots[costs.indexOf(least)] : slot;
  }

  /** @param {string} slot @param {Pile} pile */
  #add(slot, pile) {
    const { form } = this.#entry;
    const button = element("button", { type: "button", "data-place": slot });
    button.addEventListener("click", () => this.#entry.moveTo(slot));
    const [lane = 0, row] = form.placesOf(pile)[indexIn(slot)] ?? [];
    // A row is set off by half a card, so each card spans two of the grid's columns.
    if (row !== undefined) button.style.gridArea = `${row + 1} / ${2 * lane + 1} / auto / span 2`;
    this.places.set(slot, { button, name: slotName(form, slot), shown: "" });
    return button;
  }

  /** @param {string} slot @param {boolean} isCurrent @param {boolean} clash */
  #draw(slot, isCurrent, clash) {
    const { form, cells, suits } = this.#entry;
    const [place, cell] = [this.places.get(slot), cellAt(cells, slot)];
    const shows = form.shows(slot, cells);
    if (!place || place.shown === `${[cell, isCurrent, clash, shows]}`) return;
    place.shown = `${[cell, isCurrent, clash, shows]}`;
    const { button, name } = place;
    const card = cardIn(cell).slice(0, suits ? 2 : 1);
    const suit = card[1] ?? form.suitOf(slot);
    const isHidden = !cell && !shows;
    button.className = `place ${card[1] ? `suit-${suit}` : ""}`;
    const looks = {
      filled: card,
      clash,
      hidden: isHidden,
      gone: cell === GONE,
      down: card && !shows,
    };
    for (const [look, has] of Object.entries(looks))
      button.classList.toggle(`is-${look}`, Boolean(has));
    button.tabIndex = isCurrent ? 0 : -1;
    setAttribute(button, "aria-current", isCurrent ? "true" : null);
    const holds = {
      name,
      card: cell || isHidden ? nameOf(card || cell || UNKNOWN) : t("solve.empty"),
    };
    const words = clash ? sentence("solve.holdsClash", holds) : sentence("solve.holds", holds);
    const sign = card ? rankLabel(card) : cell === GONE && "–";
    showSigns(button, words, sign, suit && element("span", {}, SUIT_SIGNS[suit]));
  }
}
