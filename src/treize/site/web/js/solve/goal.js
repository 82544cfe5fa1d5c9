/** What the player wants of the deal: a win, or a goal that may have a target. */

import { choices, openDialog, row } from "../dialogs/dialog.js";
import { element } from "../dom.js";
import { sentence, t } from "../i18n.js";
import { RANKS } from "../words.js";

/** @import { Result } from "../service/answers.js" */
/** @import { Worksheet } from "./worksheet.js" */
/** @typedef {{goal: string, target: number | null}} Goal */

const OF_A_RANK = 4;
/** @type {Record<string, string>} */
const AS_STROKES = { score: "strokes", "winning-score": "winning-strokes" };

/** The catalogue's name for a goal. @param {string} measure @param {boolean} strokes whether a lower score is better */
function keyOf(measure, strokes) {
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

/** @param {Worksheet} sheet @param {boolean} strokes */
export function openGoal(sheet, strokes) {
  let [measure, rank = "Q"] = sheet.draft.goal.split(":");
  const options = [...RANKS].map((one) =>
    element("option", { selected: one === rank }, t(`rank.many.${one}`)),
  );
  const ranks = element("select", {}, ...options);
  const target = element("input", { type: "number", step: 1, value: sheet.draft.target });
  const rankRow = row(t("solve.whichRank"), ranks);
  const targetRow = row(t("solve.targetLabel"), target, t("solve.targetNote"));
  const arrange = () => {
    rankRow.hidden = measure !== "rank";
    targetRow.hidden = measure === "win";
    const isScore = measure.endsWith("score");
    target.min = isScore && strokes ? "" : "1";
    target.max = `${measure === "rank" ? OF_A_RANK : isScore && !strokes ? "" : sheet.facts.toClear}`;
  };
  const keep = () => {
    rank = RANKS[ranks.selectedIndex];
    const isSet = measure !== "win" && target.value !== "" && target.validity.valid;
    sheet.amend({
      goal: measure === "rank" ? `rank:${rank}` : measure,
      target: isSet ? target.valueAsNumber : null,
    });
  };
  const choose = (/** @type {string} */ chosen) => {
    [measure, target.value] = [chosen, ""];
    arrange();
    keep();
  };
  /** @type {[string, string][]} */
  const measures = sheet.facts.measures.map((one) => [
    one,
    sentence(`solve.goal.${keyOf(one, strokes)}`, { ranks: t("solve.ofARank") }),
  ]);
  const done = element("button", { class: "button primary" }, t("solve.done"));
  const form = element(
    "form",
    { method: "dialog" },
    choices("goal", measures, measure, choose, "wide"),
    element("div", {}, rankRow, targetRow),
    done,
  );
  form.addEventListener(
    "input",
    ({ target: field }) => [ranks, target].some((one) => one === field) && keep(),
  );
  arrange();
  openDialog("goal", t("solve.goalTitle"), form);
}
