/** What a game's judgements add up to, and the sentences that follow from those sums. */

import { list, t } from "../i18n.js";
import { theCard } from "../words.js";
import { costOf, firstLost, luckOf } from "./judge.js";
import { isChosen } from "./makers.js";
import { SUIT_SIGNS } from "./notation.js";

/** @import { Maker } from "../game/tree.js" */
/** @import { Judgement } from "../service/answers.js" */
/** @import { Judged } from "./judge.js" */

/** Whose sentences: those about a win, or about a challenge's goal. @typedef {"" | "goal."} Voice */

/** @typedef {{isWon: boolean, hasOtherLines: boolean}} Ending */

/** A smaller turn of luck is not worth telling, and may be no more than an estimate's noise. */
const NOTABLE = 0.05;
/** Unless the chance was slim, and it halved or doubled. */
const NOTABLE_WHEN_SLIM = 0.02;
/** Of the best chance held: slips that add up to less are not worth telling. */
const SLIPS = 0.25;
/** Choices that mattered, all made well, before a player is praised. */
const EVIDENCE = 3;
/** A row of Spider's turns up more cards than a sentence can name. */
export const MOST_NAMED = 3;

/** @param {Judgement} judgement */
export function isNotable(judgement) {
  const { played, after } = judgement;
  if (played === null || after === null) return false;
  const isSlim = 2 * Math.min(played, after) <= Math.max(played, after);
  return Math.abs(luckOf(judgement)) >= (isSlim ? NOTABLE_WHEN_SLIM : NOTABLE);
}

/** @param {Judgement[]} moves @param {(move: Judgement) => number} measure */
const sumOf = (moves, measure) => moves.reduce((sum, move) => sum + measure(move), 0);

/** @param {Judgement[]} moves @param {(move: Judgement) => number} measure @returns {Judgement | undefined} */
function greatest(moves, measure) {
  return moves.filter((move) => measure(move) > 0).sort((a, b) => measure(b) - measure(a))[0];
}

/** @param {Judged} review @param {Maker[]} makers of each move */
export function sumsOf({ judgements, isWhole }, makers) {
  const chosen = judgements.filter(({ number }) => isChosen(makers[number - 1]));
  const mistakes = chosen.filter(({ better }) => better);
  return {
    chosen,
    mistakes,
    given: sumOf(chosen, costOf),
    luck: sumOf(judgements, luckOf),
    isWeighed: judgements.some(({ hidden, before }) => hidden && before !== null),
    /** With a move undecided, neither "no mistake" nor the shares of play and luck are known. */
    isDecided: isWhole && chosen.every(({ before, played }) => before !== null && played !== null),
  };
}

/** The moves before the one that a review opens at. It is never a lost position, if any is not. @param {Judged} review @param {Maker[]} makers */
export function turningPoint(review, makers) {
  const isOpen = (/** @type {Judgement} */ { number }) => number - 1 <= (review.last_winnable ?? 0);
  const mistakes = sumsOf(review, makers).mistakes.filter(isOpen);
  const telling = mistakes.find(({ loses }) => loses) ?? greatest(mistakes, costOf);
  if (telling) return telling.number - 1;
  return review.last_winnable === makers.length ? 0 : (review.last_winnable ?? 0);
}

/** @param {Judgement} judgement */
function cardsOf({ turned }) {
  const cards = turned.map((card) =>
    /\d|T/.test(card[0]) ? t(`rank.the.${card[0]}`) + SUIT_SIGNS[card[1]] : theCard(card),
  );
  return {
    cards: cards.length > MOST_NAMED ? t("luck.manyCards") : list(cards),
    count: cards.length,
  };
}

/** What is proven. @param {Judged} review @param {Maker[]} makers @param {Voice} voice @param {boolean} isWon */
function outcomeText(review, makers, voice, isWon) {
  const { verdict, losing_move: number, last_winnable } = review;
  if (isWon) return t(`review.${voice}wonIn`, { count: makers.length });
  if (verdict === "unwinnable") return t(`review.${voice}lostDeal`);
  if (number !== null) {
    if (!isChosen(makers[number - 1])) return t("review.lostWithHelp", { number });
    const losing = review.judgements[number - 1];
    const isUnseen = losing?.hidden && losing.played !== null && !losing.better;
    return t(isUnseen ? "review.lostUnseen" : `review.${voice}lostAt`, { number });
  }
  if (last_winnable === null) return t("review.unknown");
  if (last_winnable === makers.length) return t(`review.${voice}fine`);
  const lost = firstLost(review);
  if (lost !== null && !voice)
    return t("review.lostBetween", { from: last_winnable + 1, to: lost });
  return t(`review.${voice}partly`, { count: last_winnable });
}

/** What could be seen. @param {Judged} review @param {Maker[]} makers @param {Ending} ending */
function playText(review, makers, { isWon, hasOtherLines }) {
  const faultless = t(hasOtherLines ? "play.faultlessLine" : "play.faultless");
  const { judgements } = review;
  const { chosen, mistakes, given, luck, isWeighed, isDecided } = sumsOf(review, makers);
  const [count, isLost] = [mistakes.length, firstLost(review) !== null];
  if (!makers.some(isChosen)) return makers.length > 0 && !review.losing_move && t("play.none");
  if (!isWeighed) return isDecided && !isLost && count === 0 && faultless;
  if (!isDecided) return count > 0 ? t("play.mistakes", { count }) : t("play.undecided");
  if (count > 0) {
    if (!isLost || review.verdict === "unwinnable") return t("play.mistakes", { count });
    return t(given >= -luck ? "play.mostlyPlay" : "play.mostlyLuck", { count });
  }
  if (given > SLIPS * Math.max(...judgements.map(({ before }) => before ?? 0))) {
    return t("play.slips", { number: greatest(chosen, costOf)?.number ?? 1 });
  }
  // Moves that were taken back may have been mistakes, and may have shown hidden cards.
  if (hasOtherLines || chosen.filter(({ crucial }) => crucial).length < EVIDENCE) return faultless;
  const notable = judgements.filter(isNotable);
  const turn = greatest(notable, (move) => (isWon ? luckOf(move) : -luckOf(move)));
  if (!turn || (!isWon && !isLost) || luck > 0 !== isWon) return t("play.well");
  return t(isWon ? "play.lucky" : "play.unlucky", cardsOf(turn));
}

/** @param {Judged} review of a whole game @param {Maker[]} makers @param {Voice} voice @param {Ending} ending */
export function summaryOf(review, makers, voice, ending) {
  const sentences = [
    outcomeText(review, makers, voice, ending.isWon),
    playText(review, makers, ending),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The two sums, in points of chance. @param {Judged} review @param {Maker[]} makers */
export function sumsText(review, makers) {
  const { chosen, given, luck, isWeighed, isDecided } = sumsOf(review, makers);
  if (!isWeighed || !isDecided || chosen.length === 0) return "";
  /** @param {number} share */
  const points = (share) =>
    `${share <= -0.005 ? "−" : share >= 0.005 ? "+" : ""}${Math.round(100 * Math.abs(share))}`;
  // A hint that reads the hidden cards may give up chance, which luck then seems to give back.
  const help = sumOf(review.judgements, costOf) - given;
  const sums = { play: points(-given), help: points(-help), luck: points(luck) };
  return t(help >= 0.005 ? "play.sumsWithHelp" : "play.sums", sums);
}
