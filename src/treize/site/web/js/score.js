/** A score in figures, wherever it shows: in points, or in dollars under rules that play for money. */

import { config } from "./config.js";
import { language } from "./i18n.js";

/** A record will do. @typedef {{game: string, rules: import("./config.js").Rules}} Played */

const DOLLARS = { style: "currency", currency: "USD", currencyDisplay: "narrowSymbol" };

/** Making one takes longer than a move may. @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/** @param {Played} played */
export function isForMoney({ game, rules }) {
  const option = config.games[game].moneyWith;
  return Boolean(option && rules[option]);
}

/** "1,250" or "−$52"; when signed, "+300". @param {Played} played @param {number} points */
export function scoreText(played, points, signed = false) {
  const money = isForMoney(played);
  const key = `${[language, money, signed]}`;
  const style = { signDisplay: signed ? "always" : "auto", maximumFractionDigits: 0 };
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(language, /** @type {object} */ ({ ...style, ...(money && DOLLARS) }));
  formats.set(key, format);
  return format.format(points).replace("-", "−");
}
