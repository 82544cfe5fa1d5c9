/** Applies the settings that change how every page looks, and loads the player's language. */

import { config, needed } from "../config.js";
import { setAttribute } from "../dom.js";
import { preferredLanguage, useLanguage } from "../i18n.js";
import { LOOKS, loadSettings, settings, settingsChanged } from "../storage/settings.js";
import { watchForTrouble } from "./troubles.js";

function applySettings() {
  const root = document.documentElement;
  for (const name of /** @type {(keyof typeof LOOKS)[]} */ (Object.keys(LOOKS))) {
    setAttribute(root, `data-${name}`, settings[name]);
  }
  setAttribute(root, "data-colours", settings.fourColours ? "four" : null);
  root.classList.toggle("left-handed", settings.leftHanded);
  root.classList.toggle("dim-covered", settings.dimCovered);
  root.classList.toggle("show-values", settings.showValues);
}

/** The first thing that a page does. @param {() => unknown} [makeRoom] in full storage @returns {Promise<void>} once it can speak */
export function preparePage(makeRoom) {
  // Trouble with the settings themselves is found before the language that they name is known.
  const speaking = needed(
    Promise.resolve().then(() => useLanguage(preferredLanguage(settings.language))),
  );
  watchForTrouble(speaking, makeRoom);
  if (config.backend === "workers")
    needed(import("./progress.js")).then(({ showProgress }) => showProgress(speaking));
  settingsChanged.on(applySettings);
  loadSettings();
  return speaking;
}
