/** The player's language, and sentences from its catalogue. */

import { config, siteRoot } from "./config.js";
import { Signal } from "./dom.js";

/** @typedef {Record<string, string | number>} Values */

const FALLBACK = "en";
/** The values that are clauses, as opposed to labels. */
const CLAUSES = ["advice", "cause", "goal", "move", "reason"];

/** @type {Record<string, string | Record<string, string>>} */
let catalogue = {};
/** The catalogue's files that are in use. */
const parts = new Set(["play"]);
let plurals = new Intl.PluralRules(FALLBACK);
let numbers = new Intl.NumberFormat(FALLBACK);
/** @type {Intl.ListFormat | undefined} */
let lists;

export let language = config.language ?? FALLBACK;
export const languageChanged = new Signal();

/** That of `?lang`, then the remembered one, then the path's, then the browser's. @param {string | null} saved */
export function preferredLanguage(saved) {
  const linked = new URLSearchParams(location.search).get("lang");
  const browsers = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  const wishes = [linked, saved, config.language, ...browsers];
  return wishes.find((wish) => wish && Object.hasOwn(config.languages, wish)) ?? FALLBACK;
}

/** Where the pages lie whose titles and previews are in the player's language. */
export function languageRoot() {
  return new URL(language === FALLBACK ? "" : `${language}/`, siteRoot);
}

/** @param {string} code @param {string} part */
async function fetchPart(code, part) {
  const response = await fetch(new URL(`../locales/${code}/${part}.json`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}

/** @param {string} code */
export async function useLanguage(code) {
  const loaded = await Promise.all([...parts].map((part) => fetchPart(code, part)));
  catalogue = Object.assign({}, ...loaded);
  language = document.documentElement.lang = code;
  plurals = new Intl.PluralRules(code);
  numbers = new Intl.NumberFormat(code);
  lists = undefined;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = t(node.getAttribute("data-text") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = t(node.getAttribute("data-label") ?? "");
  }
  languageChanged.emit();
}

/** Adds a file of the catalogue that the first screen does not need. @param {string} part */
export async function usePart(part) {
  if (parts.has(part)) return;
  Object.assign(catalogue, await fetchPart(language, part));
  parts.add(part);
}

/** @param {string} key */
export function hasText(key) {
  return Object.hasOwn(catalogue, key);
}

/** The text for a key. `count` chooses among plural forms. @param {string} key @param {Values} values */
export function t(key, values = {}) {
  const entry = catalogue[key];
  if (entry === undefined) throw new Error(`the ${language} catalogue has no "${key}"`);
  const count = Number(values.count);
  const text =
    typeof entry === "string"
      ? entry
      : (entry[count] ?? entry[plurals.select(count)] ?? entry.other);
  return text.replace(/(: )?\{(\w+)\}/g, (_, colon = "", name) => {
    const value = values[name];
    if (typeof value === "number") return colon + numbers.format(value);
    return colon ? colon + afterColon(`${value}`, CLAUSES.includes(name)) : value;
  });
}

/**
 * A clause runs on in lower case after a colon, as does a French label, but for names and the
 * letters of cards. @param {string} text @param {boolean} isClause
 */
function afterColon(text, isClause) {
  if (!isClause && t("language.afterColon") !== "lower") return text;
  const games = Object.keys(config.games).map((game) => t(`game.${game}`));
  const names = [...t("language.names").split(" "), ...games];
  if (names.some((name) => text.startsWith(name))) return text;
  // A word with a second capital, such as PySolFC, is a name too.
  return text.replace(/^(\p{Lu}(?=’|\p{Ll}+(?!\p{L}))|À|A(?= \p{Ll}{3}))/u, (first) =>
    first.toLowerCase(),
  );
}

/** "34%". What is not certain never rounds to a certainty. @param {number} share @param {boolean} exact */
export function percent(share, exact = true) {
  const { format } = new Intl.NumberFormat(language, { style: "percent" });
  if (exact && (share === 0 || share === 1)) return format(share);
  if (share < 0.01) return `<\u202f${format(0.01)}`;
  return share > 0.99 ? `>\u202f${format(0.99)}` : format(share);
}

/** A chance within a sentence, where signs would not read: "over 99%", "about 34%". @param {number} share @param {boolean} exact */
export function chanceText(share, exact, saysAbout = !exact) {
  const [, sign, figure] = percent(share, exact).match(/^(?:([<>])\s)?(.*)/) ?? [];
  if (sign) return t(sign === ">" ? "percent.over" : "percent.under", { percent: figure });
  return saysAbout ? t("percent.about", { percent: figure }) : figure;
}

/** Two chances of one sentence, with a decimal if they would otherwise read the same. @param {number} first @param {number} second @param {boolean} exact */
export function chancesApart(first, second, exact) {
  const areAlike = percent(first, exact) === percent(second, exact);
  if (!areAlike || Math.abs(first - second) < 0.002)
    return [chanceText(first, exact, false), chanceText(second, exact)];
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const { format } = new Intl.NumberFormat(language, { style: "percent", ...digits });
  return [format(first), exact ? format(second) : t("percent.about", { percent: format(second) })];
}

/** "1 December", "1er décembre". @param {string} day as YYYY-MM-DD @param {Intl.DateTimeFormatOptions} style with its month in words */
export function dateText(day, style) {
  const format = new Intl.DateTimeFormat(language, { ...style, timeZone: "UTC" });
  return format
    .formatToParts(new Date(day))
    .map(({ type, value }) => (type === "day" && value === "1" ? t("language.firstDay") : value))
    .join("");
}

/** Like `t`, for a sentence that may open with a card's name. @param {string} key @param {Values} [values] */
export function sentence(key, values) {
  const text = t(key, values);
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a, b and c". @param {string[]} items */
export function list(items) {
  if (items.length === 1) return items[0];
  lists ??= new Intl.ListFormat(language);
  return lists.format(items);
}
