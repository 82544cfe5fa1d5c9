/** The points of each move, shown where they were earned, and the streak beside the waste. */

import { config } from "../config.js";
import { element, setAttribute } from "../dom.js";
import { transfersOf } from "../game/piles.js";
import { t } from "../i18n.js";
import { scoreText } from "../score.js";
import { settings } from "../storage/settings.js";
import { clamp } from "./geometry.js";
import { popUp, shifted } from "./motion.js";

/** @import { Step } from "../service/answers.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Table } from "./table.js" */

/** A point that each move costs is no news. @param {Table} table @param {Step} step */
export function pointsToTell({ latest }, { points }) {
  if (!settings.showScore || (points === -1 && !latest?.table.strokes)) return 0;
  return points ?? 0;
}

/**
 * Where cards go to one of several piles, the points are the pile's; elsewhere, those of the
 * places that were cleared.
 * @param {Table} table before it shows the step @param {Step} step
 */
export function whereEarned({ layout, latest }, step) {
  if (!layout || !latest) return [];
  const { to } = transfersOf(step).findLast((one) => one.to.startsWith("foundation")) ?? step;
  const landing = latest.table.picking === "optional" && layout.spots.get(to);
  if (!landing) return step.cards.flatMap((card) => layout.places.get(card) ?? []);
  return [[...layout.places.values()].findLast(({ pile }) => pile.id === to) ?? landing];
}

/** @param {Table} table */
export function clearPoints(table) {
  table.node.querySelector(".points")?.remove();
}

/** In place of the last move's. @param {Table} table @param {Step} step @param {Point[]} spots where its points were earned */
export async function showPoints(table, step, spots) {
  clearPoints(table);
  const points = pointsToTell(table, step);
  if (!points || !table.layout || !table.latest || spots.length === 0) return;
  const mean = (/** @type {"x" | "y"} */ axis) =>
    spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  const text = element(
    "b",
    {},
    scoreText({ game: config.game, rules: table.latest.rules }, points, true),
  );
  const node = element("div", { class: "points", "aria-hidden": "true" }, text);
  node.classList.toggle("loss", points < 0 !== (table.latest.table.strokes ?? false));
  // Clear of the table's edges, as a long number is wider than a small card.
  const inset = Math.max(0, 36 - table.layout.width / 2);
  const x = clamp(inset, mean("x"), table.size.width - table.layout.width - inset);
  node.style.transform = shifted({ x, y: mean("y") });
  table.node.append(node);
  await popUp(text);
  node.remove();
}

/** @param {Table} table */
export function showStreak(table) {
  table.drawn.on(() => {
    const count = settings.showScore ? (table.latest?.streak ?? 0) : 0;
    const spot = table.nodeOf("waste");
    if (spot) setAttribute(spot, "data-streak", count > 1 ? t("score.streak", { count }) : null);
  });
}
