/** The day's puzzle, and the mistakes that have come round again. */

import { today } from "../coach/dates.js";
import { config, puzzleGames } from "../config.js";
import { element } from "../dom.js";
import { pageAddress } from "../game/links.js";
import { t } from "../i18n.js";
import { icon } from "../page/icons.js";
import { dueIn } from "../puzzles/schedule.js";
import { Training } from "../storage/training.js";

/** @typedef {{game: string, query: string, name: string, isDone: boolean}} Exercise */

/** @param {string} date @returns {Exercise[]} */
export function exercisesOn(date) {
  const puzzle = (/** @type {string} */ game) => {
    const isDone = Training.of(game).read().days.includes(date);
    return { game, query: `daily=${date}`, name: t("puzzle.daily"), isDone };
  };
  const due = (/** @type {string} */ game) => {
    const count = date === today() ? dueIn(game, date).length : 0;
    const name = t("practice.due", { count });
    return count > 0 ? { game, query: "mistakes", name, isDone: false } : [];
  };
  return [...puzzleGames().slice(0, 1).map(puzzle), ...Object.keys(config.games).flatMap(due)];
}

/** @param {Exercise} exercise */
export function exerciseItem({ game, query, name, isDone }) {
  const href = pageAddress(`puzzles?game=${game}&${query}`);
  const state = isDone && element("span", { class: "unseen" }, t("today.state.solved"));
  const link = element(
    "a",
    { class: "task surface", href, "data-state": isDone && "solved" },
    icon(query === "mistakes" ? "review" : "puzzle"),
    element("strong", {}, name),
    element("span", { class: "rules" }, t(`game.${game}`)),
    element("span", { class: "mark" }, icon(isDone ? "check" : "next"), state),
  );
  return element("li", {}, link);
}
