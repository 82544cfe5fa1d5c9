/** The best that a deal allows, in moves and in points, to set the player's game against. */

import { config } from "../config.js";
import { requestFor } from "../game/record.js";
import { t } from "../i18n.js";
import { scoreText } from "../score.js";
import { ask } from "../service/client.js";
import { betterScore, Results } from "../storage/results.js";
import { parOf } from "./par.js";

/** @import { GameRecord } from "../game/record.js" */
/** @import { Best, Par } from "../storage/results.js" */

/** @param {GameRecord} record @param {string} goal @param {AbortSignal} signal @returns {Promise<Best | null>} */
async function solveFor(record, goal, signal) {
  const request = { ...requestFor(record, []), goal };
  const { value, optimal } = await ask("searches", "solution", request, signal);
  return value === null ? null : { points: value, proven: optimal };
}

/** @param {GameRecord} record @param {AbortSignal} signal @returns {Promise<Best | null>} */
async function bestScoreOf(record, signal) {
  const { game, rules, won, challenge } = record;
  if (!config.games[game].measures.includes("score")) return null;
  if (!won || challenge) return solveFor(record, "score", signal);
  const results = Results.of(game);
  const best = results.find(record)?.best ?? (await solveFor(record, "winning-score", signal));
  const result = results.find(record);
  if (!best || !result) return best;
  // A search that was cut short may have found less than the player did.
  const points = betterScore(game, best.points, result.win?.score ?? null) ?? best.points;
  results.put(rules, { ...result, best: { ...best, points } });
  return { ...best, points };
}

/**
 * For a won game, its par and the best score among wins, which are then kept. For any other, and
 * for a challenge, only the best score of any line.
 * @param {GameRecord} record @param {AbortSignal} signal
 * @returns {Promise<{par: Par | null, score: Best | null}>}
 */
export async function bestOf(record, signal) {
  const par = record.won && !record.challenge ? await parOf(record, signal) : null;
  return { par, score: await bestScoreOf(record, signal) };
}

/** The player's score against the best possible, which after a win is that of wins. @param {GameRecord} record @param {number} points @param {Best | null} best */
export function againstBest(record, points, best) {
  const score = scoreText(record, points);
  if (!best) return t("best.alone", { score });
  const values = { score, best: scoreText(record, best.points) };
  if (!best.proven) return t("best.found", values);
  if (best.points === points) return t(record.won ? "best.winMatched" : "best.matched", values);
  return t(record.won ? "best.ofWins" : "best.possible", values);
}
