/** A row of mistakes, one at a time: those of one game, or those that are due again. */

import { today } from "../coach/dates.js";
import { mistakesOf } from "../coach/mistakes.js";
import { byId, element } from "../dom.js";
import { pageAddress, puzzlesPath } from "../game/links.js";
import { movesOf } from "../game/record.js";
import { t } from "../i18n.js";
import { isAgainstTheRules } from "../service/client.js";
import { Saves } from "../storage/saves.js";
import { dealName } from "../words.js";
import { MistakeExercise } from "./mistake.js";
import { offer, showTitle, tell } from "./panel.js";
import { dueIn, noteTry } from "./schedule.js";

/** @import { Missed } from "../storage/training.js" */
/** @import { Trainer } from "./main.js" */

/** How far a tab has come, for a reload. @typedef {{mistakes: Omit<Missed, "tries">[], results: (boolean | null)[]}} Progress */

/** @param {Trainer} trainer @param {string} id of a saved game, or none for those that are due @returns {Promise<Progress["mistakes"] | null>} */
async function mistakesFor({ game, session }, id) {
  if (!id) return dueIn(game, today()).map(({ tries: _, ...mistake }) => mistake);
  const record = Saves.of(game).find(id);
  if (!record) return null;
  const { rules, deal, deck, layout, challenge } = record;
  const nodes = await session.queue.insist(() => mistakesOf(record), { mayGiveUp: false });
  const movesTo = (/** @type {number} */ at) => movesOf({ ...record, at }).join(" ");
  return nodes.map((node) => ({ rules, deal, deck, layout, challenge, moves: movesTo(node) }));
}

/** @param {string} game @param {string} lead @param {string | false} [more] */
function end(game, lead, more) {
  const link = (/** @type {string} */ path, /** @type {string} */ label, kind = "") =>
    element("a", { class: `button ${kind}`, href: pageAddress(path) }, label);
  showTitle(t("practice.title"), t(`game.${game}`));
  byId("game").toggleAttribute("data-ended", true);
  tell("", lead, more);
  offer(link(game, t("practice.play"), "primary"), link(puzzlesPath(game), t("puzzles.title")));
}

/** @param {Trainer} trainer @param {Progress} progress */
async function goOn(trainer, progress) {
  const { game, session } = trainer;
  const { mistakes, results } = progress;
  history.replaceState(progress, "");
  const mistake = mistakes[results.length];
  if (!mistake) {
    session.referee = null;
    const [found, missed] = [true, false].map(
      (kind) => results.filter((one) => one === kind).length,
    );
    if (found + missed === 0)
      return end(game, t(results.length > 0 ? "practice.over" : "practice.none"));
    const tally = t("practice.tally", { count: found, total: found + missed });
    return end(game, tally, missed > 0 && t("practice.comesBack", { count: missed }));
  }
  const after = (/** @type {boolean | null} */ result) =>
    goOn(trainer, { mistakes, results: [...results, result] });
  const place = { number: results.length + 1, total: mistakes.length };
  showTitle(t("practice.place", place), `${t(`game.${game}`)} · ${dealName(mistake)}`);
  const exercise = new MistakeExercise(trainer, mistake, (result) =>
    trainer.leave(exercise, () => after(result)),
  );
  trainer.exercise = exercise;
  const hasBegun = await exercise.begin().catch((error) => {
    if (!isAgainstTheRules(error)) throw error;
    noteTry(game, mistake, today(), true); // an imported one that cannot be played ages out
  });
  if (!hasBegun) await after(null);
}

/** @param {Trainer} trainer @param {string} id */
export async function practise(trainer, id) {
  const { game } = trainer;
  if (history.state?.mistakes) return goOn(trainer, history.state);
  showTitle(t("practice.title"), t(`game.${game}`));
  tell("", t("review.thinking"));
  const mistakes = await mistakesFor(trainer, id);
  return mistakes ? goOn(trainer, { mistakes, results: [] }) : end(game, t("practice.noGame"));
}
