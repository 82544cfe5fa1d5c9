/** A star's moment in the win panel, and the way back to its day. */

import { today } from "../coach/dates.js";
import { config } from "../config.js";
import { button, element } from "../dom.js";
import { pageAddress } from "../game/links.js";
import { dateText, t } from "../i18n.js";
import { icon } from "../page/icons.js";
import { medal } from "./badges.js";

/** @import { Award } from "./award.js" */

/** @param {string} date */
const dayText = (date) => dateText(date, { day: "numeric", month: "short" });

/** @param {Element} sign @param {string} title @param {string[]} details */
function row(sign, title, details = []) {
  const rest = details.flatMap((text) => [" ", element("span", {}, text)]);
  return element("div", {}, sign, element("p", {}, element("strong", {}, title), ...rest));
}

/** "3 of 12 today", "5 days in a row". @param {Award} award */
function tally({ date, count, total, streak }) {
  const values = { count, total, date: dayText(date) };
  const stars = t(date === today() ? "star.today" : "star.thatDay", values);
  return streak > 0 ? [stars, t("star.streak", { count: streak })] : [stars];
}

/** @param {Award} award @param {() => unknown} undo */
export function awardBand(award, undo) {
  const { star, by, badge, date } = award;
  const isMissed = star === "missed";
  const details = isMissed ? [t(by === "shown" ? "star.byShowMe" : "star.byLink")] : tally(award);
  const month = dateText(date, { month: "long" });
  return element(
    "div",
    { id: "award", class: "award", "data-star": star },
    row(icon("star"), t(`star.${star}`), details),
    badge && row(medal(badge), t(`star.badge.${badge}`, { month })),
    isMissed && button(t("star.undo"), undo),
  );
}

/** @param {string} date */
export function backToDay(date) {
  const isPast = date < today();
  const href = pageAddress(`today?game=${config.game}${isPast ? `&date=${date}` : ""}`);
  const label = isPast ? t("star.backToDay", { date: dayText(date) }) : t("star.backToToday");
  return element("a", { class: "button primary", href }, label);
}
