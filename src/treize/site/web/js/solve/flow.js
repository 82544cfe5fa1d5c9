/**
 * What follows the cards that show: a question for each fact that is missing, then moves to make
 * and cards to name, until a line is proven. All of its progress is in the draft.
 */

import { Signal } from "../dom.js";
import { turnsStock } from "../game/piles.js";
import { t } from "../i18n.js";
import { ask, Failed, isAbort, Refused } from "../service/client.js";
import { markSeen } from "../storage/seen.js";
import { withCell } from "./cells.js";
import { readingFault } from "./faults.js";
import { answerLabel, questionWords } from "./questions.js";
import { cardQuestion, instruction, stopSign, stopsOf } from "./stops.js";
import { afresh } from "./tables.js";
import { loss, standing } from "./verdicts.js";

/** @import { Answer, Guidance, Position, Question, Understanding } from "../service/answers.js" */
/** @import { Draft, Lead } from "../storage/draft.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Choice, Screen } from "./screen.js" */

export class Flow {
  /** Null while the cards are being entered. @type {Screen | null} */
  screen = null;
  isBusy = false;
  /** Why the table cannot be, or "". */
  fault = "";
  changed = new Signal();
  #asking = new AbortController();

  /** @param {Entry} entry */
  constructor(entry) {
    this.entry = entry;
    this.sheet = entry.sheet;
  }

  /** Works out the screen from the draft. */
  async update() {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const isAnswering = this.sheet.draft.stage === "answers";
    if (isAnswering && !this.entry.isReady) this.sheet.amend({ stage: "cards" });
    if (this.sheet.draft.stage === "cards") return this.#show(null);
    [this.isBusy, this.fault] = [true, ""];
    this.changed.emit();
    try {
      this.#show(await this.#screen(signal));
    } catch (error) {
      if (isAbort(error)) return;
      if (!(error instanceof Refused) || error instanceof Failed) {
        const retry = { label: t("action.retry"), choose: () => this.update(), isMain: true };
        this.#show({ verdict: t("fault.service"), choices: [retry] });
        if (!(error instanceof Failed)) throw error;
      } else if ("move" in error.fault.values) this.#show(this.#misfit());
      else {
        await this.#go({ stage: "cards" });
        this.fault = readingFault(this.sheet.game, error.fault);
        this.changed.emit();
      }
    }
  }

  /** Stops waiting for the service. */
  end() {
    this.#asking.abort();
  }

  /** @param {"cards" | "answers"} stage */
  turnTo(stage) {
    return this.#go({ stage });
  }

  /** @param {number} wanted a stop of the line */
  goTo(wanted) {
    const { lead } = this.sheet.draft;
    if (!lead) return;
    const stops = stopsOf(lead);
    const { length } = stops;
    if (length === 0) return;
    const step = Math.max(0, Math.min(wanted, length - 1));
    this.sheet.forgetPast();
    const isOver = wanted >= length && lead.questions.length === 0 && stops[step].count > 0;
    return this.#go(isOver ? this.#after(lead.codes.length) : { step });
  }

  undo() {
    this.sheet.undo();
    return this.update();
  }

  /** The player is back at the table that was entered. */
  startAgain() {
    return this.#go({ played: [], lead: null, step: 0, answered: 0 }, { mayUndo: true });
  }

  /** @param {boolean} restarts */
  allowRestarts(restarts) {
    return this.#go({ restarts });
  }

  /** @param {Partial<Draft>} changes */
  #go(changes, { mayUndo = false } = {}) {
    if (mayUndo) this.sheet.change(changes);
    else this.sheet.amend(changes);
    return this.update();
  }

  /** @param {Screen | null} screen */
  #show(screen) {
    [this.screen, this.isBusy] = [screen, false];
    this.changed.emit();
  }

  /** What a lead depends on. */
  get #basis() {
    const { rules, where, restarts, goal, target, facts } = this.sheet.draft;
    return JSON.stringify([rules, where, restarts, goal, target, facts, this.entry.piles]);
  }

  /** The draft once so many of its lead's moves are made, and the rest given up. @param {number} count */
  #after(count) {
    const { played, lead } = this.sheet.draft;
    const made = [...(lead?.restart ? [] : played), ...(lead?.codes.slice(0, count) ?? [])];
    return { played: made, lead: null, step: 0, answered: 0 };
  }

  /** @param {string[]} moves */
  #request(moves) {
    const { rules, facts, goal } = this.sheet.draft;
    return { game: this.sheet.game, rules, piles: this.entry.piles, facts, goal, moves };
  }

  /** @param {AbortSignal} signal @returns {Promise<Screen>} */
  async #screen(signal) {
    const { lead, played, restarts, goal, target } = this.sheet.draft;
    if (lead && lead.basis !== this.#basis) {
      const doubt = this.#leave(lead);
      return doubt ?? this.#screen(signal);
    }
    const moves = lead ? this.#after(lead.codes.length).played : played;
    /** @type {Understanding} */
    const understood = await ask("moves", "interview", this.#request(moves), signal);
    this.sheet.amend({ down: understood.down });
    if (understood.question) return this.#fact(understood.question);
    if (understood.unknown > 0 && restarts === null) return this.#opening(understood, signal);
    if (lead) return this.#line(lead, understood, signal);
    await this.#findLead({ goal, target }, signal);
    return this.#screen(signal);
  }

  /** @param {{goal: string, target: number | null}} wanted @param {AbortSignal} signal */
  async #findLead(wanted, signal) {
    const { played, restarts, where } = this.sheet.draft;
    const request = { ...this.#request(played), ...wanted, restarts, app: where };
    /** @type {Guidance} */
    const guidance = await ask("searches", "lead", request, signal);
    this.sheet.amend({
      lead: { ...guidance, ...wanted, basis: this.#basis },
      step: 0,
      answered: 0,
    });
  }

  /** A correction keeps the moves that were made. Of the one on the screen, only the player knows. @param {Lead} lead @returns {Screen | null} */
  #leave(lead) {
    const { step, answered, played } = this.sheet.draft;
    const stops = stopsOf(lead);
    const stop = stops[step];
    const asks = lead.questions.length > 0 && step === stops.length - 1;
    const made = asks
      ? { lead: { ...lead, basis: this.#basis } }
      : this.#after(stop ? stop.at + stop.count : 0);
    if (!stop || stop.kind === "end" || stop.kind === "look" || answered > 0) {
      this.sheet.amend(stop?.kind === "look" ? this.#after(0) : made);
      return null;
    }
    const isRestart = stop.kind === "restart";
    const unmade = isRestart ? { ...this.#after(0), played } : this.#after(stop.at);
    return {
      large: stopSign(this.entry, stop, lead.moves),
      words: lead.words,
      question: isRestart ? t("solve.wentBack") : t("solve.madeMove"),
      choices: [made, unmade].map((changes) => ({
        label: changes === made ? t("solve.yes") : t("solve.no"),
        choose: () => this.#go(changes),
      })),
    };
  }

  /** @returns {Screen} */
  #misfit() {
    const back = { label: t("solve.restarted"), choose: () => this.startAgain() };
    return { verdict: t("solve.misfit"), choices: [back] };
  }

  /** @param {Question} question @returns {Screen} */
  #fact(question) {
    /** @param {Answer["facts"]} settled */
    const settle = (settled) =>
      this.#go({ facts: { ...this.sheet.draft.facts, ...settled } }, { mayUndo: true });
    const isFree = question.answers.length === 0;
    const { stock } = this.entry.form.dealt.table.piles;
    return {
      ...questionWords(question, this.sheet.draft, this.sheet.game, stock),
      pile: question.pile,
      choices: this.#choices(question, ({ facts }) => settle(facts)),
      takeNumber: isFree ? (number) => settle({ [question.topic]: number }) : undefined,
    };
  }

  /** @param {Question} question @param {(answer: Answer) => unknown} choose @returns {Choice[]} */
  #choices(question, choose) {
    return question.answers.map((answer) => ({
      ...answerLabel(question, answer),
      choose: () => choose(answer),
    }));
  }

  /** @param {Understanding} understood @param {AbortSignal} signal @returns {Promise<Screen>} */
  async #opening(understood, signal) {
    const correct = () => {
      const { slots, form, cells } = this.entry;
      const cursor = slots.find((slot) => !form.shows(slot, cells) && !this.entry.value(slot));
      return this.#go({ stage: "cards", cursor: cursor ?? "" });
    };
    return {
      verdict: t("solve.toName", { count: understood.unknown }),
      question: understood.facts.dealt ? t("solve.mayRestart") : t("solve.mayUndo"),
      note: t("solve.firstRun"),
      position: await this.#position(understood, [], signal),
      choices: [
        { label: t("solve.yes"), choose: () => this.allowRestarts(true), isMain: true },
        { label: t("solve.no"), choose: () => this.allowRestarts(false) },
        { label: t("solve.knowHidden"), choose: correct },
      ],
    };
  }

  /** @param {Understanding} understood @param {string[]} moves @param {AbortSignal} signal @returns {Promise<Position>} */
  #position({ layout }, moves, signal) {
    const { game, draft } = this.sheet;
    return ask("moves", "position", { game, rules: draft.rules, layout, moves }, signal);
  }

  /** @param {Lead} lead @param {Understanding} understood @param {AbortSignal} signal @returns {Promise<Screen>} */
  async #line(lead, understood, signal) {
    const { step, facts } = this.sheet.draft;
    const stops = stopsOf(lead);
    const [stop, all] = [stops[step], understood.moves ?? []];
    if (!stop) return this.#deadEnd(lead, understood, signal);
    const first = all.length - lead.codes.length;
    const line = all.slice(first);
    const [before, after] = await Promise.all(
      [0, stop.count].map((more) =>
        this.#position(understood, all.slice(0, first + stop.at + more), signal),
      ),
    );
    if (step > 0 && understood.unknown === 0) markSeen(this.sheet.game, understood.deck);
    const move = before.legal_moves.find((one) => stop.count > 0 && one.move === line[stop.at]);
    const following = line.slice(stop.at + 1, stop.at + stop.count);
    const involved = move && (turnsStock(move) ? ["stock"] : [...move.cards, move.to]);
    const back = facts.dealt ? t("solve.restartWords") : t("solve.goBackWords");
    const total = line.length - lead.automatic.length;
    const next = { label: t("timeline.next"), choose: () => this.goTo(step + 1), isMain: true };
    const isProven = lead.questions.length === 0 && stops.at(-1)?.kind === "end";
    /** @type {Screen} */
    const screen = {
      verdict: await standing(this.entry, lead, understood, all.slice(0, first), signal),
      title: move && total > 1 ? t("timeline.move", { number: stop.number, total }) : "",
      large: stopSign(this.entry, stop, line),
      words: move ? instruction(before, move, after, following, this.entry.suits) : "",
      position: before,
      marks: { hinted: involved?.filter((name) => name !== "waste") ?? [] },
      stops: stops.map((one) => stopSign(this.entry, one, line)),
      choices: stop.kind === "end" ? [] : [next],
      ending: isProven ? { understood, moves: all.slice(0, first) } : undefined,
    };
    if (stop.kind === "restart") screen.words = back;
    if (move?.move === "draw" && before.table.piles.stock.row) screen.words = "";
    const kept = this.sheet.draft.lead;
    if (kept && kept.words !== screen.words)
      this.sheet.amend({ lead: { ...kept, words: screen.words } });
    if (step < stops.length - 1 || lead.questions.length === 0) return screen;
    const draws = line.at(-1) === "draw";
    const ahead = draws ? await this.#position(understood, all.slice(0, -1), signal) : null;
    const drawn = ahead?.legal_moves.find((one) => one.move === "draw")?.cards.length;
    return this.#withQuestion(screen, lead, after, drawn ?? 0);
  }

  /** @param {Screen} screen @param {Lead} lead @param {Position} after @param {number} drawn @returns {Screen} */
  #withQuestion(screen, lead, after, drawn) {
    const { draft } = this.sheet;
    const question = lead.questions[draft.answered];
    const { slot, pile, at } = question;
    /** @param {Partial<Draft>} changes @param {boolean} goesOn to the lead's next question */
    const answer = (changes, goesOn, moved = true) => {
      if (draft.answered === 0) this.sheet.forgetPast();
      this.sheet.change(changes);
      const next = goesOn && draft.answered + 1 < lead.questions.length;
      return this.#go(
        next
          ? { answered: draft.answered + 1, lead: { ...lead, basis: this.#basis } }
          : this.#after(lead.codes.length - Number(!moved)),
      );
    };
    const choices = this.#choices(question, ({ facts, moved }) =>
      Object.keys(facts).length > 0
        ? answer({ facts: { ...draft.facts, ...facts } }, false, moved)
        : this.#go(afresh(this.sheet, after), { mayUndo: true }),
    );
    const size = after.piles.find((one) => one.id === pile)?.cards.length ?? 0;
    const place = at ?? 0;
    const selected = [slot ? `${pile}:${place < 0 ? size + place : place}` : (pile ?? "")];
    // A card that turns up where it lies can be marked beside the move.
    const isDealt = drawn > 0 && Boolean(after.table.piles.stock.row);
    const picture =
      slot && place >= 0 && !isDealt
        ? { marks: { ...screen.marks, selected } }
        : { marks: { selected }, position: after };
    // The move must not seem to be asked for again.
    if (draft.answered > 0) Object.assign(screen, { title: "", large: t("solve.look"), words: "" });
    if (!slot) return { ...screen, ...picture, ...questionWords(question, draft), choices };
    return {
      ...screen,
      ...picture,
      choices,
      question: cardQuestion(question, after, drawn),
      takeCard: (card) => answer({ piles: withCell(draft.piles, slot, card), cursor: slot }, true),
    };
  }

  /** Why it is lost, and the line that comes nearest. @param {Lead} lead @param {Understanding} understood @param {AbortSignal} signal @returns {Promise<Screen>} */
  async #deadEnd(lead, understood, signal) {
    const { draft, facts } = this.sheet;
    const moves = draft.restarts ? [] : (understood.moves ?? []);
    const position = await this.#position(understood, moves, signal);
    const ending = { understood, moves };
    if (lead.verdict !== "unwinnable") {
      const retry = { label: t("action.retry"), choose: () => this.#go(this.#after(0)) };
      return { verdict: t("solve.unknown"), position, choices: [retry], ending };
    }
    if (!lead.result) return { verdict: t("solve.noOrder"), position, choices: [], ending };
    const nearest = async () => {
      this.isBusy = true;
      this.changed.emit();
      await this.#findLead({ goal: "cards", target: null }, signal).finally(() => this.update());
    };
    const follow = { label: t("solve.followLine"), choose: nearest, isMain: true };
    return {
      ...(await loss(this.sheet, understood, moves, position, signal)),
      position,
      choices: facts.measures.includes("cards") && lead.goal !== "cards" ? [follow] : [],
      ending,
    };
  }
}
