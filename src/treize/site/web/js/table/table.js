/** Draws piles on the table, and moves the cards when the piles change. */

import { nextTask, Signal, setAttribute, sizeObserver } from "../dom.js";
import { afterStep, pileOf } from "../game/piles.js";
import { languageChanged } from "../i18n.js";
import { settings, settingsChanged } from "../storage/settings.js";
import { CardView } from "./card-view.js";
import { dealOut } from "./dealing.js";
import { preparePictures, sizeCards } from "./face.js";
import { flightsBetween } from "./flights.js";
import { cardLabel } from "./labels.js";
import { layOut } from "./layout.js";
import { Marks } from "./marks.js";
import * as motion from "./motion.js";
import { PileView } from "./pile-view.js";
import { recalledSeats, rememberSeats, seated } from "./seating.js";

/** @import { Pile, Plan, Position, Step } from "../service/answers.js" */
/** @import { Flight } from "./flights.js" */
/** @import { Layout, Place } from "./geometry.js" */

const CAPTION_HEIGHT = { plain: 20, withPasses: 32 };
/** Cards deeper in a stack have no element: so many cannot be in the air above them at once. */
const DEEPEST_DRAWN = 3;

export class Table {
  /** Keyed as the layout's places are. @type {Map<string, CardView>} */
  cards = new Map();
  /** @type {Map<string, PileView>} */
  pileViews = new Map();
  /** @type {Pile[]} */
  piles = [];
  /** @type {Layout | null} */
  layout = null;
  /** The service's word on what is drawn; null while cards are ahead of it. @type {Position | null} */
  position = null;
  /** Its latest word, even so. @type {Position | null} */
  latest = null;
  /** Whether the focus was on the table before it was last drawn. */
  hadFocus = false;
  drawn = new Signal();
  /** @type {Marks} */
  marks = new Marks(this);

  /** The pile that the player last chose for each card. @type {Map<string, string>} */
  #chosen = new Map();
  #finishDealing = () => {};
  /** The last one drawn in full. @type {Layout | null} */
  #drawnLayout = null;
  /** Of the cards that have changed piles since then. @type {Map<string, Flight>} */
  #flights = new Map();
  #spreads = "";

  /** @param {HTMLElement} node */
  constructor(node) {
    this.node = node;
    this.size = { width: node.clientWidth, height: node.clientHeight };
    sizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      if (Math.abs(width - this.size.width) + Math.abs(height - this.size.height) < 2) return;
      this.size = { width, height };
      this.#draw("still");
    }).observe(node);
    settingsChanged.on(() => this.#draw("still"));
    languageChanged.on(() => this.#draw("still"));
  }

  /** @param {Position} position @param {"still" | "move" | "deal"} [how] */
  show(position, how = "move") {
    if (how === "deal") this.#chosen = recalledSeats(position.deck ?? "");
    if (!this.latest) preparePictures();
    this.position = this.latest = position;
    this.piles = this.#seated(position.piles);
    this.#draw(how);
  }

  /** Deals cards of which the service has not spoken yet. @param {Position} position without its moves */
  showEarly(position) {
    this.show(position, "deal");
    this.position = null;
  }

  /**
   * Shows piles that the service has not confirmed yet. A finger is waiting for this, so the first
   * frame only sends off the cards played: it has no text to lay out and no picture to paint.
   * @param {Pile[]} piles
   */
  async showAhead(piles) {
    if (!this.latest) return;
    this.position = null;
    this.piles = this.#seated(piles);
    this.#finishDealing();
    this.hadFocus = this.node.contains(document.activeElement);
    const layout = this.#lay(this.latest, this.#drawnLayout);
    this.#removeLeavers(layout);
    for (const [key, view] of this.cards) {
      const place = layout.places.get(key);
      if (place && place.pile.id !== view.place.pile.id) this.#move(view, place);
    }
    await nextTask();
    if (this.#drawnLayout !== this.layout) this.#draw("move");
  }

  /** Among piles that are alike, shows this card in this one. @param {string} card @param {string} pile */
  seat(card, pile) {
    if (!this.latest?.table.piles[pile]?.alike) return;
    this.#chosen.set(card, pile);
    rememberSeats(this.latest.deck ?? "", this.#chosen);
  }

  /** The pile in which a step's cards will be shown. @param {Step} step */
  landingOf(step) {
    const { latest } = this;
    if (!latest?.table.piles[step.to]?.alike) return step.to;
    const piles = this.#seated(afterStep(latest.table, latest.piles, step));
    return pileOf(piles, step.cards[0])?.id ?? step.to;
  }

  /** The element of a card or a pile. @param {string} name @returns {HTMLElement | undefined} */
  nodeOf(name) {
    return this.cards.get(name)?.node ?? this.pileViews.get(name)?.spot;
  }

  /** What comes along when a card, or a face-down pile, is lifted. @param {string} name */
  carriedWith(name) {
    const views = [...this.cards.values()];
    const place = this.cards.get(name)?.place;
    if (!place) {
      return views.filter(
        ({ place: { pile, faceUp, under } }) => pile.id === name && !faceUp && !under,
      );
    }
    if (this.latest?.table.piles[place.pile.id].lane === undefined) {
      return views.filter((view) => view.place === place);
    }
    return place.pile.cards.slice(place.index).flatMap((card) => this.cards.get(card ?? "") ?? []);
  }

  /** @param {Pile[]} piles */
  #seated(piles) {
    return this.latest ? seated(this.latest.table, piles, this.piles, this.#chosen) : piles;
  }

  /** @param {"still" | "move" | "deal"} how */
  #draw(how) {
    const { latest } = this;
    if (!latest) return;
    // A card that has just left may have taken the focus with it.
    const isBegun = this.#drawnLayout !== this.layout;
    this.hadFocus = (isBegun && this.hadFocus) || this.node.contains(document.activeElement);
    if (how !== "still") this.#finishDealing();
    if (how === "deal") this.#clear(latest.table);
    const before = how === "move" ? this.#drawnLayout : null;
    const layout = this.#lay(latest, before);
    this.#drawnLayout = layout;
    this.#removeLeavers(layout);
    const isDrawn = (/** @type {string} */ key, /** @type {Place | undefined} */ place) =>
      place &&
      (place.under <= DEEPEST_DRAWN || this.#flights.has(key) || this.cards.get(key)?.fliesInTurn);
    for (const [key, view] of this.cards) {
      if (isDrawn(key, layout.places.get(key))) continue;
      this.cards.delete(key);
      view.node.remove();
    }
    for (const pile of this.piles) {
      if (pile.id in latest.table.piles) this.#drawPile(pile, layout, latest);
    }
    /** @type {CardView | undefined} */
    let last;
    for (const [key, place] of layout.places) {
      if (isDrawn(key, place)) last = this.#drawCard(key, place, before, last);
    }
    if (how === "deal")
      this.#finishDealing = dealOut([...this.cards.values()], layout, latest.table);
    this.#describe();
    this.drawn.emit();
  }

  /** The piles stay if the rules lay them out alike. @param {Plan} plan */
  #clear(plan) {
    for (const node of this.node.querySelectorAll(".card, .points")) node.remove();
    this.cards.clear();
    this.node.classList.remove("numbered");
    const spreads = JSON.stringify(plan.piles);
    if (spreads === this.#spreads) return;
    this.#spreads = spreads;
    this.node.replaceChildren();
    this.pileViews.clear();
  }

  /** @param {Position} position @param {Layout | null} before to move from */
  #lay({ table: plan, passes_left }, before) {
    const room = {
      ...this.size,
      largeFaces: settings.largeFaces,
      leftHanded: settings.leftHanded,
      captionHeight: passes_left === null ? CAPTION_HEIGHT.plain : CAPTION_HEIGHT.withPasses,
    };
    const lay = (/** @type {Pile[]} */ piles) => layOut(plan, piles, room);
    const layout = lay(this.piles);
    this.#flights = flightsBetween(plan, before, layout, this.piles, lay);
    sizeCards(this.node, document.documentElement, layout);
    this.node.classList.toggle("pairing", plan.pairs !== undefined);
    this.node.classList.toggle("squeezing", plan.squeezes === true);
    this.layout = layout;
    return layout;
  }

  /** @param {Layout} layout */
  #removeLeavers(layout) {
    const leavers = [...this.cards]
      .filter(([key, view]) => !layout.places.has(key) && key === view.card)
      .map(([, view]) => view);
    for (const { card } of leavers) this.cards.delete(card);
    const mean = (/** @type {"x" | "y"} */ axis) =>
      leavers.reduce((sum, view) => sum + view.place[axis], 0) / leavers.length;
    leavers.sort((a, b) => a.place.x - b.place.x);
    leavers.forEach((view, index) => {
      const side = leavers.length === 2 ? 2 * index - 1 : 0;
      const x = mean("x") + side * 0.3 * layout.width;
      view.leave({ x, y: mean("y") - 0.15 * layout.height }, 7 * side);
    });
  }

  /** @param {Pile} pile @param {Layout} layout @param {Position} latest */
  #drawPile(pile, layout, latest) {
    const view = this.pileViews.get(pile.id) ?? new PileView(pile, latest.table.piles[pile.id]);
    if (!this.pileViews.has(pile.id)) this.node.append(view.group);
    this.pileViews.set(pile.id, view);
    const spot = layout.spots.get(pile.id);
    view.put(pile, spot, latest);
    if (spot) view.keepWithin(spot.x + layout.width / 2, this.size.width);
  }

  /** @param {string} key @param {Place} place @param {Layout | null} before to move from @param {CardView} [last] drawn */
  #drawCard(key, place, before, last) {
    const was = before?.places.get(key);
    const known = this.cards.get(key);
    const view = known ?? new CardView(was ?? place);
    this.cards.set(key, view);
    const pileView = this.pileViews.get(place.pile.id);
    if (!known || (this.position && view.node.parentNode !== pileView?.group)) {
      (last?.node.parentNode === pileView?.group ? last?.node : pileView?.spot)?.after(view.node);
    }
    if (before) this.#move(view, place);
    else view.put(place);
    view.dress();
    if (before && !was && place.under === 0) motion.appear(view.body);
    return view;
  }

  /** @param {CardView} view @param {Place} place */
  #move(view, place) {
    const changesPile = view.place.pile.id !== place.pile.id;
    const journey = view.put(place);
    if (!journey || (place.under > 0 && !changesPile)) return;
    const inTurn = changesPile && this.#flights.get(view.card);
    if (inTurn) return void view.flyInTurn(journey, inTurn);
    const flight = motion.travel(view.body, journey);
    if (changesPile) view.raiseUntil(flight);
  }

  /** Wording every card takes longer than moving one, so it waits unless the focus is here. */
  async #describe() {
    const playable = this.position?.playable;
    for (const { node, card, isSeen } of playable ? this.cards.values() : []) {
      node.classList.toggle("covered", isSeen && !playable?.includes(card));
    }
    if (!this.hadFocus) await nextTask();
    const { position, latest } = this;
    for (const { place, node, isSeen } of this.cards.values()) {
      if (!isSeen || !latest || (!position && node.hasAttribute("aria-label"))) continue;
      setAttribute(node, "aria-label", cardLabel(place, latest.table, position));
    }
  }
}
