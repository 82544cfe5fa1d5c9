/** The player's result beside a friend's, and who did better. */

import { config } from "../config.js";
import { element } from "../dom.js";
import { isOwnWin } from "../game/record.js";
import { t } from "../i18n.js";
import { scoreText } from "../score.js";
import { clockText } from "../words.js";
import { betterOf, figuresOf, measuresOf } from "./rival.js";

/** @import { GameRecord } from "../game/record.js" */
/** @import { SharedResult } from "../game/short-link.js" */
/** @import { Position } from "../service/answers.js" */
/** @import { Measure } from "./rival.js" */

const NAMES = { score: "stat.score", moves: "stat.moves", seconds: "stat.time" };

/** Its name and its value. @param {GameRecord} record @param {SharedResult} result @param {Measure} measure @returns {[string, string]} */
export function figureText(record, { score, moves, seconds }, measure) {
  const values = { score: scoreText(record, score ?? 0), moves, seconds: clockText(seconds) };
  return [t(NAMES[measure]), `${values[measure]}`];
}

/** "a higher score". @param {string} game @param {Measure} measure */
export function edgeText(game, measure) {
  return t(`rival.by.${measure === "score" ? config.games[game].betterScore : measure}`);
}

/** @param {GameRecord} record @param {SharedResult} own @param {SharedResult} rival @param {boolean} isWon by the player; a friend's result always is */
export function resultsTable(record, own, rival, isWon) {
  const { game } = record;
  const measures = measuresOf(game, own, rival);
  const better = isWon ? betterOf(game, own, rival) : { winner: "friend", by: null };
  const verdict = () => {
    if (!better) return t("rival.tie");
    if (!better.by) return t("rival.stands");
    return t(`rival.better.${better.winner}`, { edge: edgeText(game, better.by) });
  };
  /** @param {"you" | "friend"} who @param {SharedResult} result @param {string | false} note */
  const row = (who, result, note) =>
    element(
      "tr",
      { class: better?.winner === who && "better" },
      element("th", { scope: "row" }, t(`rival.${who}`), " ", note && element("small", {}, note)),
      ...measures.map((measure) => element("td", {}, figureText(record, result, measure)[1])),
    );
  const helped = (/** @type {SharedResult} */ result) => result.helped && t("rival.helped");
  const heads = measures.map((measure) => element("th", { scope: "col" }, t(NAMES[measure])));
  return element(
    "table",
    { id: "results", class: "results" },
    element("caption", {}, verdict()),
    element("thead", {}, element("tr", {}, element("td"), ...heads)),
    element(
      "tbody",
      {},
      row("you", own, isWon ? helped(own) : t("rival.notWon")),
      row("friend", rival, helped(rival)),
    ),
  );
}

/** For the game on the table. Null if it is played against no one. @param {GameRecord} record @param {Position} position */
export function sideBySide(record, position) {
  const { rival } = record;
  return rival && resultsTable(record, figuresOf(record, position), rival, isOwnWin(record));
}
