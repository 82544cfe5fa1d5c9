/** The answer about a table whose cards are all known: its verdict, and a line to follow. */

import { button, element } from "../dom.js";
import { withFaces } from "../game/piles.js";
import { t } from "../i18n.js";
import { ask } from "../service/client.js";
import { markSeen } from "../storage/seen.js";
import { reasonText } from "../words.js";
import { SUITS } from "./cells.js";
import { outcomeText } from "./goal.js";
import { playLink, shareButton } from "./share.js";
import { Steps } from "./steps.js";

/** @import { Position, Result } from "../service/answers.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Question } from "./question.js" */
/** @import { Stage } from "./stage.js" */
/** `start` is the position that was entered. @typedef {{stage: Stage, entry: Entry, question: Question, start: Position, isKnown: boolean}} Case */

/** The step that takes the other app back to what was entered. @param {Entry} entry */
export function restartStop({ sheet }) {
  const words = sheet.draft.midGame ? t("solve.goBackWords") : t("solve.restartWords");
  return { large: sheet.draft.midGame ? t("solve.goBack") : t("solve.restart"), words };
}

/** @param {Case} asked @param {string[]} played @param {string[]} line @param {string} verdict @param {boolean} wins */
export function showLine({ stage, entry, question, start, isKnown }, played, line, verdict, wins) {
  const first = played.length < question.moves.length ? restartStop(entry) : undefined;
  const last = { large: wins ? t("solve.won") : t("solve.lineEnds") };
  const how = { suits: entry.suits, first, last };
  const steps = new Steps({ ...question.start, moves: played }, line, stage.diagram, how);
  steps.shown.on(() => steps.index > 0 && markSeen(entry.sheet.game, start.deck));
  const actions = [
    shareButton(entry.sheet, question),
    ...(isKnown ? [playLink(question, played)] : []),
  ];
  return stage.follow(verdict, steps, actions);
}

/** Why it is lost, and the line that comes nearest. @param {Case} asked @param {string[]} moves */
async function showLoss(asked, moves) {
  const { stage, entry, question, start } = asked;
  const game = { ...question.start, moves };
  const most = { goal: "cards", target: null };
  const [{ reason }, position] = await Promise.all([
    ask("searches", "analysis", { ...game, verdict_only: true }, stage.signal),
    ask("moves", "position", game),
  ]);
  // A proof that names one card would name a suit that was made up.
  const namesSuit = [...SUITS].some((suit) => reasonText(reason).includes(t(`suit.${suit}`)));
  const why = namesSuit && !entry.suits ? t("solve.marked") : reasonText(reason);
  const nearest = element(
    "div",
    { class: "offers" },
    shareButton(entry.sheet, question),
    playLink(question, moves),
  );
  const gain = element("p", { role: "status" });
  const verdict =
    entry.sheet.draft.midGame || moves.length > 0 ? t("lost.position") : t("lost.deal");
  stage.say(verdict, element("div", { class: "narration" }, element("p", {}, why), gain), nearest);
  stage.diagram.show(position, { proof: withFaces(position.piles, reason?.cards) });
  if (!entry.sheet.facts.measures.includes(most.goal)) return;
  /** @type {Result} */
  const best = await ask("searches", "solution", { ...game, ...most }, stage.signal);
  if (!best.moves?.length) return;
  const strokes = Boolean(start.table.strokes);
  gain.textContent = outcomeText(entry.sheet, most, { ...best, verdict: "unknown" }, strokes);
  const told = outcomeText(entry.sheet, most, { ...best, verdict: "unwinnable" }, strokes);
  nearest.append(
    button(
      t("solve.followLine"),
      () => showLine(asked, moves, best.moves ?? [], told, false),
      "primary",
    ),
  );
}

/** @param {Case} asked @param {string[]} moves those to go on from */
export async function showSolution(asked, moves) {
  const { stage, entry, question, start } = asked;
  const { goal, target } = entry.sheet.draft;
  const wanted = goal === "win" ? { shortest: true } : { goal, target, shortest: target !== null };
  /** @type {Result} */
  const found = await ask(
    "searches",
    "solution",
    { ...question.start, moves, ...wanted },
    stage.signal,
  );
  if (found.moves && goal !== "win") {
    const told = outcomeText(entry.sheet, { goal, target }, found, Boolean(start.table.strokes));
    return showLine(asked, moves, found.moves, told, goal === "winning-score");
  }
  if (found.moves) {
    const count = found.moves.length;
    const told = found.shortest ? t("solve.shortest", { count }) : t("solve.found", { count });
    return showLine(asked, moves, found.moves, told, true);
  }
  if (found.verdict === "unwinnable") return showLoss(asked, moves);
  stage.say(t("solve.unknown"), playLink(question, moves, "primary"));
}
