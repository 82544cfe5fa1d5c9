/** The name of a day's game, in lists and in what is shared. */

import { dateText, t } from "../i18n.js";

/** Null for a game that is no day's. @param {import("../game/record.js").GameRecord} record */
export function dayName({ challenge, daily }) {
  const day = challenge?.date ?? daily;
  if (!day) return null;
  const date = dateText(day, { dateStyle: "long" });
  return t(challenge ? "share.challenge" : "daily.of", { date });
}
