/** What is known of the game that is being followed, in the player's words. */

import { hasChances } from "../config.js";
import { withFaces } from "../game/piles.js";
import { chanceText, t } from "../i18n.js";
import { ask } from "../service/client.js";
import { reasonText } from "../words.js";
import { SUITS } from "./cells.js";
import { outcomeText } from "./goal-words.js";

/** @import { Position, Understanding } from "../service/answers.js" */
/** @import { Lead } from "../storage/draft.js" */

/** @param {import("./entry.js").Entry} entry @param {Lead} lead @param {Understanding} understood @param {string[]} played @param {AbortSignal} signal */
export async function standing({ sheet }, lead, understood, played, signal) {
  const { game, draft } = sheet;
  const { result, verdict, moves, automatic } = lead;
  const count = moves.length - automatic.length;
  if (result && lead.goal !== "win" && lead.questions.length === 0)
    return outcomeText(sheet, lead, result);
  if (verdict === "winnable" && moves.length === 0 && lead.questions.length === 0) return "";
  if (verdict === "winnable" && automatic.length > 0) return t("solve.foundHome", { count });
  if (verdict === "winnable" && result)
    return result.shortest ? t("solve.shortest", { count }) : t("solve.found", { count });
  if (verdict === "winnable") return t("solve.proven", { count });
  const hidden = { count: understood.unknown };
  if (Object.values(understood.facts).includes(null)) return t("solve.uncounted");
  if (draft.restarts) return t("solve.looking", hidden);
  if (lead.chance === undefined && hasChances(game, draft.rules)) {
    const asked = { game, rules: draft.rules, layout: understood.layout, moves: played };
    const { chance, exact } = await ask("searches", "odds", asked, signal);
    sheet.amend({ lead: { ...lead, chance, exact } });
  }
  const { chance, exact } = sheet.draft.lead ?? lead;
  if (typeof chance !== "number") return t("solve.exploring", hidden);
  return t("solve.chance", { percent: chanceText(chance, Boolean(exact)) });
}

/** A proven loss, and why. @param {import("./worksheet.js").Worksheet} sheet @param {Understanding} understood @param {string[]} moves @param {Position} position @param {AbortSignal} signal */
export async function loss({ game, draft, suits }, { layout, deck }, moves, position, signal) {
  const asked = { game, rules: draft.rules, layout, moves, verdict_only: true };
  const { reason } = await ask("searches", "analysis", asked, signal);
  // A proof that names one card would name a suit that was made up.
  const namesSuit = [...SUITS].some((suit) => reasonText(reason).includes(t(`suit.${suit}`)));
  return {
    verdict: deck && moves.length === 0 ? t("lost.deal") : t("lost.position"),
    words: namesSuit && !suits ? t("solve.marked") : reasonText(reason),
    marks: { proof: withFaces(position.piles, reason?.cards) },
  };
}
