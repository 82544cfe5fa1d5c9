/** A challenge's goal, in its game's own terms. */

import { config } from "../config.js";
import { t } from "../i18n.js";

/** What a goal's value is counted in: whole runs, where cards go home in those. @param {string} game @param {string} goal */
export function unitOf(game, goal) {
  return goal === "cards" ? (config.games[game].homeBy ?? 1) : 1;
}

/** "Clear four queens", "Complete two runs". @param {string} game @param {{goal: string, target: number}} challenge */
export function goalText(game, { goal, target }) {
  const [measure, rank] = goal.split(":");
  const { homeBy, betterScore } = config.games[game];
  const count = Math.ceil(target / unitOf(game, goal));
  if (homeBy && homeBy > 1) return t("challenge.runs", { count });
  if (measure === "cards") return t(homeBy ? "challenge.cardsHome" : "challenge.cards", { count });
  if (!rank) return t(betterScore === "lower" ? "challenge.strokes" : "challenge.score", { count });
  const ranks = t(`rank.many.${rank}`);
  return t(homeBy ? "challenge.rankHome" : "challenge.rank", { count, ranks });
}
