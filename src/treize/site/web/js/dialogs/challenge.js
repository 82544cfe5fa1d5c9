/** A challenge's opening words. They are a notice, so that the first move need not wait for them. */

import { goalText } from "../coach/goals.js";
import { element } from "../dom.js";
import { t } from "../i18n.js";
import { hideNotice, showNotice } from "../page/messages.js";
import { isStarAtStake } from "../today/award.js";

const NOTICE = "challenge";

/** @param {import("../page/app.js").App} app */
export function open({ session }) {
  const { record } = session;
  const { game, challenge } = record;
  if (!challenge || record.won) return;
  showNotice(NOTICE, () => [
    element("strong", {}, t("challenge.opening", { goal: goalText(game, challenge) })),
    " ",
    t(isStarAtStake(record) ? "challenge.reward" : "challenge.again"),
  ]);
  const stopListening = session.moved.on(() => {
    hideNotice(NOTICE);
    stopListening();
  });
}
