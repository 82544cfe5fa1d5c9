/** Plays the line that makes the most of a lost deal, on a picture: the player's game stays as it is. */

import { mostCards, mostCardsText } from "../coach/best-line.js";
import { prepare, whileOpen } from "../coach/parts.js";
import { involvedIn, Timeline } from "../coach/timeline.js";
import { button, element } from "../dom.js";
import { requestFor } from "../game/record.js";
import { t } from "../i18n.js";
import { isAbort } from "../service/client.js";
import { moveText } from "../words.js";
import { openDialog } from "./dialog.js";

const MOVE_MS = 1100;

/** A button that steps through the line by itself. @param {Timeline} timeline @param {number} total @param {AbortSignal} signal */
function playButton(timeline, total, signal) {
  let timer = 0;
  /** Where it last put the timeline. Anywhere else is the player's doing, and pauses it. */
  let expected = 0;
  /** @param {boolean} running */
  const run = (running) => {
    clearInterval(timer);
    timer = running ? setInterval(() => goTo(timeline.index + 1), MOVE_MS) : 0;
    toggle.textContent = t(running ? "show.pause" : "show.play");
    expected = timeline.index;
    if (running && timeline.index === total) goTo(0);
  };
  const goTo = (/** @type {number} */ index) => {
    expected = index;
    timeline.goTo(index);
  };
  timeline.moved.on(() => {
    if (timeline.index !== expected || timeline.index === total) run(false);
  });
  const toggle = button("", () => run(timer === 0), "primary");
  signal.addEventListener("abort", () => run(false));
  run(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  return toggle;
}

/** @param {import("../page/app.js").App} app */
export async function open({ session, commands }) {
  await prepare();
  const { record, position } = session;
  const verdict = element("p", { class: "verdict", role: "status" }, t("line.thinking"));
  const dialog = openDialog("best-line", t("line.title"), verdict);
  const signal = whileOpen(dialog);
  const line = await mostCards(record, signal).catch((error) => {
    dialog.close();
    if (!isAbort(error)) throw error;
  });
  if (!line) return;
  verdict.textContent = mostCardsText(line, position.cards_to_clear);
  const timeline = new Timeline(requestFor(record, line.moves), (_index, _position, step) => ({
    words: [element("p", {}, step ? moveText(step, "advice") : t("line.end"))],
    marks: { hinted: involvedIn(step) },
  }));
  const another = button(t("control.newGame"), () => {
    dialog.close();
    commands.newGame();
  });
  timeline.fill(dialog, verdict, playButton(timeline, line.moves.length, signal), another);
  await timeline.goTo(0);
}
