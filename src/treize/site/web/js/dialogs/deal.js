/** Choose a deal: its rules, and either its number or its level. */

import { config } from "../config.js";
import { element } from "../dom.js";
import { dealNew, openDeal, rememberWish, wasChosen, wishOf } from "../game/dealer.js";
import { parseDealNumber } from "../game/links.js";
import { t } from "../i18n.js";
import { ask, Refused } from "../service/client.js";
import { changeSettings, settings } from "../storage/settings.js";
import { faultText } from "../words.js";
import { choices, openDialog, row, section, toggle } from "./dialog.js";
import { rulesPicker } from "./rules-picker.js";
import { numberChoices } from "./whose.js";

/** The deal that a number stands for, which may be another program's. @param {import("../config.js").Rules} rules @param {string} typed */
async function numbered(rules, typed) {
  const start = { game: config.game, rules };
  const text = /^\s*\p{L}+[\s:].*\d|^\d{17,21}$/u.test(typed) ? typed : `${parseDealNumber(typed)}`;
  /** @type {import("../service/answers.js").Read} */
  const { deal, deck } = await ask("moves", "read", { ...start, text, format: "numbers" });
  return deal ? { ...start, deal } : { ...start, deck };
}

/** @param {import("../page/app.js").App} app */
export function open({ session }) {
  const { game } = config;
  const wish = { ...wishOf(session), rules: session.record.rules };
  if (!wasChosen(session.record)) wish.rules = wishOf(session).rules;
  if (settings.anyShuffle) wish.level = null;

  /** @type {[string | null, string][]} */
  const named = [null, ...config.levels].map((level) => [level, t(`level.${level ?? "any"}`)]);
  // Only a deal proven winnable has a level, so each of these two choices undoes the other.
  const chooseLevel = (/** @type {string | null} */ level) => {
    Object.assign(wish, { level, levelChosen: true });
    if (level) anyShuffle.checked = false;
  };
  const levels = choices("level", named, wish.level, chooseLevel, "line");
  const anyShuffle = toggle(
    settings.anyShuffle,
    (on) => on && levels.querySelector("input")?.click(),
  );
  const { hasLevels } = config.games[game];
  const random = section(
    hasLevels ? t("level.title") : t("deal.random"),
    hasLevels && levels,
    row(t("setting.anyShuffle"), anyShuffle, t("setting.anyShuffle.note")),
  );
  const number = element("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: t("deal.random"),
    "aria-describedby": "deal-note deal-fault",
  });
  const note = element("p", { id: "deal-note", class: "muted", role: "status" });
  number.addEventListener("input", () => {
    random.disabled = number.value.trim() !== "";
    note.textContent = random.disabled && hasLevels ? t("deal.ownLevel") : "";
  });
  const { deal, level } = session.record;
  const now = [deal && t("deal.current", { deal: `${deal}` }), level && t(`level.${level}`)];
  const fault = element("p", { id: "deal-fault", class: "fault", role: "alert" });
  const offers = element("div", { class: "actions" });
  const form = element(
    "form",
    {},
    rulesPicker(game, wish.rules, (rules) => Object.assign(wish, { rules })),
    random,
    row(t("deal.typeNumber"), number, now.filter(Boolean).join(" · ")),
    element("div", {}, note, fault, offers),
    element("button", { class: "button primary" }, t("deal.start")),
  );
  const dialog = openDialog("deal", t("deal.title"), form);

  const start = async () => {
    if (anyShuffle.checked !== settings.anyShuffle)
      changeSettings({ anyShuffle: anyShuffle.checked });
    if (number.value.trim() === "") await dealNew(session, wish);
    else await openDeal(session, await numbered(wish.rules, number.value));
    rememberWish(wish);
    dialog.close();
  };
  const explain = (/** @type {unknown} */ error) => {
    if (!(error instanceof Refused)) throw error;
    fault.textContent = faultText({ ...error.fault, values: { ...error.fault.values, line: 0 } });
    number.ariaInvalid = String(error.fault.code === "deal_out_of_range");
    const choose = (/** @type {string} */ choice) => {
      number.value = choice;
      form.requestSubmit();
    };
    offers.replaceChildren(...numberChoices(error.fault, choose));
    offers.scrollIntoView({ block: "nearest" });
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    session.act(() => dialog.open && start().catch(explain));
  });
}
