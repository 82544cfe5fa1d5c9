/** Says that an unfinished game is kept when another takes its place, and leads back to it. */

import { button } from "../dom.js";
import { goBackTo } from "../game/dealer.js";
import { isInProgress, isUntouched } from "../game/record.js";
import { t } from "../i18n.js";
import { closeButton, hideNotice, showNotice } from "./messages.js";

/** @import { Session } from "../game/session.js" */

const NOTICE = "link";

/** @param {Session} session @param {import("../game/record.js").GameRecord} left */
export function offerWayBack(session, left) {
  const goBack = () => session.act(() => goBackTo(session, left));
  const buttons = () => [button(t("link.goBack"), goBack, "primary"), closeButton(NOTICE)];
  showNotice(NOTICE, () => [t("link.kept")], buttons);
}

/** The offer lasts until a move, through any number of new deals. @param {Session} session */
export function watchForNewDeals(session) {
  /** The last game that the player had begun. @type {string | undefined} */
  let begun;
  session.amended.on(() => {
    if (!isUntouched(session.record)) begun = session.record.id;
  });
  session.moved.on(() => {
    hideNotice(NOTICE);
    const { record, saves } = session;
    const left = record.owner === "player" && isUntouched(record) && saves.find(begun);
    if (left && isInProgress(left)) offerWayBack(session, left);
  });
}
