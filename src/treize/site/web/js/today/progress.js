/** How far a challenge has come, as a figure for the scoreboard. */

import { unitOf } from "../coach/goals.js";
import { config } from "../config.js";
import { t } from "../i18n.js";
import { scoreText } from "../score.js";
import { settings } from "../storage/settings.js";

/** @import { Challenge, GameRecord } from "../game/record.js" */

/**
 * @param {GameRecord} record @param {Challenge} challenge @param {number} total so far
 * @returns {Required<import("../page/scoreboard.js").Figure>}
 */
export function progressOf(record, { goal, target }, total) {
  const { betterScore, toClear } = config.games[record.game];
  const isScore = goal === "score";
  const unit = unitOf(record.game, goal);
  const figure = (/** @type {number} */ count) =>
    isScore ? scoreText(record, count) : `${Math.ceil(count / unit)}`;
  const values = { value: figure(total), target: figure(target) };
  const label = t("challenge.progress");
  if (isScore && betterScore === "lower") {
    // Such a score starts at the number of cards to clear.
    const share = (toClear - total) / (toClear - target);
    const title = t("challenge.saidLower", values);
    return { label, value: `${values.value} → ${values.target}`, title, share };
  }
  // Two scores are too long for one figure, and the player's has its own.
  const value = isScore && settings.showScore ? values.target : `${values.value}/${values.target}`;
  return { label, value, title: t("challenge.said", values), share: total / target };
}
