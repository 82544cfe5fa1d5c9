/** Asks the solver about each position, without ever holding up play. */

import { Signal } from "../dom.js";
import { ask, isAbort } from "../service/client.js";
import { settings, settingsChanged } from "../storage/settings.js";
import { goalOf, movesOf, requestFor } from "./record.js";

/** @import { Analysis, Reason } from "../service/answers.js" */
/** @import { Cause, Session } from "./session.js" */

/** @typedef {{reason: Reason | null, stuck: boolean, isBlind?: boolean}} Loss */

/** @typedef {{chance: number | null, exact: boolean}} Chance */

/** How many moves two games start with alike. @param {string[]} a @param {string[]} b */
function sharedLength(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export class Adviser {
  /** Set only while the position on the table is proven lost. @type {Loss | null} */
  loss = null;
  judged = new Signal();

  #session;
  /** Ends every question about a position when the player leaves it. */
  #here = new AbortController();
  /** A whole winning game, from the deal. @type {string[]} */
  #plan = [];
  /** The shortest game known to be lost. @type {string[] | null} */
  #lostAfter = null;

  /** Whether the solver has been asked about the deal itself. */
  #dealJudged = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.moved.on((cause) => this.#judge(cause));
    let peeks = settings.peekingNotice;
    settingsChanged.on(() => {
      if (peeks === settings.peekingNotice) return;
      peeks = settings.peekingNotice;
      if (session.record) this.#judge("open");
    });
  }

  /** The solver's advice, or null if the player has moved on. @returns {Promise<Analysis | null>} */
  async advise() {
    const moves = movesOf(this.#session.record);
    const rest = this.#plan.slice(sharedLength(moves, this.#plan));
    const how = { fair: settings.fairHints, ...(rest.length > 0 && { line: rest }) };
    const analysis = await this.#ask("analysis", how);
    if (!analysis) return null;
    if (analysis.line) this.#plan = [...moves, ...analysis.line];
    this.#learn(analysis, moves, how.fair);
    return analysis;
  }

  /** The review of the game so far, or null if the player has moved on. */
  review() {
    return this.#ask("review", {});
  }

  /** The chance of a win without peeking, or null if the player has moved on. @returns {Promise<Chance | null>} */
  odds() {
    return this.#ask("odds", {});
  }

  /** @param {Cause} cause */
  async #judge(cause) {
    this.#here.abort();
    this.#here = new AbortController();
    if (cause === "open") [this.#plan, this.#lostAfter, this.#dealJudged] = [[], null, false];
    const moves = movesOf(this.#session.record);
    const lost = this.#lostAfter;
    const stillLost = lost !== null && sharedLength(lost, moves) === lost.length;
    this.loss = stillLost ? { reason: null, ...this.loss, stuck: false } : null;
    this.judged.emit();
    if (this.#plan.length > 0 && sharedLength(moves, this.#plan) === moves.length) return;
    const fair = !settings.peekingNotice;
    const analysis = await this.#ask("analysis", { verdict_only: true, fair });
    if (!analysis) return;
    this.#learn(analysis, moves, fair);
    if (analysis.hidden) await this.#judgeDeal();
  }

  /** Statistics need the deal's own verdict, which a judge who cannot peek does not give. */
  async #judgeDeal() {
    if (this.#dealJudged || this.#session.record.winnable !== null) return;
    const analysis = await this.#ask("analysis", { verdict_only: true, moves: [] });
    if (!analysis) return;
    this.#dealJudged = true;
    if (analysis.verdict === "unknown") return;
    this.#session.amend({ winnable: analysis.verdict === "winnable" });
    this.judged.emit();
  }

  /** @param {Analysis} analysis @param {string[]} moves @param {boolean} fair as it was asked for */
  #learn({ verdict, reason, stuck, hidden }, moves, fair) {
    if (verdict === "unknown") return;
    const winnable = verdict === "winnable";
    if (this.#session.record.winnable === null && (winnable || moves.length === 0)) {
      this.#session.amend({ winnable });
    }
    if (!winnable && !this.loss) this.#lostAfter = moves;
    this.loss = winnable ? null : { reason, stuck, isBlind: fair && hidden };
    this.judged.emit();
  }

  /** @param {string} route @param {object} more */
  async #ask(route, more) {
    const { record } = this.#session;
    const request = { ...requestFor(record), ...goalOf(record), ...more };
    try {
      return await ask("searches", route, request, this.#here.signal);
    } catch (error) {
      if (!isAbort(error)) this.#session.failed.emit(error);
      return null;
    }
  }
}
