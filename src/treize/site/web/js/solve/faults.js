/** What is wrong with a text or a table, which the play page never meets. */

import { config } from "../config.js";
import { hasText, list, sentence, t } from "../i18n.js";
import { faultText } from "../words.js";
import { theNameOf } from "./names.js";

/** @import { Fault } from "../service/answers.js" */

/** @param {string} game @param {Fault} fault */
function cause(game, { code, values }) {
  const many = (/** @type {string} */ rank) => t(`rank.many.${rank}`);
  const ranks = (/** @type {string} */ side) =>
    values[side]?.length > 0 && t(`solve.ranks.${side}`, { ranks: list(values[side].map(many)) });
  const miscounted =
    code === "wrong_ranks" && ["extra", "missing"].map(ranks).filter(Boolean).join(" ");
  if (miscounted) return miscounted;
  if (values.places)
    return t("solve.places", { count: values.places, size: config.games[game].deckSize });
  if (values.columns !== undefined) return t("solve.columns", values);
  const { line: _, ...words } = values;
  const key = [`solve.error.${code}`, `error.${code}`].find(hasText);
  if (!key || values.move) return faultText({ code, values: words });
  for (const name of ["card", "onto"]) words[name] &&= theNameOf(values[name], true);
  for (const name of ["rank", "partner"]) words[name] &&= many(values[name]);
  words.format &&= hasText(`solve.format.${values.format}`)
    ? t(`solve.format.${values.format}`)
    : "";
  if (code === "other_pack") {
    const names = values.presets.map((/** @type {string} */ preset) => t(`preset.${preset}`));
    words.presets = names.join(", ");
  }
  if (code === "rules_conflict") {
    const preset = `preset.${values.given.split(" ")[0]}`;
    words.given = t(hasText(preset) ? preset : "rules.custom");
  }
  return sentence(key, words);
}

/** @param {string} game @param {Fault} fault */
export function readingFault(game, fault, { withLine = false } = {}) {
  const { line } = fault.values;
  return withLine && line
    ? t("fault.inLine", { line, cause: cause(game, fault) })
    : cause(game, fault);
}
