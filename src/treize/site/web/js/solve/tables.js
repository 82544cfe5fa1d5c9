/** Whole tables for a draft: from a position of the service, or from an earlier version's draft. */

import { faceOf, UNKNOWN } from "../game/piles.js";
import { emptyTable } from "../storage/draft.js";
import { DOWN, GONE, packOf, slotAt } from "./cells.js";

/** @import { Pile, Position } from "../service/answers.js" */
/** @import { EarlierTable, Table } from "../storage/draft.js" */

/** A pile's slots, from the bottom up. @param {Pile} pile @param {boolean} inRows */
function slotsFor({ id, kind, cards, hidden }, inRows) {
  const { length } = cards;
  const down = { stock: length, waste: length - 1 }[kind] ?? (inRows ? 0 : hidden.length);
  return cards.map((_, at) =>
    at < down ? slotAt(id + DOWN, down - 1 - at) : slotAt(id, at - down),
  );
}

/** @param {Pile[]} piles @param {Position["table"]} plan @returns {Table & {slots: Record<string, string[]>}} */
function laidOut(piles, plan) {
  const table = { ...emptyTable(), slots: /** @type {Record<string, string[]>} */ ({}) };
  for (const pile of piles.filter(({ id }) => plan.piles[id])) {
    const { id, kind } = pile;
    const cards = kind === "foundation" ? pile.cards.slice(-1) : pile.cards;
    const inRows = Boolean(plan.piles[id].places);
    const slots = slotsFor({ ...pile, cards }, inRows);
    const cells = cards.map((card) => (card === UNKNOWN ? "" : (card ?? GONE)));
    const down = slots.filter((slot) => slot.includes(DOWN)).length;
    table.slots[id] = slots;
    table.piles[id + DOWN] = cells.slice(0, down).reverse();
    if (kind !== "stock") table.piles[id] = cells.slice(down);
    if (!inRows && ["column", "stock", "waste"].includes(kind)) {
      table.facts[id] = kind === "column" ? down : cards.length;
      table.down[id] = down;
    }
  }
  return table;
}

/** @param {Position} position @param {boolean} suits @returns {Table} */
export function tableOf(position, suits) {
  const { deck, passes_left: passes, score, streak } = position;
  const spelled = (/** @type {string | null} */ card) =>
    card && (suits || card === UNKNOWN ? faceOf(card) : card[0]);
  const piles = position.piles.map((pile) => ({ ...pile, cards: pile.cards.map(spelled) }));
  const { slots: _, ...table } = laidOut(piles, position.table);
  // A layout that gives no score has 0, which is not assumed here.
  const numbers = Object.entries({
    dealt: deck ? 1 : 0,
    passes,
    score: score || null,
    streak: streak || null,
  });
  const facts = Object.fromEntries(numbers.filter(([, value]) => value !== null));
  return { ...table, facts: { ...table.facts, ...facts } };
}

/** The table as it stands, to be the one entered, with a stock that nobody has counted. @param {import("./worksheet.js").Worksheet} sheet @param {Position} now */
export function afresh({ draft: { facts, stage }, suits }, now) {
  const table = tableOf(now, suits);
  Object.assign(table.facts, { dealt: 0, stock: null }, facts.passes === null && { passes: null });
  table.piles[`stock${DOWN}`] = [];
  return { ...table, stage };
}

/**
 * Its cards and moves are all kept. What it only assumed is asked for.
 * @param {EarlierTable} earlier @param {Position} dealt @returns {Table}
 */
export function tableFrom(earlier, dealt) {
  const deck = packOf(dealt);
  /** A deck's places as a position names their cards: "7h", then "7h.2". */
  const ids = deck.map((card, at) => {
    const twins = deck.slice(0, at).filter((other) => other === card).length;
    return twins > 0 ? `${card}.${twins + 1}` : card;
  });
  /** The slots that it had, by pile and from the bottom up. @type {Record<string, string[]>} */
  const had = {};
  const piles = dealt.piles.map((pile) => {
    if (earlier.cards) {
      const places = pile.cards.map((card) => ids.indexOf(card ?? ""));
      had[pile.id] = places.map((place) => slotAt("deck", place));
      return { ...pile, cards: places.map((place) => earlier.cards?.[place] ?? "") };
    }
    const cells = [...(earlier.piles?.[pile.id] ?? [])];
    had[pile.id] = cells.map((_, at) => slotAt(pile.id, at));
    if (pile.kind === "stock") for (const list of [cells, had.stock]) list.reverse();
    const down = cells.slice(0, -1).findLastIndex((cell) => /^[<?]/.test(cell)) + 1;
    const cards = cells.map((cell) => cell.replace("<", ""));
    return { ...pile, cards, hidden: [...cards.keys()].slice(0, down) };
  });
  const { slots, ...table } = laidOut(piles, dealt.table);
  const moved = Object.keys(slots).flatMap((id) => had[id].map((old, at) => [old, slots[id][at]]));
  const slotFor = Object.fromEntries(moved);
  table.played = earlier.played.map((move) =>
    move.replace(/\{(.*?)\}/g, (_, old) => `{${slotFor[old]}}`),
  );
  table.facts = { ...table.facts, ...earlier.notes, dealt: earlier.cards ? 1 : 0 };
  if (!earlier.cards && table.played.length === 0) {
    for (const { id, kind, cards } of piles) {
      if (cards.length === 0) delete table.piles[id];
      if (cards.length <= Number(kind === "waste")) delete table.facts[id];
    }
  }
  return table;
}
