/** On the static site, lays out the first game's cards while Python loads, and keeps what is done to them. */

import { goalText } from "../coach/goals.js";
import { element } from "../dom.js";
import { requestFor } from "../game/record.js";
import { t } from "../i18n.js";
import { earlyTable } from "../service/client.js";
import { hideNotice, showNotice } from "./messages.js";

/** @import { GameRecord } from "../game/record.js" */
/** @import { App } from "./app.js" */

const NOTICE = "starting";

/** @param {App} app */
export function showFirstTable({ session, table }) {
  const { queue, saves } = session;
  /** @type {GameRecord | undefined} */
  let expected;

  const noteInputs = () => {
    if (!session.early) return;
    const waiting = [...queue.inputs];
    saves.note({ ...session.early, waiting });
    table.marks.give(
      "waiting",
      waiting.flatMap(({ kind, name }) => (kind === "touch" && name ? name : [])),
    );
    const { game, challenge } = session.early;
    const goal = () => challenge && `${goalText(game, challenge)}.`;
    const words = () => [
      element("strong", {}, goal()),
      ` ${t("page.starting", { count: waiting.length })}`,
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
    document.getElementById("loading")?.remove();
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
