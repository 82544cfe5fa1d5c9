/** The review with every card face up: the move that lost the game, or how a win compares with par. */

import { element } from "../dom.js";
import { withFaces } from "../game/piles.js";
import { goalOf, movesOf, requestFor } from "../game/record.js";
import { t } from "../i18n.js";
import { ask } from "../service/client.js";
import { moveText, reasonText, theCard } from "../words.js";
import { involvedIn, Timeline } from "./timeline.js";

/** @import { Position, Reason, Step, Verdict } from "../service/answers.js" */

/**
 * @typedef {object} Review
 * @property {Verdict} verdict of the deal
 * @property {number | null} losing_move
 * @property {number | null} last_winnable
 * @property {{move: string, twin: string | null} | null} better
 * @property {Reason | null} reason
 * @property {boolean} [won] the game ended in a win, or met its goal
 */

/** Whose sentences: those about a win, or about a challenge's goal. @typedef {"" | "goal."} Voice */

/** @type {Review} */
const UNKNOWN = {
  verdict: "unknown",
  losing_move: null,
  last_winnable: null,
  better: null,
  reason: null,
};

/** @param {Review} review @returns {number | null} the first position proven lost */
const firstLost = ({ verdict, losing_move }) => (verdict === "unwinnable" ? 0 : losing_move);

/** @param {Voice} voice @param {Review} review @param {number} total moves played */
function headline(voice, { verdict, losing_move, last_winnable }, total) {
  if (verdict === "unwinnable") return t(`review.${voice}lostDeal`);
  if (losing_move !== null) return t(`review.${voice}lostAt`, { number: losing_move });
  if (last_winnable === null) return t("review.unknown");
  return last_winnable === total
    ? t(`review.${voice}fine`)
    : t(`review.${voice}partly`, { count: last_winnable });
}

/** A loss by drawing has no short proof, but the better move names what was passed over. @param {Review} review @param {string[]} moves @returns {Review} */
function withDrawExplained(review, moves) {
  const { reason, losing_move, better } = review;
  const cards = better?.move.match(/[2-9TJQKA][cdhs]/g);
  const drew = ["draw", "recycle"].includes(moves[(losing_move ?? 0) - 1]);
  if (reason || !drew || !cards) return review;
  return { ...review, reason: { code: "drew_too_far", cards, values: {} } };
}

/** @param {Voice} voice @param {Review} review @param {number} index @param {Position} position @param {Step | undefined} step */
function narrate(voice, review, index, position, step) {
  const { won, better, reason, losing_move, last_winnable } = review;
  const lines = step ? [moveText(step, "played")] : [];
  /** @type {import("./diagram.js").Marks} */
  let marks = { partner: involvedIn(step) };
  if (index + 1 === losing_move) {
    const instead = position.legal_moves.find(({ move }) => move === better?.move);
    const twin = better?.twin;
    marks = {
      proof: involvedIn(step),
      hinted: twin ? withFaces(position.piles, [twin]) : involvedIn(instead),
    };
    if (twin) {
      lines.push(
        t(`review.${voice}twin`, { rank: t(`rank.name.${twin[0]}`), card: theCard(twin) }),
      );
    } else if (instead)
      lines.push(t(`review.${voice}better`, { advice: moveText(instead, "advice") }));
  } else if (index === firstLost(review)) {
    marks = { proof: withFaces(position.piles, reason?.cards) };
    // Where a better move is named, that says more than "every line was tried".
    const why = reason || !better ? reasonText(reason) : "";
    lines.splice(0, 1, t(`review.${voice}why`, { reason: why }).trim());
  } else if (!step && won) lines.push(t(`review.${voice}won`));
  else if (index <= (last_winnable ?? -1)) lines.push(t(`review.${voice}winnable`));
  else if (index > (firstLost(review) ?? index)) lines.push(t(`review.${voice}lost`));
  return { words: lines.map((line) => element("p", {}, line)), marks };
}

/** Solid where the game is proven winnable, striped where it is proven lost. @param {Timeline} timeline @param {Review} review @param {number} total */
function paintTrack({ track, list }, review, total) {
  const along = (/** @type {number} */ index) => `${(100 * index) / Math.max(1, total)}%`;
  const { losing_move, last_winnable } = review;
  track.style.setProperty("--winnable", along(last_winnable ?? 0));
  if (firstLost(review) !== null) track.style.setProperty("--lost", along(last_winnable ?? 0));
  if (losing_move === null) return;
  track.append(element("span", { class: "flag", "aria-hidden": "true" }));
  list.flag(losing_move - 1, t("review.losingMove"));
}

/** @param {import("../game/record.js").GameRecord} record @returns {import("../dialogs/review.js").Reviewer} */
export function openReview(record) {
  const total = movesOf(record).length;
  const voice = record.challenge ? "goal." : "";
  let review = UNKNOWN;
  const timeline = new Timeline(requestFor(record), (...here) =>
    narrate(voice, withDrawExplained(review, movesOf(record)), ...here),
  );
  return {
    timeline,
    async run(signal) {
      review = record.won
        ? { ...UNKNOWN, verdict: "winnable", last_winnable: total, won: true }
        : await ask("searches", "review", { ...requestFor(record), ...goalOf(record) }, signal);
      paintTrack(timeline, review, total);
      if (record.won) return { summary: t(`review.${voice}wonIn`, { count: total }) };
      await timeline.goTo(timeline.index || (review.last_winnable ?? 0));
      return {
        summary: headline(voice, review, total),
        isHopeless: review.verdict === "unwinnable",
      };
    },
  };
}
