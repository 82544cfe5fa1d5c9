/** One puzzle, played out to the win. Any move that keeps the win is right. */

import { button, element } from "../dom.js";
import { sharedLength } from "../game/adviser.js";
import { guidePath, pageAddress } from "../game/links.js";
import { movesOf, requestFor } from "../game/record.js";
import { language, t } from "../i18n.js";
import { adviceText } from "../page/hint.js";
import { sound } from "../page/sounds.js";
import { ask } from "../service/client.js";
import { Training } from "../storage/training.js";
import { nudgeTowards } from "./nudge.js";
import { afterText, light, offer, tell } from "./panel.js";
import { isSettled, ratingOf } from "./rating.js";

/** @import { Analysis, Judgement, Puzzle } from "../service/answers.js" */
/** @import { Trainer } from "./main.js" */

export class PuzzleExercise {
  #trainer;
  #puzzle;
  #training;
  /** Only the first meeting with a puzzle moves the rating. */
  #isRated;
  #ratingBefore;
  #score = 1;
  /** The moves that stood at the last nudge. @type {string | null} */
  #nudgedAt = null;
  /** The last win found, from the deal, so that answers follow one plan. */
  #plan;
  #onSolved;
  #next;

  /** @param {Trainer} trainer @param {Puzzle} puzzle @param {{onSolved: () => void, next: () => unknown}} then */
  constructor(trainer, puzzle, { onSolved, next }) {
    this.#trainer = trainer;
    this.#puzzle = puzzle;
    this.#onSolved = onSolved;
    this.#next = next;
    this.#training = Training.of(trainer.game);
    const { puzzles } = this.#training.read();
    const earlier = puzzles.find(({ number }) => number === puzzle.number);
    this.#isRated = !earlier || !isSettled(earlier);
    if (this.#isRated) this.#score = earlier?.score ?? 1;
    this.#ratingBefore = ratingOf(puzzles);
    this.#plan = [...puzzle.moves, ...puzzle.line];
  }

  async begin() {
    const { session, game } = this.#trainer;
    const { deal, rules, moves } = this.#puzzle;
    await session.begin({ game, rules, deal }, moves);
    session.referee = this;
    tell("", t("puzzle.task"), t(this.#isRated ? "puzzle.trap" : "puzzle.again"));
    this.#offerHelp();
  }

  /** @param {Judgement | undefined} judgement */
  allows(judgement) {
    if (judgement?.verdict !== "unwinnable") return true;
    this.#note(0, false);
    sound("refuse");
    return false;
  }

  /** @param {Judgement | undefined} judgement @param {unknown} _step @param {boolean} isAllowed */
  tell(judgement, _step, isAllowed) {
    const { session, table } = this.#trainer;
    if (session.position.won) return this.#finish();
    if (!isAllowed) {
      const reason = judgement?.reason ?? null;
      tell("wrong", t("exercise.loses"), afterText(reason));
      light(table, reason?.cards ?? []);
    } else if (judgement?.verdict === "winnable") tell("right", t("puzzle.keeps"));
    else tell("", t("puzzle.unproven"));
    this.#offerHelp();
  }

  /** A nudge, and at the second asking the move itself. */
  async help() {
    const { session, hand, table, game } = this.#trainer;
    const moves = movesOf(session.record);
    const line = this.#plan.slice(sharedLength(moves, this.#plan));
    const request = { ...requestFor(session.record), line };
    /** @type {Analysis} */
    const analysis = await session.queue.insist(() => ask("searches", "analysis", request));
    const step = session.position.legal_moves.find(({ move }) => move === analysis.hint);
    if (!step) return tell("", t("hint.none"));
    if (analysis.line) this.#plan = [...moves, ...analysis.line];
    const isAnswer = this.#nudgedAt === `${moves}`;
    this.#nudgedAt = `${moves}`;
    this.#note(isAnswer ? 0 : 0.5, false);
    light(table, []);
    if (isAnswer) {
      hand.suggest(step);
      tell("", t("exercise.answerIs"), adviceText(session.position, step, analysis));
    } else if (moves.length === session.given) {
      const theme = `theme.${game}.${this.#puzzle.themes[0]}`;
      tell("", `${t(`${theme}.name`)}.`, t(`${theme}.text`).split(/(?<=\.) /)[0]);
    } else tell("", nudgeTowards(table, step));
    this.#offerHelp();
  }

  #offerHelp() {
    const { session, commands } = this.#trainer;
    const isNudged = this.#nudgedAt === `${movesOf(session.record)}`;
    const undo = button(t("control.undo"), commands.undo);
    undo.ariaDisabled = String(!session.canUndo);
    const help = button(t(isNudged ? "exercise.answer" : "exercise.nudge"), commands.hint);
    offer(help, undo, button(t("exercise.skip"), this.#next));
  }

  afterUndo() {
    tell("", t("puzzle.task"));
    this.#offerHelp();
  }

  /** Written at once, so that a reload forgets no miss. @param {number} score @param {boolean} done */
  #note(score, done) {
    const { number, rating } = this.#puzzle;
    this.#score = Math.min(this.#score, score);
    if (this.#isRated) {
      this.#training.merge({ puzzles: [{ number, rating, at: Date.now(), score, done }] });
    }
    this.#trainer.showRating();
  }

  #finish() {
    const { session, game } = this.#trainer;
    session.referee = null;
    this.#note(this.#score, true);
    this.#onSolved();
    sound("win");
    const guide = guidePath(game, language);
    const themes = this.#puzzle.themes.map((code) =>
      element(
        "a",
        { href: pageAddress(`${guide}#theme-${code}`) },
        t(`theme.${game}.${code}.name`),
      ),
    );
    const [from, to] = [this.#ratingBefore, ratingOf(this.#training.read().puzzles)];
    const lead = { 1: "puzzle.solved", 0.5: "puzzle.nudged" }[this.#score] ?? "puzzle.missed";
    const change = this.#isRated && t("puzzle.change", { from: `${from}`, to: `${to}` });
    const rated = t("puzzle.rated", { rating: `${this.#puzzle.rating}` });
    tell("right", t(lead), rated, change, element("span", { class: "themes" }, ...themes));
    offer(button(t("puzzle.next"), this.#next, "primary"));
  }
}
