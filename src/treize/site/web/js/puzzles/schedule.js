/** When a mistake that was missed in practice comes back. */

import { addDays } from "../coach/dates.js";
import { keyOf, Training } from "../storage/training.js";

/** @import { Missed } from "../storage/training.js" */

/** Days until the next try: after a miss, and after each right answer in a row. Then it is learnt. */
const GAPS = [1, 3, 7];

/** @param {Missed} missed @returns {string | null} null once it is learnt */
export function dueDate({ tries }) {
  const dates = Object.keys(tries).sort();
  const inARow = dates.length - 1 - dates.findLastIndex((date) => !tries[date]);
  return inARow < GAPS.length ? addDays(dates[dates.length - 1], GAPS[inARow]) : null;
}

/** @param {Missed} missed @param {string} date */
const isDue = (missed, date) => (dueDate(missed) ?? "never") <= date;

/** @param {string} game @param {string} date */
export function dueIn(game, date) {
  return Training.of(game)
    .read()
    .missed.filter((missed) => isDue(missed, date));
}

/** @param {string} game @param {Omit<Missed, "tries">} mistake @param {string} date */
export function wasMissedOn(game, mistake, date) {
  const { missed } = Training.of(game).read();
  return missed.some((one) => one.tries[date] === false && keyOf(one) === keyOf(mistake));
}

/** A right answer counts only on a day when the mistake is due. @param {string} game @param {Omit<Missed, "tries">} mistake @param {string} date @param {boolean} isRight */
export function noteTry(game, mistake, date, isRight) {
  if (isRight && !dueIn(game, date).some((missed) => keyOf(missed) === keyOf(mistake))) return;
  Training.of(game).merge({ missed: [{ ...mistake, tries: { [date]: isRight } }] });
}
