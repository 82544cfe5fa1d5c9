/** One of the player's own mistakes, to be played better. */

import { today } from "../coach/dates.js";
import { goalText } from "../coach/goals.js";
import { costOf, judge } from "../coach/judge.js";
import { button } from "../dom.js";
import { turnsStock } from "../game/piles.js";
import { chancesApart, t } from "../i18n.js";
import { sound } from "../page/sounds.js";
import { moveText, purposeText } from "../words.js";
import { nudgeTowards } from "./nudge.js";
import { afterText, light, offer, tell } from "./panel.js";
import { noteTry, wasMissedOn } from "./schedule.js";

/** @import { Judgement, Step } from "../service/answers.js" */
/** @import { Missed } from "../storage/training.js" */
/** @import { Trainer } from "./main.js" */

/** @param {Judgement} judgement */
function chancesOf({ before, played, exact }) {
  const [best, made] = chancesApart(before ?? 0, played ?? 0, exact);
  return { best, played: made };
}

export class MistakeExercise {
  /** Of the move that was made in the game. @type {Judgement} */
  #judged = /** @type {any} */ (null);
  #isMissed;
  #isNudged = false;
  #isPutOff = false;
  #trainer;
  #mistake;
  #next;

  /** @param {Trainer} trainer @param {Omit<Missed, "tries">} mistake @param {(isFound: boolean | null) => unknown} next with null for one that was skipped */
  constructor(trainer, mistake, next) {
    this.#trainer = trainer;
    this.#mistake = mistake;
    this.#next = next;
    this.#isMissed = wasMissedOn(trainer.game, mistake, today()); // before a reload
  }

  /** @returns {Promise<boolean>} false if the coach no longer calls it a mistake */
  async begin() {
    const { session, game } = this.#trainer;
    const { moves: words, ...start } = this.#mistake;
    const moves = words.split(" ");
    await session.begin({ game, ...start }, moves.slice(0, -1));
    const judging = () => judge(session.record, moves, { first: moves.length });
    const { judgements, isWhole } = await session.queue.insist(judging);
    this.#judged = judgements[0];
    const made = this.#step(moves[moves.length - 1]);
    if (!this.#judged?.better || !made) {
      if (isWhole) noteTry(game, this.#mistake, today(), true);
      return false;
    }
    session.referee = this;
    const values = { number: moves.length, move: moveText(made, "advice") };
    const goal = start.challenge && t("review.goal", { goal: goalText(game, start.challenge) });
    tell("", t("practice.task"), goal, t("practice.made", values));
    this.#offerHelp();
    return true;
  }

  /** @param {Judgement | undefined} judgement @param {Step} step */
  allows(judgement, step) {
    const { move, better, hidden } = this.#judged;
    const isUnproven = !judgement || judgement.played === null;
    const isWrong =
      step.move === move ||
      Boolean(judgement && (judgement.better || this.#isNearlyAsBad(judgement)));
    // Where the stock comes round again, a draw may only leave the same choice for later.
    const isPassedBy = hidden && !this.#step(move);
    const isStill = turnsStock(step) && !["draw", "recycle"].includes(better ?? "") && !isPassedBy;
    this.#isPutOff = !isWrong && (isUnproven || isStill);
    if (isWrong) this.#miss();
    if (isWrong) sound("refuse");
    return step.move === better || !(isWrong || this.#isPutOff);
  }

  /** @param {Judgement | undefined} judgement @param {Step} step @param {boolean} isAllowed */
  tell(judgement, step, isAllowed) {
    const { session, table, game } = this.#trainer;
    if (isAllowed) {
      session.referee = null;
      if (!this.#isMissed) noteTry(game, this.#mistake, today(), true);
      sound("win");
      const purpose = step.move === this.#judged.better && this.#purposeText();
      tell("right", t("practice.right"), purpose, this.#reasonText());
      light(table, this.#judged.hidden ? [] : (this.#judged.reason?.cards ?? []));
      return offer(button(t("practice.next"), () => this.#next(!this.#isMissed), "primary"));
    }
    if (this.#isPutOff || !judgement) {
      return tell(
        "",
        t(judgement?.played === null || !judgement ? "practice.unproven" : "practice.putOff"),
      );
    }
    const lead = step.move === this.#judged.move ? "practice.same" : "practice.wrong";
    const why = judgement.hidden
      ? t("practice.leaves", chancesOf(judgement))
      : this.#isNudged && afterText(judgement.reason);
    tell("wrong", t(lead), why, !this.#isNudged && this.#nudge());
    this.#offerHelp();
  }

  /** A nudge, and at the second asking the move with its reason. */
  help() {
    const { hand, table } = this.#trainer;
    const step = this.#step(this.#judged.better);
    this.#miss();
    if (!this.#isNudged) tell("", this.#nudge());
    else if (step) {
      hand.suggest(step);
      light(table, this.#judged.hidden ? [] : (this.#judged.reason?.cards ?? []));
      tell("", moveText(step, "advice"), this.#purposeText(), this.#reasonText());
    }
    this.#offerHelp();
  }

  #nudge() {
    const { better, keeps } = this.#judged;
    const step = this.#step(better);
    this.#isNudged = true;
    const twin = keeps?.move === better ? keeps?.twin : null;
    return step ? nudgeTowards(this.#trainer.table, step, twin) : "";
  }

  #purposeText() {
    const { purpose } = this.#judged;
    return purpose && purposeText(purpose);
  }

  /** What was wrong with the move of the game. */
  #reasonText() {
    const { hidden, reason } = this.#judged;
    if (hidden) return t("practice.odds", chancesOf(this.#judged));
    if (this.#mistake.challenge) return t("practice.lostGoal");
    return `${t("practice.lost")} ${afterText(reason) ?? ""}`.trim();
  }

  /** @param {Judgement} judgement */
  #isNearlyAsBad(judgement) {
    return costOf(judgement) > (2 / 3) * costOf(this.#judged);
  }

  /** @param {string | null} word */
  #step(word) {
    return this.#trainer.session.position.legal_moves.find(({ move }) => move === word);
  }

  #miss() {
    this.#isMissed = true;
    noteTry(this.#trainer.game, this.#mistake, today(), false);
  }

  #offerHelp() {
    const help = t(this.#isNudged ? "exercise.answer" : "exercise.nudge");
    const skip = () => this.#next(this.#isMissed ? false : null);
    offer(button(help, this.#trainer.commands.hint), button(t("exercise.skip"), skip));
  }
}
