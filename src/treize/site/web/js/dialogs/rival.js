/** A game that is played against a friend's result: what there is to beat, and a loss beside it. */

import { dayName } from "../coach/day-name.js";
import { goalText } from "../coach/goals.js";
import { prepare, tiles } from "../coach/parts.js";
import { earlierWin, measuresOf } from "../coach/rival.js";
import { edgeText, figureText, resultsTable, sideBySide } from "../coach/rival-table.js";
import { button, element } from "../dom.js";
import { movedLast } from "../game/record.js";
import { START } from "../game/tree.js";
import { languageChanged, t } from "../i18n.js";
import { showFigure } from "../page/scoreboard.js";
import { dealName, rulesName } from "../words.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { GameRecord, Rival } from "../game/record.js" */
/** @import { App } from "../page/app.js" */

let isFollowing = false;

/** The figure that counts most. @param {GameRecord} record */
function showTarget(record) {
  const { game, rival } = record;
  if (!rival) return showFigure("rival", null);
  const [name, value] = figureText(record, rival, measuresOf(game, rival)[0]);
  showFigure("rival", { label: t("rival.toBeat"), value, title: t("rival.figure", { name }) });
}

/** Ends the dialog with a way to start afresh, and a way on. @param {App} app @param {string} onward its words */
function waysOn({ commands }, onward) {
  const restart = () => {
    closeDialog();
    commands.restart();
  };
  const buttons = [button(t("control.restart"), restart), button(onward, closeDialog, "primary")];
  return element("div", { class: "halves" }, ...buttons);
}

/** @param {string} title @param {import("../dom.js").Child[]} content */
function show(title, ...content) {
  const main = openDialog("rival", title, ...content).querySelector(".primary");
  if (main instanceof HTMLElement) main.focus();
}

/** @param {App} app @param {Rival} rival */
function introduce(app, rival) {
  const { record } = app.session;
  const { game, rules, challenge } = record;
  const about = [t(`game.${game}`), dayName(record) ?? dealName(record), rulesName(game, rules)];
  const measures = measuresOf(game, rival);
  const [earlier, isBegun] = [earlierWin(record), record.at !== START];
  const line = (/** @type {string} */ text) => element("p", {}, text);
  const [edge, tie] = measures.map((measure) => edgeText(game, measure));
  show(
    t("rival.title"),
    element(
      "div",
      {},
      element("p", { class: "muted" }, about.join(" · ")),
      challenge && element("p", {}, element("strong", {}, goalText(game, challenge))),
      line(t(earlier ? "rival.wonBefore" : rival.helped ? "rival.wonWithHelp" : "rival.won")),
    ),
    earlier
      ? resultsTable(record, earlier, rival, true)
      : tiles(...measures.map((measure) => figureText(record, rival, measure))),
    !earlier && element("p", { class: "muted" }, t("rival.rule", { edge, tie })),
    isBegun && line(t("rival.begun")),
    isBegun ? waysOn(app, t("rival.goOn")) : button(t("rival.play"), closeDialog, "primary"),
  );
}

/** Keeps the figure to beat in sight, and compares the results when the player's moves lose. @param {App} app */
function follow(app) {
  const { session, adviser, deadEnd } = app;
  for (const signal of [session.arrived, languageChanged])
    signal.on(() => showTarget(session.record));
  /** A game that is opened at a dead end has had its comparison. */
  let hasPlayed = false;
  /** Each game is compared at its first dead end, and again when nothing is left to play. @type {Set<string>} */
  const compared = new Set();
  const compare = () => {
    const { record, position } = session;
    if (!hasPlayed || !record.rival || !deadEnd.isTold || !movedLast(record)) return;
    const moment = `${record.id} ${Boolean(adviser.loss?.stuck)}`;
    if (compared.has(moment) || document.querySelector(":modal")) return;
    compared.add(moment);
    const timed = { ...record, seconds: session.clock.seconds };
    show(t("rival.lost"), sideBySide(timed, position), waysOn(app, t("rival.toTable")));
  };
  session.moved.on(() => {
    hasPlayed = false;
  });
  session.arrived.on((cause) => {
    hasPlayed = cause === "play";
    compare();
  });
  adviser.judged.on(compare);
}

/** @param {App} app @param {{isNew?: boolean}} [how] its link has just been opened */
export async function open(app, { isNew = false } = {}) {
  await prepare();
  if (!isFollowing) follow(app);
  isFollowing = true;
  const { record } = app.session;
  showTarget(record);
  // Cards may show well before this, and the player may have begun.
  const isBusy = app.session.queue.noted.length > 0 || document.querySelector(":modal");
  if (isNew && record.rival && !isBusy) introduce(app, record.rival);
}
