/** A table on which each move is judged before the next, and one that is turned down goes back. */

import { judge } from "../coach/judge.js";
import { pause } from "../dom.js";
import { movesOf, newRecord } from "../game/record.js";
import { Session } from "../game/session.js";
import { oneLine } from "../game/tree.js";

/** @import { Start } from "../game/record.js" */
/** @import { Maker } from "../game/tree.js" */
/** @import { Judgement, Step } from "../service/answers.js" */

/**
 * @typedef {object} Referee
 * @property {(judgement: Judgement | undefined, step: Step) => boolean} allows with no judgement if time ran out
 * @property {(judgement: Judgement | undefined, step: Step, isAllowed: boolean) => void} tell once the table stands still
 */

/** Long enough to see the move that is about to be taken back. */
const WRONG_MS = 650;

export class ExerciseSession extends Session {
  /** Null while no move is wanted. @type {Referee | null} */
  referee = null;
  /** The moves that lead to the exercise. */
  given = 0;

  /** @param {Start} start @param {string[]} moves */
  async begin(start, moves) {
    this.referee = null;
    this.given = moves.length;
    const record = newRecord({ ...start, ...oneLine(moves, "lesson"), owner: "exercise" });
    await this.queue.insist(() => this.open(record));
  }

  get canUndo() {
    return this.referee !== null && movesOf(this.record).length > this.given;
  }

  /** @param {Step} step @param {Maker} [by] */
  async play(step, by) {
    const [{ referee }, count] = [this, movesOf(this.record).length];
    if (!referee) return;
    await super.play({ ...step, points: null }, by); // an exercise has no score
    const judging = () => judge(this.record, movesOf(this.record), { first: count + 1 });
    const { judgements } = await this.queue.insist(judging).catch(async (error) => {
      await this.rewind(count);
      throw error;
    });
    const isAllowed = referee.allows(judgements[0], step);
    if (!isAllowed) {
      this.queue.dropWaiting();
      await pause(WRONG_MS);
      await this.rewind(count);
      this.queue.dropWaiting();
    }
    referee.tell(judgements[0], step, isAllowed);
  }
}
