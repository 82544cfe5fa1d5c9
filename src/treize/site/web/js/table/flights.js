/** The cards that fly one after another: a row that is dealt, a run that goes home, and their way back. */

/** @import { Pile, Plan } from "../service/answers.js" */
/** @import { Layout, Place } from "./geometry.js" */

/**
 * @typedef {object} Flight
 * @property {number} turn how many cards leave before it
 * @property {Place} [via] its place in the finished run, where it waits for its turn
 */

/**
 * @param {Plan} plan @param {Layout | null} before @param {Layout} after
 * @param {Pile[]} piles of `after` @param {(piles: Pile[]) => Layout} layOut
 * @returns {Map<string, Flight>} by card
 */
export function flightsBetween(plan, before, after, piles, layOut) {
  /** @type {Map<string, Flight>} */
  const flights = new Map();
  /** @type {Layout | undefined} */
  let finished;
  for (const [key, place] of after.places) {
    const was = before?.places.get(key);
    if (!before || !was || was.pile.id === place.pile.id) continue;
    const [from, to] = [plan.piles[was.pile.id], plan.piles[place.pile.id]];
    if (to.whole) {
      finished ??= layOut(withRunsBack(plan, piles, before));
      flights.set(key, { turn: place.index, via: finished.places.get(key) });
    } else if (from.whole) flights.set(key, { turn: (was.pile.cards.length - was.index - 1) / 2 });
    else if (from.row) flights.set(key, { turn: to.lane ?? 0 });
    else if (to.row) flights.set(key, { turn: (to.row - 1 - (from.lane ?? 0)) / 2 });
  }
  return flights;
}

/** The piles with each run that has just gone home still in its column. @param {Plan} plan @param {Pile[]} piles @param {Layout} before */
function withRunsBack(plan, piles, before) {
  const columnOf = (/** @type {Pile} */ { id, cards }) => {
    const was = plan.piles[id]?.whole && before.places.get(cards.at(-1) ?? "")?.pile.id;
    return was && plan.piles[was].lane !== undefined ? was : null;
  };
  return piles.map((pile) => {
    if (columnOf(pile)) return { ...pile, cards: [] };
    const runs = piles.filter((home) => columnOf(home) === pile.id);
    return {
      ...pile,
      cards: [...pile.cards, ...runs.flatMap(({ cards }) => [...cards].reverse())],
    };
  });
}
