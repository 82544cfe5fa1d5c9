/** The bank on the scoreboard. It loads with the first game that is played for money. */

import { bankChanged, bankGame, bankOf, bankSavedGames } from "../coach/bank.js";
import { byId, element } from "../dom.js";
import { languageChanged, t } from "../i18n.js";
import { isForMoney, scoreText } from "../score.js";
import { settings, settingsChanged } from "../storage/settings.js";
import { reportUnlessRefused } from "./troubles.js";

/** @param {import("../game/session.js").Session} session */
export function showBank(session) {
  const amount = element("dd", { id: "bank" });
  const name = element("dt", { "data-text": "stat.bank" }, t("stat.bank"));
  const stat = element("div", { id: "bank-stat", hidden: true }, name, amount);
  byId("score-stat").after(stat);
  const show = () => {
    const { record } = session;
    stat.hidden = !settings.showScore || !isForMoney(record);
    if (!stat.hidden) amount.textContent = scoreText(record, bankOf(record.game));
  };
  const enter = () => bankGame(session.record, session.position.score);
  for (const signal of [bankChanged, languageChanged, settingsChanged]) signal.on(show);
  addEventListener("storage", show);
  session.arrived.on(enter);
  // Within an action, the position is that of the record's moves.
  session.act(enter);
  bankSavedGames(session.record.game).catch(reportUnlessRefused);
}
