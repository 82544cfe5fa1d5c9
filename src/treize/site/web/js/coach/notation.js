/** Cards and moves in a few signs: "9♣ + 4♥", "7♥ → column 3". */

import { config } from "../config.js";
import { sourceOf } from "../game/piles.js";
import { t } from "../i18n.js";
import { pileName, rankLabel } from "../words.js";

/** Written as text, not as emoji. @type {Record<string, string>} */
export const SUIT_SIGNS = { c: "♣\ufe0e", d: "♦\ufe0e", h: "♥\ufe0e", s: "♠\ufe0e" };

/** @param {string} card @param {boolean} suits false when they were made up */
function cardSign(card, suits) {
  return rankLabel(card) + (suits ? SUIT_SIGNS[card[1]] : "");
}

/** @param {string} move as the service spells it @param {boolean} suits */
export function moveSign(move, suits) {
  if (move === "draw" && config.games[config.game]?.dealsRows) return t("sign.row");
  if (move === "draw" || move === "recycle") return t(`sign.${move}`);
  const [moved, target] = move.replace(/^.*:/, "").split("-"); // less its source
  const cards = moved.split("+").map((card) => cardSign(card, suits));
  if (!target) return cards.join(" + ");
  const from = sourceOf(move);
  if (from && Number(target)) return `${cards}, ${pileName(`column-${from}`)} → ${target}`;
  return `${cards} → ${Number(target) ? pileName(`column-${target}`) : t(`sign.${target}`)}`;
}
