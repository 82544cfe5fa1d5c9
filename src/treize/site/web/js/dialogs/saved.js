/** The player's games, unfinished and finished. */

import { dayName } from "../coach/day-name.js";
import { goalText } from "../coach/goals.js";
import { iconButton, prepare } from "../coach/parts.js";
import { config } from "../config.js";
import { button, element } from "../dom.js";
import { goBackTo } from "../game/dealer.js";
import { isOwnWin, isUntouched, movesOf } from "../game/record.js";
import { t } from "../i18n.js";
import { Results } from "../storage/results.js";
import { saveEverything } from "../storage/room.js";
import { clockText, dealName, rulesName } from "../words.js";
import { choices, closeDialog, openDialog } from "./dialog.js";
import { caption, longList } from "./long-list.js";

/** @import { GameRecord } from "../game/record.js" */
/** @import { App } from "../page/app.js" */

/** @param {GameRecord} record @param {boolean} isFinished */
function factsOf(record, isFinished) {
  const ending = !record.won
    ? "saved.wonElsewhere"
    : isOwnWin(record)
      ? "saved.won"
      : "saved.shown";
  return [
    isFinished && t(ending),
    record.challenge
      ? goalText(record.game, record.challenge)
      : rulesName(record.game, record.rules),
    t("saved.moves", { count: movesOf(record).length }),
    clockText(record.seconds),
  ];
}

/** @param {App} app @param {GameRecord} record @param {boolean} isFinished @param {() => void} onChange */
function rowOf(app, record, isFinished, onChange) {
  const { session } = app;
  const { saves } = session;
  const name = dayName(record) ?? dealName(record);
  const isOnTable = record.id === session.record?.id;
  const review = iconButton(
    "review",
    `${t("review.title")}, ${name}`,
    () => app.open("review", isOnTable ? undefined : record),
    "quiet",
  );
  if (isOnTable) {
    const facts = [t("lines.here"), ...factsOf(record, isFinished)];
    return element("li", { class: "row" }, caption(name, facts), review);
  }
  const resume = button(t(record.won ? "saved.open" : "saved.resume"), () => {
    closeDialog();
    session.act(() => session.queue.insist(() => goBackTo(session, record)));
  });
  /** As it was when discarded, since another tab may have played on. */
  let latest = record;
  const discard = iconButton(
    "discard",
    `${t("saved.discard")}, ${name}`,
    () => {
      latest = saves.find(record.id) ?? record;
      saves.discard(record);
      saveEverything();
      row.replaceChildren(caption(name, [t("saved.discarded")]), keep);
      keep.focus();
      onChange();
    },
    "quiet",
  );
  const keep = button(t("saved.keep"), () => {
    saves.merge([latest]);
    row.replaceChildren(...parts);
    discard.focus();
    onChange();
  });
  for (const one of [resume, keep]) one.ariaLabel = `${one.textContent}, ${name}`;
  const parts = [caption(name, factsOf(record, isFinished)), resume, review, discard];
  const row = element("li", { class: "row" }, ...parts);
  return row;
}

/** @param {App} app */
export async function open(app) {
  const { session } = app;
  await prepare();
  const names = [element("span"), element("span")];
  /** Sorts the games, and says how many there are of each kind. */
  const count = () => {
    const isFinished = Results.of(config.game).finished();
    const games = session.saves.all().filter((one) => !isUntouched(one));
    const [unfinished, finished] = [
      games.filter((one) => !isFinished(one)),
      games.filter(isFinished),
    ];
    names[0].textContent = t("saved.unfinished", { count: unfinished.length });
    names[1].textContent = t("saved.finished", { count: finished.length });
    return { unfinished, finished };
  };
  const body = element("div");
  const show = (/** @type {boolean} */ finished) => {
    const games = count()[finished ? "finished" : "unfinished"];
    const none = element("p", {}, t(finished ? "saved.noneFinished" : "saved.noneUnfinished"));
    const row = (/** @type {GameRecord} */ record) => rowOf(app, record, finished, count);
    body.replaceChildren(games.length > 0 ? longList(games, row) : none);
  };
  /** @type {[boolean, HTMLElement][]} */
  const kinds = [
    [false, names[0]],
    [true, names[1]],
  ];
  show(false);
  openDialog("saved", t("saved.title"), choices("saved", kinds, false, show), body);
}
