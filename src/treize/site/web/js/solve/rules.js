/** Where the game is being played, and so under which rules. */

import { config, defaultRules, presetName, sameRules } from "../config.js";
import { choices, openDialog, section } from "../dialogs/dialog.js";
import { rulesPicker } from "../dialogs/rules-picker.js";
import { button, element } from "../dom.js";
import { hasText, t } from "../i18n.js";
import { lastWhere, WHERES } from "../storage/draft.js";

/** @import { RuleOption, Rules } from "../config.js" */
/** @import { Where } from "../storage/draft.js" */
/** @import { Worksheet } from "./worksheet.js" */

/** @param {Worksheet} sheet */
export function wheresFor({ facts }) {
  return WHERES.filter((where) => where !== "microsoft" || facts.microsoft.length > 0);
}

/** @param {Worksheet} sheet @param {Rules} rules */
function setRules(sheet, rules) {
  if (!sameRules(rules, sheet.draft.rules)) sheet.amend({ rules });
}

/** @param {Worksheet} sheet @param {Where} where @returns {boolean} whether that settles the rules */
export function setWhere(sheet, where) {
  const { game, facts, draft } = sheet;
  const theirs = facts.microsoft.includes(presetName(game, draft.rules) ?? "");
  if (where === "microsoft" && !theirs)
    setRules(sheet, config.games[game].presets[facts.microsoft[0]]);
  if (where === "here" && draft.where === "microsoft") setRules(sheet, defaultRules(game));
  sheet.amend({ where });
  return where === "microsoft" && facts.microsoft.length === 1;
}

/** An answer given for one game serves for another, if it settles that game's rules. @param {Worksheet} sheet */
export function recallWhere(sheet) {
  const { game, draft, facts } = sheet;
  const isOpen = !draft.where && sameRules(draft.rules, defaultRules(game));
  if (isOpen && lastWhere() === "microsoft" && facts.microsoft.length === 1)
    setWhere(sheet, "microsoft");
}

/** @param {string} name of an option @param {Rules[string]} value */
function valueText(name, value) {
  if (typeof value === "boolean") return value ? t("solve.yes") : t("solve.no");
  return typeof value === "number" ? `${value}` : t(`choice.${name}.${value}`);
}

/** The rules in full, for a verdict. @param {Worksheet} sheet */
export function rulesText({ game, draft: { rules, where } }) {
  const preset = presetName(game, rules);
  const options = Object.entries(rules).map(([name, value]) =>
    t("solve.holds", { name: t(`option.${name}`), card: valueText(name, value) }),
  );
  const name = preset ? t(`preset.${preset}`) : options.join(", ");
  return t(`solve.rulesOf.${where ?? "here"}`, { rules: name });
}

/** @param {Worksheet} sheet @param {RuleOption} option */
function question(sheet, { name, choices: usual }) {
  const value = sheet.draft.rules[name];
  const values = typeof value === "boolean" ? [true, false] : [...new Set([...usual, value])];
  /** @type {[Rules[string], string][]} */
  const answers = values.map((one) => [one, valueText(name, one)]);
  const words = hasText(`solve.ask.${name}`) ? t(`solve.ask.${name}`) : t(`option.${name}`);
  const choose = (/** @type {Rules[string]} */ one) =>
    setRules(sheet, { ...sheet.draft.rules, [name]: one });
  return section(words, choices(name, answers, value, choose));
}

/** @param {Worksheet} sheet */
function questions(sheet) {
  const { game, facts, draft } = sheet;
  const { presets, options } = config.games[game];
  if (draft.where === "elsewhere") return options.map((option) => question(sheet, option));
  if (draft.where !== "microsoft")
    return [rulesPicker(game, draft.rules, (rules) => setRules(sheet, rules))];
  if (facts.microsoft.length === 1) return [element("p", {}, rulesText(sheet))];
  /** @type {[string | null, string][]} */
  const named = facts.microsoft.map((name) => [name, t(`preset.${name}`)]);
  const choose = (/** @type {string | null} */ name) => setRules(sheet, presets[name ?? ""]);
  return [
    section(
      t("rules.title"),
      choices("preset", named, presetName(game, draft.rules), choose, "wide"),
    ),
  ];
}

/** @param {Worksheet} sheet */
export function openRules(sheet) {
  const asked = element("div", { class: "questions" }, ...questions(sheet));
  /** @type {[Where | null, string][]} */
  const wheres = wheresFor(sheet).map((where) => [where, t(`solve.where.${where}`)]);
  const answer = (/** @type {Where | null} */ where) => {
    setWhere(sheet, where ?? "here");
    asked.replaceChildren(...questions(sheet));
  };
  const dialog = openDialog(
    "rules",
    t(`game.${sheet.game}`),
    section(t("solve.where.question"), choices("where", wheres, sheet.draft.where, answer)),
    asked,
    button(t("solve.done"), () => dialog.close(), "primary"),
  );
}
