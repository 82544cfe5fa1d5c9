/** Versioned documents in the browser's storage. Nothing that cannot be read is ever written over. */

import { Signal } from "../dom.js";
import { asideKey, setAside } from "./aside.js";
import { documentOf, sift, Unreadable } from "./format.js";
import {
  allOrNothing,
  isAllOrNothing,
  keysFrom,
  lasting,
  SHELVES,
  SPARES,
  succeeds,
} from "./shelves.js";

/** @import { Format } from "./format.js" */
/** @import { Shelf } from "./shelves.js" */

/** @type {Signal<"damaged" | "newer" | "blocked" | "full" | "trimmed">} */
export const storageTrouble = new Signal();
/** Storage has at last taken all that it had refused. */
export const allSaved = new Signal();
/** Storage is full. A listener that makes room calls this to try the write again. @type {Signal<() => boolean>} */
export const runningShort = new Signal();

/** The stores that have had to use a spare shelf. @type {Set<Store<any>>} */
const overflowed = new Set();
/** By key, unreadable text that there was no room to set aside. @type {Map<string, string>} */
export const stuck = new Map();

export const isAllSaved = () => keysFrom("treize.", SPARES).length === 0;

/** Offers storage again what it refused. */
export function saveWhatOverflowed() {
  for (const store of overflowed) store.settle();
}

/** @template {object} Content */
export class Store {
  #key;
  #format;
  /** The text of each shelf, when `#content` was read from it. @type {(string | null)[]} */
  #texts = [];
  /** @type {Content | null} */
  #content = null;

  /** @param {string} name @param {Format} format */
  constructor(name, format) {
    this.#key = `treize.${name}`;
    this.#format = format;
  }

  /** What is returned is shared, and must not be changed. @returns {Content | null} */
  read() {
    if (SHELVES.every((shelf, at) => shelf.get(this.#key) === this.#texts[at]))
      return this.#content;
    stuck.delete(this.#key);
    // Another tab may have written since this one overflowed, so no shelf has the last word.
    const contents = SHELVES.flatMap((shelf) => this.#readFrom(shelf) ?? []);
    const joined = contents.length > 1 ? this.#format.join?.(contents) : undefined;
    return this.#remember(joined ?? contents.at(-1) ?? null);
  }

  /** Within `allOrNothing`, it throws where it would use a spare shelf. @param {Content} content */
  write(content) {
    if (stuck.has(this.#key)) this.#texts = [];
    this.read(); // another tab may have left something that must be set aside first
    const text = JSON.stringify(documentOf(this.#format, content));
    const hadOverflowed = this.#hasOverflowed();
    let trouble = this.#writeLasting(text);
    if (trouble && isAllOrNothing()) throw new NoRoom();
    if (trouble === "full" && !hadOverflowed) {
      runningShort.emit(() => {
        trouble = this.#writeLasting(text);
        return !trouble;
      });
    }
    const spare = trouble && SPARES.find((shelf) => succeeds(() => shelf.set(this.#key, text)));
    for (const shelf of SPARES) if (shelf !== spare) shelf.set(this.#key, null);
    this.#remember(content);
    if (trouble) storageTrouble.emit(trouble);
    else if (hadOverflowed && isAllSaved()) allSaved.emit();
  }

  /** Writes what lies on a spare shelf, if anything does. */
  settle() {
    const content = this.#hasOverflowed() && this.read();
    if (content) this.write(content);
  }

  remove() {
    for (const shelf of stuck.has(this.#key) ? SPARES : SHELVES) shelf.set(this.#key, null);
  }

  /** For a document that is well formed, and wrong all the same. */
  setAside() {
    const text = JSON.stringify([documentOf(this.#format, this.read() ?? {})]);
    if (succeeds(() => setAside(this.#key, ".records", text))) this.remove();
    storageTrouble.emit("damaged");
  }

  /** @param {Content | null} content */
  #remember(content) {
    this.#texts = SHELVES.map((shelf) => shelf.get(this.#key));
    this.#content = content;
    if (this.#texts.slice(1).some(Boolean)) overflowed.add(this);
    return content;
  }

  #hasOverflowed() {
    return SPARES.some((shelf) => shelf.get(this.#key) !== null);
  }

  /** @param {string} text @returns {"full" | "blocked" | null} */
  #writeLasting(text) {
    if (stuck.has(this.#key)) return "full";
    try {
      lasting.set(this.#key, text);
      return null;
    } catch (error) {
      return /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  /** Sets aside what it cannot read. @param {Shelf} shelf @returns {Content | null} */
  #readFrom(shelf) {
    const text = shelf.get(this.#key);
    if (text === null) return null;
    const { content, damaged, trouble } = opened(this.#format, text);
    if (!trouble) return content;
    const move = () => {
      if (content) setAside(this.#key, ".records", JSON.stringify(damaged));
      else setAside(this.#key, trouble === "newer" ? "" : ".damaged", text);
      shelf.set(this.#key, content && JSON.stringify(documentOf(this.#format, content)));
    };
    if (!succeeds(() => allOrNothing(move))) stuck.set(this.#key, text);
    storageTrouble.emit(trouble);
    return content;
  }
}

export class NoRoom extends Error {}

/** @param {Format} format @param {string} text @returns {{content: any, damaged: object[], trouble?: Unreadable["trouble"]}} */
function opened(format, text) {
  try {
    const found = sift(format, JSON.parse(text));
    return found.damaged.length > 0 ? { ...found, trouble: "damaged" } : found;
  } catch (error) {
    const trouble = error instanceof Unreadable ? error.trouble : "damaged";
    return { content: null, damaged: [], trouble };
  }
}

/**
 * Reads again what an earlier release set aside whole: as newer, in a tab left open through an
 * upgrade, or as damaged, for one bad record or one failed request.
 * @param {string} name of the documents, or the start of their names
 * @param {Format} format @param {(content: any) => unknown} merge stores what could be read
 */
export function takeBack(name, format, merge) {
  for (const key of lasting.keys(`treize.${name}.`)) {
    const aside = asideKey(key);
    if (!aside || aside.ending === ".records") continue;
    const { content, damaged } = opened(format, lasting.get(key) ?? "");
    const move = () => {
      merge(content);
      if (damaged.length > 0) setAside(aside.from, ".records", JSON.stringify(damaged));
      lasting.set(key, null);
    };
    if (content) succeeds(() => allOrNothing(move));
  }
}
