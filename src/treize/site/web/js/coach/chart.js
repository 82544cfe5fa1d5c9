/** The latest games as bars: how many moves each win took, with a line at par. */

import { element } from "../dom.js";
import { t } from "../i18n.js";

/** @import { Result } from "../storage/results.js" */

export const BARS = 20;

/** @param {Result} result */
function outcomeOf({ win, help }) {
  if (!win) return "lost";
  return help.length > 0 ? "helped" : "unaided";
}

/** A bar for each game, or for several in a row once they are many. The oldest may have fewer. @template Game @param {Game[]} games */
export function groupsOf(games) {
  const each = Math.ceil(games.length / BARS);
  const ends = Array.from(
    { length: Math.ceil(games.length / each) },
    (_, n) => games.length - n * each,
  );
  return ends.map((end) => games.slice(Math.max(0, end - each), end)).reverse();
}

/** The least of 2, 4, 6, 8, 10, 20, 40… that is no less, so that its half is whole too. @param {number} most */
function topOf(most) {
  const step = 2 * 10 ** Math.max(0, Math.ceil(Math.log10(most || 1)) - 1);
  return Math.max(step, step * Math.ceil(most / step));
}

/** Gives bars their heights, beside a scale. @param {{bar: HTMLElement, value: number | null}[]} bars */
export function scaled(bars) {
  const top = topOf(Math.max(...bars.map(({ value }) => value ?? 0)));
  for (const { bar, value } of bars)
    if (value !== null) bar.style.height = `${(100 * value) / top}%`;
  const marks = [top, top / 2, 0].map((value) => element("span", {}, `${value}`));
  return element(
    "div",
    { class: "plot" },
    element("div", { class: "scale muted", "aria-hidden": "true" }, ...marks),
    element("ol", { class: "plain bars" }, ...bars.map(({ bar }) => bar)),
  );
}

/** @param {Result[]} results oldest first */
export function chart(results) {
  const latest = results.slice(-BARS);
  const bars = latest.map((result) => {
    const { win, par } = result;
    const outcome = outcomeOf(result);
    const facts = [t(`chart.${outcome}`), win && t("saved.moves", { count: win.moves })];
    if (win && par) facts.push(t("par.short", { par: par.moves }));
    const title = facts.filter(Boolean).join(", ");
    const bar = element("li", { class: `bar ${outcome}`, title });
    bar.append(element("span", { class: "unseen" }, title));
    if (win && par) {
      const line = bar.appendChild(element("span", { class: "par" }));
      line.style.bottom = `${Math.min(100, (100 * par.moves) / win.moves)}%`;
    }
    return { bar, value: win?.moves ?? null };
  });
  const keys = ["unaided", "helped", "lost", "par"].map((kind) =>
    element("span", {}, element("span", { class: `bar ${kind}` }), t(`chart.${kind}`)),
  );
  return element(
    "figure",
    { class: "chart" },
    element("figcaption", {}, element("h3", {}, t("chart.title", { count: latest.length }))),
    scaled(bars),
    element("div", { class: "legend muted", "aria-hidden": "true" }, ...keys),
  );
}
