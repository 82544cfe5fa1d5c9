/** Starts the play page. */

import { keepScore } from "./coach/scorekeeper.js";
import { welcome } from "./coach/welcome.js";
import { button, byId } from "./dom.js";
import { goBackTo, openFirstGame } from "./game/dealer.js";
import { remembered, rememberInTab } from "./game/tab.js";
import { t } from "./i18n.js";
import { App } from "./page/app.js";
import { preparePage } from "./page/appearance.js";
import { runBar } from "./page/bar.js";
import { showGestures, showMoves, showScore } from "./page/feedback.js";
import { listenToKeyboard } from "./page/keyboard.js";
import { closeButton, hideNotice, showNotice } from "./page/messages.js";
import { showPairs } from "./page/pairs.js";
import { offerRetry, report } from "./page/troubles.js";
import { repeatWhatWaited } from "./page/waiting.js";
import { trimWhenShort } from "./storage/room.js";
import { listenToPointer } from "./table/pointer.js";

/** @param {App} app @param {import("./game/record.js").GameRecord} left */
function offerWayBack({ session }, left) {
  const goBack = () => session.act(() => goBackTo(session, left));
  const buttons = () => [button(t("link.goBack"), goBack, "primary"), closeButton("link")];
  showNotice("link", () => [t("link.kept")], buttons);
  session.moved.on(() => hideNotice("link"));
}

const speaking = preparePage(() => app.open("room"));
trimWhenShort();
const app = new App();
const { session, table, hand } = app;

session.failed.on(report);
session.queue.stalled.on((choices) => {
  offerRetry(choices, session.record ? "action.cancel" : "control.newGame");
});
session.arrived.on(() => session.position.won && app.open("win"));
showScore(app);
showMoves(app);
showGestures(app);
showPairs(table);
keepScore(app);
rememberInTab(session);
repeatWhatWaited(app);
runBar(app);
listenToPointer(table, hand);

session.act(async () => {
  await speaking;
  listenToKeyboard(app);
  const { lesson } = remembered();
  const { left, link } = await openFirstGame(session);
  byId("loading").remove();
  if (lesson !== undefined) return void app.open("tutorial", lesson);
  if (left) offerWayBack(app, left);
  await welcome(app, link);
});
