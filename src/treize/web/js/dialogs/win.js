/** The end of a won game. It is not modal, so Undo and the other controls stay in reach. */

import { button, byId, element } from "../dom.js";
import { movesOf } from "../game/record.js";
import { t } from "../i18n.js";
import { focusTable } from "../page/messages.js";
import { sound } from "../page/sounds.js";
import { celebrate } from "../table/celebration.js";
import { drawFace } from "../table/face.js";
import { clockText, rankLabel } from "../words.js";

/** @param {string} card */
function makeCard(card) {
  const face = element("span", { class: "face" });
  drawFace(face, card, rankLabel(card));
  return element("div", { class: "card", "aria-hidden": "true" }, face);
}

/** @param {import("../page/app.js").App} app */
export function open({ session, table, commands }) {
  const { record } = session;
  if (!record.won || document.querySelector("[data-dialog=win]")) return;
  const facts = { count: movesOf(record).length, time: clockText(record.seconds) };
  const dialog = element(
    "dialog",
    { "data-dialog": "win", "aria-labelledby": "win-title" },
    element("header", {}, element("h2", { id: "win-title" }, t("win.title"))),
    element(
      "div",
      { class: "dialog-body" },
      element("p", {}, t("win.summary", facts)),
      button(t("win.again"), commands.newGame, "primary"),
    ),
  );
  byId("felt").append(dialog);
  dialog.show();
  sound("win");
  const stopCelebrating = celebrate(table.node, makeCard);
  const stopListening = session.moved.on(() => {
    const hadFocus = dialog.contains(document.activeElement);
    stopListening();
    stopCelebrating();
    dialog.remove();
    if (hadFocus) session.act(focusTable);
  });
}
