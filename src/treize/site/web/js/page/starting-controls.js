/** Until the static site's Python is up, decides what the table and its controls take. */

import { byId } from "../dom.js";
import { canRedo, canUndo } from "../game/cursor.js";
import { START } from "../game/tree.js";
import { loaded, loading } from "../service/client.js";

/** @import { Session } from "../game/session.js" */
/** @import { App, StandIns } from "./app.js" */

/** Each of these leads to cards that only Python can show. */
const LEAVING = ["newGame", "restart", "undo", "redo"];
/** A saved game may be open before Python is up, and these dialogs still have to wait. */
const NEED_PYTHON = ["deal", "lines", "review", "share", "show-me"];
/** @type {StandIns} */
const ALL_OFF = { newGame: null, restart: null, undo: null, redo: null, hint: null };

/** Whether the cards are about to give way to others. @param {Session} session */
export function isLeaving({ queue }) {
  return [...queue.inputs].some(({ kind }) => LEAVING.includes(kind));
}

/** Whether the cards that show early are to be watched, and not played. @param {Session} session */
export function awaitsReplay({ record, early }) {
  return !record && early?.owner === "link" && new URLSearchParams(location.search).has("replay");
}

/** Before any move is played, Undo takes back the last tap, and Restart all of them. @param {Session} session @returns {StandIns} */
function standInsFor({ record, early, queue }) {
  const shown = record ?? early;
  const { noted } = queue;
  /** @type {StandIns} */
  const standIns = record ? {} : { hint: null };
  if (shown.at === START) standIns.restart = null;
  if (!canUndo(shown)) standIns.undo = null;
  if (!canRedo(shown)) standIns.redo = null;
  if (record || noted.length === 0) return standIns;
  const undo = () => queue.withdraw(noted.slice(-1));
  return { ...standIns, undo, restart: () => queue.withdraw(noted) };
}

/** @param {App} app */
export function runStartingControls(app) {
  const { session, table } = app;
  const { queue } = session;
  const [progress, felt] = [byId("loading"), byId("felt")];
  let isLoaded = false;
  let end = () => {};
  const ended = new Promise((resolve) => {
    end = () => resolve(null);
  });
  for (const name of NEED_PYTHON) app.held.set(name, ended);

  const update = () => {
    const isOver = isLoaded && queue.length === 0;
    const hasNoCards = !(session.record ?? session.early) || isLeaving(session);
    if (!hasNoCards) progress.remove();
    else if (!progress.isConnected) felt.append(progress);
    queue.isShut = hasNoCards || awaitsReplay(session);
    table.node.classList.toggle("shut", queue.isShut);
    app.useStandIns(isOver ? {} : queue.isShut ? ALL_OFF : standInsFor(session));
    if (!isOver) return;
    for (const stop of listening) stop();
    app.held.clear();
    end();
  };

  const signals = [session.laidOut, session.amended, queue.inputsChanged, queue.busy];
  const listening = signals.map((signal) => signal.on(update));
  // progress.js cannot reach this bar while it is off the page.
  loading.on((part) => progress.querySelector("progress")?.setAttribute("value", `${part}`));
  loaded.then(() => {
    isLoaded = true;
    update();
  });
  update();
}
