/** The latest games as bars: how many moves each win took, with a line at par. */

import { element } from "../dom.js";
import { t } from "../i18n.js";

/** @import { Result } from "../storage/results.js" */

const BARS = 20;

/** @param {Result} result */
function outcomeOf({ win, help }) {
  if (!win) return "lost";
  return help.length > 0 ? "helped" : "unaided";
}

/** @param {Result[]} results oldest first */
export function chart(results) {
  const latest = results.slice(-BARS);
  const most = Math.max(1, ...latest.map(({ win }) => win?.moves ?? 0));
  const bars = latest.map((result) => {
    const { win, par } = result;
    const outcome = outcomeOf(result);
    const facts = [t(`chart.${outcome}`), win && t("saved.moves", { count: win.moves })];
    if (win && par) facts.push(t("par.short", { par: par.moves }));
    const title = facts.filter(Boolean).join(", ");
    const bar = element("li", { class: `bar ${outcome}`, title });
    bar.append(element("span", { class: "unseen" }, title));
    if (win) bar.style.height = `${(100 * win.moves) / most}%`;
    if (win && par) {
      const line = bar.appendChild(element("span", { class: "par" }));
      line.style.bottom = `${Math.min(100, (100 * par.moves) / win.moves)}%`;
    }
    return bar;
  });
  const keys = ["unaided", "helped", "lost", "par"].map((kind) =>
    element("span", {}, element("span", { class: `bar ${kind}` }), t(`chart.${kind}`)),
  );
  return element(
    "figure",
    { class: "chart" },
    element("figcaption", {}, element("h3", {}, t("chart.title", { count: latest.length }))),
    element("ol", { class: "plain bars" }, ...bars),
    element("div", { class: "legend muted", "aria-hidden": "true" }, ...keys),
  );
}
