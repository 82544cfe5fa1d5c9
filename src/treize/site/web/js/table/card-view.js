/** One card on the table. While it is face down, its element holds no trace of which it is. */

import { element, nextTask, setAttribute } from "../dom.js";
import { faceOf, placeId } from "../game/piles.js";
import { RANKS, rankLabel } from "../words.js";
import { drawBack, drawFace, drawOverlap } from "./face.js";
import * as motion from "./motion.js";

/** @import { Flight } from "./flights.js" */
/** @import { Place, Point, Spot } from "./geometry.js" */

const IN_THE_AIR = 100;
const STILL = { x: 0, y: 0 };
const LOOKS = /** @type {const} */ ([
  "index",
  "faceUp",
  "under",
  "overlapped",
  "coverers",
  "fanned",
  "blocked",
  "strip",
]);

export class CardView {
  face = element("span", { class: "face" });
  /** What moves and wears the marks, so that the face is neither styled nor painted again. */
  body = element("div", { class: "body" }, this.face);
  /** Lies where the card is going, and takes its taps. */
  node = element("div", { class: "card", "aria-hidden": "true" }, this.body);
  /** How far a drag has carried it from its place. @type {Point | null} */
  lifted = null;
  /** The label drawn on it: "" for its back, null before the first drawing. @type {string | null} */
  #drawn = null;
  /** @type {Place | null} */
  #dressedFor = null;
  #flights = 0;
  /** A flight in turn, which lasts long enough for the next move to cut it short. @type {{animation: Animation, via?: Place} | null} */
  #inTurn = null;
  #isSelected = false;

  /** @param {Place} place where it comes from */
  constructor(place) {
    this.place = place;
    this.node.style.transform = motion.placed(place);
    this.#restack();
  }

  get card() {
    return this.place.card;
  }

  /** Only a card that the player can see is named, and can take the focus. */
  get isSeen() {
    return this.place.faceUp && this.place.under === 0;
  }

  get fliesInTurn() {
    return this.#inTurn !== null;
  }

  /** Moves it, and leaves its looks to `dress`. @param {Place} place @returns {motion.Journey | null} how it got here, if it moved or turned */
  put(place) {
    const was = this.place;
    const moved = was.x !== place.x || was.y !== place.y || was.zoom !== place.zoom;
    const caught = moved && this.#catch();
    const carried = (moved && this.#drop()) || caught || STILL;
    const turning = was.faceUp !== place.faceUp;
    this.place = place;
    if (moved) this.node.style.transform = motion.placed(place);
    if (moved || was.level !== place.level) this.#restack();
    if (!moved && !turning) return null;
    const zoom = caught ? caught.zoom : was.zoom;
    return { ...this.wayFrom({ x: was.x + carried.x, y: was.y + carried.y, zoom }), turning };
  }

  /** @param {motion.Journey} journey @param {Flight} flight */
  async flyInTurn(journey, { turn, via }) {
    const from = { ...journey, turning: journey.turning && this.place.faceUp };
    const animation = motion.travelInTurn(this.body, from, turn, via && this.wayFrom(via));
    if (!animation) return;
    this.#inTurn = { animation, via };
    await this.raiseUntil(animation.finished.catch(() => {}));
    if (this.#inTurn?.animation !== animation) return;
    this.#inTurn = null;
    this.#restack();
    drawOverlap(this.node, this.place);
  }

  /** Gives it the side, the shade and the name that go with its place. */
  dress() {
    const [was, { place }] = [this.#dressedFor, this];
    this.#dressedFor = place;
    this.#paint();
    if (was?.pile.id === place.pile.id && LOOKS.every((look) => was[look] === place[look])) return;
    setAttribute(this.node, "data-place", placeId(place.pile, place.index));
    drawOverlap(this.node, this.#inTurn?.via ?? place);
    if (this.isSeen !== this.node.hasAttribute("data-card")) this.#offer(this.isSeen);
  }

  /** A spot of the table, as the card's body measures it. @param {Spot} spot */
  wayFrom({ x, y, zoom }) {
    const { place } = this;
    return { ...this.#own({ x: x - place.x, y: y - place.y }), zoom: zoom / place.zoom };
  }

  /** Keeps the card above the others for a while. @param {Promise<unknown>} landing */
  async raiseUntil(landing) {
    this.#flights++;
    this.#restack();
    await landing;
    this.#flights--;
    this.#restack();
  }

  /** A selected card waits in the air, unless another covers it. @param {boolean} isSelected */
  select(isSelected) {
    if (isSelected === this.#isSelected) return;
    this.#isSelected = isSelected;
    this.node.classList.toggle("selected", isSelected);
    setAttribute(this.node, "aria-pressed", isSelected ? "true" : null);
    this.#restack();
  }

  /** @param {Point} by */
  lift(by) {
    this.#inTurn?.animation.finish();
    this.lifted = by;
    this.body.style.transform = motion.shifted(this.#own(by));
    this.node.classList.add("lifted");
    this.#restack();
  }

  /** Sends a dragged card back to its place. */
  settle() {
    const from = this.#drop();
    if (from) this.raiseUntil(motion.travel(this.body, this.#own(from)));
  }

  /** @param {Point} meeting within the table @param {number} tilt */
  async leave(meeting, tilt) {
    const [from, to] = [this.#own(this.#drop() ?? STILL), this.wayFrom({ ...meeting, zoom: 1 })];
    const flight = this.raiseUntil(motion.vanish(this.body, from, to, tilt));
    await nextTask();
    this.#offer(false);
    this.node.className = "card leaving";
    delete this.node.dataset.place;
    await flight;
    this.node.remove();
  }

  /** @param {Point} by */
  #own({ x, y }) {
    return { x: x / this.place.zoom, y: y / this.place.zoom };
  }

  #paint() {
    const { card, faceUp } = this.place;
    const label = faceUp ? rankLabel(card) : "";
    if (label === this.#drawn) return;
    this.#drawn = label;
    if (!faceUp) return drawBack(this.face);
    drawFace(this.face, card, label);
    if ("AJQK".includes(card[0])) {
      setAttribute(this.face.children[0], "data-value", RANKS.indexOf(card[0]) + 1);
    }
  }

  /** Ends a flight in turn. @returns {Spot | null} how far the card then was from its place, and its size */
  #catch() {
    if (!this.#inTurn) return null;
    const { d, e, f } = new DOMMatrix(getComputedStyle(this.body).transform);
    this.#inTurn.animation.cancel();
    this.#inTurn = null;
    const { zoom } = this.place;
    return { x: e * zoom, y: f * zoom, zoom: d * zoom };
  }

  #drop() {
    const by = this.lifted;
    if (!by) return null;
    this.lifted = null;
    this.body.style.transform = "";
    this.node.classList.remove("lifted");
    return by;
  }

  #restack() {
    const waits = this.#isSelected && !this.place.coverers;
    const raised = this.lifted ? 3 : this.#flights > 0 || waits ? 1 : 0;
    const { level } = this.#inTurn?.via ?? this.place;
    this.node.style.zIndex = String(1 + level + raised * IN_THE_AIR);
    this.body.classList.toggle("raised", raised > 0);
  }

  /** @param {boolean} seen */
  #offer(seen) {
    setAttribute(this.node, "data-card", seen ? faceOf(this.card) : null);
    setAttribute(this.node, "role", seen ? "button" : null);
    setAttribute(this.node, "tabindex", seen ? -1 : null);
    setAttribute(this.node, "aria-hidden", seen ? null : "true");
    setAttribute(this.node, "aria-label", null);
    setAttribute(this.node, "aria-pressed", null);
  }
}
