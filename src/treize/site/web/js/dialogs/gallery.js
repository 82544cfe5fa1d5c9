/** The gallery: every game, by family, with what it is like and how often it can be won. */

import { prepare } from "../coach/parts.js";
import { config } from "../config.js";
import { element } from "../dom.js";
import { pageAddress } from "../game/links.js";
import { hasText, language, list, t, usePart } from "../i18n.js";
import { recentGames } from "../storage/recent.js";
import { openDialog } from "./dialog.js";

/**
 * @typedef {object} Entry
 * @property {string} game
 * @property {number} columns
 * @property {number} cells
 * @property {[number, number] | null} winnable the share of deals, without and with the undecided
 * @property {[number, number, boolean]} rounded the share to quote, its decimals, and whether it is a floor
 */

const MOST_RECENT = 4;

/** @returns {Promise<{family: string, games: Entry[]}[]>} */
async function fetchFamilies() {
  const response = await fetch(new URL("../../gallery.json", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}

/** Its own line, or else what is on its table. @param {Entry} entry */
function aboutText({ game, columns, cells }) {
  if (hasText(`gallery.about.${game}`)) return t(`gallery.about.${game}`);
  const parts = [t("gallery.cards", { count: config.games[game].deckSize })];
  if (columns > 0) parts.push(t("gallery.columns", { count: columns }));
  if (cells > 0) parts.push(t("gallery.cells", { count: cells }));
  return `${list(parts)}.`;
}

/** The same figure as in the game's guide. @param {Entry["rounded"]} rounded */
function rateText([share, decimals, isFloor]) {
  const rate = share.toLocaleString(language, {
    style: "percent",
    minimumFractionDigits: decimals,
  });
  return isFloor ? t("gallery.atLeast", { rate }) : t("gallery.rate", { rate });
}

/** @param {Entry} entry */
function rate({ game, winnable, rounded }) {
  if (!winnable) return element("span", { class: "rate" }, t("gallery.unmeasured"));
  const bar = element("span", { class: "gauge" });
  bar.style.setProperty("--least", `${100 * winnable[0]}%`);
  bar.style.setProperty("--most", `${100 * winnable[1]}%`);
  return element("span", { class: "rate", "data-rate": game }, bar, rateText(rounded));
}

/** @param {Entry} entry */
function tile(entry) {
  const { game } = entry;
  const src = new URL(`../../art/deals/${game}.svg`, import.meta.url).href;
  const link = element(
    "a",
    { href: pageAddress(game), "aria-current": game === config.game && "page" },
    element("img", { src, alt: "" }),
    element("strong", {}, t(`game.${game}`)),
    element("span", { class: "details" }, aboutText(entry), rate(entry)),
  );
  return element("li", {}, link);
}

/** @param {{family: string, games: Entry[]}} family */
function shelf({ family, games }) {
  const key = `gallery.family.${family}`;
  const made = element(
    "section",
    { "data-family": family },
    element("h3", {}, t(hasText(key) ? key : `game.${games[0].game}`)),
    element("ul", { class: "plain" }, ...games.map(tile)),
  );
  made.style.setProperty("--games", `${games.length}`);
  return made;
}

/** For screens whose header has no room for them. */
function recentRow() {
  const games = recentGames().filter((game) => game !== config.game);
  const links = games
    .slice(0, MOST_RECENT)
    .map((game) => element("a", { class: "button", href: pageAddress(game) }, t(`game.${game}`)));
  const title = element("h3", {}, t("gallery.recent"));
  return links.length > 0 && element("div", { class: "recent actions" }, title, ...links);
}

export async function open() {
  const [families] = await Promise.all([fetchFamilies(), usePart("gallery"), prepare()]);
  openDialog(
    "gallery",
    t("gallery.title"),
    recentRow(),
    element("div", { class: "families" }, ...families.map(shelf)),
    element("p", { class: "muted" }, t("gallery.note")),
  );
}
