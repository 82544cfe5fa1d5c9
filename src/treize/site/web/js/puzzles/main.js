/** Starts the page of puzzles, where a player also practises their own mistakes. */

import { config, needed, puzzleGames } from "../config.js";
import { open as openShortcuts } from "../dialogs/shortcuts.js";
import { byId, setAttribute } from "../dom.js";
import { Hand } from "../game/hand.js";
import { pageAddress } from "../game/links.js";
import { t, usePart } from "../i18n.js";
import { preparePage } from "../page/appearance.js";
import { showGestures, showMoves } from "../page/feedback.js";
import { listenToKeyboard } from "../page/keyboard.js";
import { focusTable } from "../page/messages.js";
import { showPairs } from "../page/pairs.js";
import { offerRetry, report } from "../page/troubles.js";
import { Training } from "../storage/training.js";
import { Focus } from "../table/focus.js";
import { listenToPointer } from "../table/pointer.js";
import { Table } from "../table/table.js";
import { openChooser } from "./chooser.js";
import { light, showCardsToCome } from "./panel.js";
import { practise } from "./practice.js";
import { ratingOf } from "./rating.js";
import { playPuzzles } from "./series.js";
import { ExerciseSession } from "./session.js";

/** @typedef {{help: () => unknown, afterUndo?: () => void}} Exercise */

export class Trainer {
  /** @type {Exercise | null} */
  exercise = null;
  table = new Table(byId("table"));
  focus = new Focus(this.table);

  commands = {
    hint: () => this.session.act(() => this.session.referee && this.exercise?.help()),
    undo: () =>
      this.session.act(async () => {
        if (!this.session.canUndo) return;
        await this.session.undo();
        this.exercise?.afterUndo?.();
      }),
    redo: () => {},
  };

  /** @param {string} game */
  constructor(game) {
    this.game = game;
    this.session = new ExerciseSession(game);
    this.hand = new Hand(this.session);
  }

  /** The one dialog that a key opens. */
  async open() {
    openShortcuts();
  }

  /** A second tap on Next must not skip the exercise after. @param {Exercise} exercise @param {() => Promise<unknown>} next */
  leave(exercise, next) {
    return this.session.act(async () => {
      if (this.exercise !== exercise) return;
      this.exercise = null;
      await next();
      if (this.session.referee) focusTable();
    });
  }

  showRating() {
    byId("rating").hidden = false;
    byId("own-rating").textContent = `${ratingOf(Training.of(this.game).read().puzzles)}`;
  }
}

const speaking = preparePage();
const asked = new URLSearchParams(location.search);
const [named, isPractice] = [asked.get("game") ?? "", asked.has("mistakes")];
const offered = isPractice ? Object.keys(config.games) : puzzleGames();
const trainer = new Trainer(offered.includes(named) ? named : offered[0]);
const { session, table, hand, game } = trainer;

session.failed.on(report);
session.queue.stalled.on((choices) => offerRetry(choices, "action.cancel"));
session.queue.busy.on((busy) => byId("game").toggleAttribute("data-busy", busy));
session.moved.on(() => {
  light(table, []);
  table.marks.give("partner", []);
});
showMoves(trainer);
showGestures(trainer);
showPairs(table);
listenToPointer(table, hand);
session.arrived.on(() => {
  document.getElementById("loading")?.remove();
  byId("game").dataset.status = session.position.won ? "won" : "playing";
  showCardsToCome(session.position);
});

session.act(async () => {
  await speaking;
  await needed(Promise.all(["dialogs", "puzzles"].map(usePart)));
  listenToKeyboard(trainer);
  const day = asked.get("daily");
  const from = [asked.get("from"), game].find((name) => Object.hasOwn(config.games, name ?? ""));
  setAttribute(
    byId("back"),
    "href",
    pageAddress(day ? `today?date=${encodeURIComponent(day)}` : `${from}`),
  );
  byId("choose").textContent = t("puzzles.choose");
  byId("choose").addEventListener("click", openChooser);
  byId("rating-name").textContent = t("puzzles.rating");
  if (isPractice) await practise(trainer, asked.get("mistakes") ?? "");
  else {
    trainer.showRating();
    await playPuzzles(trainer, asked);
  }
  document.getElementById("loading")?.remove();
});
