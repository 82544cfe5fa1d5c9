/** The review of the game on the table. Where cards were hidden, it starts from what could be seen. */

import { bestOf } from "../coach/best.js";
import { fairReview } from "../coach/fair-review.js";
import { goalText } from "../coach/goals.js";
import { openReview } from "../coach/open-review.js";
import { parText } from "../coach/par.js";
import { prepare, whileOpen } from "../coach/parts.js";
import { scoreText } from "../coach/score.js";
import { config } from "../config.js";
import { button, element } from "../dom.js";
import { isGiven, lineOf, movesOf } from "../game/record.js";
import { t } from "../i18n.js";
import { report } from "../page/troubles.js";
import { isAbort } from "../service/client.js";
import { markSeen } from "../storage/seen.js";
import { settings } from "../storage/settings.js";
import { openDialog } from "./dialog.js";

/** @import { App } from "../page/app.js" */

/**
 * One way to judge a game.
 * @typedef {object} Reviewer
 * @property {import("../coach/timeline.js").Timeline} timeline
 * @property {HTMLElement} [legend]
 * @property {(signal: AbortSignal, onProgress: (part: number) => void) =>
 *   Promise<{summary: string, isHopeless?: boolean}>} run
 */

/** The moves against par and the score against the best, or a challenge's goal. @param {App} app @param {AbortSignal} signal */
async function measuresText({ session }, signal) {
  const { record, position } = session;
  if (record.challenge) return t("review.goal", { goal: goalText(record.game, record.challenge) });
  const best = await bestOf(record, signal);
  const score =
    settings.showScore &&
    position.score !== null &&
    scoreText(position.score, best.score, record.won);
  return [record.won && parText(record, best.par), score].filter(Boolean).join(" ");
}

/** @param {App} app @param {boolean} peeks */
async function show(app, peeks) {
  const { session } = app;
  const { record, position } = session;
  const game = config.games[record.game];
  const canChoose = position.hides && game.hasChances && !record.challenge;
  const isFair = canChoose && !peeks;
  const reviewer = isFair ? fairReview(record, app.deadEnd.isTold) : openReview(record);
  const { timeline, legend } = reviewer;
  const dialog = openDialog("review", t("review.title"));
  const signal = whileOpen(dialog);
  if (canChoose) {
    const other = button(t(peeks ? "review.asSeen" : "review.faceUp"), () => show(app, !peeks));
    other.classList.add("viewpoint");
    dialog.querySelector("h2")?.after(other);
  }

  const verdict = element("span", { class: "verdict" }, t("review.thinking"));
  const measures = element("span", { class: "measures" });
  const progress = element("progress", { "aria-label": t("review.thinking") });
  const summary = element("p", { class: "summary", role: "status" }, verdict, " ", measures);
  const playOn = () => {
    const { index } = timeline;
    dialog.close();
    return session.act(() => index < movesOf(record).length && session.rewind(index));
  };
  const showMe = button(t("show.title"), () => playOn().then(() => app.open("show-me")));
  timeline.fill(dialog, summary, button(t("review.playOn"), playOn, "primary"), showMe);
  summary.after(progress);
  if (legend) dialog.querySelector(".timeline")?.after(legend);
  timeline.goTo(0);

  try {
    const found = await reviewer.run(signal, (part) => progress.setAttribute("value", `${part}`));
    progress.remove();
    verdict.textContent = found.summary;
    if (found.isHopeless && game.measures.includes("cards"))
      showMe.replaceWith(button(t("line.title"), () => app.open("best-line")));
    measures.textContent = await measuresText(app, signal);
  } catch (error) {
    if (isAbort(error)) return;
    dialog.close();
    report(error);
  }
}

/** @param {App} app */
export async function open(app) {
  await Promise.all([prepare(), app.session.act(() => null)]);
  const { record, position } = app.session;
  // It lists every move, so it gives away those that are not the player's.
  if (lineOf(record).some(({ by }) => isGiven(by) && by !== "lesson")) {
    markSeen(record.game, position.deck);
  }
  await show(app, false);
}
