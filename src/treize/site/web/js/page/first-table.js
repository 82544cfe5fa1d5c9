/** On the static site, lays out the first game's cards while Python loads, and keeps what is done to them. */

import { goalText } from "../coach/goals.js";
import { element } from "../dom.js";
import { isUntouched, requestFor } from "../game/record.js";
import { t } from "../i18n.js";
import { earlyTable } from "../service/client.js";
import { toBeatText } from "./facts.js";
import { hideNotice, showNotice } from "./messages.js";
import { awaitsReplay, isLeaving, runStartingControls } from "./starting-controls.js";

/** @import { GameRecord } from "../game/record.js" */
/** @import { App } from "./app.js" */

const NOTICE = "starting";

/** @param {App} app */
export function showFirstTable(app) {
  runStartingControls(app);
  const { session, table } = app;
  const { queue, saves } = session;
  /** @type {GameRecord | undefined} */
  let expected;

  const noteInputs = () => {
    const { early } = session;
    if (!early) return;
    const waiting = [...queue.inputs];
    const tapped = { ...early, waiting };
    if (early.owner === "player") saves.note(tapped);
    else if (!isUntouched(tapped)) session.early = saves.put({ ...tapped, owner: "player" });
    table.marks.give(
      "waiting",
      waiting.flatMap(({ kind, name }) => (kind === "touch" && name ? name : [])),
    );
    if (isLeaving(session)) return hideNotice(NOTICE);
    const { game, challenge, rival } = early;
    const key = awaitsReplay(session) ? "page.startingReplay" : "page.starting";
    const words = () => [
      element("strong", {}, challenge && `${goalText(game, challenge)}. `),
      element("strong", {}, rival && `${toBeatText(early, rival)}. `),
      t(key, { count: queue.noted.length }),
    ];
    showNotice(NOTICE, words, []);
  };

  /** @param {GameRecord} record */
  const layOut = async (record) => {
    if (record.id === expected?.id) return;
    expected = record;
    // What was done to the cards of a link that then failed must not act on another game.
    if (session.early) queue.dropWaiting();
    const position = await earlyTable(requestFor(record));
    if (!position || session.record || record !== expected) return;
    // A reload must bring the same cards, and the taps that are waiting.
    session.early = record.owner === "player" ? saves.put(record) : record;
    table.showEarly(position);
    session.laidOut.emit(position);
    if (record.waiting.length > 0) session.leftWaiting.emit(record.waiting);
    noteInputs();
  };

  const listening = [
    session.opening.on((record) => layOut(record).catch((error) => session.failed.emit(error))),
    queue.inputsChanged.on(noteInputs),
    session.moved.on(() => {
      for (const stop of listening) stop();
      table.marks.give("waiting", []);
      hideNotice(NOTICE);
    }),
  ];
}
