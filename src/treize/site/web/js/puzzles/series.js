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

/** The code of what is wrong with the address, if anything is. @param {URLSearchParams} asked @param {string} game @param {PuzzleIndex} index */
function faultIn(asked, game, { themes, ratings }) {
  const [date, theme, number] = ["daily", "theme", "number"].map((name) => asked.get(name));
  if ((asked.get("game") ?? game) !== game) return "no_puzzles";
  if (theme !== null && !Object.hasOwn(themes, theme)) return "no_theme";
  if (date !== null) return !isDate(date) ? "bad_date" : date > today() ? "day_to_come" : null;
  return number === null || ratings[Number(number) - 1] ? null : "bad_puzzle_number";
}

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
    if (!isDaily || named !== date) address.searchParams.delete("daily");
    if (!theme) address.searchParams.delete("theme");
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

  const fault = faultIn(asked, game, index);
  if (fault)
    report(
      new Refused({
        code: fault,
        values: { date: `${named}`.slice(0, 40), last: index.ratings.length },
      }),
    );
  const first = named !== null ? index.daily : Number(asked.get("number"));
  return open((!fault && first) || pick());
}
