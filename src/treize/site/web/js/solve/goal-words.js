/** A goal, and what a line achieves towards it, in the player's words. */

import { sentence, t } from "../i18n.js";
import { scoreText } from "../score.js";

/** @import { Result } from "../service/answers.js" */
/** @import { Worksheet } from "./worksheet.js" */
/** @typedef {{goal: string, target: number | null}} Goal */

export const OF_A_RANK = 4;
/** @type {Record<string, string>} */
const AS_STROKES = { score: "strokes", "winning-score": "winning-strokes" };

/** The catalogue's name for a goal, which says so where a lower score is better. @param {Worksheet} sheet @param {string} measure */
export function keyOf({ facts }, measure) {
  return (facts.betterScore === "lower" && AS_STROKES[measure]) || measure;
}

/** So many cards, or a score. @param {Worksheet} sheet @param {string} measure @param {number} amount */
function amountOf({ game, draft }, measure, amount) {
  return measure.endsWith("score") ? scoreText({ game, rules: draft.rules }, amount) : amount;
}

/** "clear 4 queens". @param {Worksheet} sheet @param {Goal} goal */
export function goalText(sheet, { goal, target }) {
  const [measure, rank] = goal.split(":");
  const ranks = rank ? t(`rank.many.${rank}`) : "";
  if (target === null) return t(`solve.goal.${keyOf(sheet, measure)}`, { ranks });
  const values = { ranks, target: amountOf(sheet, measure, target), count: target };
  return t(`solve.target.${keyOf(sheet, measure)}`, values);
}

/** What a line achieves, and whether more is possible. @param {Worksheet} sheet @param {Goal} goal @param {Result} solution */
export function outcomeText(sheet, { goal, target }, { verdict, value, optimal, reached }) {
  if (typeof value !== "number") return optimal ? t("lost.deal") : t("solve.unknown");
  const [measure, rank] = goal.split(":");
  const gain = t(`solve.gain.${measure.replace("winning-", "")}`, {
    value: amountOf(sheet, measure, value),
    count: value,
    total: sheet.facts.toClear,
    ranks: rank ? t(`rank.many.${rank}`) : "",
  });
  const quality = optimal ? "best" : "found";
  if (target !== null) {
    return sentence(
      `solve.outcome.${reached ? "reached" : reached === false ? "beyond" : "unreached"}`,
      { gain },
    );
  }
  const line = t(`solve.outcome.${quality}`, { gain });
  return sentence(verdict === "unwinnable" ? "solve.outcome.lost" : "solve.outcome.plain", {
    line,
  });
}
