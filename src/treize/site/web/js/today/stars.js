/** The record of days: a star for each daily deal and each challenge won, and a badge a month. */

import { addDays, monthStart } from "../coach/dates.js";
import { config, hasChallenge, hasDaily } from "../config.js";
import { isInProgress } from "../game/record.js";
import { Results } from "../storage/results.js";
import { Saves } from "../storage/saves.js";

/** @typedef {{game: string, kind: "daily" | "challenge"}} Task */

/** Where a game's results keep the days of each kind of task. */
export const LIST_OF = /** @type {const} */ ({ daily: "days", challenge: "challenges" });

/** What a day may offer. @type {Task[]} */
const TASKS = Object.keys(config.games).flatMap((game) => [
  { game, kind: "daily" },
  { game, kind: "challenge" },
]);

/** A task counts from its first day, so that adding one changes no day that is past. @param {Task} task @param {string} date */
function isOffered({ game, kind }, date) {
  return kind === "daily" ? hasDaily(game, date) : hasChallenge(game, date);
}

/** @param {string} date */
export function tasksOn(date) {
  return TASKS.filter((task) => isOffered(task, date));
}

/** The stars that each badge takes. Silver is one a day, and gold three, in the shortest month. */
const BADGES = { bronze: 7, silver: 28, gold: 84 };

/** A month's badges, with their stars. @param {string} date any of its days */
export function badgesIn(date) {
  const length = Number(addDays(monthStart(date, 1), -1).slice(8));
  const month = Array.from({ length }, (_, day) => addDays(monthStart(date), day));
  return Object.entries({ ...BADGES, perfect: month.flatMap(tasksOn).length });
}

/** What storage holds at this moment. */
export class Stars {
  /** The days on which each task was won. */
  #won = new Map(TASKS.map((task) => [task, new Set(datesWon(task))]));
  /** And those on which it was begun, once asked for: that reads every saved game. @type {Map<Task, Set<string>>} */
  #begun = new Map();
  /** Those with a star, in order. */
  days = [...new Set([...this.#won.values()].flatMap((dates) => [...dates]))].sort();

  /** @param {Task} task @param {string} date */
  stateOf(task, date) {
    if (this.#won.get(task)?.has(date)) return "won";
    return this.#begunIn(task).has(date) ? "begun" : null;
  }

  /** @param {Task} task */
  #begunIn(task) {
    const dates = this.#begun.get(task) ?? new Set(datesBegun(task));
    this.#begun.set(task, dates);
    return dates;
  }

  /** Whether a game of this day waits to be finished. @param {string} date */
  isBegun(date) {
    return tasksOn(date).some((task) => this.stateOf(task, date) === "begun");
  }

  /** On how many days a game's deal, or its challenge, was won. @param {string} game @param {Task["kind"]} kind */
  daysWon(game, kind) {
    const task = TASKS.find((one) => one.game === game && one.kind === kind);
    return (task && this.#won.get(task)?.size) ?? 0;
  }

  /** @param {string} date */
  on(date) {
    return TASKS.filter((task) => this.#won.get(task)?.has(date)).length;
  }

  get total() {
    return this.days.reduce((sum, day) => sum + this.on(day), 0);
  }

  /** The first days of the months with a star. */
  get months() {
    return [...new Set(this.days.map((day) => monthStart(day)))];
  }

  /** The badge that a month has earned, and the one to come. @param {string} date any of its days */
  badgeOf(date) {
    const days = this.days.filter((day) => monthStart(day) === monthStart(date));
    const count = days.reduce((sum, day) => sum + this.on(day), 0);
    const badges = badgesIn(date);
    const [name = null] = badges.findLast(([, stars]) => stars <= count) ?? [];
    const next = badges.find(([, stars]) => stars > count);
    return { count, name, next: next ? { name: next[0], stars: next[1] } : null };
  }
}

/** @param {Task} task */
function datesWon({ game, kind }) {
  const dates = Results.of(game).read()[LIST_OF[kind]];
  return dates.filter((date) => isOffered({ game, kind }, date));
}

/** @param {Task} task */
function datesBegun({ game, kind }) {
  const unfinished = Saves.of(game).all().filter(isInProgress);
  return unfinished.flatMap((save) => (kind === "daily" ? save.daily : save.challenge?.date) ?? []);
}
