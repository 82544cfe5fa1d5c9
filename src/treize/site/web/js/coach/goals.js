/** A challenge's goal, in words. */

import { config } from "../config.js";
import { t } from "../i18n.js";

/** "Clear four queens". @param {string} game @param {{goal: string, target: number}} challenge */
export function goalText(game, { goal, target: count }) {
  const [measure, rank] = goal.split(":");
  if (measure === "rank") return t("challenge.rank", { count, ranks: t(`rank.many.${rank}`) });
  if (measure === "cards") return t("challenge.cards", { count });
  const isStrokes = config.games[game].betterScore === "lower";
  return isStrokes ? t("challenge.strokes", { count }) : t("challenge.score", { count });
}
