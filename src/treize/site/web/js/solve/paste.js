/** Reads a deal from text. */

import { openDialog } from "../dialogs/dialog.js";
import { button, element } from "../dom.js";
import { UNKNOWN } from "../game/piles.js";
import { hasText, t } from "../i18n.js";
import { report } from "../page/troubles.js";
import { ask, Refused } from "../service/client.js";
import { readingFault } from "./faults.js";
import { cellsIn } from "./moment-form.js";

/** @import { Rules } from "../config.js" */
/** @import { Position, Read } from "../service/answers.js" */
/** @import { Draft } from "../storage/draft.js" */
/** @import { Worksheet } from "./worksheet.js" */

/** More than the service reads, so that it can still say that the text is too long. */
const MOST_KEPT = 21_000;

/** @param {string} game @param {Rules} rules @param {string} text @returns {Promise<{table: Partial<Draft>, told: string}>} */
export async function tableIn(game, rules, text) {
  /** @type {Read} */
  const { deck, layout, suits, format, deal } = await ask("moves", "read", { game, rules, text });
  const told = deal
    ? t("solve.readDeal", { deal: `${deal}` })
    : t("solve.readAs", { format: t(`solve.format.${format}`) });
  if (deck) {
    const cards = deck.split(" ").map((card) => (suits || card === UNKNOWN ? card : card[0]));
    return { table: { cards, suits, midGame: false, played: [] }, told };
  }
  /** @type {Position} */
  const position = await ask("moves", "position", { game, rules, layout });
  const { passes_left: passes, score, streak, table } = position;
  const numbers = Object.entries({
    passes,
    score: table.strokes ? null : score,
    streak: streak || null,
  });
  const notes = Object.fromEntries(
    numbers.flatMap(([name, value]) => (value === null ? [] : [[name, value]])),
  );
  return {
    table: { piles: cellsIn(position, suits), notes, suits, midGame: true, played: [] },
    told,
  };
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
  const kept = () => box.value.slice(0, MOST_KEPT);
  box.addEventListener("input", () => sheet.amend({ text: kept() }));

  const read = async () => {
    fault.textContent = "";
    try {
      const { table, told } = await tableIn(game, draft.rules, kept());
      if (!dialog.open) return;
      await onRead(table, told);
    } catch (error) {
      if (!(error instanceof Refused)) return report(error);
      fault.textContent = readingFault(game, error.fault, { withLine: true });
      box.ariaInvalid = "true";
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
    button(t("solve.read"), read, "primary"),
  );
  box.focus();
}
