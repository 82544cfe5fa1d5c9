/** Holds the selected card and the hinted move, and acts on the player's gestures in turn. */

import { Signal } from "../dom.js";
import { settings } from "../storage/settings.js";
import { canPickUp, dropped, hintedAt, tapped } from "./gestures.js";
import { pileOf } from "./piles.js";

/** @import { Fault, Pile, Step } from "../service/answers.js" */
/** @import { Input } from "./record.js" */
/** @import { Session } from "./session.js" */

export class Hand {
  /** @type {string | null} */
  selected = null;
  selectionChanged = new Signal();
  /** The move that a hint is showing, which a tap on either of its ends makes. @type {Step | null} */
  hint = null;
  /** Whether that move comes from a lesson or a replay, which the solver must not contradict. */
  isGuided = false;
  hintChanged = new Signal();
  /** A card is about to move, and the player chose its pile. @type {Signal<{card: string, pile: string}>} */
  aimed = new Signal();
  /** A gesture made no move; the cause follows in `explained`. @type {Signal<string[]>} */
  refused = new Signal();
  /** @type {Signal<Fault>} */
  explained = new Signal();

  #session;
  /** The moves still to come of those that a hint spelled out, as in "Draw twice for the 9". @type {string[]} */
  #advised = [];
  /** Counts gestures, so that a late explanation of an earlier one is dropped. */
  #gestures = 0;
  /** The piles that the player sees, which may be ahead of the position. @type {Pile[]} */
  #seen = [];
  /** The card last played, and the piles that it has left since another was. @type {{card: string, visited: string[]} | null} */
  #tour = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const letGo = () => {
      this.#select(null);
      if (this.hint) this.suggest(null);
    };
    session.moved.on((cause) => {
      letGo();
      if (cause !== "play") this.#tour = null;
      if (cause !== "play" && cause !== "follow") this.#advised = [];
    });
    session.stepped.on(({ piles }) => {
      letGo();
      this.#seen = piles;
    });
    session.laidOut.on(({ piles }) => {
      this.#seen = piles;
    });
    session.arrived.on(() => {
      this.#seen = session.position.piles;
    });
  }

  /** A click on a card or a pile. @param {string} name @param {boolean} [selects] rather than sends the card to its best place */
  touch(name, selects) {
    return this.#actOn({ kind: "touch", name, selects }, () => this.#tap(name, selects, !selects));
  }

  /** A key that selects. @param {() => string | null} find what it is pressed on, when its turn comes @param {Input} input */
  press(find, input) {
    return this.#act(() => this.#tap(find() ?? "", true, true), input);
  }

  /** A card was let go over these cards and piles, the most overlapped first. @param {string} name @param {string[]} over */
  drop(name, over) {
    return this.#actOn({ kind: "drop", name, over }, () =>
      this.#follow({ select: null, ...dropped(this.#session.position, name, over) }),
    );
  }

  clear() {
    return this.#act(() => this.#select(null), { kind: "clear" });
  }

  /** Lets go of the selected card, or else of the hint, so that its cards can be played elsewhere. */
  dismiss() {
    const letGo = () => (this.selected || this.isGuided ? this.#select(null) : this.suggest(null));
    return this.#act(letGo, { kind: "clear" });
  }

  /** Shows a move until the next one is made. @param {Step | null} step one of the position's legal moves @param {{guided?: boolean, line?: string[]}} [how] `line` has all the moves that were advised */
  suggest(step, { guided = false, line } = {}) {
    if (line) this.#advised = line;
    // A card left selected would be played with the first hinted card to be tapped.
    if (step) this.#select(null);
    this.hint = step;
    this.isGuided = guided;
    this.hintChanged.emit();
  }

  /** @param {string} name */
  canPickUp(name) {
    return canPickUp(this.#session.position, name);
  }

  /** @param {string} name @param {boolean | undefined} selects @param {boolean} takesHint unless the player asked to pick the card up */
  #tap(name, selects, takesHint) {
    const { selected, hint } = this;
    const { position } = this.#session;
    const hinted = takesHint && hint && !selected && hintedAt(position, name, hint);
    const visited = this.#visitedBy(name);
    const grip = { selected, hint, selects: selects ?? settings.clickSelects, visited };
    return this.#follow(hinted || tapped(position, name, grip));
  }

  /** @param {string} card */
  #visitedBy(card) {
    return this.#tour?.card === card ? this.#tour.visited : [];
  }

  /** @param {() => unknown} gesture @param {Input} input */
  #act(gesture, input) {
    return this.#session.act(() => {
      this.#gestures++;
      if (!this.#session.position.won) return gesture();
    }, input);
  }

  /**
   * A gesture on a card waits its turn, and lapses if the card is by then in another pile or
   * another game: it would take back an automatic move, or play a deal that nobody has seen.
   * @param {Input & {name: string}} input on a card or a pile @param {() => unknown} gesture
   */
  #actOn(input, gesture) {
    const placeNow = () => {
      const pile = pileOf(this.#seen, input.name);
      return pile && `${(this.#session.record ?? this.#session.early).id} ${pile.id}`;
    };
    const place = placeNow();
    return this.#act(() => place === placeNow() && gesture(), input);
  }

  /** @param {import("./gestures.js").Outcome} outcome */
  #follow({ play, onto, select, refuse, shake }) {
    if (select !== undefined) this.#select(select);
    if (refuse) this.#refuse(refuse, shake);
    if (!play) return;
    const [card] = play.cards;
    if (onto) this.aimed.emit({ card, pile: onto });
    // Only columns count: a card that comes from the stock, a cell or a foundation starts afresh.
    const from = pileOf(this.#session.position.piles, card);
    const visited = from?.kind === "column" ? [...this.#visitedBy(card), from.id] : [];
    this.#tour = { card, visited };
    const [next, ...later] = this.#advised;
    this.#advised = play.move === next ? later : [];
    return this.#session.play(
      play,
      [next, this.hint?.move].includes(play.move) ? "hint" : "player",
    );
  }

  /** @param {string | null} card */
  #select(card) {
    if (card === this.selected) return;
    this.selected = card;
    this.selectionChanged.emit();
  }

  /** @param {string[]} gesture @param {string} [shake] */
  #refuse(gesture, shake) {
    const [count, { position }] = [this.#gestures, this.#session];
    this.refused.emit(shake ? [shake] : []);
    // Not awaited: the next gesture must not wait for a sentence.
    this.#session.refusalOf(gesture).then(
      (fault) => {
        const current = count === this.#gestures && position === this.#session.position;
        if (fault && current) this.explained.emit(fault);
      },
      (error) => this.#session.failed.emit(error),
    );
  }
}
