/** Hides the cards until the player is back. The clock stops, as it does behind any dialog. */

import { icon, prepare } from "../coach/parts.js";
import { button, byId, element } from "../dom.js";
import { rememberPause } from "../game/tab.js";
import { t } from "../i18n.js";
import { isPauseKey } from "../page/keys.js";
import { showModal } from "./dialog.js";

/** @param {boolean} paused */
function setPaused(paused) {
  byId("game").toggleAttribute("data-paused", paused);
  rememberPause(paused);
}

export async function open() {
  await prepare();
  if (document.querySelector("[data-dialog=pause]")) return;
  const resume = button(t("pause.resume"), () => dialog.close(), "primary");
  resume.prepend(icon("play"));
  const dialog = element(
    "dialog",
    { "data-dialog": "pause", "aria-label": t("pause.title"), "aria-describedby": "pause-note" },
    icon("pause"),
    element("h2", {}, t("pause.title")),
    element("p", { id: "pause-note" }, t("pause.note")),
    resume,
  );
  dialog.addEventListener("keydown", (event) => {
    if (!isPauseKey(event)) return;
    event.stopPropagation(); // or the table would take it for the next pause
    if (!event.repeat) dialog.close();
  });
  dialog.addEventListener("close", () => setPaused(false));
  setPaused(true);
  showModal(dialog);
}
