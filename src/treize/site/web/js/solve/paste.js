/** Reads a deal from text. */

import { config } from "../config.js";
import { openDialog } from "../dialogs/dialog.js";
import { numberChoices } from "../dialogs/whose.js";
import { button, element } from "../dom.js";
import { hasText, t } from "../i18n.js";
import { report } from "../page/troubles.js";
import { ask, Refused } from "../service/client.js";
import { readingFault } from "./faults.js";
import { tableOf } from "./tables.js";

/** @import { Rules } from "../config.js" */
/** @import { Position, Read } from "../service/answers.js" */
/** @import { Draft } from "../storage/draft.js" */
/** @import { Worksheet } from "./worksheet.js" */

/** More than the service reads, so that it can still say that the text is too long. */
const MOST_SENT = 301_000;
/** A longer text, such as a long game's save, is not worth its room in storage. */
const MOST_KEPT = 21_000;

/** @param {{game: string, rules: Rules}} terms @param {{deck: string | null, layout: string | null}} start @param {boolean} suits */
export async function tableAt(terms, { deck, layout }, suits) {
  /** @type {Position} */
  const position = await ask("moves", "position", { ...terms, deck, layout });
  return { ...tableOf(position, suits), suits };
}

/**
 * @param {{game: string, rules: Rules, app?: string | null}} terms @param {string} text
 * @returns {Promise<{table: Partial<Draft>, told: string}>}
 */
export async function tableIn({ app, ...terms }, text) {
  /** @param {string} whole @returns {Promise<Read>} */
  const read = (whole) => ask("moves", "read", { ...terms, app, text: whole });
  /** What the text made of the rules. @type {{rules?: Rules}} */
  const changed = {};
  let lacksPasses = false;
  const notes = [];
  const found = await read(text).catch((error) => {
    const { code, values } = error instanceof Refused ? error.fault : { code: "", values: null };
    if (code === "other_pack" && values?.presets.length === 1) {
      terms.rules = changed.rules = config.games[terms.game].presets[values.presets[0]];
      notes.push(t("solve.readRules", { rules: t(`preset.${values.presets[0]}`) }));
      return read(text);
    }
    lacksPasses = code === "passes_unknown";
    if (!lacksPasses) throw error;
    return read(`Passes left: 1\n${text}`); // any will do, until the player is asked
  });
  for (const [written, suit] of Object.entries(found.renamed))
    notes.push(t("solve.readSuit", { written: t(`suit.${written}`), suit: t(`suit.${suit}`) }));
  const table = await tableAt(terms, found, found.suits);
  if (lacksPasses) delete table.facts.passes;
  const told = found.deal
    ? t("solve.readDeal", { deal: `${found.deal}` })
    : t("solve.readAs", { format: t(`solve.format.${found.format}`) });
  return { table: { ...table, ...changed }, told: [told, ...notes].join(" ") };
}

/** Selects a line, counted from 1. @param {HTMLTextAreaElement} box @param {number} line */
function selectLine(box, line) {
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
}

/** @param {Worksheet} sheet @param {(table: Partial<Draft>, told: string) => unknown} onRead */
export function openPaste(sheet, onRead) {
  const { game, draft } = sheet;
  const described = { "aria-label": t("solve.text"), "aria-describedby": "paste-help" };
  const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  const box = element("textarea", { rows: 7, ...described, ...plain }, draft.text);
  const fault = element("p", { class: "fault", role: "alert" });
  const kept = () => (box.value.length > MOST_KEPT ? "" : box.value);
  box.addEventListener("input", () => sheet.amend({ text: kept() }));

  const offers = element("div", { class: "actions" });
  const app = draft.where === "here" ? null : draft.where;
  const read = async () => {
    fault.textContent = "";
    offers.replaceChildren();
    try {
      const { table, told } = await tableIn(
        { game, rules: draft.rules, app },
        box.value.slice(0, MOST_SENT),
      );
      if (!dialog.open) return;
      await onRead(table, told);
    } catch (error) {
      if (!(error instanceof Refused)) return report(error);
      fault.textContent = readingFault(game, error.fault, { withLine: true });
      box.ariaInvalid = "true";
      offers.append(
        ...numberChoices(error.fault, (choice) => {
          box.value = choice;
          return read();
        }),
      );
      if (error.fault.values.line) selectLine(box, error.fault.values.line);
    }
  };
  const order = hasText(`solve.layout.${game}`) ? t(`solve.layout.${game}`) : t("solve.anyLayout");
  const help = `${order} ${t("solve.pasteHelp")}`;
  const dialog = openDialog(
    "paste",
    t("solve.paste"),
    element("p", { class: "muted", id: "paste-help" }, help),
    box,
    fault,
    offers,
    button(t("solve.read"), read, "primary"),
  );
  box.focus();
}
