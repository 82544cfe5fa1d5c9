/** The review from what the player could see: the chance at each move, the mistakes and the luck. */

import { element } from "../dom.js";
import { movesOf, requestFor } from "../game/record.js";
import { percent, sentence, t } from "../i18n.js";
import { ask } from "../service/client.js";
import { moveText, theCards } from "../words.js";
import { drawChances } from "./chance-chart.js";
import { isNotable, luckOf, summaryOf, turningPoint } from "./luck.js";
import { involvedIn, Timeline } from "./timeline.js";

/** @import { LuckStep, Position, Step } from "../service/answers.js" */

/** Few enough that the chart is seen to grow. */
const MOVES_PER_REQUEST = 8;

/** @param {string} kind @param {string} text */
const marked = (kind, text) => element("p", {}, element("i", { class: `mark ${kind}` }), text);

/** @param {number | null} chance @param {boolean} exact */
function chanceText(chance, exact) {
  if (chance === null) return t("luck.undecided");
  return t(exact ? "luck.chance" : "luck.estimate", { chance: percent(chance, exact) });
}

/** @param {LuckStep[]} steps @param {number} index @param {Position} position @param {Step | undefined} step */
function narrate(steps, index, position, step) {
  const judged = steps[index];
  if (!step) {
    const last = steps[index - 1];
    const text = position.won ? t("review.won") : last && chanceText(last.after, last.exact);
    return { words: [element("p", {}, text)], marks: {} };
  }
  /** @type {import("./diagram.js").Marks} */
  let marks = { partner: involvedIn(step) };
  const words = [element("p", {}, moveText(step, "played"))];
  if (!judged) return { words, marks };
  const [before, played, after] = [judged.before, judged.played, judged.after].map((chance) =>
    chance === null ? "" : percent(chance, judged.exact),
  );
  const better = position.legal_moves.find(({ move }) => move === judged.better);
  if (better) {
    marks = { proof: involvedIn(step), hinted: involvedIn(better) };
    const values = { from: before, to: played, advice: moveText(better, "advice") };
    words.push(marked("mistake", t("luck.mistake", values)));
  }
  if (isNotable(judged)) {
    const kind = luckOf(judged) > 0 ? "lucky" : "unlucky";
    const values = { from: played, to: after, cards: theCards(judged.turned) };
    words.push(marked(kind, sentence(`luck.turn.${kind}`, values)));
  }
  const chance = judged.played === null ? null : judged.before;
  if (words.length === 1) words.push(element("p", {}, chanceText(chance, judged.exact)));
  return { words, marks };
}

/** @param {import("../game/record.js").GameRecord} record @param {boolean} isLost as the player has been told @returns {import("../dialogs/review.js").Reviewer} */
export function fairReview(record, isLost) {
  const total = movesOf(record).length;
  /** @type {LuckStep[]} */
  const steps = [];
  const timeline = new Timeline(requestFor(record), (...here) => narrate(steps, ...here));
  timeline.track.classList.add("chances");
  timeline.track.ariaHidden = "true";
  const key = (/** @type {string} */ kind) =>
    element("span", {}, element("i", { class: `mark ${kind}` }), t(`luck.key.${kind}`));
  return {
    timeline,
    legend: element("p", { class: "key-line" }, ...["mistake", "lucky", "unlucky"].map(key)),
    async run(signal, onProgress) {
      if (total === 0) return { summary: t("luck.noMoves") };
      while (steps.length < total) {
        onProgress(steps.length / total);
        const part = { ...requestFor(record), first: steps.length + 1, count: MOVES_PER_REQUEST };
        /** @type {{steps: LuckStep[]}} */
        const answer = await ask("searches", "luck", part, signal);
        if (answer.steps.length === 0) return { summary: t("review.unknown") };
        steps.push(...answer.steps);
        drawChances(timeline.track, steps, total);
        for (const { number, better } of answer.steps) {
          if (better) timeline.list.flag(number - 1, t("luck.flag"));
        }
      }
      await timeline.goTo(timeline.index || (turningPoint(steps)?.number ?? 1) - 1);
      const { after, exact } = steps[total - 1];
      const isOver = isLost || (exact && after === 0);
      return { summary: summaryOf(steps, record.won ? "won" : isOver ? "lost" : "playing") };
    },
  };
}
