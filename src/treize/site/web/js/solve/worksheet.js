/** One game's draft: every change to it is stored, and one to its table can be taken back. */

import { config, presetName } from "../config.js";
import { Signal } from "../dom.js";
import { emptyTable, loadDraft, saveDraft } from "../storage/draft.js";

/** @import { Draft } from "../storage/draft.js" */

export class Worksheet {
  changed = new Signal();
  /** @type {Partial<Draft>[]} */
  #past = [];

  /** @param {string} game */
  constructor(game) {
    this.game = game;
    this.facts = config.games[game];
    this.draft = loadDraft(game);
  }

  get suits() {
    const { game, draft, facts } = this;
    const hasOne = facts.oneSuit.includes(presetName(game, draft.rules) ?? "");
    return !hasOne && (draft.suits || facts.needsSuits);
  }

  /** Among the answers, Undo stops short of the cards, which are out of view. */
  get canUndo() {
    const before = this.#past.at(-1);
    return before !== undefined && (this.draft.stage === "cards" || before.stage === "answers");
  }

  /** A step for Undo, which restores the table and whatever else this step sets. @param {Partial<Draft>} changes */
  change(changes) {
    const kept = { ...emptyTable(), ...changes };
    this.#past.push(Object.fromEntries(Object.entries(this.draft).filter(([key]) => key in kept)));
    this.amend(changes);
  }

  /** A part of the latest step, or a setting. @param {Partial<Draft>} changes */
  amend(changes) {
    this.draft = { ...this.draft, ...changes };
    saveDraft(this.game, this.draft);
    this.changed.emit();
  }

  undo() {
    if (this.canUndo) this.amend(this.#past.pop() ?? {});
  }

  /** Once a move is made in the other app, no earlier step can be returned to. */
  forgetPast() {
    this.#past = [];
  }
}
