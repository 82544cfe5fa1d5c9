/** What the page says about an exercise, and its buttons. */

import { SUIT_SIGNS } from "../coach/notation.js";
import { byId, element } from "../dom.js";
import { faceOf, withFaces } from "../game/piles.js";
import { list, t } from "../i18n.js";
import { focusTable } from "../page/messages.js";
import { cardName, RANKS, rankLabel, reasonText } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Position, Reason } from "../service/answers.js" */
/** @import { Table } from "../table/table.js" */

/** More cards out of sight than this are no help to list. */
const MOST_LISTED = 26;
const SECOND_TAP_MS = 450;

let waking = 0;

/** @param {string} title @param {string} detail */
export function showTitle(title, detail) {
  byId("title").textContent = title;
  byId("detail").textContent = detail;
  document.title = t("page.title", { game: title });
}

/** @param {"" | "right" | "wrong"} tone @param {string} lead @param {Child[]} words */
export function tell(tone, lead, ...words) {
  byId("panel").dataset.tone = tone;
  const spaced = words.filter(Boolean).flatMap((part) => [" ", part]);
  byId("words").replaceChildren(element("p", {}, element("strong", {}, lead), ...spaced));
  byId("words").scrollTop = 0;
}

/** The focus goes to the main one; or to the table, if it was on one that leaves. @param {HTMLElement[]} buttons */
export function offer(...buttons) {
  const [holder, main] = [byId("offers"), buttons.find((one) => one.matches(".primary"))];
  const at = [...holder.children].indexOf(/** @type {Element} */ (document.activeElement));
  const before = holder.textContent;
  holder.replaceChildren(...buttons);
  if (before && before !== holder.textContent) {
    holder.style.pointerEvents = "none"; // a second tap was meant for the button that has gone
    clearTimeout(waking);
    waking = setTimeout(() => holder.style.removeProperty("pointer-events"), SECOND_TAP_MS);
  }
  if (main) main.focus({ preventScroll: true });
  else if (at >= 0) focusTable();
}

/** A reason speaks of the table after a move, which is no longer in view. @param {Reason | null} reason */
export function afterText(reason) {
  if (!reason) return null;
  const text = reasonText(reason);
  return reason.code === "drew_too_far" ? text : t("exercise.after", { reason: text });
}

/** @param {Table} table @param {string[]} cards */
export function light(table, cards) {
  table.marks.give("proof", withFaces(table.piles, cards));
}

/** The cards still to come, which whoever had played this far would know. Their order stays hidden. @param {Position} position */
export function showCardsToCome({ piles, playable, won }) {
  const cards = piles.flatMap(({ kind, cards, hidden }) => {
    const comesBack = kind === "waste" && playable.includes(cards.at(-1) ?? "");
    return comesBack ? cards.slice(0, -1) : hidden.map((at) => cards[at]);
  });
  const faces = cards.flatMap((card) => (card ? faceOf(card) : []));
  faces.sort((a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]) || a.localeCompare(b));
  const isWanted = !won && faces.length > 0 && faces.length <= MOST_LISTED;
  const hasSuits = piles.some(({ kind }) => kind === "foundation");
  const spoken = faces.map((card) => (hasSuits ? cardName(card) : t(`rank.name.${card[0]}`)));
  const signs = faces.map((card) =>
    element("b", { "aria-hidden": "true" }, rankLabel(card), hasSuits && SUIT_SIGNS[card[1]]),
  );
  const parts = [
    t("exercise.toCome"),
    ...signs,
    element("span", { class: "unseen" }, list(spoken)),
  ];
  byId("to-come").replaceChildren(...(isWanted ? parts : []));
}
