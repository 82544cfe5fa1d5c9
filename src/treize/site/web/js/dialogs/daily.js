/** One game's daily deal: today's, the calendar of past days, and the streak. */

import { calendar } from "../coach/calendar.js";
import { streaksOf, today } from "../coach/dates.js";
import { prepare, tiles } from "../coach/parts.js";
import { config } from "../config.js";
import { button, element } from "../dom.js";
import { openDaily } from "../game/dealer.js";
import { isInProgress } from "../game/record.js";
import { t } from "../i18n.js";
import { Refused } from "../service/client.js";
import { Results } from "../storage/results.js";
import { faultText } from "../words.js";
import { openDialog } from "./dialog.js";

/** @param {import("../page/app.js").App} app */
export async function open({ session }) {
  await prepare();
  const { game } = config;
  const now = today();
  const { days } = Results.of(game).read();
  const begun = new Set(
    session.saves.all().flatMap((save) => (isInProgress(save) ? save.daily : [])),
  );
  const stateOf = (/** @type {string} */ date) =>
    days.includes(date) ? "won" : begun.has(date) ? "begun" : null;
  const markOf = (/** @type {string} */ date) => {
    const state = stateOf(date);
    return { kind: state ?? "", label: state ? t(`daily.state.${state}`) : "" };
  };
  const fault = element("p", { class: "fault", role: "alert" });

  const start = async (/** @type {string} */ date) => {
    await openDaily(session, date);
    dialog.close();
  };
  const explain = (/** @type {unknown} */ error) => {
    if (!(error instanceof Refused)) throw error;
    fault.textContent = faultText(error.fault);
  };
  const play = (/** @type {string} */ date) =>
    void session.act(() => dialog.open && start(date).catch(explain));

  const { current, best } = streaksOf(days, now);
  const dialog = openDialog(
    "daily",
    t("daily.title"),
    element(
      "div",
      { class: "column" },
      tiles(
        [t("streak.current"), `${current}`],
        [t("streak.best"), `${best}`],
        [t("daily.daysWon"), `${days.length}`],
      ),
      button(t(`daily.start.${stateOf(now) ?? "new"}`), () => play(today()), "primary"),
      element("p", { class: "muted" }, t("daily.about")),
      fault,
    ),
    calendar({ first: config.games[game].firstDay, markOf, onChoose: play }).node,
  );
}
