/** One pile on the table: the group that holds its cards, and the spot that it starts from. */

import { element, setAttribute } from "../dom.js";
import { t } from "../i18n.js";
import { pileName, rankLabel } from "../words.js";
import { clamp } from "./geometry.js";
import { placed } from "./motion.js";

/** @import { Pile, Position, Spread } from "../service/answers.js" */
/** @import { Spot } from "./geometry.js" */

const HALF_CAPTION = 38;

/** Draws a pile's spot, with the sign of what it takes. @param {HTMLElement} spot @param {Spread} spread @param {Spot} at */
export function drawSpot(spot, { sign, lane }, at) {
  if (lane !== undefined && !spot.querySelector(".number")) {
    spot.append(element("span", { class: "number", "aria-hidden": "true" }, `${lane + 1}`));
  }
  const transform = placed(at);
  if (spot.style.transform !== transform) {
    spot.style.transform = transform;
    spot.style.setProperty("--zoom", `${at.zoom}`);
  }
  setAttribute(spot, "data-sign", sign);
  setAttribute(spot, "data-mark", sign?.length === 1 ? rankLabel(sign) : null);
}

/** Once the stock has run out, the pass that emptied it is over. @param {Position} position @param {string} id */
function passesText({ passes_left: count, piles, rules }, id) {
  if (count === null) return "";
  const isOut = piles.some((pile) => pile.id === id && pile.cards.length === 0);
  if (!isOut && (rules.passes ?? 1) === 1) return t("stock.onePass");
  if (!isOut) return t("stock.passes", { count });
  return t("stock.morePasses", { count: count - 1 });
}

export class PileView {
  group = element("div", { role: "group" });
  #caption = element("span", { class: "caption", "aria-hidden": "true" });
  #spread;

  /** @param {Pile} pile @param {Spread} spread */
  constructor(pile, spread) {
    this.#spread = spread;
    this.spot = element("div", { class: "spot", "data-pile": pile.id }, this.#caption);
    this.spot.classList.toggle("column", spread.lane !== undefined);
    this.spot.classList.toggle("stock", spread.face_down === true);
    this.#caption.classList.toggle("worded", spread.row !== undefined);
    this.group.classList.toggle("in-rows", spread.places !== undefined);
    this.group.append(this.spot);
  }

  /** @param {Pile} pile @param {Spot | undefined} at @param {Position} position the latest known */
  put(pile, at, position) {
    const { spot } = this;
    const [name, count] = [pileName(pile.id), pile.cards.length];
    setAttribute(this.group, "aria-label", name);
    spot.toggleAttribute("hidden", !at);
    if (!at) return;
    drawSpot(spot, this.#spread, at);
    const { face_down: isStock, row, whole } = this.#spread;
    const left = row ? t("stock.rows", { count: Math.ceil(count / row) }) : `${count}`;
    const lines = isStock ? [left, passesText(position, pile.id)].filter(Boolean) : [];
    if (this.#caption.textContent !== lines.join("\n"))
      this.#caption.textContent = lines.join("\n");
    this.#caption.classList.toggle("long", lines.length > 1);
    if (isStock) return this.#offerStock(pile, position, lines.join(", "));
    const takesCards = count === 0 && pile.target !== null && !whole;
    this.#offer(takesCards ? t("place.empty", { name }) : null);
  }

  /** Keeps a caption that is wider than its card on the table. @param {number} middle of the spot @param {number} width of the table */
  keepWithin(middle, width) {
    const inward = `${Math.round(clamp(HALF_CAPTION, middle, width - HALF_CAPTION) - middle)}px`;
    const { style } = this.spot;
    if (style.getPropertyValue("--inward") !== inward) style.setProperty("--inward", inward);
  }

  /** @param {Pile} pile @param {Position} position @param {string} caption */
  #offerStock({ id, cards, hidden }, { passes_left, legal_moves, piles }, caption) {
    const wasEmpty = piles.some((pile) => pile.id === id && pile.cards.length === 0);
    const isLastPass = passes_left === 1 || !piles.some(({ kind }) => kind === "waste");
    const isSpent = isLastPass || (wasEmpty && !legal_moves.some(({ tap }) => tap === id));
    const state = cards.length > 0 ? "draw" : isSpent ? "spent" : "recycle";
    setAttribute(this.spot, "data-state", state);
    this.spot.classList.toggle("bare", hidden.length === 0);
    const { row } = this.#spread;
    if (row) this.#offer(t("stock.deal", { count: Math.ceil(cards.length / row) }));
    else this.#offer(t(`stock.${state}`, { caption }));
  }

  /** @param {string | null} label null if there is nothing to do with the spot */
  #offer(label) {
    const { spot } = this;
    setAttribute(spot, "role", label && "button");
    setAttribute(spot, "aria-label", label);
    setAttribute(spot, "tabindex", label && (spot.getAttribute("tabindex") ?? -1));
  }
}
