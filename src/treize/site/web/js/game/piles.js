/** The piles as the page holds them between two answers of the service. */

/** @import { Landing, Pile, Plan, Reason, Step } from "../service/answers.js" */

export const UNKNOWN = "??";

/** What is printed on a card: "7h" for "7h", and for its twin "7h.2". @param {string} card */
export function faceOf(card) {
  return card.slice(0, 2);
}

/** The cards that bear these faces, which is all that a proof names. @param {Pile[]} piles @param {string[]} [faces] */
export function withFaces(piles, faces = []) {
  return piles.flatMap(({ cards }) =>
    cards.flatMap((card) => (card && faces.includes(faceOf(card)) ? card : [])),
  );
}

/** Where cards have twins, a move begins with the number of its column. @param {string} move */
export function sourceOf(move) {
  return /^\d+(?=[.:])/.exec(move)?.[0];
}

/** The cards that a reason names. One about a move means no twin elsewhere. @param {Pile[]} piles @param {Reason | null} [reason] */
export function namedBy(piles, reason) {
  const from = sourceOf(reason?.values.move ?? "");
  if (!from) return withFaces(piles, reason?.cards);
  const column = pileAt(piles, `column-${from}`);
  const cards = column?.cards.filter((_, index) => !column.hidden.includes(index)) ?? [];
  return column ? withFaces([{ ...column, cards }], reason?.cards) : [];
}

/** A step's own transfer, and those that follow it. @param {Step} step @returns {Landing[]} */
export function transfersOf(step) {
  return [step, ...step.then];
}

/**
 * The piles once a step's cards have moved. The service said which cards and where to.
 * @param {Plan} plan @param {Pile[]} piles @param {Step} step @returns {Pile[]}
 */
export function afterStep(plan, piles, step) {
  const transfers = transfersOf(step);
  // Which of the unknown cards moved is left for the service to say.
  if (transfers.some(({ cards }) => cards.includes(UNKNOWN))) return piles;
  return transfers.reduce((now, transfer) => afterTransfer(plan, now, transfer), piles);
}

/** @param {Plan} plan @param {Pile[]} piles @param {Landing} transfer @returns {Pile[]} */
function afterTransfer(plan, piles, { cards: moving, to, reveals }) {
  return piles.map((pile) => {
    const spread = plan.piles[pile.id];
    const stays = (/** @type {string | null} */ card) => !card || !moving.includes(card);
    const cards = spread?.places
      ? pile.cards.map((card) => (stays(card) ? card : null))
      : pile.cards.filter(stays);
    const down = [...pile.hidden];
    for (const card of spread && pile.id === to ? moving : []) {
      if (spread.face_down) down.push(cards.length);
      cards.push(card);
    }
    const hidden = down.filter((at) => {
      const card = cards[at];
      return card === UNKNOWN || (card && !reveals.includes(card));
    });
    return { ...pile, cards, hidden };
  });
}

/** @param {Pile[]} piles @param {string} card */
export function pileOf(piles, card) {
  return piles.find((pile) => pile.cards.includes(card));
}

/** The pile with this id, or the one that holds this card. @param {Pile[]} piles @param {string} name */
export function pileAt(piles, name) {
  return piles.find((pile) => pile.id === name || pile.cards.includes(name));
}

/** A place's own name, such as "column-3:0". @param {Pile} pile @param {number} index */
export function placeId(pile, index) {
  return `${pile.id}:${index}`;
}

/** @param {Plan} plan @param {Pile[]} piles @returns {number | null} null where no rows are dealt */
export function rowsLeft(plan, piles) {
  const stock = piles.find(({ id }) => plan.piles[id]?.row);
  return stock ? Math.ceil(stock.cards.length / (plan.piles[stock.id].row ?? 1)) : null;
}

/** @param {Step} step */
export function dealsRow(step) {
  return turnsStock(step) && step.to.startsWith("column");
}

/** @param {Step} step */
export function turnsStock(step) {
  return step.tap === "stock";
}
