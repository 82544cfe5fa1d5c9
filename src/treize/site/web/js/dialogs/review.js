/** The review of a game: each move's judgement, what they add up to, and the way back to a win. */

import { againstBest, bestOf } from "../coach/best.js";
import { drawChances } from "../coach/chance-chart.js";
import { goalText } from "../coach/goals.js";
import { firstLost, judge } from "../coach/judge.js";
import { firstAlike, makersTo } from "../coach/makers.js";
import { narrate } from "../coach/narration.js";
import { parText } from "../coach/par.js";
import { prepare, whileOpen } from "../coach/parts.js";
import { practiceOffer } from "../coach/practice-offer.js";
import { summaryOf, sumsOf, sumsText, turningPoint } from "../coach/summary.js";
import { Timeline } from "../coach/timeline.js";
import { config } from "../config.js";
import { button, element } from "../dom.js";
import { goBackTo } from "../game/dealer.js";
import { isGiven, lineOf, movesOf, requestFor } from "../game/record.js";
import { t } from "../i18n.js";
import { report } from "../page/troubles.js";
import { ask, isAbort } from "../service/client.js";
import { markSeen } from "../storage/seen.js";
import { settings } from "../storage/settings.js";
import { openDialog } from "./dialog.js";

/** @import { Judged } from "../coach/judge.js" */
/** @import { GameRecord } from "../game/record.js" */
/** @import { Maker } from "../game/tree.js" */
/** @import { App } from "../page/app.js" */
/** @import { Position } from "../service/answers.js" */

/** The moves against par and the score against the best, or a challenge's goal. @param {GameRecord} record @param {Position} position @param {AbortSignal} signal */
async function measuresText(record, position, signal) {
  if (record.challenge) return t("review.goal", { goal: goalText(record.game, record.challenge) });
  const best = await bestOf(record, signal);
  const score =
    settings.showScore &&
    position.score !== null &&
    againstBest(record, position.score, best.score);
  return [record.won && parText(record, best.par), score].filter(Boolean).join(" ");
}

/** Solid where the game is proven winnable and striped where it is lost, under the chances. @param {Timeline} timeline @param {Judged} review @param {Maker[]} makers */
function paintTrack({ track, list }, review, makers) {
  const along = (/** @type {number} */ index) => `${(100 * index) / Math.max(1, makers.length)}%`;
  const { losing_move, last_winnable } = review;
  const { mistakes, isWeighed } = sumsOf(review, makers);
  const lost = firstLost(review);
  track.style.setProperty("--winnable", along(last_winnable ?? 0));
  if (lost !== null) track.style.setProperty("--lost", along(Math.max(0, lost - 1)));
  if (isWeighed) drawChances(track, review.judgements, mistakes, makers.length);
  for (const { number, loses } of mistakes) if (!loses) list.flag(number - 1, t("luck.flag"));
  if (losing_move === null) return;
  track.append(element("span", { class: "flag" }));
  list.flag(losing_move - 1, t("review.losingMove"));
}

function legend() {
  const key = (/** @type {string} */ kind) =>
    element("span", {}, element("i", { class: `mark ${kind}` }), t(`luck.key.${kind}`));
  return element("p", { class: "key-line" }, ...["mistake", "lucky", "unlucky", "lost"].map(key));
}

/** Buttons that lead to a position that can be won, or on from a game that has none. @param {App} app @param {GameRecord} record @param {Judged} review @param {Timeline} timeline @param {HTMLDialogElement} dialog */
function waysOn(app, record, { last_winnable, verdict }, timeline, dialog) {
  const { session } = app;
  const total = movesOf(record).length;
  /** @param {number} count the moves to keep */
  const resume = (count) => {
    dialog.close();
    return session.act(async () => {
      if (session.record.id !== record.id) await goBackTo(session, record);
      if (session.record.id === record.id && count < total) await session.rewind(count);
    });
  };
  if (last_winnable === null) {
    const hasLine =
      verdict === "unwinnable" && config.games[record.game].measures.includes("cards");
    const another = () => {
      dialog.close();
      app.commands.newGame();
    };
    const watch = () => resume(total).then(() => app.open("best-line"));
    const line = hasLine ? [button(t("line.title"), watch)] : [];
    return [button(t("control.newGame"), another, "primary"), ...line];
  }
  // A won game has nothing left to play after its last move.
  const from = () => Math.min(timeline.index, last_winnable, record.won ? total - 1 : total);
  const again = button("", () => resume(from()), "primary");
  const name = () => {
    const isHere = from() === timeline.index;
    const key = from() === total ? "review.playOn" : isHere ? "review.again" : "review.againFrom";
    again.textContent = t(key, { number: from() + 1 });
  };
  timeline.moved.on(name);
  name();
  return [again, button(t("show.title"), () => resume(from()).then(() => app.open("show-me")))];
}

/** @param {App} app @param {GameRecord} record @param {Position} position its last */
async function show(app, record, position) {
  const makers = makersTo(record.tree, record.at);
  const voice = record.challenge ? "goal." : "";
  /** @type {Judged | null} */
  let review = null;
  const timeline = new Timeline(requestFor(record), (...here) =>
    narrate(review, makers, voice, ...here),
  );
  timeline.track.ariaHidden = "true";
  const dialog = openDialog("review", t("review.title"));
  const signal = whileOpen(dialog);
  const verdict = element("span", { class: "verdict" }, t("review.thinking"));
  const measures = element("span", { class: "measures" });
  const progress = element("progress", { "aria-label": t("review.thinking") });
  const summary = element("p", { class: "summary", role: "status" }, verdict, " ", measures);
  const actions = timeline.fill(dialog, summary);
  summary.after(progress);
  timeline.goTo(0);

  try {
    review = await judge(record, movesOf(record), { signal });
    progress.remove();
    const hasOtherLines = new Set(firstAlike(record.tree)).size > makers.length + 1;
    verdict.textContent = summaryOf(review, makers, voice, { isWon: record.won, hasOtherLines });
    measures.textContent = sumsText(review, makers);
    paintTrack(timeline, review, makers);
    if (sumsOf(review, makers).isWeighed) actions.before(legend());
    actions.append(...waysOn(app, record, review, timeline, dialog));
    app.deadEnd.learnFrom(record, review);
    await timeline.goTo(timeline.index || turningPoint(review, makers));
    dialog.querySelector("h2")?.after(practiceOffer(app.session, record, signal));
    const text = await measuresText(record, position, signal);
    measures.append(" ", element("span", { class: "against-par" }, text));
  } catch (error) {
    if (isAbort(error)) return;
    dialog.close();
    report(error);
  }
}

/** @param {App} app @param {GameRecord} [past] a game that is not on the table */
export async function open(app, past) {
  await Promise.all([prepare(), app.session.act(() => null)]);
  const record = past ?? app.session.record;
  /** @type {Position} */
  const position = past ? await ask("moves", "position", requestFor(past)) : app.session.position;
  // It lists every move, so it gives away those that are not the player's.
  if (lineOf(record).some(({ by }) => isGiven(by) && by !== "lesson")) {
    markSeen(record.game, position.deck);
  }
  await show(app, record, position);
}
