/** Mistakes a game over time, as bars on a scale. Games that were never judged are judged here. */

import { sameRules } from "../config.js";
import { element } from "../dom.js";
import { isUntouched } from "../game/record.js";
import { language, t } from "../i18n.js";
import { report } from "../page/troubles.js";
import { isAbort, Refused } from "../service/client.js";
import { Saves } from "../storage/saves.js";
import { Training } from "../storage/training.js";
import { BARS, groupsOf, scaled } from "./chart.js";
import { knownMistakes, mistakesOf } from "./mistakes.js";

/** @import { Rules } from "../config.js" */
/** @import { JudgedGame } from "../storage/training.js" */

/** @param {JudgedGame[]} games */
const meanOf = (games) => games.reduce((sum, { count }) => sum + (count ?? 0), 0) / games.length;
/** @param {number} value */
const figure = (value) => value.toLocaleString(language, { maximumFractionDigits: 1 });
/** @param {JudgedGame} game */
const dayOf = ({ playedAt }) =>
  new Date(playedAt).toLocaleDateString(language, { day: "numeric", month: "short" });

/** @param {JudgedGame[]} games oldest first */
function drawn(games) {
  const groups = groupsOf(games);
  const bars = groups.map((group) => {
    const values = { day: dayOf(group[0]), mean: figure(meanOf(group)), count: group.length };
    const title = t("mistakes.bar", values);
    const bar = element("li", { class: "bar unaided", title });
    bar.append(element("span", { class: "unseen" }, title));
    return { bar, value: meanOf(group) };
  });
  const ends = [...new Set([games[0], games[games.length - 1]].map(dayOf))].map((day) =>
    element("span", {}, day),
  );
  const each = groups[groups.length - 1].length;
  const mean = t("mistakes.mean", { mean: figure(meanOf(games)), count: games.length });
  return [
    scaled(bars),
    element("div", { class: "dates muted", "aria-hidden": "true" }, ...ends),
    element("p", { class: "muted" }, mean, each > 1 && ` ${t("mistakes.each", { count: each })}`),
  ];
}

/** @param {string} game @param {Rules} rules @param {AbortSignal} signal */
export function mistakesChart(game, rules, signal) {
  const [body, status] = [element("div"), element("p", { class: "muted", role: "status" })];
  const caption = element("figcaption", {}, element("h3", {}, t("mistakes.title")));
  const node = element("figure", { class: "chart mistakes" }, caption, body, status);
  const draw = () => {
    const { judged } = Training.of(game).read();
    const games = judged.filter((one) => one.count !== null && sameRules(one.rules, rules));
    body.replaceChildren(...(games.length > 0 ? drawn(games) : []));
    node.hidden = games.length === 0 && status.textContent === "";
  };
  const catchUp = async () => {
    const saves = Saves.of(game).all();
    // The game last played may still be going on.
    const over = saves.filter((save, at) => (at > 0 || save.won) && !isUntouched(save));
    const latest = over.filter((save) => sameRules(save.rules, rules) && !save.challenge);
    const waiting = latest.slice(0, BARS).filter((save) => !knownMistakes(save));
    for (const [done, save] of waiting.entries()) {
      status.textContent = t("mistakes.judging", { count: waiting.length - done });
      draw();
      await mistakesOf(save, signal).catch((error) => {
        if (!(error instanceof Refused)) throw error;
      });
    }
    status.textContent = "";
    draw();
  };
  catchUp().catch((error) => isAbort(error) || report(error));
  return node;
}
