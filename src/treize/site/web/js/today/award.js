/** The star that a day's deal or challenge is played for, and what a win makes of it. */

import { streaksOf, today } from "../coach/dates.js";
import { isOwnWin, lastMaker, lineOf } from "../game/record.js";
import { Results } from "../storage/results.js";
import { badgesIn, LIST_OF, Stars, tasksOn } from "./stars.js";

/** @import { GameRecord } from "../game/record.js" */

/**
 * @typedef {object} Award
 * @property {string} date
 * @property {"new" | "held" | "missed"} star
 * @property {import("../game/tree.js").Maker | undefined} by who made the last move
 * @property {number} count that day's stars
 * @property {number} total and how many it offers
 * @property {number} streak
 * @property {string | null} badge the one that this star has reached
 */

/** Null for a game that is no day's. @param {GameRecord} record */
function starOf({ game, daily, challenge }) {
  const date = challenge?.date ?? daily;
  if (!date) return null;
  const list = challenge ? LIST_OF.challenge : LIST_OF.daily;
  return { date, list, isHeld: Results.of(game).read()[list].includes(date) };
}

/** Whether the player's own last move would earn a star. @param {GameRecord} record */
export function isStarAtStake(record) {
  return starOf(record)?.isHeld === false;
}

/** A star is new only the first time that this is asked. @param {GameRecord} record a won game @returns {Award | null} */
export function takeAward(record) {
  const at = record.owner === "player" && starOf(record);
  if (!at) return null;
  const { date, list, isHeld } = at;
  const isNew = isOwnWin(record) && Results.of(record.game).takeNewStar(list, date);
  const stars = new Stars();
  const inMonth = stars.badgeOf(date).count;
  const [badge = null] = badgesIn(date).find(([, count]) => isNew && count === inMonth) ?? [];
  return {
    date,
    star: isNew ? "new" : isHeld ? "held" : "missed",
    by: lastMaker(lineOf(record)),
    count: stars.on(date),
    total: tasksOn(date).length,
    streak: streaksOf(stars.days, today()).current,
    badge,
  };
}
