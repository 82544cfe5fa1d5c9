// Reads what export/openings.py wrote of each game: how its deals lie, and which deals are a
// newcomer's and each day's. All that it lacks is left for Python to answer.

import { config, sameRules } from "../config.js";
import { isDate } from "../game/record.js";
import { openingTable } from "./opening-table.js";

/** @import { Rules } from "../config.js" */
/** @import { Opening } from "./opening-table.js" */

/** @typedef {{first: string, deals: number[], kindOf: number[], fields: string[], kinds: unknown[][]}} Days */
/**
 * @typedef {object} Written
 * @property {{rules: Rules, parts: Record<string, number>}[]} tables each part by its place in `shared`
 * @property {unknown[]} shared
 * @property {{request: {rules: Rules, level?: string}, answers: Record<string, object>}[]} deals by `start`
 * @property {Days | null} daily
 * @property {number[]} challengeYears
 */

const DAY_MS = 86_400_000;

/** @param {Days | null | undefined} days @param {string} date */
function answerOn(days, date) {
  if (!days) return undefined;
  const { first, deals, kindOf, fields, kinds } = days;
  const since = (Date.parse(date) - Date.parse(first)) / DAY_MS;
  const at = ((since % deals.length) + deals.length) % deals.length;
  const rest = kinds[kindOf[at]].map((value, field) => [fields[field], value]);
  return { deal: deals[at], ...Object.fromEntries(rest) };
}

export class Openings {
  #load;
  /** @type {Map<string, Promise<any>>} */
  #files = new Map();

  /** @param {(path: string) => Promise<unknown>} load gives a file of the static folder */
  constructor(load) {
    this.#load = load;
  }

  /** Nothing if it does not load. @param {string} game @returns {Promise<Written | undefined>} */
  of(game) {
    return this.#file(game);
  }

  /** The cards as the route `position` will give them, if that is certain. @param {Record<string, any>} request */
  async table({ game, rules, deal, deck, moves }) {
    if (moves.length > 0 || (deal && !(deal >= 1 && deal <= config.lastDeal))) return null;
    const { tables = [], shared = [] } = (await this.of(game)) ?? {};
    const found = tables.find((table) => sameRules(table.rules, rules));
    if (!found) return null;
    const parts = Object.entries(found.parts).map(([name, at]) => [name, shared[at]]);
    /** @type {Opening} */
    const opening = { rules: found.rules, ...Object.fromEntries(parts) };
    return openingTable(opening, { deal, deck });
  }

  /** Each `start` whose deal is known. @param {Record<string, any>} request of the route `deal` */
  async starts(request) {
    return Object.keys(await this.#deals(request)).map(Number);
  }

  /** @param {string} route @param {Record<string, any>} body @returns {Promise<object | undefined>} */
  async answer(route, body) {
    const { game, date, start } = body;
    if (route === "deal") return (await this.#deals(body))[start];
    // JavaScript has a year 0, and Python has not.
    if (!isDate(date) || date < "0001") return undefined;
    if (route === "daily") return answerOn((await this.of(game))?.daily, date);
    const year = Number(date.slice(0, 4));
    if (route === "challenge" && (await this.of(game))?.challengeYears.includes(year))
      return answerOn(await this.#file(`${game}/${year}`), date);
  }

  /** @param {Record<string, any>} body */
  async #deals({ game, rules, level }) {
    const found = (await this.of(game))?.deals.find(
      ({ request }) =>
        sameRules(request.rules, rules ?? {}) && request.level === (level ?? undefined),
    );
    return found?.answers ?? {};
  }

  /** @param {string} name */
  #file(name) {
    const file = this.#files.get(name) ?? this.#load(`openings/${name}.json`).catch(() => {});
    this.#files.set(name, file);
    return file;
  }
}
