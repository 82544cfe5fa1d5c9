/** Where text is kept: in the browser's lasting storage or, while that refuses it, in the tab's. */

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Texts */

/** What puts back each change since `allOrNothing` began. @type {(() => void)[] | null} */
let journal = null;

export class Shelf {
  #texts;

  /** @param {() => Texts} texts blocked storage throws even here */
  constructor(texts) {
    this.#texts = texts;
  }

  /** @param {string} key */
  get(key) {
    try {
      return this.#texts().getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string} start of each */
  keys(start) {
    try {
      return Object.keys(this.#texts()).filter((key) => key.startsWith(start));
    } catch {
      return [];
    }
  }

  /** Throws if storage is blocked or full. @param {string} key @param {string | null} text null removes it */
  set(key, text) {
    const before = this.get(key);
    if (text === before) return;
    if (text === null) this.#texts().removeItem(key);
    else this.#texts().setItem(key, text);
    journal?.push(() => this.set(key, before));
  }
}

/** @type {any} */
const memory = Object.create({
  getItem: (/** @type {string} */ key) => memory[key] ?? null,
  setItem: (/** @type {string} */ key, /** @type {string} */ text) =>
    Reflect.set(memory, key, text),
  removeItem: (/** @type {string} */ key) => delete memory[key],
});

export const lasting = new Shelf(() => localStorage);
/** The first outlives a reload, and has room of its own. The second never refuses. */
export const SPARES = [new Shelf(() => sessionStorage), new Shelf(() => memory)];
export const SHELVES = [lasting, ...SPARES];

/** @param {string} start @param {Shelf[]} [shelves] */
export function keysFrom(start, shelves = SHELVES) {
  return [...new Set(shelves.flatMap((shelf) => shelf.keys(start)))];
}

export const isAllOrNothing = () => journal !== null;

/**
 * Storage has no transactions. If `change` throws, this puts back what it wrote. Full storage may
 * refuse to take back what was removed, so a change removes nothing until its last write.
 * @template T @param {() => T} change
 */
export function allOrNothing(change) {
  const outer = journal;
  /** @type {(() => void)[]} */
  const mine = [];
  journal = mine;
  try {
    const outcome = change();
    outer?.push(...mine);
    return outcome;
  } catch (error) {
    journal = null;
    for (const putBack of mine.reverse()) succeeds(putBack);
    throw error;
  } finally {
    journal = outer;
  }
}

/** Whether storage took a change. @param {() => unknown} change */
export function succeeds(change) {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}
