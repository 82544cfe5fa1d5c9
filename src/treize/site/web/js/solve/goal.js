/** What the player wants of the deal: a win, or a goal that may have a target. */

import { choices, openDialog, row } from "../dialogs/dialog.js";
import { element } from "../dom.js";
import { sentence, t } from "../i18n.js";
import { RANKS } from "../words.js";
import { keyOf, OF_A_RANK } from "./goal-words.js";

/** @import { Worksheet } from "./worksheet.js" */

/** @param {Worksheet} sheet */
export function openGoal(sheet) {
  const strokes = sheet.facts.betterScore === "lower";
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
    sentence(`solve.goal.${keyOf(sheet, one)}`, { ranks: t("solve.ofARank") }),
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
