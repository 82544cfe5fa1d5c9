/** A stopwatch that stands still while the tab is hidden, and behind any dialog. */

import { Signal } from "../dom.js";

/** A modal dialog has opened or closed. */
export const modalChanged = new Signal();

export class Clock {
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  #wanted = false;

  constructor() {
    document.addEventListener("visibilitychange", () => this.run(this.#wanted));
    modalChanged.on(() => this.run(this.#wanted));
  }

  get seconds() {
    const running = this.#since === null ? 0 : (performance.now() - this.#since) / 1000;
    return Math.round(10 * (this.#banked + running)) / 10;
  }

  /** Stops the clock at this reading. @param {number} seconds */
  set(seconds) {
    this.#banked = seconds;
    this.#since = null;
    this.#wanted = false;
  }

  /** @param {boolean} wanted */
  run(wanted) {
    this.set(this.seconds);
    this.#wanted = wanted;
    if (wanted && !document.hidden && !document.querySelector(":modal"))
      this.#since = performance.now();
  }
}
