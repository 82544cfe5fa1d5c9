/** A goal, and what a line achieves towards it, in the player's words. */

import { sentence, t } from "../i18n.js";

/** @import { Result } from "../service/answers.js" */
/** @import { Worksheet } from "./worksheet.js" */
/** @typedef {{goal: string, target: number | null}} Goal */

export const OF_A_RANK = 4;
/** @type {Record<string, string>} */
const AS_STROKES = { score: "strokes", "winning-score": "winning-strokes" };

/** The catalogue's name for a goal. @param {string} measure @param {boolean} strokes whether a lower score is better */
export function keyOf(measure, strokes) {
  return (strokes && AS_STROKES[measure]) || measure;
}

/** "clear 4 queens". @param {Goal} goal @param {boolean} strokes */
export function goalText({ goal, target }, strokes) {
  const [measure, rank] = goal.split(":");
  const ranks = rank ? t(`rank.many.${rank}`) : "";
  if (target === null) return t(`solve.goal.${keyOf(measure, strokes)}`, { ranks });
  return t(`solve.target.${keyOf(measure, strokes)}`, { ranks, target });
}

/** What a line achieves, and whether more is possible. @param {Worksheet} sheet @param {Goal} goal @param {Result} solution @param {boolean} strokes */
export function outcomeText(
  { facts },
  { goal, target },
  { verdict, value, optimal, reached },
  strokes,
) {
  if (typeof value !== "number") return optimal ? t("lost.deal") : t("solve.unknown");
  const [measure, rank] = goal.split(":");
  const values = {
    value,
    total: rank ? OF_A_RANK : facts.toClear,
    ranks: rank ? t(`rank.many.${rank}`) : "",
  };
  const gain = t(`solve.gain.${keyOf(measure.replace("winning-", ""), strokes)}`, values);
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
