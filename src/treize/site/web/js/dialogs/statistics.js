/** Statistics for each game and rule set. */

import { bankSavedGames, bankTiles } from "../coach/bank.js";
import { chart } from "../coach/chart.js";
import { counts, figuresOf, scoreFiguresOf } from "../coach/figures.js";
import { mistakesChart } from "../coach/mistakes-chart.js";
import { prepare, tiles } from "../coach/parts.js";
import { config, presetName, sameRules } from "../config.js";
import { button, element } from "../dom.js";
import { language, t } from "../i18n.js";
import { reportUnlessRefused } from "../page/troubles.js";
import { scoreText } from "../score.js";
import { dealOf, Results } from "../storage/results.js";
import { Saves } from "../storage/saves.js";
import { clockText, rulesName } from "../words.js";
import { openDialog } from "./dialog.js";

/** @import { Rules } from "../config.js" */

const NONE = "–";

/** @param {number | null} mean */
const rounded = (mean) => ({ maximumFractionDigits: (mean ?? 0) < 100 ? 1 : 0 });

/** A name that tells one custom rule set from another. @param {string} game @param {Rules} rules */
function fullName(game, rules) {
  if (presetName(game, rules)) return rulesName(game, rules);
  const options = Object.entries(rules).flatMap(([name, value]) => {
    const option = t(`option.${name}`);
    if (typeof value === "boolean") return value ? option : [];
    const choice = typeof value === "number" ? value : t(`choice.${name}.${value}`);
    return t("statistics.option", { option, choice });
  });
  return options.join(" · ");
}

/** @param {string} game @param {Rules} rules @param {AbortSignal} signal */
function report(game, rules, signal) {
  const results = Results.of(game).under(rules);
  const last = Saves.of(game).last();
  const figures = figuresOf(results, last && sameRules(last.rules, rules) ? dealOf(last) : null);
  const { played, won, leftOut, bestTime, overPar } = figures;
  const number = (/** @type {number} */ value, how = {}) => value.toLocaleString(language, how);
  const rate = played > 0 ? number(won / played, { style: "percent" }) : NONE;
  const ring = element("p", { class: "ring" }, element("b", {}, rate), t("statistics.rate"));
  ring.style.setProperty("--share", `${won / Math.max(1, played)}turn`);
  const signed = { maximumFractionDigits: 1, signDisplay: "exceptZero" };
  const all = tiles(
    [t("statistics.played", { count: played }), number(played)],
    [t("statistics.won", { count: won }), number(won)],
    [t("statistics.unaided"), number(figures.unaided)],
    [t("statistics.bestTime"), bestTime === null ? NONE : clockText(bestTime)],
  );
  const more = tiles(
    [t("statistics.streak"), number(figures.streak)],
    [t("statistics.bestStreak"), number(figures.bestStreak)],
    [t("statistics.overPar"), overPar === null ? NONE : number(overPar, signed)],
  );
  const { highScore, offBest, perfect, bestsProven } = scoreFiguresOf(game, results);
  const score = (/** @type {number} */ points) => scoreText({ game, rules }, points);
  /** @type {[string, string][]} */
  const againstBest = [
    [t("statistics.offBest"), number(offBest ?? 0, rounded(offBest))],
    [t("statistics.perfect"), number(perfect)],
  ];
  /** @type {[string, string][]} */
  const best = highScore === null ? [] : [[t("statistics.highScore"), score(highScore)]];
  const bank = bankTiles({ game, rules });
  const figuresOfScore = [...bank, ...best, ...(offBest === null ? [] : againstBest)];
  const scores = figuresOfScore.length > 0 && tiles(...figuresOfScore);
  const notes = [
    played === 0 && t("statistics.none"),
    bank.length > 0 && t("statistics.bank"),
    leftOut > 0 && t("statistics.leftOut", { count: leftOut }),
    !figures.parsProven && t("statistics.estimate"),
    !bestsProven && t("statistics.scoreEstimate"),
    won > 0 && bestTime === null && t("statistics.untimed"),
  ].filter(Boolean);
  return [
    element("div", { class: "overview" }, ring, all, more, scores),
    ...(played > 0 ? [chart(results.filter(counts))] : []),
    mistakesChart(game, rules, signal),
    ...(notes.length > 0 ? [element("p", { class: "muted" }, notes.join(" "))] : []),
  ];
}

/** @param {import("../page/app.js").App} app */
export async function open(app) {
  await prepare();
  const games = Object.keys(config.games);
  const forMoney = games.filter((name) => config.games[name].moneyWith);
  await Promise.all(forMoney.map(bankSavedGames)).catch(reportUnlessRefused);
  const gameOptions = games.map((name) =>
    element("option", { value: name, selected: name === config.game }, t(`game.${name}`)),
  );
  const game = element("select", { "aria-label": t("statistics.game") }, ...gameOptions);
  const rules = element("select", { "aria-label": t("rules.title") });
  const body = element("div", { class: "report" });
  /** @type {Rules[]} */
  let offered = [];

  /** Ends the judging of past games. */
  let showing = new AbortController();
  const show = () => {
    showing.abort();
    showing = new AbortController();
    body.replaceChildren(...report(game.value, offered[rules.selectedIndex], showing.signal));
  };
  const chooseGame = () => {
    const played = Results.of(game.value).read().sets;
    const custom = played.map((set) => set.rules).filter((one) => !presetName(game.value, one));
    const last = Saves.of(game.value).last()?.rules ?? {};
    offered = [...Object.values(config.games[game.value].presets), ...custom];
    const option = (/** @type {Rules} */ one) =>
      element("option", { selected: sameRules(one, last) }, fullName(game.value, one));
    rules.replaceChildren(...offered.map(option));
    show();
  };
  game.addEventListener("change", chooseGame);
  rules.addEventListener("change", show);
  chooseGame();
  openDialog(
    "statistics",
    t("statistics.title"),
    element("div", { class: "actions" }, game, rules),
    body,
    button(t("backup.title"), () => app.open("backup")),
  ).addEventListener("close", () => showing.abort());
}
