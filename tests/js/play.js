/** A play page of Golf without its table: the real session, dealer, saves and scorekeeper. */

import { linkTo } from "./addresses.js";
import { load, Storage, Tab } from "./browser.js";

const { config, defaultRules } = await load("config");
config.game = "golf";
const { Session } = await load("game/session");
const { openFirstGame } = await load("game/dealer");
const { rememberInTab } = await load("game/tab");
const { movesOf } = await load("game/record");
const { endsOf, lineTo } = await load("game/tree");
const { trimWhenShort } = await load("storage/room");
const { keepScore } = await load("coach/scorekeeper");
const { ask, isAbort } = await load("service/client");
const { loadSettings } = await load("storage/settings");
const { Saves } = await load("storage/saves");
const { Results } = await load("storage/results");
const { exportText, mergeBackup, readBackup } = await load("storage/backup");

trimWhenShort();

export const { game } = config;
export const rules = defaultRules(game);

export async function winOf(deal) {
  return (await ask("searches", "solution", { game, deal, shortest: true })).moves;
}

export const dealLink = (deal) => `${linkTo({ game, rules, deal })}`;
export const positionLink = (deal, moves) => `${linkTo({ game, rules, deal }, moves)}`;
export const replayLink = (deal, moves) => `${positionLink(deal, moves)}&replay`;

/** The moves of each line in a game's tree. */
export const linesOf = ({ tree }) =>
  endsOf(tree).map((end) => lineTo(tree, end).map(({ move }) => move));

export class Page {
  /** The entries that Back leads to. */
  #earlier = [];

  adviser = { judged: { on() {} }, loss: null };

  ownStorage = new Storage();
  /** How often the player was asked whether to try again, and what they answer. */
  stalls = 0;
  choose = ({ retry }) => retry();

  constructor(storage = new Storage()) {
    this.storage = storage;
  }

  enter() {
    this.tab.enter();
    loadSettings();
    return this;
  }

  leave() {
    this.tab?.enter().window.dispatchEvent(new Event("pagehide"));
  }

  async #load(address, state) {
    this.leave();
    this.tab = new Tab(address, this.storage, this.ownStorage);
    this.tab.history.state = state;
    this.enter();
    new Saves(game); // as a page does when it loads, and these modules do only once
    this.session = new Session(game);
    this.faults = [];
    this.session.failed.on((error) => isAbort(error) || this.faults.push(error));
    this.session.queue.stalled.on((choices) => {
      this.stalls++;
      this.choose(choices);
    });
    keepScore(this);
    rememberInTab(this.session);
    this.opened = await openFirstGame(this.session);
    return this;
  }

  go(address = `/${game}`) {
    if (this.tab) this.#earlier.push([this.tab.location, this.tab.history.state]);
    return this.#load(address, null);
  }

  reload() {
    return this.#load(this.tab.location, this.tab.history.state);
  }

  back() {
    return this.#earlier.length > 0 ? this.#load(...this.#earlier.pop()) : this.reload();
  }

  async play(moves, by) {
    for (const name of moves) {
      const step = this.enter().session.position.legal_moves.find(({ move }) => move === name);
      await this.session.play(step, by);
    }
    return this;
  }

  async watch(count) {
    for (let left = count; left > 0; left--) await this.enter().session.redo();
    return this;
  }

  async undo(count = 1) {
    for (let left = count; left > 0; left--) await this.enter().session.undo();
    return this;
  }

  async restart() {
    await this.enter().session.restart();
    return this;
  }

  export() {
    this.enter();
    return exportText();
  }

  async import(text) {
    this.enter();
    const added = mergeBackup(await readBackup(new Blob([text])));
    await this.session.catchUp();
    return added;
  }

  get record() {
    return this.session.record;
  }

  get moves() {
    return movesOf(this.record);
  }

  get lines() {
    return linesOf(this.record);
  }

  get saves() {
    return this.enter().session.saves.all();
  }

  get ledger() {
    this.enter();
    return Results.of(game).read();
  }

  get results() {
    return this.ledger.sets.flatMap(({ results }) => results);
  }
}
