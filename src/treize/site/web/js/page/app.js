/** The parts of the play page, and the commands that buttons, keys and dialogs share. */

import { config } from "../config.js";
import { byId, nextTask } from "../dom.js";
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

/** While a game's cards show ahead of the service, the other dialogs wait for it. */
const NEED_NO_GAME = ["menu", "gallery", "settings", "shortcuts", "pause", "room"];

export class App {
  session = new Session(config.game);
  adviser = new Adviser(this.session);
  hand = new Hand(this.session);
  table = new Table(byId("table"));
  focus = new Focus(this.table);

  commands = {
    undo: () => this.#run(() => this.session.undo(), { kind: "undo" }),
    redo: () => this.#run(() => this.session.redo(), { kind: "redo" }),
    hint: () => {
      // A card left selected would be played with the first hinted card to be clicked.
      this.hand.clear();
      // The search is not awaited, so that play goes on while the solver thinks.
      return this.#run(() => void showHint(this).catch(report));
    },
    pause: () => this.session.record?.won || this.open("pause"),
    restart: () => this.#run(() => this.session.restart(), { kind: "restart" }),
    newGame: () => this.#run(() => dealNew(this.session), { kind: "newGame" }),
  };

  /** @type {DeadEnd} */
  deadEnd = new DeadEnd(this);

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
      if (this.session.early && !NEED_NO_GAME.includes(name)) await this.session.act(() => {});
      await dialog.open(this, ...more);
    } catch (error) {
      report(error);
    }
  }
}
