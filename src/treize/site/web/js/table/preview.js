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

/** @param {Element} face @param {Spot} from @param {Spot} to */
function ghost(face, from, to) {
  const node = element("div", { class: "ghost" }, face.cloneNode(true));
  const [start, end] = [placed(from), placed(to)];
  const frames = [
    { transform: start, opacity: 0 },
    { transform: start, opacity: 0.92, offset: 0.15, easing: "ease-in-out" },
    { transform: end, opacity: 0.92, offset: 0.62 },
    { transform: end, opacity: 0.92, offset: 0.8 },
    { transform: end, opacity: 0 },
  ];
  node.animate(frames, { duration: timing("--glide-time"), iterations: GLIDES }).onfinish = () =>
    node.remove();
  return node;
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
    table.drawn.on(() => this.#draw(false));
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
    const ghosts = (glides ? views : []).map(({ face, place }) =>
      ghost(face, place, { ...end, y: end.y + drop + place.y - first.y }),
    );
    this.#node.replaceChildren(arrow(last, end, layout), ...ghosts);
    table.node.append(this.#node);
  }
}
