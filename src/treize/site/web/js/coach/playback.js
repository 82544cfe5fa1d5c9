/** Plays moves on the table, at the player's pace, until the player takes the game back. */

import { button, element } from "../dom.js";
import { endsOf, lineTo, START } from "../game/tree.js";
import { languageChanged, t } from "../i18n.js";
import { hideNotice, showNotice } from "../page/messages.js";
import { icon, iconButton, prepare } from "./parts.js";

/** @import { App } from "../page/app.js" */
/** @import { Step } from "../service/answers.js" */

const NOTICE = "playback";
const MOVE_MS = 1100;
const SPEEDS = [1, 2, 4, 0.5];

/** @type {Playback | undefined} */
let current;

export class Playback {
  #app;
  #moves;
  #play;
  #done;
  #speed = SPEEDS[0];
  #running = false;
  /** Whether the move now on its way is one of ours. */
  #moving = false;
  #timer = 0;
  /** @type {(() => void)[]} */
  #listening;
  #progress = element("span", { class: "progress" });
  #toggle = iconButton("play", t("show.play"), () => this.run(!this.#running), "primary");
  #pace = button("", () => this.#changeSpeed(), "square");

  /** @param {App} app @param {() => string} title @param {string[]} moves @param {(step: Step) => Promise<void>} play @param {number} [done] moves already played */
  constructor(app, title, moves, play, done = 0) {
    current?.stop();
    current = this;
    this.#app = app;
    this.#moves = moves;
    this.#play = play;
    this.#done = done;
    this.#listening = [
      app.session.moved.on(() => this.#moving || this.stop()),
      app.hand.selectionChanged.on(() => app.hand.selected && this.stop()),
      languageChanged.on(() => this.run(this.#running)),
    ];
    const step = () => {
      this.run(false);
      this.#advance();
    };
    const hadFocus = document.activeElement !== document.body;
    showNotice(
      NOTICE,
      () => [element("strong", {}, title()), " ", this.#progress],
      () => [
        this.#toggle,
        iconButton("step", t("timeline.next"), step),
        this.#pace,
        button(t("show.takeOver"), () => this.stop()),
      ],
    );
    this.#update();
    if (hadFocus) this.#toggle.focus();
  }

  /** @param {boolean} running */
  run(running) {
    this.#running = running;
    this.#toggle.ariaLabel = this.#toggle.title = running ? t("show.pause") : t("show.play");
    this.#toggle.replaceChildren(icon(running ? "pause" : "play"));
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

  get #step() {
    const next = this.#moves[this.#done];
    return this.#app.session.position.legal_moves.find(({ move }) => move === next);
  }

  #changeSpeed() {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    this.#update();
  }

  /** Marks the next move, and sets the time for it. */
  #update() {
    clearTimeout(this.#timer);
    if (current !== this || this.#moving) return;
    if (!this.#step) return this.stop();
    const place = { number: this.#done + 1, total: this.#moves.length };
    this.#progress.textContent = t("timeline.move", place);
    this.#pace.textContent = t("show.times", { speed: this.#speed });
    this.#pace.ariaLabel = t("show.speed", { speed: this.#pace.textContent });
    this.#app.hand.suggest(this.#step, { guided: true });
    if (!this.#running) return;
    // Nobody is watching behind a dialog or in a hidden tab.
    const tick = () =>
      document.hidden || document.querySelector(":modal") ? this.run(false) : this.#advance();
    this.#timer = setTimeout(tick, MOVE_MS / this.#speed);
  }

  #advance() {
    this.#app.session.act(async () => {
      const step = this.#step;
      if (current !== this || !step) return;
      this.#moving = true;
      try {
        await this.#play(step);
      } catch (error) {
        this.stop();
        throw error;
      }
      this.#moving = false;
      this.#done++;
      this.#update();
    });
  }
}

/** Offers the moves of a replay link, which are the one line of its tree. @param {App} app */
export async function offerReplay(app) {
  await prepare();
  const { session } = app;
  const { tree, at } = session.record;
  const [end = START] = endsOf(tree);
  const moves = lineTo(tree, end).map(({ move }) => move);
  const title = () => t("show.replay");
  new Playback(app, title, moves, () => session.redo(), lineTo(tree, at).length);
}
