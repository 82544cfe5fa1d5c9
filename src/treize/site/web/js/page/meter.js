/** The chance of a win from what the player can see, on the scoreboard. */

import { config, hasChances } from "../config.js";
import { byId } from "../dom.js";
import { languageChanged, percent, t } from "../i18n.js";
import { settings, settingsChanged } from "../storage/settings.js";

/** Quick moves in a row ask only about the last position. */
const SETTLING_MS = 150;

/** "≈ 34%" for an estimate. @param {number} share @param {boolean} exact */
function figureOf(share, exact) {
  return exact ? percent(share) : percent(share, false).replace(/^(?=\d)/, "≈\u202f");
}

/** @param {import("./app.js").App} app */
export function showChance({ session, adviser, deadEnd }) {
  const meter = byId("chance-stat");
  /** @type {import("../game/adviser.js").Chance | null} */
  let odds = null;
  let settling = 0;

  const draw = () => {
    // It reads 0% just when a dead end has been announced.
    const known = deadEnd.isTold ? { chance: 0, exact: true } : odds;
    const isEstimate = known?.exact === false;
    const isUndecided = known?.chance === null;
    const isCertain = !isEstimate && (deadEnd.isTold || known?.chance !== 0);
    const figure = !known ? "…" : known.chance === null ? "?" : figureOf(known.chance, isCertain);
    byId("chance").textContent = figure;
    const name = isEstimate ? t("chance.estimate") : t("chance.title");
    byId("chance-name").textContent = isUndecided ? t("chance.undecided") : name;
    meter.style.setProperty("--chance", `${known?.chance ?? 0}`);
  };
  const measure = async () => {
    const { position } = session;
    const found = position.won ? { chance: 1, exact: true } : await adviser.odds();
    if (!found || position !== session.position) return;
    odds = found;
    meter.ariaBusy = "false";
    draw();
  };
  /** @param {import("../game/session.js").Cause | void} cause */
  const update = (cause) => {
    clearTimeout(settling);
    if (!session.position) return;
    // The odds are those of a win, which a challenge does not ask for.
    const hasChance = session.position.hides && hasChances(config.game, session.record.rules);
    meter.hidden = !settings.showChance || !hasChance || !!session.record.challenge;
    if (meter.hidden || cause === "open") odds = null;
    if (meter.hidden) return;
    meter.ariaBusy = "true";
    draw();
    settling = setTimeout(measure, SETTLING_MS);
  };
  session.arrived.on(update);
  settingsChanged.on(update);
  for (const signal of [adviser.judged, languageChanged]) signal.on(() => meter.hidden || draw());
}
