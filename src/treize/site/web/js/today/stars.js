/** The record of days: a star for each daily deal and each challenge won, and a badge a month. */

import { addDays, monthStart } from "../coach/dates.js";
import { config, hasDaily } from "../config.js";
import { isInProgress } from "../game/record.js";
import { Results } from "../storage/results.js";
import { Saves } from "../storage/saves.js";

/** @typedef {{game: string, kind: "daily" | "challenge"}} Task */

const GAMES = Object.keys(config.games);

/** What a day may offer. @type {Task[]} */
const TASKS = GAMES.flatMap((game) => {
  /** @type {Task["kind"][]} */
  const kinds = config.games[game].hasChallenge ? ["daily", "challenge"] : ["daily"];
  return kinds.map((kind) => ({ game, kind }));
});

/** A game counts from its first day, so that adding one changes no day that is past. @param {string} date */
export function tasksOn(date) {
  return TASKS.filter(({ game }) => hasDaily(game, date));
}

/** The stars that each badge takes. Silver is one a day, and gold three, in the shortest month. */
const BADGES = { bronze: 7, silver: 28, gold: 84 };

/** What storage holds at this moment. */
export class Stars {
  /** The days on which each task was won. */
  #won = new Map(TASKS.map((task) => [task, new Set(datesWon(task))]));
  #unfinished = GAMES.flatMap((game) => Saves.of(game).all()).filter(isInProgress);
  /** Those with a star, in order. */
  days = [...new Set([...this.#won.values()].flatMap((dates) => [...dates]))].sort();

  /** @param {Task} task @param {string} date */
  stateOf(task, date) {
    if (this.#won.get(task)?.has(date)) return "won";
    const isBegun = this.#unfinished.some(
      ({ game, daily, challenge }) =>
        game === task.game && (task.kind === "daily" ? daily : challenge?.date) === date,
    );
    return isBegun ? "begun" : null;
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
    const length = Number(addDays(monthStart(date, 1), -1).slice(8));
    const month = Array.from({ length }, (_, day) => addDays(monthStart(date), day));
    const badges = Object.entries({ ...BADGES, perfect: month.flatMap(tasksOn).length });
    const [name = null] = badges.findLast(([, stars]) => stars <= count) ?? [];
    const next = badges.find(([, stars]) => stars > count);
    return { count, name, next: next ? { name: next[0], stars: next[1] } : null };
  }
}

/** @param {Task} task */
function datesWon({ game, kind }) {
  const { days, challenges } = Results.of(game).read();
  return (kind === "daily" ? days : challenges).filter((date) => hasDaily(game, date));
}
