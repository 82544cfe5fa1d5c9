/** The days won in each game, for the record. */

import { config } from "../config.js";
import { element } from "../dom.js";
import { language, t } from "../i18n.js";

/** The content of a `details`. @param {import("./stars.js").Stars} stars */
export function starsByGame(stars) {
  const rows = Object.keys(config.games).flatMap((game) => {
    const counts = [stars.daysWon(game, "daily"), stars.daysWon(game, "challenge")];
    if (!counts.some(Boolean)) return [];
    const cells = counts.map((count) => element("td", {}, count.toLocaleString(language)));
    return element("tr", {}, element("th", { scope: "row" }, t(`game.${game}`)), ...cells);
  });
  const names = [t("today.game"), t("today.dealsWon"), t("today.challenges")];
  const head = element("tr", {}, ...names.map((name) => element("th", { scope: "col" }, name)));
  return [
    element("summary", {}, t("today.byGame")),
    element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows)),
  ];
}
