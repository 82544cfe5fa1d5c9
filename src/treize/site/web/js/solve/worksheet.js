/** One game's draft: every change to it is stored, and can be taken back. */

import { config } from "../config.js";
import { Signal } from "../dom.js";
import { loadDraft, saveDraft } from "../storage/draft.js";

/** @import { Draft } from "../storage/draft.js" */

export class Worksheet {
  changed = new Signal();
  /** The slot that the next card goes to. */
  cursor = "";
  /** @type {{draft: Draft, cursor: string}[]} */
  #past = [];

  /** @param {string} game */
  constructor(game) {
    this.game = game;
    this.facts = config.games[game];
    this.draft = loadDraft(game);
  }

  get suits() {
    return this.draft.suits || this.facts.needsSuits;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** A step for Undo. @param {Partial<Draft>} changes */
  change(changes) {
    this.#past.push({ draft: this.draft, cursor: this.cursor });
    this.amend(changes);
  }

  /** A part of the latest step. @param {Partial<Draft>} changes */
  amend(changes) {
    this.draft = { ...this.draft, ...changes };
    saveDraft(this.game, this.draft);
    this.changed.emit();
  }

  undo() {
    const before = this.#past.pop();
    if (!before) return;
    this.cursor = before.cursor;
    this.amend({ ...before.draft, text: this.draft.text });
  }
}
