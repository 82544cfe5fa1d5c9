/** Addresses: reading the game that a link names, and writing those of the site's pages. */

import { config, defaultRules, needed, siteRoot } from "../config.js";
import { languageRoot } from "../i18n.js";
import { Refused } from "../service/client.js";
import { isDate } from "./record.js";

/** @import { Rules } from "../config.js" */
/** @import { GameRecord, Rival } from "./record.js" */

/**
 * @typedef {object} Link
 * @property {number | null} deal
 * @property {string | null} deck
 * @property {string | null} layout
 * @property {string | null} daily a date
 * @property {string | null} challenge a date
 * @property {Rules | null} rules
 * @property {string[]} moves
 * @property {boolean} replay the moves are to be watched, from the deal
 * @property {Rival | null} rival
 * @property {(dealt: GameRecord) => Promise<string[]>} [unpackMoves] those of a short link, in place of `moves`
 */

export const LINK_FIELDS = [
  "deal",
  "deck",
  "layout",
  "daily",
  "challenge",
  "rules",
  "moves",
  "replay",
  "edition",
  "s",
  "cards",
  "result",
];

/** @param {string} text */
export function parseDealNumber(text) {
  const typed = text.normalize("NFKC").replace(/^\s*#|\s/g, "");
  const isInThousands = /^\d{1,3}([,.'’])\d{3}(\1\d{3})*$/.test(typed);
  const digits = isInThousands ? typed.replace(/\D/g, "") : typed;
  const deal = /^\d+$/.test(digits) ? Number(digits) : 0;
  if (deal >= 1 && deal <= config.lastDeal) return deal;
  const values = { deal: text.slice(0, 40), last: config.lastDeal };
  throw new Refused({ code: "deal_out_of_range", values });
}

/** A preset's name, or options such as `passes:2,covering:false`. @param {string} text @returns {Rules} */
function parseRules(text) {
  const { presets } = config.games[config.game];
  if (Object.hasOwn(presets, text)) return presets[text];
  if (!text.includes(":")) {
    throw new Refused({ code: "unknown_preset", values: { rules: text.slice(0, 40) } });
  }
  const options = text.split(",").map((option) => {
    const [name, value] = option.split(":");
    return [
      name,
      /^(\d{1,9}|true|false|null)$/.test(value) ? JSON.parse(value.replace(/^0+\B/, "")) : value,
    ];
  });
  return { ...defaultRules(config.game), ...Object.fromEntries(options) };
}

/** @param {string} text */
function parseDate(text) {
  if (isDate(text)) return text;
  throw new Refused({ code: "bad_date", values: { date: text.slice(0, 40) } });
}

/** What the address spells out. @returns {Link} */
export function readLink(query = new URLSearchParams(location.search)) {
  const [deal, deck, layout, daily, challenge, rules] = LINK_FIELDS.map((name) => query.get(name));
  if (query.has("edition") && query.get("edition") !== config.games[config.game].edition)
    throw new Refused({ code: "other_edition", values: {} });
  // A pair's plus sign reaches us as a space when nobody escaped it.
  const moves = (query.get("moves") ?? "").replaceAll(" ", "+").split(",").filter(Boolean);
  return {
    deal: deal === null ? null : parseDealNumber(deal),
    deck: deck?.replaceAll(",", " ") ?? null,
    layout,
    daily: daily === null ? null : parseDate(daily),
    challenge: challenge === null ? null : parseDate(challenge),
    rules: rules === null ? null : parseRules(rules),
    moves,
    replay: query.has("replay"),
    rival: null,
  };
}

/** That, or a link that the page wrote. @returns {Promise<Link & import("./short-link.js").Question>} */
export async function readAnyLink() {
  if (!new URLSearchParams(location.search).has("s")) return readLink();
  return (await needed(import("./short-link.js"))).readShortLink();
}

/** @param {string} path */
export function siteAddress(path) {
  // A guide's path names its language already.
  const address = new URL(path, path.startsWith("guide/") ? siteRoot : languageRoot());
  // A static page is a folder, and some hosts drop the query when they redirect to its slash.
  if (config.backend === "workers") address.pathname = address.pathname.replace(/\/?$/, "/");
  return address;
}

/** Another page of the site, in the language that this one's link asked for. @param {string} path */
export function pageAddress(path) {
  const address = siteAddress(path);
  const language = new URLSearchParams(location.search).get("lang");
  if (language) address.searchParams.set("lang", language);
  return address.href;
}

/** Its own puzzles, or else another game's with the way back to it. @param {string} game */
export function puzzlesPath(game) {
  return `puzzles?${config.games[game].themes.length > 0 ? "game" : "from"}=${game}`;
}

/** In this language, or else in another. Null if it has no guide. @param {string} game @param {string} language */
export function guidePath(game, language) {
  const { guides } = config.games[game];
  const chosen = guides.includes(language) ? language : guides[0];
  return chosen ? `guide/${chosen}/${game}` : null;
}

/** Drops parts of the address that a reload must not act on again. @param {string[]} names */
export function forgetInAddress(...names) {
  const address = new URL(location.href);
  for (const name of names) address.searchParams.delete(name);
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}
