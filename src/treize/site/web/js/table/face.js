// Dresses an element as one side of a card. The pictures are its backgrounds: see css/cards.css.

import { element, pause, setAttribute } from "../dom.js";
import { faceOf, UNKNOWN } from "../game/piles.js";

/** @import { Layout, Place } from "./geometry.js" */

const BETWEEN_PICTURES_MS = 70;
const OWN_CLASS = /^(face-|suit-|rank-)/;

/**
 * @param {Element} face has the class `face`
 * @param {string} card such as "9c"; a rank alone, or "??", is drawn without a suit
 * @param {string} rankLabel the rank as the player's language prints it
 */
export function drawFace(face, card, rankLabel) {
  const [rank, suit] = faceOf(card);
  const label = element("span", { class: "face-rank" }, rankLabel);
  const plain = card === UNKNOWN || !suit;
  dress(face, plain ? "face-plain" : `face-front suit-${suit} rank-${rank}`, label);
  // The lower index is drawn by CSS, so that the card's text says its rank once.
  face.setAttribute("data-echo", rankLabel);
}

/** @param {Element} face has the class `face` */
export function drawBack(face) {
  dress(face, "face-back");
  face.removeAttribute("data-echo");
}

/** Gives a table's cards their size. @param {HTMLElement} table @param {HTMLElement} root which says what faces they wear @param {Layout} layout */
export function sizeCards({ classList, style }, root, layout) {
  const { width, height, rowStep, indexOnly, large } = layout;
  const lengths = { "--card-width": width, "--card-height": height, "--row-step": rowStep };
  for (const [name, length] of Object.entries(lengths)) {
    const px = `${Math.round(length)}px`;
    if (style.getPropertyValue(name) !== px) style.setProperty(name, px);
  }
  classList.toggle("index-only", indexOnly && large);
  setAttribute(root, "data-faces", large ? "large" : null);
}

/** What the cards on and around it do to a card's looks. @param {HTMLElement} card @param {Place} place */
export function drawOverlap({ classList, style }, place) {
  const { faceUp, under, overlapped, coverers, fanned, blocked, strip } = place;
  classList.toggle("tucked", coverers === 2);
  classList.toggle("fanned", fanned === true);
  classList.toggle("down", !faceUp);
  classList.toggle("buried", under > 0);
  classList.toggle("overlapped", overlapped);
  classList.toggle("blocked", blocked === true);
  classList.toggle("squeezed", strip !== undefined);
  if (strip === undefined) style.removeProperty("--strip");
  else style.setProperty("--strip", `${strip}px`);
}

/** Has the browser read the costly pictures one by one, before a move turns one of them up. */
export async function preparePictures() {
  const unseen = document.body.appendChild(element("span", { class: "rehearsal" }));
  for (const card of [..."KQJA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit))) {
    await pause(BETWEEN_PICTURES_MS);
    unseen.className = `rehearsal face suit-${card[1]} rank-${card[0]}`;
  }
  await pause(BETWEEN_PICTURES_MS);
  unseen.remove();
}

/** @param {Element} face @param {string} classes @param {Node[]} children */
function dress(face, classes, ...children) {
  const others = [...face.classList].filter((name) => !OWN_CLASS.test(name));
  face.className = [...others, classes].join(" ");
  face.setAttribute("aria-hidden", "true");
  face.replaceChildren(...children);
}
