/** A challenge on the table: its goal as it opens, and its progress from then on. */

import { goalText } from "../coach/goals.js";
import { element } from "../dom.js";
import { languageChanged, t } from "../i18n.js";
import { announce, hideNotice, showNotice } from "../page/messages.js";
import { showFigure } from "../page/scoreboard.js";
import { settingsChanged } from "../storage/settings.js";
import { isStarAtStake } from "../today/award.js";
import { progressOf } from "../today/progress.js";
import { rulesName } from "../words.js";

/** @import { Session } from "../game/session.js" */

const NOTICE = "challenge";

let isFollowing = false;

/** Keeps the scoreboard's figure in step with whatever game is on the table. @param {Session} session */
function followProgress(session) {
  let told = "";
  /** @param {import("../game/session.js").Cause | void} cause */
  const update = (cause) => {
    const { record, position } = session;
    const figure = record.challenge && progressOf(record, record.challenge, position.value ?? 0);
    showFigure("goal", figure);
    if (figure && figure.title !== told && cause && cause !== "open") announce(figure.title);
    told = figure?.title ?? "";
  };
  for (const signal of [session.arrived, languageChanged, settingsChanged]) signal.on(update);
  session.moved.on(() => hideNotice(NOTICE));
  update();
}

/** The goal comes as a notice, so that the first move need not wait for it. @param {import("../page/app.js").App} app */
export function open({ session }) {
  if (!isFollowing) followProgress(session);
  isFollowing = true;
  const { record } = session;
  const { game, challenge } = record;
  // A replay has its controls there, and a friend's result has a dialog that names the goal.
  const isWatched = record.owner === "link" && record.tree.length > 0;
  if (!challenge || record.won || record.rival || isWatched) return;
  const words = () => [
    element("strong", {}, t("challenge.opening", { goal: goalText(game, challenge) })),
    " ",
    t(isStarAtStake(record) ? "challenge.reward" : "challenge.again"),
    " ",
    t("challenge.rules", { rules: rulesName(game, record.rules) }),
  ];
  showNotice(NOTICE, words, []);
}
