/** Puzzles one after another: the one that the address names, and then those that suit the player. */

import { today } from "../coach/dates.js";
import { isDate } from "../game/record.js";
import { t } from "../i18n.js";
import { report } from "../page/troubles.js";
import { ask, Refused } from "../service/client.js";
import { Training } from "../storage/training.js";
import { showTitle } from "./panel.js";
import { PuzzleExercise } from "./puzzle.js";
import { nextNumber } from "./rating.js";

/** @import { Puzzle, PuzzleIndex } from "../service/answers.js" */
/** @import { Trainer } from "./main.js" */

/** @param {Trainer} trainer @param {URLSearchParams} asked */
export async function playPuzzles(trainer, asked) {
  const { game, session } = trainer;
  const training = Training.of(game);
  const named = asked.get("daily");
  const date = isDate(named) && `${named}` <= today() ? `${named}` : today();
  /** @param {string} route @param {object} body */
  const fetch = (route, body) =>
    session.queue.insist(() => ask("moves", route, { game, ...body }), { mayGiveUp: false });
  /** @type {PuzzleIndex} */
  const index = await fetch("puzzles", { date });
  const theme = Object.keys(index.themes).find((code) => code === asked.get("theme")) ?? null;
  /** @type {number[]} */
  const passed = [];
  const pick = () => nextNumber(index, theme, training.read().puzzles, passed);

  /** @param {number} number */
  const open = async (number) => {
    /** @type {Puzzle} */
    const puzzle = await fetch("puzzle", { number });
    passed.push(number);
    const isDaily = number === index.daily;
    const address = new URL(location.href);
    address.searchParams.set("game", game);
    address.searchParams.set("number", `${number}`);
    if (!isDaily) address.searchParams.delete("daily");
    history.replaceState(null, "", address);
    const about = [t(`game.${game}`), theme && t(`theme.${game}.${theme}.name`)];
    const title = isDaily ? t("puzzle.daily") : t("puzzle.number", { number: `${number}` });
    showTitle(title, about.filter(Boolean).join(" · "));
    const exercise = new PuzzleExercise(trainer, puzzle, {
      onSolved: () => isDaily && training.merge({ days: [date] }),
      next: () => trainer.leave(exercise, () => open(pick())),
    });
    trainer.exercise = exercise;
    await exercise.begin();
  };

  const typed = asked.get("number");
  const first = named !== null ? index.daily : typed === null ? null : Number(typed);
  if (first !== null && !(Number.isInteger(first) && first >= 1 && first <= index.ratings.length)) {
    report(new Refused({ code: "bad_puzzle_number", values: { last: index.ratings.length } }));
    return open(pick());
  }
  return open(first ?? pick());
}
