/** Deals the field's cards from the stock, a few in each frame, so that no frame is long. */

import * as motion from "./motion.js";

/** @import { Plan } from "../service/answers.js" */
/** @import { CardView } from "./card-view.js" */
/** @import { Layout } from "./geometry.js" */

const DEAL_MS = 520;
const MOST_IN_A_FRAME = 3;

/** @param {CardView[]} views @param {Layout} layout @param {Plan} plan @returns {() => void} lays down the rest at once */
export function dealOut(views, layout, plan) {
  if (motion.calm.matches || document.hidden) return () => {};
  const waiting = views
    .filter(({ place }) => !(place.pile.id in plan.wide.seats))
    .sort((a, b) => a.place.index - b.place.index);
  const stock = Object.keys(plan.piles).find((id) => plan.piles[id].face_down);
  const source = layout.spots.get(stock ?? "") ?? { x: 0, y: 0, zoom: 1 };
  const total = waiting.length;
  for (const { body } of waiting) body.classList.add("undealt");

  let [start, frame] = [0, 0];
  const deal = (/** @type {number} */ now) => {
    start ||= now;
    const due = Math.ceil((total * (now - start + 1)) / DEAL_MS) - (total - waiting.length);
    for (const view of waiting.splice(0, Math.min(due, MOST_IN_A_FRAME))) {
      view.body.classList.remove("undealt");
      motion.travel(view.body, view.wayFrom(source));
    }
    if (waiting.length > 0) frame = requestAnimationFrame(deal);
  };
  frame = requestAnimationFrame(deal);
  return () => {
    cancelAnimationFrame(frame);
    for (const { body } of waiting.splice(0)) body.classList.remove("undealt");
  };
}
