/** A pointer to a move that does not give it away: one of its cards. */

import { turnsStock } from "../game/piles.js";
import { sentence, t } from "../i18n.js";
import { theCard } from "../words.js";

/** @param {import("../table/table.js").Table} table @param {import("../service/answers.js").Step} step @param {string | null} [card] one that says more than its first */
export function nudgeTowards(table, step, card) {
  if (turnsStock(step)) return t("exercise.wait");
  const named = card ?? step.cards[0];
  table.marks.give("partner", [named]);
  return sentence("exercise.lookAt", { card: theCard(named) });
}
