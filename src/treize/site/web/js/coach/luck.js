/** What the chance through a game comes to: its mistakes, its luck, and one sentence. */

import { list, percent, t } from "../i18n.js";
import { theCard } from "../words.js";
import { SUIT_SIGNS } from "./notation.js";

/** @import { LuckStep } from "../service/answers.js" */

/** @typedef {LuckStep & {before: number, played: number, after: number}} DecidedStep */

/** A smaller turn of luck is not worth telling, and may be no more than an estimate's noise. */
const NOTABLE = 0.05;
/** Unless the chance was slim, and it halved or doubled. */
const NOTABLE_WHEN_SLIM = 0.02;

/** No search gave up on it. @param {LuckStep} step @returns {step is DecidedStep} */
export const isDecided = (step) => ![step.before, step.played, step.after].includes(null);

/** What a mistake gave up. A gap within the estimate's error is none. @param {LuckStep} step */
export const costOf = ({ better, before, played }) =>
  better && before !== null && played !== null ? before - played : 0;

/** What the turned cards gave, or below 0 took. @param {LuckStep} step */
export const luckOf = ({ turned, played, after }) =>
  turned.length > 0 && played !== null && after !== null ? after - played : 0;

/** @param {LuckStep} step */
export function isNotable(step) {
  if (!isDecided(step)) return false;
  const isSlim = 2 * Math.min(step.played, step.after) <= Math.max(step.played, step.after);
  return Math.abs(luckOf(step)) >= (isSlim ? NOTABLE_WHEN_SLIM : NOTABLE);
}

/** @param {LuckStep[]} steps @param {(step: LuckStep) => number} measure */
const sumOf = (steps, measure) => steps.reduce((sum, step) => sum + measure(step), 0);

/** @template {LuckStep} S @param {S[]} steps @param {(step: S) => number} measure @returns {S | undefined} */
function greatest(steps, measure) {
  return steps.filter((step) => measure(step) > 0).sort((a, b) => measure(b) - measure(a))[0];
}

/** The costliest mistake, or else the worst luck. @param {LuckStep[]} steps */
export function turningPoint(steps) {
  return greatest(steps, costOf) ?? greatest(steps, (step) => -luckOf(step));
}

/** "the 9♣ at move 14". @param {LuckStep} step */
function blameOf({ turned, number }) {
  const cards = turned.map((card) =>
    /\d|T/.test(card[0]) ? t(`rank.the.${card[0]}`) + SUIT_SIGNS[card[1]] : theCard(card),
  );
  return { cards: list(cards), count: cards.length, number };
}

/** @param {LuckStep[]} steps of a whole game @param {"won" | "lost" | "playing"} outcome */
export function summaryOf(steps, outcome) {
  // With a move undecided, neither "no mistake" nor the shares of play and luck are known.
  if (!steps.every(isDecided)) return t("review.unknown");
  const [mistake, last] = [greatest(steps, costOf), steps[steps.length - 1]];
  const blow = greatest(steps, (step) => -luckOf(step));
  const gift = greatest(steps.filter(isNotable), luckOf);
  const slip = mistake && {
    number: mistake.number,
    from: percent(mistake.before, mistake.exact),
    to: percent(mistake.played, mistake.exact),
  };
  if (outcome === "playing") {
    const chance = percent(last.after, last.exact);
    return slip ? t("luck.slipSoFar", { ...slip, chance }) : t("luck.fineSoFar", { chance });
  }
  if (outcome === "won") {
    if (slip) return t("luck.wonAnyway", slip);
    return gift ? t("luck.wonWithLuck", blameOf(gift)) : t("luck.won");
  }
  if (!slip) return blow && isNotable(blow) ? t("luck.unlucky", blameOf(blow)) : t("luck.slowly");
  const isLuckWorse = blow && -sumOf(steps, luckOf) > sumOf(steps, costOf);
  return isLuckWorse ? t("luck.mostlyLuck", slip) : t("luck.mostlyPlay", slip);
}
