/** A month's badge, and the shelf of those earned. */

import { element } from "../dom.js";
import { dateText, t } from "../i18n.js";
import { icon } from "../page/icons.js";

/** @import { Stars } from "./stars.js" */

/** @param {string | null} name */
export function medal(name) {
  const attributes = { class: "medal", "data-badge": name ?? "none" };
  return element("span", attributes, element("span", {}, icon("star")));
}

/** @param {Stars} stars @param {string} date any day of the month */
export function monthBadge(stars, date) {
  const { count, name, next } = stars.badgeOf(date);
  const ahead = next
    ? t("badge.next", { count: next.stars - count, badge: t(`badge.for.${next.name}`) })
    : t("badge.all");
  const progress = { value: count, max: next?.stars ?? count, "aria-labelledby": "ahead" };
  return [
    medal(name),
    element("strong", {}, t(`badge.name.${name ?? "none"}`)),
    element("span", { class: "muted" }, t("today.stars", { count })),
    element("progress", progress),
    element("span", { class: "muted", id: "ahead" }, ahead),
  ];
}

/** The latest first. @param {Stars} stars @param {(month: string) => void} onChoose */
export function shelf(stars, onChoose) {
  return stars.months.reverse().flatMap((month) => {
    const { name } = stars.badgeOf(month);
    if (!name) return [];
    const choice = element(
      "button",
      { type: "button" },
      medal(name),
      dateText(month, { month: "short", year: "numeric" }),
      element("span", { class: "unseen" }, t(`badge.name.${name}`)),
    );
    choice.addEventListener("click", () => onChoose(month));
    return element("li", {}, choice);
  });
}
