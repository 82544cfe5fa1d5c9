/** The player's games of one kind, finished or not. Each has a key, so a move writes no other game. */

import { editionName } from "../config.js";
import { afterImport, sameMoment, withFactsOf, withLinesOf } from "../game/copies.js";
import { isUntouched, sameStart } from "../game/record.js";
import { savesFormat } from "./saves-format.js";
import { keysFrom, SPARES } from "./shelves.js";
import { isAllSaved, Store, takeBack } from "./store.js";

/** @import { GameRecord } from "../game/record.js" */

/** @type {import("./format.js").Format} */
const LAST_FORMAT = { migrations: [], isValid: ({ id }) => typeof id === "string" };

/** @type {Map<string, Saves>} */
const opened = new Map();

/** @param {GameRecord} a @param {GameRecord | undefined} b */
const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);

export class Saves {
  #name;
  #format;
  /** @type {Store<{id: string}>} */
  #last;
  /** Kept, since each remembers what it read. @type {Map<string, Store<{games: GameRecord[]}>>} */
  #stores = new Map();

  /** One for each game, since making one searches all of storage. @param {string} game */
  static of(game) {
    const saves = opened.get(game) ?? new Saves(game);
    opened.set(game, saves);
    return saves;
  }

  /** @param {string} game */
  constructor(game) {
    this.#name = `saves.${editionName(game)}`;
    this.#format = savesFormat(game);
    this.#last = new Store(`last.${editionName(game)}`, LAST_FORMAT);
    this.#takeInList();
    takeBack(this.#name, this.#format, ({ games }) => this.merge(games));
    for (const id of this.#ids(SPARES)) this.#storeOf(id).settle();
    this.#last.settle();
  }

  /** The one last played first, and so on back. */
  all() {
    const lastId = this.#last.read()?.id;
    const rank = (/** @type {GameRecord} */ { id, playedAt }) =>
      id === lastId ? Number.MAX_VALUE : playedAt;
    const games = this.#ids().flatMap((id) => this.find(id) ?? []);
    return games.sort((a, b) => rank(b) - rank(a));
  }

  /** The game that the page resumes. */
  last() {
    return this.find(this.#last.read()?.id);
  }

  /** @param {string | undefined} id @returns {GameRecord | undefined} */
  find(id) {
    return id === undefined ? undefined : this.#storeOf(id).read()?.games[0];
  }

  /** Saves a game as the one last played, beside any lines that another tab has added. @param {GameRecord} record */
  put(record) {
    const stored = this.find(record.id);
    const saved = { ...(stored ? withLinesOf(record, stored) : record), playedAt: Date.now() };
    this.replace(saved);
    this.makeLast(saved);
    return saved;
  }

  /** Saves the help and the facts of a game; and its clock, unless another tab has moved it on. @param {GameRecord} record */
  note(record) {
    const stored = this.find(record.id);
    if (!stored) return;
    const noted = withFactsOf(stored, record);
    if (sameMoment(stored, record)) {
      noted.seconds = Math.max(stored.seconds, record.seconds);
      noted.waiting = record.waiting;
    }
    if (differ(noted, stored)) this.replace(noted);
  }

  /** Takes in another browser's games. @param {GameRecord[]} incoming @returns {GameRecord[]} those that are new, or have new moves */
  merge(incoming) {
    return incoming.flatMap((save) => {
      const copy = { ...save, id: this.#idFor(save), waiting: [] };
      if (isUntouched(copy)) return [];
      const here = this.find(copy.id);
      const merged = here ? afterImport(here, copy) : copy;
      if (differ(merged, here)) this.replace(merged);
      return `${merged.tree}` === `${here?.tree}` ? [] : merged;
    });
  }

  /** A deal that was never touched is no game, and goes when another takes its place. @param {GameRecord} record */
  makeLast({ id }) {
    if (this.#last.read()?.id === id) return;
    const before = this.last();
    this.#last.write({ id });
    if (before && isUntouched(before)) this.discard(before);
  }

  /** @param {GameRecord} record */
  replace(record) {
    this.#storeOf(record.id).write({ games: [record] });
  }

  /** @param {GameRecord} record */
  discard({ id }) {
    this.#storeOf(id).remove();
  }

  /** For a game that the rules refuse. @param {GameRecord} record */
  setAside({ id }) {
    this.#storeOf(id).setAside();
  }

  /** Its own, unless that names another deal here. @param {GameRecord} save */
  #idFor(save) {
    for (let { id } = save; ; id += "-") {
      const here = this.find(id);
      if (!here || sameStart(here, save)) return id;
    }
  }

  /** Versions 1 and 2 kept all the games under one key, which a tab left open may write again. */
  #takeInList() {
    /** @type {Store<{games: GameRecord[]}>} */
    const list = new Store(this.#name, this.#format);
    const games = list.read()?.games;
    if (!games) return;
    const [first] = games;
    const isNewDeal = first && isUntouched(first) && !this.find(first.id);
    if (isNewDeal) this.replace(first);
    const [changed] = this.merge(games);
    if (first && (isNewDeal || changed?.id === first.id)) this.makeLast(first);
    if (isAllSaved()) list.remove();
  }

  /** @param {import("./shelves.js").Shelf[]} [shelves] */
  #ids(shelves) {
    const start = `treize.${this.#name}.`;
    const endings = keysFrom(start, shelves).map((key) => key.slice(start.length));
    return endings.filter((ending) => !ending.includes("."));
  }

  /** @param {string} id */
  #storeOf(id) {
    const name = `${this.#name}.${id}`;
    const store = this.#stores.get(name) ?? new Store(name, this.#format);
    this.#stores.set(name, store);
    return store;
  }
}
