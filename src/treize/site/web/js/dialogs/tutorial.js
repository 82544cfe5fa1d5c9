/** A first game that teaches a few moves. When they are made, the game is the player's. */

import { config, defaultRules } from "../config.js";
import { button, element } from "../dom.js";
import { goBackTo } from "../game/dealer.js";
import { forgetInAddress, LINK_FIELDS } from "../game/links.js";
import { isInProgress, movesOf, newRecord } from "../game/record.js";
import { oneLine } from "../game/tree.js";
import { languageChanged, t, usePart } from "../i18n.js";
import { closeButton, focusTable, hideNotice, say, showNotice } from "../page/messages.js";
import { noteLessonOffered } from "../storage/settings.js";
import { closeDialog } from "./dialog.js";

/** @import { App } from "../page/app.js" */
/** @import { GameRecord } from "../game/record.js" */
/** A game's lesson.json. It has a deck or a layout. A step's `draws` are made for the player before it. @typedef {{rules?: string, deck?: string, layout?: string, steps: {name: string, move: string, draws?: number}[]}} Lesson */

const NOTICE = "tutorial";

/** @returns {Promise<Lesson>} */
async function fetchLesson() {
  const response = await fetch(new URL(`../../lessons/${config.game}.json`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}

/** Every move of these steps. @param {Lesson["steps"]} steps @returns {string[]} */
function scriptOf(steps) {
  return steps.flatMap(({ move, draws = 0 }) => [...Array(draws).fill("draw"), move]);
}

/** @param {App} app @param {Lesson["steps"]} steps @param {GameRecord} before the game to go back to */
function teach({ session, hand }, steps, before) {
  const script = scriptOf(steps);
  /** How many moves come before each step's own. */
  const starts = steps.map((_, index) => scriptOf(steps.slice(0, index + 1)).length - 1);
  const leave = () => session.act(() => goBackTo(session, before));
  const graduate = () => {
    session.takeOver();
    forgetInAddress(...LINK_FIELDS);
    const buttons = () =>
      isInProgress(before)
        ? [button(t("tutorial.back"), leave), closeButton(NOTICE)]
        : [button(t("tutorial.end"), () => hideNotice(NOTICE), "primary")];
    showNotice(NOTICE, () => [t(`lesson.${config.game}.done`)], buttons);
  };

  const firstStray = () =>
    movesOf(session.record)
      .slice(0, script.length)
      .findIndex((move, index) => move !== script[index]);
  const takeBackStrays = async () => {
    if (session.record.owner !== "lesson" || firstStray() < 0) return;
    await session.rewind(firstStray());
    say(t("tutorial.stray"));
  };

  const played = () => movesOf(session.record).length;
  const nextStep = () => starts.findIndex((start) => start >= played());
  /** Passes over the draws that are made for the player. @param {boolean} backwards */
  const skipDraws = async (backwards) => {
    const index = nextStep();
    const isAmongThem = index >= 0 && played() < starts[index] && firstStray() < 0;
    if (session.record.owner !== "lesson" || !isAmongThem) return;
    if (backwards && index > 0) return session.rewind(starts[index - 1]);
    await session.jumpTo(script.slice(0, starts[index]).map((move) => ({ move, by: "lesson" })));
  };

  /** @param {import("../game/session.js").Cause} [cause] */
  const guide = (cause) => {
    if (session.record.owner !== "lesson") return;
    if (firstStray() >= 0) return session.act(takeBackStrays);
    const index = nextStep();
    const lesson = steps[index];
    if (!lesson) return graduate();
    if (played() < starts[index]) return session.act(() => skipDraws(cause === "undo"));
    const step = session.position.legal_moves.find(({ move }) => move === lesson.move);
    if (!step) return;
    hand.suggest(step, { guided: true });
    const place = t("tutorial.place", { number: index + 1, total: steps.length });
    const words = [
      element("strong", {}, place),
      " ",
      t(`lesson.${config.game}.step.${lesson.name}`),
    ];
    showNotice(NOTICE, words, [button(t("tutorial.skip"), leave, "quiet")]);
  };
  const stopTranslating = languageChanged.on(() => guide());
  const stopListening = session.arrived.on((cause) => {
    if (session.record.owner === "lesson") return guide(cause);
    stopListening();
    stopTranslating();
    hideNotice(NOTICE);
  });
  guide();
}

/** @param {App} app @param {number} [done] the moves made before a reload */
export async function open(app, done = 0) {
  const { session } = app;
  closeDialog();
  const [lesson] = await Promise.all([fetchLesson(), usePart("tutorial")]);
  noteLessonOffered(config.game);
  await session.act(async () => {
    const { game } = config;
    const { deck = null, layout = null, steps } = lesson;
    const rules = lesson.rules ? config.games[game].presets[lesson.rules] : defaultRules(game);
    const before = session.record;
    const moves = scriptOf(steps).slice(0, done);
    const start = { game, rules, deck, layout, ...oneLine(moves, "lesson") };
    await session.queue.insist(() => session.open(newRecord({ ...start, owner: "lesson" })));
    if (before.owner !== "lesson") teach(app, steps, before);
    focusTable();
  });
}
