/** Looks a gesture up among those that the service listed with its legal moves. */

import { pileAt, pileOf } from "./piles.js";

/** @import { Position, Step } from "../service/answers.js" */

/**
 * What a gesture comes to. It may be nothing at all.
 * @typedef {object} Outcome
 * @property {Step} [play]
 * @property {string} [onto] the pile that the player chose for it
 * @property {string | null} [select]
 * @property {string[]} [refuse] the gesture, for the service to explain
 * @property {string} [shake]
 */

/**
 * @typedef {object} Grip
 * @property {string | null} selected
 * @property {Step | null} hint the move that a hint is showing
 * @property {boolean} selects a tap picks a card up, rather than sends it to its best place
 * @property {string[]} [visited] the piles that taps on this card have just taken it from, in turn
 */

/** What a hint says to tap, in turn. @param {Step} step */
export function tapsFor(step) {
  return step.tap ? [step.tap] : Object.keys(step.drags);
}

/** The pile that a step takes its card to. A pair, a King and a draw have none. @param {Step} step */
export function destinationOf({ tap, cards, drags, to }) {
  return tap === cards[0] && tap in drags ? to : null;
}

/** @param {Position} position @param {string} name a card or a pile */
export function canPickUp({ playable, legal_moves }, name) {
  return playable.includes(name) || legal_moves.some((step) => name in step.drags);
}

/**
 * Where a card can be put: its partners, or piles.
 * @param {Position} position @param {string} card @param {(step: Step) => string} landingOf
 */
export function destinations({ legal_moves, table }, card, landingOf) {
  return legal_moves.flatMap((step) => {
    const places = step.drags[card] ?? [];
    if (!places.includes(step.to)) return places;
    return table.picking === "always" ? [] : landingOf(step);
  });
}

/** @param {Position} position @param {string} card @param {string} [onto] @returns {Outcome | undefined} */
function put({ legal_moves }, card, onto = "") {
  const play = legal_moves.find(({ drags }) => drags[card]?.includes(onto));
  return play && { play, onto };
}

/** On a card, or else on its pile. @param {Position} position @param {string} card @param {string} name */
function putNear(position, card, name) {
  return put(position, card, name) ?? put(position, card, pileOf(position.piles, name)?.id);
}

/**
 * The move that a hint is showing, for a tap on either of its ends.
 * @param {Position} position @param {string} name @param {Step} hint @returns {Outcome | undefined}
 */
export function hintedAt({ table, piles }, name, hint) {
  if (!destinationOf(hint)) return;
  // The table may show the card going to any cell.
  if (table.piles[name]?.alike && table.piles[hint.to].alike) return { play: hint, onto: name };
  const ends = [...hint.cards, hint.to, pileAt(piles, hint.to)?.cards.at(-1)];
  return ends.includes(name) ? { play: hint } : undefined;
}

/**
 * The best place that a card has not just been to; after those, the one that it left longest ago.
 * One empty column is enough for a round of taps.
 * @param {Position} position @param {string} name @param {string[]} visited
 */
function nextPlace({ piles, legal_moves }, name, visited) {
  const isEmpty = (/** @type {string} */ id) => pileAt(piles, id)?.cards.length === 0;
  const hadOne = visited.some(isEmpty) || pileOf(piles, name)?.cards[0] === name;
  const staleness = (/** @type {Step} */ { to }) => {
    const isIdle = visited.length > 0 && hadOne && to.startsWith("column") && isEmpty(to);
    return isIdle && !visited.includes(to) ? visited.length : visited.lastIndexOf(to);
  };
  const steps = legal_moves.filter(({ tap }) => tap === name);
  return steps.sort((a, b) => staleness(a) - staleness(b)).at(0);
}

/** @param {Position} position @param {string} name a card or a pile @param {Grip} grip @returns {Outcome} */
export function tapped(position, name, { selected, hint, selects, visited = [] }) {
  const { table, piles } = position;
  const play = hint?.tap === name ? hint : nextPlace(position, name, visited);
  const refusal = { refuse: [name], shake: name };
  if (table.piles[name]?.face_down) return play ? { play } : refusal;
  const home = pileOf(piles, name);

  if (table.picking === "always") {
    if (name === selected) return { select: null };
    const made = play ? { play } : selected && put(position, selected, name);
    if (made || !home) return made || {};
    if (!canPickUp(position, name)) return refusal;
    return selected ? { select: name, refuse: [selected, name] } : { select: name };
  }

  if (selected && name !== selected) {
    const made = putNear(position, selected, name);
    if (made) return made;
    const select = home && canPickUp(position, name) ? name : undefined;
    if (home === pileAt(piles, selected)) return { select };
    return { select, refuse: [selected, name], shake: select ? undefined : selected };
  }
  if (!home) return table.grows && pileAt(piles, name)?.hidden.length ? refusal : {};
  if (!play) return refusal;
  return selects && table.picking === "optional" && !selected ? { select: name } : { play };
}

/**
 * @param {Position} position @param {string} name what was carried
 * @param {string[]} over the cards and piles under it, the most overlapped first @returns {Outcome}
 */
export function dropped(position, name, over) {
  const made = over.map((onto) => putNear(position, name, onto)).find(Boolean);
  if (made || over.length === 0) return made ?? {};
  // A card that leaves by itself has nowhere in particular to be put.
  const play = position.legal_moves.find(({ tap, drags }) => tap === name && !drags[name]);
  if (play) return { play };
  return pileOf(position.piles, name) ? { refuse: [name, over[0]] } : {};
}
