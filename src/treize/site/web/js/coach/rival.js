/** A result that is played against: the player's own in the same form, and which is the better. */

import { config } from "../config.js";
import { HELP_KINDS, movesOf } from "../game/record.js";
import { Results } from "../storage/results.js";
import { wasSeen } from "../storage/seen.js";

/** @import { GameRecord } from "../game/record.js" */
/** @import { SharedResult } from "../game/short-link.js" */
/** @import { Position } from "../service/answers.js" */

/** @typedef {"score" | "moves" | "seconds"} Measure */

/** A link takes no longer time than this. */
const MOST_SECONDS = 1e7;

/** @param {GameRecord} record @param {Position} position @returns {SharedResult} */
export function figuresOf(record, { score, deck }) {
  const earlier = Results.of(record.game).find(record)?.help ?? [];
  const used = HELP_KINDS.some((kind) => record.help[kind] > 0);
  return {
    moves: movesOf(record).length,
    seconds: Math.min(Math.floor(record.seconds), MOST_SECONDS),
    score,
    helped: used || earlier.length > 0 || wasSeen(record.game, deck),
  };
}

/** The player's first win of this deal, in any game of it. @param {GameRecord} record @returns {SharedResult | null} */
export function earlierWin(record) {
  const result = record.challenge ? undefined : Results.of(record.game).find(record);
  if (!result?.win) return null;
  const { moves, seconds, score } = result.win;
  return { moves, seconds: Math.floor(seconds), score, helped: result.help.length > 0 };
}

/** What is compared, the weightiest first. @param {string} game @param {SharedResult[]} results @returns {Measure[]} */
export function measuresOf(game, ...results) {
  const isScored = config.games[game].betterScore && results.every(({ score }) => score !== null);
  return isScored ? ["score", "moves", "seconds"] : ["moves", "seconds"];
}

/**
 * Of two wins, the better and what decides it. Null for a tie.
 * @param {string} game @param {SharedResult} own @param {SharedResult} rival
 * @returns {{winner: "you" | "friend", by: Measure} | null}
 */
export function betterOf(game, own, rival) {
  const by = measuresOf(game, own, rival).find((measure) => own[measure] !== rival[measure]);
  if (!by) return null;
  const isHigherBetter = by === "score" && config.games[game].betterScore === "higher";
  return { winner: Number(own[by]) > Number(rival[by]) === isHigherBetter ? "you" : "friend", by };
}
