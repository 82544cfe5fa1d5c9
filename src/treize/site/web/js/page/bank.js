/** The bank on the scoreboard. It loads with the first game that is played for money. */

import { bankChanged, bankOf, bankSavedGames, keepBank } from "../coach/bank.js";
import { languageChanged, t } from "../i18n.js";
import { isForMoney, scoreText } from "../score.js";
import { settings, settingsChanged } from "../storage/settings.js";
import { showFigure } from "./scoreboard.js";
import { reportUnlessRefused } from "./troubles.js";

/** @param {import("../game/session.js").Session} session */
export function showBank(session) {
  const show = () => {
    const { record } = session;
    if (!settings.showScore || !isForMoney(record)) return showFigure("bank", null);
    const value = scoreText(record, bankOf(record.game));
    showFigure("bank", { label: t("stat.bank"), value, title: t("stat.bank.about") });
  };
  for (const signal of [bankChanged, languageChanged, settingsChanged]) signal.on(show);
  addEventListener("storage", show);
  keepBank(session);
  bankSavedGames(session.record.game).catch(reportUnlessRefused);
}
