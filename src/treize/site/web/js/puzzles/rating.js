/** The player's rating, which follows from the puzzles tried, and the puzzle that suits it. */

/** @import { PuzzleIndex } from "../service/answers.js" */
/** @import { Attempt } from "../storage/training.js" */

const FIRST_RATING = 1000;
/** The most that one puzzle moves a rating: much at first, while little is known. */
const STEPS = { first: 120, less: 8, least: 32 };
/** A puzzle this far below the player is solved about two times in three. */
const EASIER_BY = 100;
const CANDIDATES = 8;

/** @param {Attempt} attempt */
export const isSettled = ({ done, score }) => done || score === 0;

/** Elo's rule, with each puzzle as an opponent. @param {Attempt[]} attempts oldest first */
export function ratingOf(attempts) {
  const after = (
    /** @type {number} */ own,
    /** @type {Attempt} */ one,
    /** @type {number} */ n,
  ) => {
    const expected = 1 / (1 + 10 ** ((one.rating - own) / 400));
    return own + Math.max(STEPS.least, STEPS.first - STEPS.less * n) * (one.score - expected);
  };
  return Math.round(attempts.filter(isSettled).reduce(after, FIRST_RATING));
}

/**
 * One near the player's rating that they have not met; once all are met, any.
 * @param {PuzzleIndex} index @param {string | null} theme @param {Attempt[]} attempts @param {number[]} passed those left in this visit
 */
export function nextNumber({ ratings, themes }, theme, attempts, passed) {
  const all = theme ? themes[theme] : ratings.map((_, at) => at + 1);
  const met = new Set([...attempts.filter(isSettled).map(({ number }) => number), ...passed]);
  const wanted = ratingOf(attempts) - EASIER_BY;
  const distance = (/** @type {number} */ number) => Math.abs(ratings[number - 1] - wanted);
  const fresh = all.filter((number) => !met.has(number)).sort((a, b) => distance(a) - distance(b));
  const choices = fresh.length > 0 ? fresh.slice(0, CANDIDATES) : all;
  return choices[Math.floor(Math.random() * choices.length)];
}
