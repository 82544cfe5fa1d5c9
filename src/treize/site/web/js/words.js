/** Cards, piles, moves, rules and errors, in the player's words. */

import { presetName } from "./config.js";
import { faceOf, sourceOf, transfersOf, UNKNOWN } from "./game/piles.js";
import { hasText, language, list, sentence, t } from "./i18n.js";

/** @import { Rules } from "./config.js" */
/** @import { Fault, Pile, Plan, Reason, Step } from "./service/answers.js" */

export const RANKS = "A23456789TJQK";

/** What is printed in a card's corner. @param {string} card a card, or a rank alone */
export function rankLabel(card) {
  return card === UNKNOWN ? "?" : t(`rank.label.${card[0]}`);
}

/** @param {string} card @param {"name" | "the"} form of its rank */
function spoken(card, form) {
  const [rank, suit] = faceOf(card);
  return t("card.name", { rank: t(`rank.${form}.${rank}`), suit: t(`suit.${suit}`) });
}

/** "9 of clubs". @param {string} card */
export function cardName(card) {
  return card === UNKNOWN ? t("card.unknown") : spoken(card, "name");
}

/** "the 9 of clubs". @param {string} card */
export function theCard(card) {
  return card === UNKNOWN ? t("card.anUnknown") : spoken(card, "the");
}

/** @param {string[]} cards */
export function theCards(cards) {
  return list(cards.map(theCard));
}

/** @param {string} id such as "waste", "column-3" or "foundation-h2" */
export function pileName(id) {
  const [kind, which] = id.split("-");
  if (kind !== "foundation") return t(`pile.${kind}`, { which });
  const [suit, number] = which;
  return t(number ? "pile.laterFoundation" : "pile.foundation", {
    which: t(`suit.${suit}`),
    number,
  });
}

/** "row 3, place 2" where cards lie in rows, or else the pile. @param {{table: Plan}} position @param {Pile} pile @param {number} index */
export function placeName({ table }, pile, index) {
  const places = table.piles[pile.id]?.places;
  if (!places) return pileName(pile.id);
  const row = places[index][1];
  return t("place.row", {
    row: row + 1,
    place: index - places.findIndex((at) => at[1] === row) + 1,
  });
}

/**
 * @param {Step} step
 * @param {"played" | "advice"} voice "9 of clubs to column 3", or "Move the 9 of clubs to…"
 */
export function moveText(step, voice) {
  const { move, cards, to } = step;
  const [kind, which] = to.split("-");
  if (move !== "draw" && move !== "recycle") {
    const named = kind === "column" ? cards.slice(0, 1) : cards;
    const from = voice === "advice" && kind === "column" && sourceOf(move);
    if (from) return sentence("advice.fromColumn", { cards: theCards(named), from, which });
    if (voice === "advice" && kind === "column") {
      const values = { cards: theCards(named), onto: step.onto ? theCard(step.onto) : "" };
      return step.onto ? sentence("advice.onto", values) : sentence("advice.emptyColumn", values);
    }
    return sentence(`${voice}.${kind}`, { cards: theCards(named), which });
  }
  // A row is dealt to every column, and a run that it completes is no part of it.
  const drawn = transfersOf(step).filter((transfer) => transfer.to.startsWith(kind));
  const named = theCards(drawn.flatMap(({ cards }) => cards));
  return sentence(`${voice}.${kind === "column" ? "row" : move}`, { cards: named });
}

/** @param {string} game @param {Rules} rules */
export function rulesName(game, rules) {
  const preset = presetName(game, rules);
  return preset ? t(`preset.${preset}`) : t("rules.custom");
}

/** @param {{deal: number | null}} record */
export function dealName({ deal }) {
  return deal === null ? t("deal.own") : t("deal.number", { deal: `${deal}` });
}

/** @param {number} seconds */
export function clockText(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ value) => String(Math.floor(value)).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** "three", or the figure where the language has no word ready. @param {number} count */
function numberWord(count) {
  return hasText(`number.${count}`) ? t(`number.${count}`) : `${count}`;
}

/** "a 9". @param {number} rank from 1 */
const aRank = (rank) => t(`rank.a.${RANKS[rank - 1]}`);

/** "a or b". @param {string[]} items */
const either = (items) => new Intl.ListFormat(language, { type: "disjunction" }).format(items);

/** Two cards that wait for each other. @param {{card: string, needs: number}[]} ring */
function ringText([one, other]) {
  return sentence("reason.ring", {
    card: theCard(one.card),
    needs: aRank(one.needs),
    other_card: theCard(other.card),
    other_needs: aRank(other.needs),
  });
}

/** Why a position is lost. @param {Reason | null} reason */
export function reasonText(reason) {
  if (!reason) return t("reason.exhausted");
  const { code, cards, values } = reason;
  if (values.ring?.length > 0) return ringText(values.ring);
  const from = sourceOf(values.move ?? "");
  if (from) return t("reason.drew_past_column", { cards: theCards(cards), from });
  const cells = values.free || values.cells;
  /** @type {Record<string, string | number>} */
  const words = {
    card: cards.length > 0 ? theCard(values.card ?? cards[0]) : "",
    cards: theCards(cards),
    any_card: either(cards.map(theCard)),
    count: values.available ?? values.stock ?? cells,
    count_word: numberWord(values.count ?? cells),
    available_word: numberWord(values.available),
    needed_word: numberWord(values.needed),
  };
  for (const name of ["rank", "partner", "other_rank"]) {
    if (!values[name]) continue;
    words[`a_${name}`] = aRank(values[name]);
    words[`${name}s`] = t(`rank.many.${RANKS[values[name] - 1]}`);
  }
  for (const name of ["depth", "left"]) {
    const count = values[name];
    if (count) words[name] = t("reason.cards", { count, count_word: numberWord(count) });
  }
  if (values.lower) words.lower = theCard(values.lower);
  if (values.holders) words.holders = theCards(values.holders);
  if (values.neighbours) words.neighbours = either(values.neighbours.map(aRank));
  return sentence(`reason.${code}`, words);
}

/** What a hint is for. A purpose that would not persuade a player has no sentence. @param {Reason} purpose */
export function purposeText({ code, cards, values }) {
  if (!hasText(`purpose.${code}`)) return "";
  const rank = RANKS[values.rank - 1];
  return sentence(`purpose.${code}`, {
    cards: theCards(cards),
    count: values.count ?? values.rank, // a rank chooses the gender
    count_word: numberWord(values.count),
    column: values.column,
    rank: rank ? t(`rank.name.${rank}`) : "",
  });
}

/** The sentence for an error or a refused move. @param {Fault} fault */
export function faultText({ code, values }) {
  /** @type {Record<string, string | number>} */
  const words = { ...values };
  for (const name of ["card", "onto", "needed", "by", "doubled", "missing"]) {
    if (values[name]) words[name] = theCards([values[name]].flat());
  }
  const text = causeText(code, words);
  if (values.move !== undefined) return t("fault.inMove", { ...values, cause: text });
  return values.line ? t("fault.inLine", { line: values.line, cause: text }) : text;
}

/** @param {string} code @param {Record<string, string | number>} words */
function causeText(code, words) {
  if (code === "wrong_cards") {
    const faults = ["doubled", "missing"].filter((name) => words[name]);
    return faults.map((name) => t(`cards.${name}`, words)).join(" ");
  }
  return hasText(`error.${code}`) ? sentence(`error.${code}`, words) : t("fault.other", { code });
}
