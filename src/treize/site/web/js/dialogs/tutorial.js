/** A first game that teaches, in five moves. When they are made, the game is the player's. */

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

const NOTICE = "tutorial";
const DECK =
  "8h 9d Ah 6c Ts Th 8s 7c Td 7s 5d 3h 3s 2d Kh 2c Jh Js 5c Qd 6d 3d 9c 4h Ks 8d Qc 6s " +
  "As Jc Kd Tc Jd 9h Kc 4c 5s 9s Ad 2h 2s 4s 7h 6h 3c 5h 7d 8c Ac Qs 4d Qh";
const STEPS = [
  { name: "pair", move: "4h+9c" },
  { name: "king", move: "Ks" },
  { name: "draw", move: "draw" },
  { name: "waste", move: "As+Qc" },
  { name: "covering", move: "5c+8d" },
];

/** @param {App} app @param {GameRecord} before the game to go back to */
function teach({ session, hand }, before) {
  const leave = () => session.act(() => goBackTo(session, before));
  const graduate = () => {
    session.takeOver();
    forgetInAddress(...LINK_FIELDS);
    const buttons = () =>
      isInProgress(before)
        ? [button(t("tutorial.back"), leave), closeButton(NOTICE)]
        : [button(t("tutorial.end"), () => hideNotice(NOTICE), "primary")];
    showNotice(NOTICE, () => [t("tutorial.done")], buttons);
  };

  const firstStray = () =>
    movesOf(session.record)
      .slice(0, STEPS.length)
      .findIndex((move, index) => move !== STEPS[index].move);
  const takeBackStrays = async () => {
    if (session.record.owner !== "lesson" || firstStray() < 0) return;
    await session.rewind(firstStray());
    say(t("tutorial.stray"));
  };

  const guide = () => {
    if (session.record.owner !== "lesson") return;
    if (firstStray() >= 0) return session.act(takeBackStrays);
    const moves = movesOf(session.record);
    const lesson = STEPS[moves.length];
    if (!lesson) return graduate();
    const step = session.position.legal_moves.find(({ move }) => move === lesson.move);
    if (!step) return;
    hand.suggest(step, { guided: true });
    const place = t("tutorial.place", { number: moves.length + 1, total: STEPS.length });
    const words = [element("strong", {}, place), " ", t(`tutorial.step.${lesson.name}`)];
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
  await usePart("tutorial");
  changeSettings({ tutorialOffered: true });
  await session.act(async () => {
    const { game } = config;
    const before = session.record;
    const moves = STEPS.slice(0, done).map(({ move }) => move);
    const start = { game, rules: defaultRules(game), deck: DECK, ...oneLine(moves, "lesson") };
    await session.queue.insist(() => session.open(newRecord({ ...start, owner: "lesson" })));
    if (before.owner !== "lesson") teach(app, before);
    focusTable();
  });
}
