/** What the coach offers as the page opens: a link's replay, a result to beat, or a first game that teaches. */

import { config, isEmbedded } from "../config.js";
import { button } from "../dom.js";
import { isUntouched } from "../game/record.js";
import { t } from "../i18n.js";
import { hideNotice, showNotice } from "../page/messages.js";
import { Results } from "../storage/results.js";
import { noteLessonOffered, settings } from "../storage/settings.js";

/** @import { App } from "../page/app.js" */

const NOTICE = "welcome";

/** @param {App} app */
function offerTutorial(app) {
  noteLessonOffered(config.game);
  const close = () => hideNotice(NOTICE);
  const buttons = () => [
    button(t("tutorial.accept"), () => app.open("tutorial"), "primary"),
    button(t("tutorial.decline"), close, "quiet"),
  ];
  showNotice(NOTICE, () => [t(`lesson.${config.game}.offer`)], buttons);
  app.session.moved.on(close);
}

/** A lesson is offered once, and only to a player with no result in its game. @param {string} game */
function isLessonDue(game) {
  if (isEmbedded) return false;
  if (!config.games[game].hasLesson || settings.lessonsOffered.includes(game)) return false;
  const { sets, challenges } = Results.of(game).read();
  return sets.length === 0 && challenges.length === 0;
}

/** @param {App} app @param {import("../game/links.js").Link | null} link */
export async function welcome(app, link) {
  const { session } = app;
  const { record } = session;
  // Someone else's win ends as a replay does, however the player came to it.
  const isWatchedWin = () => session.record.owner === "link" && session.record.won;
  session.arrived.on((cause) => {
    if (isWatchedWin()) app.open("replay");
    if (cause === "open" && session.record.rival) app.open("rival");
  });
  if (link?.replay || isWatchedWin()) return app.open("replay");
  if (record.rival) return app.open("rival", { isNew: Boolean(link?.rival) });
  if (session.queue.length > 1) return; // moves that are waiting would close the offer unseen
  if (record.owner === "player" && isUntouched(record) && isLessonDue(config.game))
    offerTutorial(app);
}
