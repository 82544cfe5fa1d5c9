/** The end of a won game. It is not modal, so Undo and the other controls stay in reach. */

import { icon, prepare } from "../coach/parts.js";
import { practiceOffer } from "../coach/practice-offer.js";
import { winFacts } from "../coach/win-facts.js";
import { button, byId, element, nextTask } from "../dom.js";
import { isOwnWin } from "../game/record.js";
import { languageChanged, t } from "../i18n.js";
import { focusTable } from "../page/messages.js";
import { sound } from "../page/sounds.js";
import { CLIMAX_MS, celebrate } from "../table/celebration.js";
import { drawFace } from "../table/face.js";
import { takeAward } from "../today/award.js";
import { awardBand, backToDay } from "../today/award-band.js";
import { rankLabel } from "../words.js";

/** @import { GameRecord } from "../game/record.js" */
/** @import { App } from "../page/app.js" */
/** @import { Award } from "../today/award.js" */

const FAN = ["Ts", "Jh", "Qc", "Kd", "As"];

/** @param {string} card */
function makeCard(card) {
  const face = element("span", { class: "face" });
  drawFace(face, card, rankLabel(card));
  return element("div", { class: "trophy-card" }, face);
}

function fan() {
  const cards = FAN.map(makeCard);
  for (const [index, card] of cards.entries()) card.style.setProperty("--place", `${index - 2}`);
  return element("div", { class: "fan", "aria-hidden": "true" }, ...cards);
}

/** @param {GameRecord} record */
function titleOf(record) {
  if (!isOwnWin(record)) return t("win.watched");
  return record.challenge ? t("win.goal") : t("win.title");
}

/** @param {App} app @param {Award | null} award @param {AbortSignal} signal */
function content(app, award, signal) {
  const { record } = app.session;
  /** @param {"review" | "share"} name */
  const opens = (name) => {
    const opener = button(t(`${name}.title`), () => app.open(name));
    opener.prepend(icon(name));
    return opener;
  };
  const onward = award
    ? backToDay(award.date)
    : button(t("win.again"), app.commands.newGame, "primary");
  return [
    element("header", {}, fan(), element("h2", { id: "win-title" }, titleOf(record))),
    element(
      "div",
      { class: "dialog-body" },
      award && awardBand(award, app.commands.undo),
      ...winFacts(app.session, signal),
      element("div", { class: "win-actions" }, onward, opens("review"), opens("share")),
      practiceOffer(app.session, record, signal),
    ),
  ];
}

/** Settles when the celebration has been seen, or at a key or a tap. @param {AbortSignal} signal */
async function seenEnough(signal) {
  const waiting = new AbortController();
  await new Promise((resolve) => {
    const how = { capture: true, signal: waiting.signal };
    setTimeout(resolve, CLIMAX_MS);
    signal.addEventListener("abort", resolve);
    addEventListener("pointerup", resolve, how);
    addEventListener("keydown", resolve, how);
    // These keys ask for the panel, and not also for a card.
    byId("felt").addEventListener("keydown", swallowSelection, how);
  });
  await nextTask();
  waiting.abort();
}

/** @param {KeyboardEvent} event */
function swallowSelection(event) {
  if (event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  event.stopPropagation();
}

/** Whether a win is on show. */
let showing = false;

/** @param {App} app @param {{isFresh?: boolean}} [how] a game that was won earlier is not celebrated again */
export async function open(app, { isFresh = true } = {}) {
  await prepare();
  const { session } = app;
  if (!session.record.won || showing) return;
  showing = true;
  const closing = new AbortController();
  const { signal } = closing;
  const names = { "aria-labelledby": "win-title", "aria-describedby": "award results win-facts" };
  const dialog = element("dialog", { "data-dialog": "win", tabindex: -1, ...names });
  const award = takeAward(session.record);
  const write = () => dialog.replaceChildren(...content(app, award, signal));
  write();
  if (isFresh) sound("win");
  byId("felt").classList.add("triumph");
  const isStill = !isFresh || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const endings = [
    languageChanged.on(write),
    session.moved.on(() => closing.abort()),
    ...(isStill ? [] : [celebrate(byId("felt"), titleOf(session.record), makeCard)]),
  ];
  signal.addEventListener("abort", () => {
    if (dialog.contains(document.activeElement)) session.act(focusTable);
    for (const end of endings) end();
    dialog.remove();
    byId("felt").classList.remove("triumph");
    showing = false;
  });

  if (!isStill) await seenEnough(signal);
  if (signal.aborted) return;
  byId("felt").append(dialog);
  dialog.open = true;
  // The panel takes the focus, not "Play another": one Space too many must not end the game.
  if (!document.querySelector(":modal")) dialog.focus();
}
