/** What the coach offers as the page opens: a link's replay, or a first game that teaches. */

import { config } from "../config.js";
import { button } from "../dom.js";
import { isUntouched } from "../game/record.js";
import { t, usePart } from "../i18n.js";
import { hideNotice, showNotice } from "../page/messages.js";
import { changeSettings, settings } from "../storage/settings.js";

/** @import { App } from "../page/app.js" */

const NOTICE = "welcome";

/** @param {App} app */
async function offerTutorial(app) {
  await usePart("tutorial");
  changeSettings({ tutorialOffered: true });
  const close = () => hideNotice(NOTICE);
  const buttons = () => [
    button(t("tutorial.accept"), () => app.open("tutorial"), "primary"),
    button(t("tutorial.decline"), close, "quiet"),
  ];
  showNotice(NOTICE, () => [t(`lesson.${config.game}.offer`)], buttons);
  app.session.moved.on(close);
}

/** @param {App} app @param {import("../game/links.js").Link | null} link */
export async function welcome(app, link) {
  if (link?.replay) return (await import("./playback.js")).offerReplay(app);
  const { record } = app.session;
  const isNew = !settings.tutorialOffered && isUntouched(record);
  if (isNew && record.owner === "player" && config.games[config.game].hasLesson)
    await offerTutorial(app);
}
