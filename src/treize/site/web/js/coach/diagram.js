/** A picture of a position: the table's own layout, with cards that cannot be played. */

import { element, sizeObserver } from "../dom.js";
import { placeId } from "../game/piles.js";
import { settings } from "../storage/settings.js";
import { drawBack, drawFace, drawOverlap, sizeCards } from "../table/face.js";
import { layOut } from "../table/layout.js";
import { placed } from "../table/motion.js";
import { drawSpot } from "../table/pile-view.js";
import { rankLabel } from "../words.js";

/** @import { Position } from "../service/answers.js" */
/** @import { Place } from "../table/geometry.js" */

/** The cards, piles and places that wear each of the table's marks. @typedef {Record<string, string[]>} Marks */

export class Diagram {
  #table = element("div", { class: "table numbered" });
  node = element("div", { class: "diagram", "aria-hidden": "true" }, this.#table);
  /** @type {Map<string, HTMLElement>} */
  #nodes = new Map();
  #redraw = () => {};
  #suits;

  /** @param {boolean} suits false when they were made up, and would mislead */
  constructor(suits) {
    this.#suits = suits;
    sizeObserver(() => this.#redraw()).observe(this.#table);
  }

  /** @param {Position} position @param {Marks} marks */
  show(position, marks) {
    this.#redraw = () => this.#draw(position, marks);
    this.#redraw();
  }

  /** @param {Position} position */
  #lay({ table, piles }) {
    const layout = layOut(table, piles, {
      width: this.#table.clientWidth,
      height: this.#table.clientHeight,
      largeFaces: settings.largeFaces,
      leftHanded: settings.leftHanded,
      captionHeight: 0,
    });
    sizeCards(this.#table, this.#table, layout);
    return layout;
  }

  /** @param {Position} position @param {Marks} marks */
  #draw(position, marks) {
    const { spots, places } = this.#lay(position);
    const marksOf = (/** @type {string[]} */ ...names) =>
      Object.keys(marks).filter((mark) => names.some((name) => marks[mark].includes(name)));
    for (const [name, node] of this.#nodes) node.hidden = !spots.has(name) && !places.has(name);
    for (const [id, spot] of spots) {
      drawSpot(this.#nodeOf(id, ["spot", ...marksOf(id)]), position.table.piles[id], spot);
    }
    for (const [key, place] of places) {
      const { pile, index } = place;
      // A pile's mark goes on the card that a tap on the pile would touch.
      const top = position.table.piles[pile.id].face_down
        ? pile.hidden.at(-1)
        : pile.cards.length - 1;
      const worn = marksOf(key, placeId(pile, index), index === top ? pile.id : "");
      const node = this.#nodeOf(key, ["card", ...(place.under ? [] : worn)]);
      drawOverlap(node, place);
      node.dataset.place = placeId(pile, index);
      node.style.transform = placed(place);
      node.style.zIndex = `${1 + place.level}`;
      this.#turn(node, place);
    }
  }

  /** @param {string} name @param {string[]} classes */
  #nodeOf(name, classes) {
    const node = this.#nodes.get(name) ?? this.#table.appendChild(element("div"));
    this.#nodes.set(name, node);
    node.className = classes.join(" ");
    return node;
  }

  /** @param {HTMLElement} node @param {Place} place */
  #turn(node, { card, faceUp }) {
    if (node.dataset.up === `${faceUp}`) return;
    node.dataset.up = `${faceUp}`;
    const face = element("span", { class: "face" });
    if (faceUp) drawFace(face, this.#suits ? card : card[0], rankLabel(card));
    else drawBack(face);
    node.replaceChildren(element("div", { class: "body" }, face));
  }
}
