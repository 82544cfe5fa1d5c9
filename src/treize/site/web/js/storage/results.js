/** What came of each deal played, and which days' deals and challenges are won. docs/stored-data.md has the format. */

import { config, editionName, sameRules } from "../config.js";
import { HELP_KINDS, isAmount, isDate } from "../game/record.js";
import { areRules, completeRules, oneByOne } from "./format.js";
import { Store, takeBack } from "./store.js";

/** @import { Rules } from "../config.js" */
/** @import { GameRecord, Help } from "../game/record.js" */

/** @typedef {{moves: number, proven: boolean}} Par */
/** @typedef {{points: number, proven: boolean}} Best */
/**
 * @typedef {object} Result
 * @property {number | string} deal its number, or its deck
 * @property {number} started in milliseconds since 1970
 * @property {boolean} winnable proven so
 * @property {(keyof Help)[]} help used on any try, up to the first win
 * @property {{at: number, moves: number, seconds: number, score: number | null} | null} win the first
 * @property {Par | null} par
 * @property {number | null} score the player's best, in a game played to its end with no move shown
 * @property {Best | null} best the best score among wins
 * @property {Takings} [takings] under rules that play for money
 */
/** By the id of each game of the deal, what it stands at and since when. @typedef {Record<string, {points: number, at: number}>} Takings */
/** @typedef {{sets: {rules: Rules, results: Result[]}[], days: string[], challenges: string[]}} Ledger */

/** @type {Ledger} */
export const NO_RESULTS = { sets: [], days: [], challenges: [] };

/** Two packs, with their spaces. */
const LONGEST_DECK = 104 * 3;

/** @param {any} value */
const isScore = (value) => value === null || Number.isSafeInteger(value);

/** @param {any} result */
function isResult({ deal, started, winnable, help, win, par, score, best, takings = {} }) {
  return (
    (isAmount(deal) || (typeof deal === "string" && deal.length < LONGEST_DECK)) &&
    isAmount(started) &&
    typeof winnable === "boolean" &&
    help.every((/** @type {any} */ kind) => HELP_KINDS.includes(kind)) &&
    (win === null || ([win.at, win.moves, win.seconds].every(isAmount) && isScore(win.score))) &&
    isScore(score) &&
    Object.values(takings).every(
      ({ points, at }) => Number.isSafeInteger(points) && isAmount(at),
    ) &&
    (best === null || (Number.isSafeInteger(best.points) && typeof best.proven === "boolean")) &&
    (par === null || (isAmount(par.moves) && typeof par.proven === "boolean"))
  );
}

/** Version 1 had neither scores nor challenges. @param {any} ledger */
function withScores({ sets, days }) {
  const scored = (/** @type {any} */ result) => {
    const win = result.win && { ...result.win, score: null };
    return { ...result, win, score: null, best: null };
  };
  const upgraded = (/** @type {any} */ set) => ({ ...set, results: set.results.map(scored) });
  return { sets: sets.map(upgraded), days, challenges: [] };
}

/** @param {any} ledger */
function split({ sets, days, challenges }) {
  const eachResult = (/** @type {any} */ one) =>
    oneByOne(one?.[0]?.results).map((results) => (results ? [{ ...one[0], results }] : one));
  const lists = {
    sets: oneByOne(sets).flatMap(eachResult),
    days: oneByOne(days),
    challenges: oneByOne(challenges),
  };
  return Object.entries(lists).flatMap(([name, all]) =>
    all.map((one) => ({ ...NO_RESULTS, [name]: one })),
  );
}

/** @param {string} game @returns {import("./format.js").Format} */
export function resultsFormat(game) {
  const completeSet = (/** @type {any} */ set) => ({
    ...set,
    rules: completeRules(game, set.rules),
  });
  const isSet = (/** @type {any} */ set) =>
    areRules(game, set.rules) && set.results.every(isResult);
  return {
    migrations: [withScores],
    complete: (ledger) => ({ ...ledger, sets: ledger.sets.map(completeSet) }),
    isValid: ({ sets, days, challenges }) =>
      sets.every(isSet) && days.every(isDate) && challenges.every(isDate),
    split,
    join: (ledgers) => joined(game, ledgers),
  };
}

/** What a score gains on another. @param {string} game @param {number} score @param {number} other */
export function lead(game, score, other) {
  return config.games[game].betterScore === "lower" ? other - score : score - other;
}

/** @param {string} game @param {number | null} a @param {number | null} b */
export function betterScore(game, a, b) {
  if (a === null || b === null) return a ?? b;
  return lead(game, a, b) >= 0 ? a : b;
}

/** Two accounts of one deal, as one. The earlier win stands. @param {string} game @param {Result} a @param {Result} b @returns {Result} */
function combined(game, a, b) {
  const winner = b.win && (!a.win || b.win.at < a.win.at) ? b : a;
  const pars = [a.par, b.par].flatMap((par) => par ?? []);
  pars.sort((x, y) => x.moves - y.moves || Number(y.proven) - Number(x.proven));
  const bests = [a.best, b.best].flatMap((best) => best ?? []);
  bests.sort((x, y) => lead(game, y.points, x.points) || Number(y.proven) - Number(x.proven));
  // Of two entries for one game, the later stands.
  const takings = [a, b].flatMap((result) => Object.entries(result.takings ?? {}));
  takings.sort(([, x], [, y]) => x.at - y.at || x.points - y.points);
  const tries = winner.win ? [winner] : [a, b];
  return {
    deal: a.deal,
    started: Math.min(a.started, b.started),
    winnable: a.winnable || b.winnable,
    help: HELP_KINDS.filter((kind) => tries.some(({ help }) => help.includes(kind))),
    win: winner.win,
    par: pars[0] ?? null,
    score: betterScore(game, a.score, b.score),
    best: bests[0] ?? null,
    ...(takings.length > 0 && { takings: Object.fromEntries(takings) }),
  };
}

/** Joining twice is joining once. @param {string} game @param {Partial<Ledger>[]} ledgers @returns {Ledger} */
function joined(game, ledgers) {
  /** @type {{rules: Rules, byDeal: Map<Result["deal"], Result>}[]} */
  const sets = [];
  for (const { rules, results } of ledgers.flatMap((ledger) => ledger.sets ?? [])) {
    const set = sets.find((one) => sameRules(one.rules, rules)) ?? { rules, byDeal: new Map() };
    if (!sets.includes(set)) sets.push(set);
    for (const result of results) {
      set.byDeal.set(result.deal, combined(game, set.byDeal.get(result.deal) ?? result, result));
    }
  }
  const dates = (/** @type {"days" | "challenges"} */ name) =>
    [...new Set(ledgers.flatMap((ledger) => ledger[name] ?? []))].sort();
  return {
    sets: sets.map(({ rules, byDeal }) => ({
      rules,
      results: [...byDeal.values()].sort((a, b) => a.started - b.started),
    })),
    days: dates("days"),
    challenges: dates("challenges"),
  };
}

/** How many deals are new, newly won or better scored, and how many challenges newly met. @param {Ledger} before @param {Ledger} after */
function newsIn(before, after) {
  const outcomes = (/** @type {Ledger} */ { sets, challenges }) => [
    ...sets.flatMap(({ results }, at) => results.map((r) => `${[at, r.deal, !!r.win, r.score]}`)),
    ...challenges,
  ];
  const known = new Set(outcomes(before));
  return outcomes(after).filter((outcome) => !known.has(outcome)).length;
}

/** @param {GameRecord} record */
export function dealOf({ deal, deck }) {
  return deal ?? deck ?? "";
}

/** @type {Map<string, Results>} */
const opened = new Map();

export class Results {
  /** @type {Store<Ledger>} */
  #store;
  #game;
  /** The stars that play on this page has added, until each has had its moment. @type {Set<string>} */
  #newStars = new Set();

  /** One for each game, since it remembers what it read. @param {string} game */
  static of(game) {
    const results = opened.get(game) ?? new Results(game);
    opened.set(game, results);
    return results;
  }

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
    this.#store = new Store(`results.${editionName(game)}`, resultsFormat(game));
    takeBack(`results.${editionName(game)}`, resultsFormat(game), (ledger) => this.merge(ledger));
    this.#store.settle();
  }

  /** @returns {Ledger} */
  read() {
    return this.#store.read() ?? NO_RESULTS;
  }

  /** The results under a rule set, oldest first. @param {Rules} rules */
  under(rules) {
    return this.read().sets.find((set) => sameRules(set.rules, rules))?.results ?? [];
  }

  /** @param {GameRecord} record */
  find(record) {
    return this.under(record.rules).find(({ deal }) => deal === dealOf(record));
  }

  /** @returns {(record: GameRecord) => boolean} whether a game is won, or its deal or challenge was in another */
  finished() {
    const { sets, challenges } = this.read();
    const wins = sets.map(({ results }) => new Set(results.flatMap((r) => (r.win ? r.deal : []))));
    return (record) => {
      if (record.won) return true;
      if (record.challenge) return challenges.includes(record.challenge.date);
      const at = sets.findIndex(({ rules }) => sameRules(rules, record.rules));
      return at >= 0 && wins[at].has(dealOf(record));
    };
  }

  /** @param {Rules} rules @param {Result} result @param {string[]} [days] */
  put(rules, result, days = []) {
    for (const date of days) this.#noteStar("days", date);
    this.#add({ sets: [{ rules, results: [result] }], days });
  }

  /** @param {string} date */
  putChallenge(date) {
    this.#noteStar("challenges", date);
    this.#add({ challenges: [date] });
  }

  /** Whether this star has just been earned. It is news only once. @param {"days" | "challenges"} list @param {string} date */
  takeNewStar(list, date) {
    return this.#newStars.delete(`${list} ${date}`);
  }

  /** @param {"days" | "challenges"} list @param {string} date */
  #noteStar(list, date) {
    if (!this.read()[list].includes(date)) this.#newStars.add(`${list} ${date}`);
  }

  /** @param {Partial<Ledger>} other @returns {number} how many results were news */
  merge(other) {
    return newsIn(this.read(), this.#add(other));
  }

  /** @param {Partial<Ledger>} other */
  #add(other) {
    const ledger = joined(this.#game, [this.read(), other]);
    this.#store.write(ledger);
    return ledger;
  }
}
