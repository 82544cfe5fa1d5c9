/** Owns the record of the game on the table, and saves each change to it. */

import { config } from "../config.js";
import { nextTask, pause, Signal } from "../dom.js";
import { ask } from "../service/client.js";
import { Saves } from "../storage/saves.js";
import { settings } from "../storage/settings.js";
import { saveWhatOverflowed } from "../storage/store.js";
import { Clock } from "./clock.js";
import { sameMoment, withLinesOf } from "./copies.js";
import {
  afterJump,
  afterMoves,
  afterRedo,
  afterRestart,
  afterRewind,
  afterUndo,
  canRedo,
  canUndo,
} from "./cursor.js";
import { afterStep, pileOf } from "./piles.js";
import { Queue } from "./queue.js";
import { goalOf, isGiven, lineOf, requestFor } from "./record.js";
import { pathTo, START } from "./tree.js";

/** @import { Fault, Pile, Position, Step } from "../service/answers.js" */
/** @import { GameRecord, Help, Input } from "./record.js" */
/** @import { Maker, Play } from "./tree.js" */

/** @typedef {"open" | "play" | "follow" | "undo" | "redo" | "jump" | "restart"} Cause */

const POSITIONS_KEPT = 200;
const FOLLOW_MS = 90;

export class Session {
  /** Set by the first `open`, before any action runs. @type {GameRecord} */
  record = /** @type {any} */ (null);
  /** The service's latest answer. Within an action it is always current. @type {Position} */
  position = /** @type {any} */ (null);
  /** Until the first `open` ends, the game whose cards already show, if any. @type {GameRecord | null} */
  early = null;
  clock = new Clock();
  saves;
  queue = new Queue();

  /** The service is being asked for this game's table. @type {Signal<GameRecord>} */
  opening = new Signal();
  /** The cards of `early` show. @type {Signal<Position>} */
  laidOut = new Signal();
  /** The record has other moves, or is another game. @type {Signal<Cause>} */
  moved = new Signal();
  /** The record has changed in any way. */
  amended = new Signal();
  /** Cards move now, ahead of the service's answer. @type {Signal<{step: Step, piles: Pile[]}>} */
  stepped = new Signal();
  /** `position` has caught up with the record. @type {Signal<Cause>} */
  arrived = new Signal();
  /** An action went wrong. */
  failed = this.queue.failed;
  /** The game now on the table was left with these still to do. @type {Signal<Input[]>} */
  leftWaiting = new Signal();

  /** Recent answers, which make Undo and Redo instant. @type {Map<string, Position>} */
  #positions = new Map();

  /** @param {string} game */
  constructor(game) {
    this.saves = Saves.of(game);
    this.queue.inputsChanged.on(() => this.#noteInputs());
    const catchUp = () => this.record && this.act(() => this.catchUp());
    addEventListener("pagehide", () => this.saveTime());
    addEventListener("focus", catchUp);
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.saveTime() : catchUp(),
    );
  }

  /**
   * Runs an action once all earlier ones are done. The methods below belong inside one.
   * @param {() => unknown} action
   * @param {Input} [input] what called for it, which is saved while it waits
   */
  act(action, input) {
    return this.queue.add(action, input);
  }

  /** Puts a game on the table. If the service refuses it, nothing changes. @param {GameRecord} game */
  async open(game) {
    this.saveTime();
    const record = this.saves.find(game.id) ?? game;
    this.opening.emit(record);
    const position = await this.#fetch(record);
    if (record.id !== (this.record ?? this.early)?.id) {
      // They were made on other cards. Only behind a server that was away do they act on these.
      if (config.backend === "workers") this.queue.dropWaiting();
      else this.queue.inputs.clear();
      this.#noteInputs();
    }
    this.clock.set(record.seconds);
    this.position = position;
    this.record = { ...record, rules: position.rules, won: position.won };
    this.#runClock(record.at !== START);
    this.#commit(this.record, "open");
    this.#arrive(position, "open");
    // Those of a game that showed early are in the queue already.
    if (record.waiting.length > 0 && record.id !== this.early?.id)
      this.leftWaiting.emit(record.waiting);
    this.early = null;
  }

  /** Takes up what another tab, or an import, has made of the game on the table. */
  async catchUp() {
    saveWhatOverflowed(); // it may have made room, too
    const saved = this.saves.find(this.record.id);
    if (!saved) return;
    if (!sameMoment(saved, this.record)) return this.open(saved);
    this.record = withLinesOf(this.record, saved);
    this.amended.emit();
  }

  /**
   * @param {Step} step one of the position's legal moves
   * @param {Maker} [by] after a move of Show me, no other follows by itself
   */
  async play(step, by = "player") {
    if (this.record.owner === "link") this.takeOver();
    const { table, piles } = this.position;
    const count = lineOf(this.record).length;
    this.clock.run(true);
    this.stepped.emit({ step, piles: afterStep(table, piles, step) });
    await nextTask(); // the cards set off before the move is saved and sent
    const play = { move: step.move, by: this.record.owner === "lesson" ? "lesson" : by };
    this.#commit(afterMoves(this.record, [play]), "play");
    try {
      this.#arrive(await this.#followUp(step, piles, by), "play");
    } catch (error) {
      this.#commit(afterRewind(this.record, count), "undo");
      this.#arrive(this.position, "undo");
      throw error;
    }
  }

  /** Makes the moves that follow one by themselves. @param {Step} step @param {Pile[]} piles before it @param {Maker} by */
  async #followUp(step, piles, by) {
    const fetch = () => this.queue.insist(() => this.#fetch(this.record));
    const position = await fetch();
    const automatic = settings.autoFoundation ? position.automatic : [];
    const next = position.finish ?? automatic;
    // A card that the player has just taken from a pile is not sent straight back.
    const [card] = step.cards;
    const cameBack = next.some(
      ({ cards, to }) => cards[0] === card && to === pileOf(piles, card)?.id,
    );
    if (by === "shown" || cameBack || position.won || next.length === 0) return position;
    const following = next.map(({ move }) => ({ move, by: /** @type {Maker} */ ("page") }));
    this.#commit(afterMoves(this.record, following), "follow");
    const showing = this.#show(position, next);
    return fetch().finally(() => showing);
  }

  async undo() {
    if (!canUndo(this.record)) return;
    await this.#change(afterUndo, "undo", { takesBack: this.record.at !== START });
  }

  async redo() {
    if (!canRedo(this.record)) return;
    const restarts = typeof this.record.redo.at(-1) === "object";
    await this.#change(afterRedo, restarts ? "restart" : "redo");
  }

  async restart() {
    await this.#change(afterRestart, "restart");
  }

  /** Goes back to the position after `count` of the moves that stand. @param {number} count */
  async rewind(count, { isHelp = true } = {}) {
    const takesBack = isHelp && count < lineOf(this.record).length;
    await this.#change((record) => afterRewind(record, count), "undo", { takesBack });
  }

  /** Goes to the end of a line that was tried. @param {Play[]} line */
  async jumpTo(line) {
    const { tree, at } = afterJump(this.record, line);
    const takesBack = !pathTo(tree, at).includes(this.record.at);
    await this.#change((record) => afterJump(record, line), "jump", { takesBack });
  }

  /** Makes the game on the table the player's own. */
  takeOver() {
    this.#save({ ...this.record, owner: "player" });
  }

  /** @param {keyof Help} kind */
  countHelp(kind) {
    if (this.record.owner === "link") this.takeOver();
    this.amend({ help: { ...this.record.help, [kind]: this.record.help[kind] + 1 } });
  }

  /** Notes facts about the game that leave its moves alone. @param {Partial<GameRecord>} facts */
  amend(facts) {
    this.record = { ...this.#timed(), ...facts };
    this.saves.note(this.record);
    this.amended.emit();
  }

  saveTime() {
    if (this.record) this.saves.note(this.#timed());
    saveWhatOverflowed();
  }

  /** Why a tap or a drag makes no move here. @param {string[]} gesture @returns {Promise<Fault | null>} */
  async refusalOf(gesture) {
    return (await ask("moves", "position", { ...requestFor(this.record), gesture })).refusal;
  }

  #timed() {
    return { ...this.record, seconds: this.clock.seconds };
  }

  /** Watching takes none of the player's time. @param {boolean} wanted */
  #runClock(wanted) {
    this.clock.run(wanted && this.record.owner !== "link");
  }

  #noteInputs() {
    if (!this.record) return;
    const waiting = [...this.queue.inputs];
    if (waiting.length === 0 && this.record.waiting.length === 0) return;
    this.record = { ...this.#timed(), waiting };
    this.saves.note(this.record);
  }

  /** @param {GameRecord} record */
  #save(record) {
    const { owner, help } = record;
    this.record = { ...record, seconds: this.clock.seconds, waiting: [...this.queue.inputs] };
    if (owner === "player") {
      // Others' moves are help once they stand in the player's game, however they came there.
      const shown = Math.max(help.shown, lineOf(record).filter(({ by }) => isGiven(by)).length);
      this.record = this.saves.put({ ...this.record, help: { ...help, shown } });
    }
    this.amended.emit();
  }

  /** @param {GameRecord} record @param {Cause} cause */
  #commit(record, cause) {
    this.queue.tookEffect();
    this.#save(record);
    this.moved.emit(cause);
  }

  /** @param {Position} position @param {Cause} cause */
  #arrive(position, cause) {
    this.position = position;
    if (position.won) this.clock.run(false);
    if (position.won !== this.record.won) this.#save({ ...this.record, won: position.won });
    this.arrived.emit(cause);
    saveWhatOverflowed();
  }

  /** @param {(record: GameRecord) => GameRecord} change @param {Cause} cause */
  async #change(change, cause, { takesBack = false } = {}) {
    const position = await this.queue.insist(() => this.#fetch(change(this.record)));
    if (takesBack && this.record.owner === "player") this.countHelp("undos");
    // Facts may have been noted, and time has passed, while the service answered.
    const record = change(this.#timed());
    this.clock.set(record.seconds);
    this.#runClock(cause !== "restart");
    this.position = position;
    this.#commit({ ...record, won: position.won }, cause);
    this.#arrive(position, cause);
  }

  /** Shows automatic moves one by one, or all at once if the player is waiting. @param {Position} from @param {Step[]} steps */
  async #show({ table, piles }, steps) {
    for (const step of steps) {
      if (this.queue.length === 1) await pause(FOLLOW_MS);
      piles = afterStep(table, piles, step);
      this.stepped.emit({ step, piles });
    }
  }

  /** @param {GameRecord} record @returns {Promise<Position>} */
  async #fetch(record) {
    const request = { ...requestFor(record), ...goalOf(record) };
    const key = JSON.stringify(request);
    const position = this.#positions.get(key) ?? (await ask("moves", "position", request));
    this.#positions.delete(key);
    this.#positions.set(key, position);
    const [oldest] = this.#positions.keys();
    if (this.#positions.size > POSITIONS_KEPT) this.#positions.delete(oldest);
    // A challenge ends when its goal is met, and clearing the table may fall short of that.
    return record.challenge ? { ...position, won: position.reached } : position;
  }
}
