/** The way from a game to the practice of its mistakes. */

import { element } from "../dom.js";
import { pageAddress } from "../game/links.js";
import { t } from "../i18n.js";
import { reportUnlessRefused } from "../page/troubles.js";
import { mistakesOf } from "./mistakes.js";

/** @import { GameRecord } from "../game/record.js" */
/** @import { Session } from "../game/session.js" */

/** A link that shows once the game is known to hold a mistake. @param {Session} session @param {GameRecord} record @param {AbortSignal} signal */
export function practiceOffer(session, record, signal) {
  const href = pageAddress(`puzzles?game=${record.game}&mistakes=${record.id}`);
  const link = element("a", { class: "button practise", href, hidden: true });
  // The other page reads the game from storage, where a link's is not.
  link.addEventListener(
    "click",
    () => session.record.owner === "link" && session.record.id === record.id && session.takeOver(),
  );
  const show = async () => {
    const { length: count } = record.owner === "lesson" ? [] : await mistakesOf(record, signal);
    link.textContent = t("practice.offer", { count });
    link.hidden = count === 0;
  };
  show().catch(reportUnlessRefused);
  return link;
}
