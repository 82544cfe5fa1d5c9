/** Small helpers over the DOM. Strings always become text nodes, never markup. */

/** @typedef {Node | string | null | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined>} [attributes]
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    setAttribute(made, name, value === true ? "" : value === false ? null : value);
  }
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * Sets or removes an attribute, leaving the DOM alone when nothing changes.
 * @param {Element} target @param {string} name @param {string | number | null | undefined} value
 */
export function setAttribute(target, name, value) {
  if (value === null || value === undefined) target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

/**
 * Answers changes of size in the next frame. An answer given at once may resize what is observed,
 * which browsers report as an error.
 * @param {(entries: ResizeObserverEntry[]) => void} resized
 */
export function sizeObserver(resized) {
  return new ResizeObserver((entries) => requestAnimationFrame(() => resized(entries)));
}

/** @param {string} label @param {(click: MouseEvent) => unknown} onClick @param {string} [kind] */
export function button(label, onClick, kind = "") {
  const made = element("button", { type: "button", class: `button ${kind}`.trim() }, label);
  made.addEventListener("click", onClick);
  return made;
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`#${id} is not in the page`);
  return found;
}

/** A list of listeners. @template [Detail=void] */
export class Signal {
  /** @type {Set<(detail: Detail) => unknown>} */
  #listeners = new Set();

  /** @param {(detail: Detail) => unknown} listener @returns {() => void} ends the listening */
  on(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {Detail} detail */
  emit(detail) {
    for (const listener of this.#listeners) listener(detail);
  }
}

/** @param {number} milliseconds @returns {Promise<void>} */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Kept, since opening a channel takes as long as moving a card. @type {MessageChannel | undefined} */
let channel;
/** @type {Promise<void> | null} */
let nextTurn = null;

/**
 * Gives the browser a turn, which after an input it spends on painting. Unlike a timer or an
 * animation frame, a message is not held back in a hidden tab.
 */
export function nextTask() {
  nextTurn ??= new Promise((resolve) => {
    channel ??= new MessageChannel();
    const { port1, port2 } = channel;
    port1.onmessage = () => {
      port1.onmessage = nextTurn = null;
      resolve();
    };
    port2.postMessage(null);
  });
  return nextTurn;
}
