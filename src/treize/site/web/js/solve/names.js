/** Cards that may lack a suit, and places, in the player's words. */

import { element } from "../dom.js";
import { UNKNOWN } from "../game/piles.js";
import { sentence, t } from "../i18n.js";
import { cardName, pileName, placeName, theCard } from "../words.js";
import { DOWN, GONE, indexIn, listIn } from "./cells.js";

/** @import { Entry } from "./entry.js" */
/** @import { Form } from "./form.js" */

/** @param {string} name a card, a rank alone, "??" or "--" */
export function nameOf(name) {
  if (name === GONE) return t("solve.gone");
  return name.length > 1 ? cardName(name) : t(`rank.name.${name}`);
}

/** "the 9 of clubs", or "the 9". @param {string} card @param {boolean} suits */
export function theNameOf(card, suits) {
  return (suits && card.length > 1) || card === UNKNOWN ? theCard(card) : t(`rank.the.${card[0]}`);
}

/** @param {Form} form @param {string} slot */
export function slotName(form, slot) {
  const [pile, number] = [form.pileOf(slot), indexIn(slot) + 1];
  if (form.placesOf(pile).length > 0) return placeName(form.dealt, pile, number - 1);
  const name = pileName(pile.id);
  if (listIn(slot).endsWith(DOWN) && pile.kind !== "stock")
    return t("solve.under", { name, number });
  return ["column", "stock"].includes(pile.kind) ? t("solve.place", { name, number }) : name;
}

/** What to enter next. @param {Entry} entry */
export function promptFor(entry) {
  const { clashes, cursor, form, cells } = entry;
  if (clashes.length > 0) return t("solve.clash", { card: nameOf(entry.value(clashes[0])) });
  const [pile, place] = [form.pileOf(cursor), slotName(form, cursor)];
  if (!form.shows(cursor, cells) && !entry.value(cursor))
    return sentence("solve.advice.hidden", { place });
  // With no card hidden, the whole pack shows.
  const hides = form.piles.some(({ kind, hidden }) => kind === "stock" || hidden.length > 0);
  const count = hides || !entry.isReady ? 0 : entry.pack.length - entry.placed.length;
  if (entry.isReady && count === 0) return t("solve.ready");
  const kind = form.takesRun(cursor) ? "run" : pile.kind;
  const advice = form.placesOf(pile).length > 0 ? "rows" : kind;
  const asked = sentence(`solve.advice.${advice}`, { place, pile: pileName(pile.id) });
  return count > 0 ? `${asked} ${t("solve.short", { count })}` : asked;
}

/** Signs for the eye, and words for a screen reader. @param {HTMLElement} node @param {string} words @param {import("../dom.js").Child[]} signs */
export function showSigns(node, words, ...signs) {
  node.replaceChildren(
    element("span", { class: "signs", "aria-hidden": "true" }, ...signs),
    element("span", { class: "unseen" }, words),
  );
}
