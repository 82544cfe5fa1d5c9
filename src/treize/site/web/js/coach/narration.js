/** What a review says of one position and the move made there, and which cards it marks. */

import { element } from "../dom.js";
import { namedBy, withFaces } from "../game/piles.js";
import { chancesApart, chanceText, sentence, t } from "../i18n.js";
import { moveText, reasonText, theCard, theCards } from "../words.js";
import { firstLost, luckOf } from "./judge.js";
import { isChosen } from "./makers.js";
import { isNotable, MOST_NAMED } from "./summary.js";
import { involvedIn } from "./timeline.js";

/** @import { Maker } from "../game/tree.js" */
/** @import { Judgement, Position, Step } from "../service/answers.js" */
/** @import { Marks } from "./diagram.js" */
/** @import { Judged } from "./judge.js" */
/** @import { Voice } from "./summary.js" */

/** @param {string | null} text @param {string} [mark] */
const line = (text, mark) =>
  text && element("p", {}, mark && element("i", { class: `mark ${mark}` }), text);

/** @param {Position} position @param {string | null | undefined} word */
const stepOf = ({ legal_moves }, word) => legal_moves.find(({ move }) => move === word);

/** What would have kept the win. @param {Judgement} judgement @param {Position} position @param {Voice} voice */
function keepingText({ keeps, hidden, played }, position, voice) {
  const step = stepOf(position, keeps?.move);
  if (!step) return null;
  const advice = moveText(step, "advice");
  if (hidden && played !== null) return t("review.asTheyLay", { advice });
  if (!keeps?.twin) return t(`review.${voice}better`, { advice });
  const twin = { rank: t(`rank.name.${keeps.twin[0]}`), card: theCard(keeps.twin) };
  return t(`review.${voice}twin`, twin);
}

/** @param {Judgement} judgement */
function luckLine(judgement) {
  if (!isNotable(judgement)) return null;
  const [from, to] = chancesApart(judgement.played ?? 0, judgement.after ?? 0, judgement.exact);
  const kind = luckOf(judgement) > 0 ? "lucky" : "unlucky";
  const { turned } = judgement;
  const cards = turned.length > MOST_NAMED ? t("luck.manyCards") : theCards(turned);
  return line(sentence(`luck.turn.${kind}`, { from, to, cards }), kind);
}

/** Where the game stands after so many moves. @param {Judged} review @param {number} index @param {Voice} voice */
function standingText(review, index, voice) {
  const { judgements, last_winnable } = review;
  const [next, last] = [judgements[index], judgements[index - 1]];
  const chance = next ? next.before : (last?.after ?? null);
  const isLost = index >= (firstLost(review) ?? Number.POSITIVE_INFINITY);
  const { hidden, exact } = next ?? last ?? {};
  if (hidden && chance !== null && (chance > 0 || !isLost)) {
    const values = { chance: chanceText(chance, exact, false) };
    return t(isLost ? "luck.seemed" : exact ? "luck.chance" : "luck.estimate", values);
  }
  if (isLost) return t(`review.${voice}lost`);
  return index <= (last_winnable ?? -1) ? t(`review.${voice}winnable`) : t("luck.undecided");
}

/**
 * @param {Judged | null} review @param {Maker[]} makers @param {Voice} voice
 * @param {number} index @param {Position} position @param {Step | undefined} step
 */
export function narrate(review, makers, voice, index, position, step) {
  const by = makers[index];
  const label = step && !isChosen(by) ? ` ${t(`review.by.${by}`)}` : "";
  const played = line(step ? moveText(step, "played") + label : null);
  /** @type {Marks} */
  let marks = { partner: involvedIn(step) };
  if (!review) return { words: [played], marks };
  if (!step && position.won) return { words: [line(t(`review.${voice}won`))], marks };

  const judgement = review.judgements[index];
  const words = [];
  if (index === firstLost(review) && review.reason) {
    marks = { proof: namedBy(position.piles, review.reason) };
    words.push(line(t(`review.${voice}why`, { reason: reasonText(review.reason) })));
  }
  const better = judgement && isChosen(by) ? stepOf(position, judgement.better) : undefined;
  if (better && judgement.hidden) {
    const [from, to] = chancesApart(judgement.before ?? 0, judgement.played ?? 0, judgement.exact);
    words.push(
      line(t("luck.mistake", { from, to, advice: moveText(better, "advice") }), "mistake"),
    );
  }
  if (judgement?.loses) {
    const isSaid = judgement.hidden && better?.move === judgement.keeps?.move;
    const text = isSaid ? t("review.thatKept") : keepingText(judgement, position, voice);
    words.push(line(text, better && !judgement.hidden ? "mistake" : ""));
  }
  const instead = better ?? stepOf(position, judgement?.keeps?.move);
  if (instead) {
    const twin = instead.move === judgement.keeps?.move && judgement.keeps.twin;
    const hinted = twin ? withFaces(position.piles, [twin]) : involvedIn(instead);
    marks = { proof: involvedIn(step), hinted };
  }
  if (judgement && words.length < 2) words.push(luckLine(judgement));
  if (!words.some(Boolean)) words.push(line(standingText(review, index, voice)));
  return { words: [played, ...words], marks };
}
