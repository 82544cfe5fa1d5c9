/** Settings. Each takes effect at once. */

import { config } from "../config.js";
import { element } from "../dom.js";
import { forgetInAddress } from "../game/links.js";
import { language, t, useLanguage } from "../i18n.js";
import { report } from "../page/troubles.js";
import { changeSettings, LOOKS, SWITCHES, settings } from "../storage/settings.js";
import { choices, openDialog, row, section, toggle } from "./dialog.js";

/** @import { App } from "../page/app.js" */
/** @import { Settings } from "../storage/settings.js" */

/** @param {Partial<Settings>} group */
function switches(group) {
  return /** @type {(keyof Settings)[]} */ (Object.keys(group)).map((name) => {
    const control = toggle(settings[name] === true, (on) => changeSettings({ [name]: on }));
    return row(t(`setting.${name}`), control, t(`setting.${name}.note`));
  });
}

function looks() {
  return /** @type {(keyof typeof LOOKS)[]} */ (Object.keys(LOOKS)).map((name) => {
    /** @type {[string, HTMLElement, string][]} */
    const swatches = LOOKS[name].map((look) => [
      look,
      element("span", { class: "swatch", [`data-${name}`]: look }),
      t(`${name}.${look}`),
    ]);
    const choose = (/** @type {string} */ look) => changeSettings({ [name]: look });
    return section(t(`settings.${name}`), choices(name, swatches, settings[name], choose, "line"));
  });
}

/** @param {App} app @param {string} code */
async function switchLanguage(app, code) {
  changeSettings({ language: code });
  forgetInAddress("lang");
  await useLanguage(code);
  const chosen = open(app).querySelector("[name=language]:checked");
  if (chosen instanceof HTMLElement) chosen.focus();
}

/** @param {App} app */
export function open(app) {
  /** @type {[string, HTMLElement][]} */
  const languages = Object.entries(config.languages).map(([code, name]) => [
    code,
    element("span", { lang: code }, name),
  ]);
  const builds = app.table.latest?.table.picking === "optional";
  const { showChance, ...coach } = SWITCHES.coach;
  const tellsChances = config.games[config.game].hasChances;
  return openDialog(
    "settings",
    t("settings.title"),
    section(
      t("settings.language"),
      choices("language", languages, language, (code) => switchLanguage(app, code).catch(report)),
    ),
    ...looks(),
    section(t("settings.table"), ...switches(SWITCHES.table)),
    section(
      t("settings.play"),
      ...(builds ? switches(SWITCHES.building) : []),
      ...switches(SWITCHES.play),
    ),
    section(t("settings.coach"), ...switches(tellsChances ? SWITCHES.coach : coach)),
    app.table.latest?.table.pairs && section(t("settings.aids"), ...switches(SWITCHES.pairing)),
  );
}
