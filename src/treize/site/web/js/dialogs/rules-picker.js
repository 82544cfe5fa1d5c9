/** Chooses a rule set: a preset, or each option by itself. */

import { config, presetName } from "../config.js";
import { element } from "../dom.js";
import { hasText, t } from "../i18n.js";
import { choices, row, section, toggle } from "./dialog.js";

/** @import { RuleOption, Rules } from "../config.js" */

/** @param {RuleOption} option @param {Rules[string]} value @param {(value: Rules[string]) => void} onChange */
function optionControl({ name, choices: usual, anyCount }, value, onChange) {
  if (typeof value === "boolean") return toggle(value, onChange);
  const offered = [...usual, ...(anyCount ? [4, 5, 6, 7, 8, 9, 10] : []), value];
  const order = (/** @type {Rules[string]} */ choice) =>
    choice === null ? 1e99 : Number(choice) || 0;
  const values = [...new Set(offered)].sort((a, b) => order(a) - order(b));
  const label = (/** @type {Rules[string]} */ choice) =>
    typeof choice === "number" ? `${choice}` : t(`choice.${name}.${choice}`);
  const options = values.map((one) => element("option", { selected: one === value }, label(one)));
  const select = element("select", {}, ...options);
  select.addEventListener("change", () => onChange(values[select.selectedIndex]));
  return select;
}

/** @param {string} game @param {Rules} start @param {(rules: Rules) => void} onChange */
export function rulesPicker(game, start, onChange) {
  const { presets, options } = config.games[game];
  let rules = start;
  const rows = element("div");

  const drawOptions = () => {
    const optionRow = (/** @type {RuleOption} */ option) => {
      const control = optionControl(option, rules[option.name], (value) => {
        rules = { ...rules, [option.name]: value };
        for (const input of tiles.querySelectorAll("input")) {
          input.checked = input.value === presetName(game, rules);
        }
        onChange(rules);
      });
      return row(t(`option.${option.name}`), control);
    };
    rows.replaceChildren(...options.map(optionRow));
  };

  /** @type {[string | null, ...import("../dom.js").Child[]][]} */
  const named = Object.keys(presets).map((name) => {
    const note = `about.${game}.${name}`;
    return [
      name,
      t(`preset.${name}`),
      hasText(note) && element("span", { class: "muted" }, t(note)),
    ];
  });
  const choosePreset = (/** @type {string | null} */ name) => {
    rules = presets[name ?? ""];
    drawOptions();
    onChange(rules);
  };
  const tiles = choices("preset", named, presetName(game, rules), choosePreset, "wide");
  drawOptions();

  // Options are offered only where they make rule sets that no preset has.
  const combinations = options.reduce((count, option) => count * option.choices.length, 1);
  const summary = element("summary", {}, t("rules.options"));
  const details = element("details", { open: !presetName(game, rules) }, summary, rows);
  if (named.length === 1) return options.length > 0 ? section(t("rules.title"), rows) : rows;
  return section(t("rules.title"), tiles, combinations > named.length && details);
}
