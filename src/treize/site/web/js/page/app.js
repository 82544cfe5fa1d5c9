/** The parts of the play page, and the commands that buttons, keys and dialogs share. */

import { config } from "../config.js";
import { byId, nextTask, Signal } from "../dom.js";
import { Adviser } from "../game/adviser.js";
import { dealNew } from "../game/dealer.js";
import { Hand } from "../game/hand.js";
import { Session } from "../game/session.js";
import { usePart } from "../i18n.js";
import { untilFetchable } from "../service/client.js";
import { Focus } from "../table/focus.js";
import { Table } from "../table/table.js";
import { DeadEnd } from "./dead-end.js";
import { showHint } from "./hint.js";
import { report } from "./troubles.js";

/** @typedef {"undo" | "redo" | "hint" | "restart" | "newGame"} Control */
/** What controls do in place of their commands. Null turns one off. @typedef {Partial<Record<Control, (() => unknown) | null>>} StandIns */

/** The other dialogs wait until the first game is open. */
const NEED_NO_GAME = ["menu", "gallery", "settings", "shortcuts", "pause", "room"];

export class App {
  session = new Session(config.game);
  adviser = new Adviser(this.session);
  hand = new Hand(this.session);
  table = new Table(byId("table"));
  focus = new Focus(this.table);

  /** Dialogs that wait for the static site to start, each with the end of that. @type {Map<string, Promise<unknown>>} */
  held = new Map();
  /** @type {StandIns} */
  standIns = {};
  standInsChanged = new Signal();

  commands = {
    undo: () => this.#press("undo", () => this.session.undo()),
    redo: () => this.#press("redo", () => this.session.redo()),
    hint: () => {
      if ("hint" in this.standIns) return this.standIns.hint?.();
      // A card left selected would be played with the first hinted card to be clicked.
      this.hand.clear();
      // The search is not awaited, so that play goes on while the solver thinks.
      return this.#run(() => void showHint(this).catch(report));
    },
    pause: () => this.session.record?.won || this.open("pause"),
    restart: () => this.#press("restart", () => this.session.restart()),
    newGame: () => this.#press("newGame", () => dealNew(this.session)),
  };

  /** @type {DeadEnd} */
  deadEnd = new DeadEnd(this);

  /** @param {StandIns} standIns */
  useStandIns(standIns) {
    this.standIns = standIns;
    this.standInsChanged.emit();
  }

  /** @param {Control} kind @param {() => unknown} command */
  #press(kind, command) {
    return kind in this.standIns ? this.standIns[kind]?.() : this.#run(command, { kind });
  }

  /** A button comes back up before its work begins. @param {() => unknown} command @param {import("../game/record.js").Input} [input] */
  #run(command, input) {
    return this.session.act(() => nextTask().then(command), input);
  }

  /** Loads a module of dialogs/ and opens it. @param {string} name @param {unknown[]} more for its `open` */
  async open(name, ...more) {
    try {
      const module = new URL(`../dialogs/${name}.js`, import.meta.url);
      await untilFetchable(module);
      const [dialog] = await Promise.all([import(module.href), usePart("dialogs")]);
      if (this.held.has(name) || !(this.session.record || NEED_NO_GAME.includes(name))) {
        const { waitFor } = await import("../dialogs/not-yet.js");
        if (!(await waitFor(this.held.get(name) ?? this.session.act(() => {})))) return;
      }
      await dialog.open(this, ...more);
    } catch (error) {
      report(error);
    }
  }
}
