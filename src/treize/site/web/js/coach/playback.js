/** Plays moves on the table, forwards and back, until the player takes the game over. */

import { button, element, setAttribute } from "../dom.js";
import { movesOf } from "../game/record.js";
import { languageChanged, t } from "../i18n.js";
import { announce, hideNotice, showNotice } from "../page/messages.js";
import { icon, iconButton } from "./parts.js";

/** @import { App } from "../page/app.js" */
/** @import { Step } from "../service/answers.js" */

/**
 * @typedef {object} Script
 * @property {string[]} moves
 * @property {number} start how many of the game's moves come before them
 * @property {(isOver: boolean) => string} title
 * @property {(step: Step, index: number) => Promise<void>} play
 * @property {() => string} [warning] to stop for, before the last move
 * @property {() => string} [ending]
 * @property {() => unknown} [tryDeal] offered at the end
 */

const NOTICE = "playback";
const MOVE_MS = 1100;
const SPEEDS = [1, 2, 4, 0.5];

/** @type {Playback | undefined} */
let current;

/** @param {HTMLElement} control @param {string} label */
function name(control, label) {
  control.ariaLabel = control.title = label;
}

export class Playback {
  #app;
  #script;
  /** The game's moves, from its deal to the end of the script. */
  #line;
  #speed = SPEEDS[0];
  #running = false;
  /** Whether the move now on its way is one of ours. */
  #moving = false;
  /** Whether the script's warning is on show. */
  #warned = false;
  #timer = 0;
  /** @type {(() => void)[]} */
  #listening;
  #title = element("strong");
  #progress = element("span", { class: "progress" });
  #back = iconButton("step", "", () => this.#stepBy(-1), "backwards");
  #toggle = iconButton("play", "", () => this.#playOrPause());
  #next = iconButton("step", "", () => this.#stepBy(1));
  #pace = button("", () => this.#changeSpeed(), "square");
  #takeOver = button("", () => this.stop());
  #tryDeal = button("", () => this.#script.tryDeal?.(), "primary ending");
  #close = iconButton("close", "", () => this.stop(), "quiet ending");

  static get isOn() {
    return current !== undefined;
  }

  /** Nothing moves or is marked until `run`. @param {App} app @param {Script} script */
  constructor(app, script) {
    current?.stop();
    current = this;
    const { session, hand } = app;
    this.#app = app;
    this.#script = script;
    this.#line = [...movesOf(session.record).slice(0, script.start), ...script.moves];
    const keys = (/** @type {KeyboardEvent} */ event) => this.#onKey(event);
    addEventListener("keydown", keys, true);
    this.#listening = [
      () => removeEventListener("keydown", keys, true),
      session.moved.on((cause) => this.#moving || this.#isAlong(cause) || this.stop()),
      session.arrived.on(() => this.#moving || this.run(false)),
      hand.selectionChanged.on(() => hand.selected && this.stop()),
      languageChanged.on(() => this.#update()),
    ];
    this.#back.ariaKeyShortcuts = "ArrowLeft";
    this.#next.ariaKeyShortcuts = "ArrowRight";
    const hadFocus = document.activeElement !== document.body;
    this.#draw();
    showNotice(
      NOTICE,
      () => [this.#title, " ", this.#progress],
      () => this.#controls,
    );
    if (hadFocus) this.#toggle.focus();
  }

  /** @param {boolean} running */
  run(running) {
    this.#running = running;
    this.#update();
  }

  stop() {
    if (current !== this) return;
    current = undefined;
    clearTimeout(this.#timer);
    for (const stopListening of this.#listening) stopListening();
    this.#app.hand.suggest(null);
    hideNotice(NOTICE);
  }

  get #controls() {
    const pacing = [this.#back, this.#toggle, this.#next, this.#pace];
    return [...pacing, this.#takeOver, this.#tryDeal, this.#close];
  }

  /** How many of the script's moves stand. */
  get #done() {
    return movesOf(this.#app.session.record).length - this.#script.start;
  }

  get #step() {
    const next = this.#script.moves[this.#done];
    return this.#app.session.position.legal_moves.find(({ move }) => move === next);
  }

  get #warning() {
    const { moves, warning } = this.#script;
    return (this.#done === moves.length - 1 && warning?.()) || "";
  }

  /** Undo, Redo and Restart are steps too, so long as they keep to the script. @param {string} cause */
  #isAlong(cause) {
    const isOurs = movesOf(this.#app.session.record).every((move, at) => move === this.#line[at]);
    return ["undo", "redo", "restart"].includes(cause) && isOurs && this.#done >= 0;
  }

  /** On the table the arrows keep their job, which is to choose a card. @param {KeyboardEvent} event */
  #onKey(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken = document.activeElement?.closest("#table, input, select, textarea");
    if (!by || isTaken || event.altKey || event.metaKey || document.querySelector(":modal")) return;
    event.preventDefault();
    event.stopPropagation();
    // A key that is held down must not pile up steps.
    if (!event.repeat || this.#app.session.queue.length === 0) this.#stepBy(by);
  }

  /** @param {number} by */
  #stepBy(by) {
    this.run(false);
    if (by > 0) this.#advance();
    else this.#rewind(() => this.#done - 1);
  }

  async #playOrPause() {
    if (this.#done === this.#script.moves.length) await this.#rewind(() => 0);
    this.run(!this.#running);
  }

  #changeSpeed() {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    this.#update();
  }

  /** Marks the next move, and sets the time for it. */
  #update() {
    clearTimeout(this.#timer);
    if (current !== this || this.#moving) return;
    const [step, warning] = [this.#step, this.#warning];
    const isNewWarning = warning !== "" && !this.#warned;
    if (isNewWarning) announce(warning);
    if (isNewWarning || !step) this.#running = false;
    this.#warned = warning !== "";
    this.#draw();
    this.#app.hand.suggest(step ?? null, { guided: true });
    if (!this.#running) return;
    // Nobody is watching behind a dialog or in a hidden tab.
    const tick = () =>
      document.hidden || document.querySelector(":modal") ? this.run(false) : this.#advance();
    this.#timer = setTimeout(tick, MOVE_MS / this.#speed);
  }

  #draw() {
    const { moves, title, ending, tryDeal } = this.#script;
    const [done, total] = [this.#done, moves.length];
    const isOver = done === total;
    const place = t("timeline.move", { number: done + 1, total });
    const words = isOver ? (ending?.() ?? t("show.end")) : this.#warning || place;
    if (isOver && this.#progress.isConnected && this.#close.hidden) announce(words);
    this.#title.textContent = title(isOver);
    this.#progress.textContent = words;
    this.#progress.classList.toggle("place", words === place);

    const focused = this.#controls.find((control) => control === document.activeElement);
    for (const control of [this.#next, this.#pace, this.#takeOver]) control.hidden = isOver;
    this.#close.hidden = !isOver;
    this.#tryDeal.hidden = !isOver || !tryDeal;
    // Not to "Try this deal", which one press too many would then choose.
    if (focused?.hidden) this.#back.focus();

    setAttribute(this.#back, "aria-disabled", String(done === 0));
    this.#toggle.classList.toggle("primary", !isOver);
    this.#toggle.replaceChildren(icon(this.#running ? "pause" : "play"));
    name(this.#toggle, t(isOver ? "show.again" : this.#running ? "show.pause" : "show.play"));
    name(this.#back, t("timeline.previous"));
    name(this.#next, t("timeline.next"));
    name(this.#close, t("action.close"));
    this.#pace.textContent = t("show.times", { speed: this.#speed });
    name(this.#pace, t("show.speed", { speed: this.#pace.textContent }));
    this.#takeOver.textContent = t("show.takeOver");
    this.#tryDeal.textContent = t("show.tryDeal");
  }

  /** @param {() => number} done worked out when its turn comes */
  #rewind(done) {
    const { session } = this.#app;
    return session.act(async () => {
      if (current !== this || this.#done === 0) return;
      await session.rewind(this.#script.start + done(), { isHelp: false });
    });
  }

  #advance() {
    const wasWarned = this.#warned;
    this.#app.session.act(async () => {
      const step = this.#step;
      // A step that was asked for before the warning showed does not pass it.
      if (current !== this || !step || (this.#warned && !wasWarned)) return;
      this.#moving = true;
      try {
        await this.#script.play(step, this.#done);
      } catch (error) {
        this.stop();
        throw error;
      }
      this.#moving = false;
      this.#update();
    });
  }
}
