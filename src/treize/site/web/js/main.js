/** Starts the play page. */

import { keepScore } from "./coach/scorekeeper.js";
import { welcome } from "./coach/welcome.js";
import { config, needed } from "./config.js";
import { openFirstGame } from "./game/dealer.js";
import { remembered, rememberInTab } from "./game/tab.js";
import { App } from "./page/app.js";
import { preparePage } from "./page/appearance.js";
import { runBar } from "./page/bar.js";
import { showGestures, showMoves, showScore } from "./page/feedback.js";
import { listenToKeyboard } from "./page/keyboard.js";
import { showPairs } from "./page/pairs.js";
import { offerRetry, report } from "./page/troubles.js";
import { repeatWhatWaited } from "./page/waiting.js";
import { offerWayBack, watchForNewDeals } from "./page/way-back.js";
import { isForMoney } from "./score.js";
import { trimWhenShort } from "./storage/room.js";
import { listenToPointer } from "./table/pointer.js";

const speaking = preparePage(() => app.open("room"));
trimWhenShort();
const app = new App();
const { session, table, hand } = app;

session.failed.on(report);
session.queue.stalled.on((choices) => {
  offerRetry(choices, session.record ? "action.cancel" : "control.newGame");
});
session.arrived.on((cause) => {
  const { position, record } = session;
  if (position.won && record.owner !== "link") app.open("win", { isFresh: cause !== "open" });
  if (cause === "open" && record.challenge) app.open("challenge");
});
const stopWatching = session.arrived.on(() => {
  if (!isForMoney(session.record)) return;
  stopWatching();
  import("./page/bank.js").then(({ showBank }) => showBank(session), report);
});
showScore(app);
showMoves(app);
showGestures(app);
showPairs(table);
keepScore(app);
rememberInTab(session);
repeatWhatWaited(app);
watchForNewDeals(session);
runBar(app);
listenToPointer(table, hand);

session.act(async () => {
  const early = config.backend === "workers" && needed(import("./page/first-table.js"));
  await speaking;
  if (early) (await early).showFirstTable(app);
  listenToKeyboard(app);
  const { lesson, paused } = remembered();
  if (paused) await app.open("pause");
  const { left, link } = await openFirstGame(session);
  if (!early) document.getElementById("loading")?.remove();
  if (lesson !== undefined) return void app.open("tutorial", lesson);
  if (left) offerWayBack(session, left);
  await welcome(app, link);
});
