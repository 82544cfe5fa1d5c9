/** Shows the way of a hinted move: an arrow that stays, and a ghost of the cards that glides along it. */

import { element } from "../dom.js";
import { boxAt } from "./geometry.js";
import { calm, placed, timing } from "./motion.js";

/** @import { Step } from "../service/answers.js" */
/** @import { Layout, Point, Spot } from "./geometry.js" */
/** @import { Table } from "./table.js" */

/** In card heights: how far down a card the arrow starts and ends, so that its index stays clear. */
const UNDER_INDEX = 0.66;
/** How far below the last card of a column the ghost lands. */
const LANDING_STEP = 0.36;
/** The ghost then rests: while anything moves, a tap must wait for its frame. */
const GLIDES = 2;
const GHOST_OPACITY = 0.55;
/** It lands smaller than the card under it, which is still seen to be there. */
const LANDING_ZOOM = 0.7;

/**
 * The outline of an arrow that bows downwards, and widens from its tail to its head.
 * @param {Point} from @param {Point} to @param {number} head its length
 */
function arrowPath(from, to, head) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bow = dx < 0 ? -0.16 : 0.16;
  const bend = { x: from.x + dx / 2 - dy * bow, y: from.y + dy / 2 + dx * bow };
  const reach = Math.hypot(to.x - bend.x, to.y - bend.y);
  const [ux, uy] = [(to.x - bend.x) / reach, (to.y - bend.y) / reach];
  const neck = { x: to.x - ux * head, y: to.y - uy * head };
  const beside = (/** @type {Point} */ { x, y }, /** @type {number} */ by) =>
    `${x - uy * by * head} ${y + ux * by * head}`;
  return `M${beside(from, 0.05)}Q${beside(bend, 0.14)} ${beside(neck, 0.2)}L${beside(neck, 0.58)}
    L${beside(to, 0)}L${beside(neck, -0.58)}L${beside(neck, -0.2)}
    Q${beside(bend, -0.14)} ${beside(from, -0.05)}Z`;
}

/** @param {Spot} from @param {Spot} to @param {Layout} layout */
function arrow(from, to, layout) {
  const [tail, tip] = [from, to].map((spot) => {
    const { x, y, width, height } = boxAt(spot, layout);
    return { x: x + width / 2, y: y + height * UNDER_INDEX };
  });
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  path.setAttribute("d", arrowPath(tail, tip, 8 + layout.width / 6));
  svg.append(path);
  return svg;
}

/**
 * The cards fade as one, or each would show through the next.
 * @param {{face: Element, from: Spot, to: Spot}[]} cards
 */
function ghosts(cards) {
  const glide = { duration: timing("--glide-time"), iterations: GLIDES };
  const nodes = cards.map(({ face, from, to }) => {
    const node = element("div", { class: "ghost" }, face.cloneNode(true));
    const [start, end] = [placed(from), placed({ ...to, zoom: to.zoom * LANDING_ZOOM })];
    const frames = { transform: [start, start, end, end], offset: [0, 0.1, 0.8, 1] };
    node.animate({ ...frames, easing: "ease-in-out" }, glide);
    return node;
  });
  const group = element("div", { class: "ghosts" }, ...nodes);
  const fading = { opacity: [0, GHOST_OPACITY, GHOST_OPACITY, 0], offset: [0, 0.2, 0.7, 1] };
  group.animate(fading, glide).onfinish = () => group.remove();
  return group;
}

export class Preview {
  #node = element("div", { class: "preview", "aria-hidden": "true" });
  #table;
  /** @type {Step | null} */
  #step = null;
  #drawnFor = "";

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.drawn.on(() => this.#node.isConnected && this.#draw(false));
  }

  /** @param {Step | null} step @param {boolean} [glides] */
  show(step, glides = false) {
    this.#step = step;
    this.#drawnFor = "";
    this.#draw(glides && !calm.matches);
  }

  /** @param {boolean} glides */
  #draw(glides) {
    const [table, step] = [this.#table, this.#step];
    const { layout } = table;
    const views = step ? table.carriedWith(step.cards[0]) : [];
    const pile = step && table.piles.find(({ id }) => id === table.landingOf(step));
    const top = layout?.places.get(pile?.cards.at(-1) ?? "");
    const end = top ?? layout?.spots.get(pile?.id ?? "");
    const [first, last] = [views[0]?.place, views.at(-1)?.place];
    if (!layout || !end || !last || first.pile === pile) return this.#node.remove();
    const drawnFor = [last, end].map(placed).join();
    if (drawnFor === this.#drawnFor) return;
    this.#drawnFor = drawnFor;
    const drop = top?.pile.kind === "column" ? LANDING_STEP * layout.height : 0;
    // A run that would pass the foot of the table closes up.
    const lowest = table.node.clientHeight - layout.height;
    const [head, length] = [Math.min(end.y + drop, lowest), last.y - first.y];
    const closing = length && Math.min(1, (lowest - head) / length);
    const cards = views.map(({ face, place }) => ({
      face,
      from: place,
      to: { ...end, y: head + (place.y - first.y) * closing },
    }));
    this.#node.replaceChildren(...(glides ? [ghosts(cards)] : []), arrow(last, end, layout));
    table.node.append(this.#node);
  }
}
