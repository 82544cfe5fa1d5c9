/** Takes the player's actions strictly in order, and knows which inputs are still waiting. */

import { Signal } from "../dom.js";
import { Failed } from "../service/client.js";

/** @import { Input } from "./record.js" */

export class Queue {
  /** @type {Signal<boolean>} */
  busy = new Signal();
  /** An action went wrong. @type {Signal<unknown>} */
  failed = new Signal();
  /** The service broke down, and all play waits for the player's word. @type {Signal<{retry: () => void, giveUp: (() => void) | null}>} */
  stalled = new Signal();
  /** An input has had to wait, or has had its turn. */
  inputsChanged = new Signal();
  /** Those that have not yet had their effect. @type {Set<Input>} */
  inputs = new Set();
  /** With the action under way. */
  length = 0;
  /** No input is taken, as there are no cards to play. */
  isShut = false;

  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** That of the action under way. @type {Input | undefined} */
  #input;
  /** @type {WeakSet<Input>} */
  #givenUp = new WeakSet();
  /** Lets go of whoever awaits an input, such as a card that hangs where it was dropped. @type {WeakMap<Input, () => void>} */
  #releases = new WeakMap();

  /** The inputs that wait, less those that only let go of a card. */
  get noted() {
    return [...this.inputs].filter(({ kind }) => kind !== "clear");
  }

  /** @param {() => unknown} action @param {Input} [input] what called for it @returns {Promise<unknown>} */
  add(action, input) {
    if (input && this.isShut) return Promise.resolve();
    if (input) this.inputs.add(input);
    if (this.length++ === 0) this.busy.emit(true);
    else this.inputsChanged.emit();
    this.#last = this.#last
      .then(() => {
        this.#input = input;
        if (!(input && this.#givenUp.has(input))) return action();
      })
      .catch((error) => this.failed.emit(error))
      .finally(() => {
        this.tookEffect();
        this.inputsChanged.emit();
        if (--this.length === 0) this.busy.emit(false);
      });
    if (!input) return this.#last;
    return new Promise((release) => {
      this.#releases.set(input, () => release(undefined));
      this.#last.then(release);
    });
  }

  /** Takes back inputs whose turn has not come. @param {Input[]} inputs */
  withdraw(inputs) {
    for (const input of inputs) {
      this.#givenUp.add(input);
      this.inputs.delete(input);
      this.#releases.get(input)?.();
    }
    this.inputsChanged.emit();
  }

  /** The input under way must not be repeated, though its action may go on. */
  tookEffect() {
    if (this.#input) this.inputs.delete(this.#input);
  }

  /** For inputs that were meant for a position that will not come. */
  dropWaiting() {
    for (const input of this.inputs) this.#givenUp.add(input);
    this.inputs.clear();
  }

  /**
   * If the service breaks down, the player says whether to try again. Behind a modal dialog they
   * could not, so this is for the table.
   * @template T @param {() => Promise<T>} task @param {{mayGiveUp?: boolean}} [how] @returns {Promise<T>}
   */
  async insist(task, { mayGiveUp = true } = {}) {
    for (;;) {
      try {
        return await task();
      } catch (error) {
        if (!(error instanceof Failed)) throw error;
        const retries = await new Promise((choose) => {
          const giveUp = mayGiveUp ? () => choose(false) : null;
          this.stalled.emit({ retry: () => choose(true), giveUp });
        });
        if (retries) continue;
        this.dropWaiting();
        throw new DOMException("given up", "AbortError");
      }
    }
  }
}
