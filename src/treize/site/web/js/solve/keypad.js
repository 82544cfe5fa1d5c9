/** Enters cards, from keys on the screen or on the keyboard: a rank, then a suit where it counts. */

import { SUIT_SIGNS } from "../coach/notation.js";
import { element, setAttribute } from "../dom.js";
import { t } from "../i18n.js";
import { RANKS, rankLabel } from "../words.js";
import { SUITS } from "./cells.js";
import { nameOf, showSigns } from "./names.js";

/**
 * What a keypad types into.
 * @typedef {Pick<import("./entry.js").Entry,
 *   "pack" | "suits" | "rank" | "awaitsSuit" | "accepts" | "put"> & {left: (name: string) => number}} Typist
 */

/** @param {string} letter as the player's cards print it, or as in English */
function rankTyped(letter) {
  const printed = [...RANKS].find((rank) => rankLabel(rank) === letter);
  return { 0: "T", 1: "A" }[letter] ?? printed ?? [...RANKS].find((rank) => rank === letter);
}

/** A key that is no card. @param {string} sign @param {string} label @param {() => unknown} onPress */
export function toolKey(sign, label, onPress) {
  const signs = element("span", { "aria-hidden": "true" }, sign);
  const key = element(
    "button",
    { type: "button", class: "tool" },
    signs,
    element("small", {}, label),
  );
  key.addEventListener("click", onPress);
  return key;
}

export class Keypad {
  node = element("div", { class: "keypad" });
  #typist;
  #ranks = [...RANKS].map((rank) => this.#key(() => this.#typist.put(rank)));
  /** A key for each suit of the pack. */
  #suits;

  /** @param {Typist} typist @param {HTMLElement} corner the key after the King @param {HTMLElement[]} tools */
  constructor(typist, corner, ...tools) {
    this.#typist = typist;
    const suits = [...SUITS].filter((suit) => typist.pack.includes(`A${suit}`));
    this.#suits = new Map(suits.map((suit) => [suit, this.#key(() => this.#putSuit(suit))]));
    const others = [...(typist.suits ? this.#suits.values() : []), ...tools];
    this.node.append(element("div", { class: "ranks" }, ...this.#ranks, corner));
    if (others.length > 0) this.node.append(element("div", { class: "others" }, ...others));
  }

  show() {
    const typist = this.#typist;
    const { suits, rank: pending } = typist;
    /** @param {HTMLElement} key @param {string} name */
    const offer = (key, name) => {
      key.classList.toggle("used", name !== "" && typist.left(name) <= 0);
      setAttribute(key, "aria-disabled", String(name === "" || !typist.accepts(name)));
    };
    this.#ranks.forEach((key, index) => {
      const rank = RANKS[index];
      const count = Math.max(0, typist.left(rank));
      const pips = [...this.#suits.keys()].map((suit, nth) => {
        const isLeft = suits ? typist.left(rank + suit) > 0 : nth < count;
        const dot = this.#suits.size > 1 ? "•" : `×${count}`;
        return element("i", { class: isLeft ? "" : "gone" }, suits ? SUIT_SIGNS[suit] : dot);
      });
      const words = t("solve.rankKey", { rank: nameOf(rank), count });
      showSigns(key, words, rankLabel(rank), element("small", {}, ...pips));
      offer(key, rank);
    });
    this.#suits.forEach((key, suit) => {
      const card = pending && pending + suit;
      const cap = element("kbd", {}, t("solve.suitKeys")[SUITS.indexOf(suit)]);
      const words = card ? nameOf(card) : t(`suit.${suit}`);
      showSigns(key, words, `${card && rankLabel(card)}${SUIT_SIGNS[suit]}`, cap);
      key.classList.add(`suit-${suit}`);
      offer(key, card);
    });
  }

  /** @param {string} key from the keyboard @returns {boolean} whether it names a rank or a suit */
  type(key) {
    const typist = this.#typist;
    const letter = key.toUpperCase();
    const suit = typist.suits && typist.rank && SUITS[[...t("solve.suitKeys")].indexOf(letter)];
    const rank = rankTyped(letter);
    // A letter can name both, as T does in French. It is a suit only while one is awaited.
    if (suit && (typist.awaitsSuit || !rank)) this.#putSuit(suit);
    else if (rank) typist.put(rank);
    return Boolean(suit || rank);
  }

  /** @param {string} suit */
  #putSuit(suit) {
    if (this.#typist.rank) this.#typist.put(this.#typist.rank + suit);
  }

  /** @param {() => unknown} onPress */
  #key(onPress) {
    const key = element("button", { type: "button", class: "key" });
    key.addEventListener("click", onPress);
    return key;
  }
}
