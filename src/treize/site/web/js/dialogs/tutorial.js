/** A first game that teaches a few moves. When they are made, the game is the player's. */

import { config, defaultRules } from "../config.js";
import { button, element } from "../dom.js";
import { goBackTo } from "../game/dealer.js";
import { forgetInAddress, LINK_FIELDS } from "../game/links.js";
import { isInProgress, movesOf, newRecord } from "../game/record.js";
import { oneLine } from "../game/tree.js";
import { languageChanged, t, usePart } from "../i18n.js";
import { closeButton, focusTable, hideNotice, say, showNotice } from "../page/messages.js";
import { changeSettings } from "../storage/settings.js";
import { closeDialog } from "./dialog.js";

/** @import { App } from "../page/app.js" */
/** @import { GameRecord } from "../game/record.js" */
/** A game's lesson.json. @typedef {{deck: string, steps: {name: string, move: string}[]}} Lesson */

const NOTICE = "tutorial";

/** @returns {Promise<Lesson>} */
async function fetchLesson() {
  const response = await fetch(new URL(`../../lessons/${config.game}.json`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}

/** @param {App} app @param {Lesson["steps"]} steps @param {GameRecord} before the game to go back to */
function teach({ session, hand }, steps, before) {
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
      .slice(0, steps.length)
      .findIndex((move, index) => move !== steps[index].move);
  const takeBackStrays = async () => {
    if (session.record.owner !== "lesson" || firstStray() < 0) return;
    await session.rewind(firstStray());
    say(t("tutorial.stray"));
  };

  const guide = () => {
    if (session.record.owner !== "lesson") return;
    if (firstStray() >= 0) return session.act(takeBackStrays);
    const moves = movesOf(session.record);
    const lesson = steps[moves.length];
    if (!lesson) return graduate();
    const step = session.position.legal_moves.find(({ move }) => move === lesson.move);
    if (!step) return;
    hand.suggest(step, { guided: true });
    const place = t("tutorial.place", { number: moves.length + 1, total: steps.length });
    const words = [
      element("strong", {}, place),
      " ",
      t(`lesson.${config.game}.step.${lesson.name}`),
    ];
    showNotice(NOTICE, words, [button(t("tutorial.skip"), leave, "quiet")]);
  };
  const stopTranslating = languageChanged.on(guide);
  const stopListening = session.arrived.on(() => {
    if (session.record.owner === "lesson") return guide();
    stopListening();
    stopTranslating();
    hideNotice(NOTICE);
  });
  guide();
}

/** @param {App} app @param {number} [done] the steps made before a reload */
export async function open(app, done = 0) {
  const { session } = app;
  closeDialog();
  const [{ deck, steps }] = await Promise.all([fetchLesson(), usePart("tutorial")]);
  changeSettings({ tutorialOffered: true });
  await session.act(async () => {
    const { game } = config;
    const before = session.record;
    const moves = steps.slice(0, done).map(({ move }) => move);
    const start = { game, rules: defaultRules(game), deck, ...oneLine(moves, "lesson") };
    await session.queue.insist(() => session.open(newRecord({ ...start, owner: "lesson" })));
    if (before.owner !== "lesson") teach(app, steps, before);
    focusTable();
  });
}
