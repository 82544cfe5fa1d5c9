// Lays out a deal from the export's word on where each place in the deck lies. The shuffles are
// those of core/deals.py, and tests/js/first-table.test.js holds every table to Python's.

/** @import { Pile, Position } from "./answers.js" */

/** A place in the deck, among the cards not set apart; or the id of one that is. @typedef {number | string} Source */
/**
 * @typedef {object} Dealing
 * @property {string} pack
 * @property {number} microsoftBelow deals under this number are Microsoft's
 * @property {(Omit<Pile, "cards"> & {cards: Source[]})[]} piles
 * @property {Source[]} playable those that are so in every deal
 */
/** @typedef {Dealing & Pick<Position, "rules" | "table" | "score" | "streak" | "passes_left">} Opening */

/** @param {bigint} value */
const wrapped = (value) => BigInt.asUintN(64, value);

/** Fisher-Yates from the front, driven by SplitMix64. @param {number} number @param {string[]} pack */
function shuffledDeck(number, pack) {
  const cards = [...pack];
  let state = BigInt(number);
  for (let place = 0; place < cards.length - 1; place++) {
    state = wrapped(state + 0x9e3779b97f4a7c15n);
    let mixed = wrapped((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = wrapped((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    const high = (mixed ^ (mixed >> 31n)) >> 32n;
    const other = place + Number((high * BigInt(cards.length - place)) >> 32n);
    [cards[place], cards[other]] = [cards[other], cards[place]];
  }
  return cards;
}

/** Picks by the C runtime's `rand`; the last card fills each gap. @param {number} number @param {string[]} pack */
function microsoftDeck(number, pack) {
  const cards = [...pack];
  let state = number;
  return pack.map(() => {
    state = (Math.imul(state, 214013) + 2531011) >>> 0;
    const pick = ((state >>> 16) & 0x7fff) % cards.length;
    const card = cards[pick];
    cards[pick] = cards[cards.length - 1];
    cards.pop();
    return card;
  });
}

/** Null if these are not the pack's cards. @param {Dealing} dealing @param {{deal?: number | null, deck?: string | null}} start */
function deckOf({ pack, microsoftBelow }, { deal, deck }) {
  const cards = pack.split(" ");
  if (deal) return (deal < microsoftBelow ? microsoftDeck : shuffledDeck)(deal, cards);
  const given = deck?.split(" ") ?? [];
  return `${[...given].sort()}` === `${cards.sort()}` ? given : null;
}

/** A later twin is `7h.2`. @param {string[]} deck */
function withIds(deck) {
  /** @type {Record<string, number>} */
  const met = {};
  return deck.map((card) => {
    met[card] = (met[card] ?? 0) + 1;
    return met[card] > 1 ? `${card}.${met[card]}` : card;
  });
}

/**
 * As much of the first position as the table draws. It has no moves: those wait for the rules.
 * @param {Opening} opening @param {{deal?: number | null, deck?: string | null}} start
 * @returns {Position | null}
 */
export function openingTable(opening, start) {
  const deck = deckOf(opening, start);
  if (!deck) return null;
  const { pack: _, microsoftBelow: __, piles, playable, ...drawn } = opening;
  const apart = piles.flatMap(({ cards }) => cards);
  const dealt = withIds(deck).filter((card) => !apart.includes(card));
  const cardAt = (/** @type {Source} */ at) => (typeof at === "number" ? dealt[at] : at);
  return /** @type {Position} */ ({
    ...drawn,
    deck: deck.join(" "),
    piles: piles.map((pile) => ({ ...pile, cards: pile.cards.map(cardAt) })),
    playable: playable.map(cardAt),
    covered_by: {},
    legal_moves: /** @type {Position["legal_moves"]} */ ([]),
  });
}
