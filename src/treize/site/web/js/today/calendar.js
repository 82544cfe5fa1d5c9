/** A month of days, with what was won on each. It is one stop for Tab, and the arrows move between its days. */

import { addDays, monthStart, today } from "../coach/dates.js";
import { element, setAttribute } from "../dom.js";
import { dateText, t } from "../i18n.js";
import { iconButton } from "../page/icons.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const MONDAY = 1;

/** @param {string} first of a month @returns {string[][]} the weeks that it touches */
function weeksOf(first) {
  // navigator.language can be a name that Intl refuses, such as "C".
  const { locale: name } = new Intl.DateTimeFormat().resolvedOptions();
  const locale = /** @type {any} */ (new Intl.Locale(name));
  const weekStart = (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
  const weeks = [];
  let start = addDays(first, -((new Date(first).getUTCDay() - weekStart + 7) % 7));
  for (; start < monthStart(first, 1); start = addDays(start, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, day) => addDays(start, day)));
  }
  return weeks;
}

/**
 * @param {object} how
 * @param {string} how.chosen the day that shows as selected
 * @param {(date: string) => {kind: string, label: string, share: number}} how.markOf
 * @param {(date: string) => void} how.onChoose
 * @param {(date: string) => void} how.onMonth told a day of the month that shows
 */
export function calendar({ chosen, markOf, onChoose, onMonth }) {
  const now = today();
  let cursor = chosen;
  const title = element("h3", { id: "month", "aria-live": "polite" });
  const grid = element("table", { "aria-labelledby": "month" });
  const turn = (/** @type {number} */ months) => () => moveTo(monthStart(cursor, months));
  const next = iconButton("next", t("calendar.nextMonth"), turn(1), "quiet");
  const previous = iconButton("previous", t("calendar.previousMonth"), turn(-1), "quiet");

  const day = (/** @type {string} */ date) => {
    if (monthStart(date) !== monthStart(cursor)) return element("td");
    const { kind, label, share } = markOf(date);
    const attributes = {
      type: "button",
      class: `day ${kind}`,
      "data-date": date,
      "aria-label": [dateText(date, { dateStyle: "full" }), label].filter(Boolean).join(", "),
      "aria-current": date === now && "date",
      "aria-pressed": String(date === chosen),
      tabindex: date === cursor ? 0 : -1,
      disabled: date > now,
    };
    const choice = element("button", attributes, dateText(date, { day: "numeric" }));
    choice.style.setProperty("--share", `${share}turn`);
    choice.addEventListener("click", () => {
      chosen = date;
      moveTo(date);
      onChoose(date);
    });
    return element("td", {}, choice);
  };
  const weekday = (/** @type {string} */ date) => {
    const abbr = dateText(date, { weekday: "long" });
    return element("th", { scope: "col", abbr }, dateText(date, { weekday: "narrow" }));
  };

  /** @param {string} date */
  function moveTo(date) {
    cursor = [date, now].sort()[0];
    const weeks = weeksOf(monthStart(cursor));
    const month = dateText(cursor, { month: "long", year: "numeric" });
    if (title.textContent !== month) title.textContent = month;
    onMonth(cursor);
    setAttribute(next, "aria-disabled", String(monthStart(cursor, 1) > now));
    grid.replaceChildren(
      element("thead", {}, element("tr", {}, ...weeks[0].map(weekday))),
      element("tbody", {}, ...weeks.map((week) => element("tr", {}, ...week.map(day)))),
    );
  }

  grid.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    moveTo(addDays(cursor, ARROWS[event.key]));
    /** @type {HTMLElement} */ (grid.querySelector("[tabindex='0']")).focus();
  });
  moveTo(cursor);
  const heading = element("div", {}, previous, title, next);
  return { node: element("div", { class: "calendar" }, heading, grid), moveTo };
}
