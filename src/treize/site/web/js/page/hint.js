/** Shows the solver's advice. */

import { byId } from "../dom.js";
import { turnsStock } from "../game/piles.js";
import { movesOf } from "../game/record.js";
import { sentence, t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { moveText, purposeText, theCard } from "../words.js";
import { announce, say, whileSaying } from "./messages.js";

/** @import { Analysis, Position, Step } from "../service/answers.js" */
/** @import { App } from "./app.js" */

/** The position whose hint is on its way: asking again starts no second search. @type {Position | null} */
let awaited = null;
/** The positions whose hint has been counted as help. @type {Set<string>} */
const counted = new Set();

/** @param {Position} position @param {Step} step @param {Pick<Analysis, "wanted" | "purpose">} analysis */
export function adviceText({ hides, table }, step, { wanted, purpose }) {
  if (!wanted || !turnsStock(step)) {
    const advice = moveText(step, "advice");
    // With nothing hidden, a pair speaks for itself.
    const reason = purpose && (hides || !table.pairs) && purposeText(purpose);
    return reason ? t("hint.because", { advice, purpose: reason }) : advice;
  }
  const values = { card: theCard(wanted.card), count: wanted.draws };
  if (wanted.recycles === 0) return sentence("hint.draw", values);
  return sentence(wanted.draws === 0 ? "hint.recycle" : "hint.nextPass", values);
}

/** @param {Position} position @param {Step} step @param {Analysis} analysis */
function hintText(position, step, analysis) {
  const advice = adviceText(position, step, analysis);
  if (analysis.peeks) return t("hint.peeks", { advice });
  if (analysis.proven) return advice;
  return t(settings.fairHints && analysis.hidden ? "hint.fair" : "hint.unproven", { advice });
}

/** Asking again about one position is not more help. @param {App} app */
function countOnce({ session }) {
  const key = JSON.stringify([session.record.id, session.position.piles]);
  if (!counted.has(key)) session.countHelp("hints");
  counted.add(key);
}

/** @param {App} app */
export async function showHint(app) {
  const { session, adviser, hand, deadEnd } = app;
  const { position } = session;
  if (position.won) return say(t("hint.won"));
  if (hand.hint && hand.isGuided) return say(moveText(hand.hint, "advice"));
  if (position === awaited) return;
  awaited = position;
  const control = byId("hint");
  control.classList.add("thinking");
  const analysis = await whileSaying(t("hint.thinking"), adviser.advise());
  if (awaited !== position) return;
  awaited = null;
  control.classList.remove("thinking");
  if (!analysis) return;

  countOnce(app);
  if (analysis.verdict === "unwinnable") {
    say("");
    deadEnd.reveal();
    return announce(t("hint.lost"));
  }
  const step = session.position.legal_moves.find(({ move }) => move === analysis.hint);
  const { wanted, line } = analysis;
  const draws = wanted ? line?.slice(0, wanted.draws + wanted.recycles + 1) : [];
  if (step) hand.suggest(step, { line: draws });
  const text = step ? hintText(position, step, analysis) : t("hint.none");
  const isFair = settings.fairHints && analysis.hidden;
  const hasWayBack = movesOf(session.record).length > 0 && session.record.winnable !== false;
  if (analysis.verdict === "unknown" && !isFair && hasWayBack) {
    say("");
    deadEnd.offerWayBack(text);
  } else say(text, { stays: !!step });
  if (!step) return;
  // The words go with the marks, which Escape takes away.
  const stop = hand.hintChanged.on(() => {
    stop();
    if (!hand.hint) say("");
  });
}
