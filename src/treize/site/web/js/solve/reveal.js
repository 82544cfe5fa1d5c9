/** The reveal loop: play these moves, then name the card that turns up, until a line is proven. */

import { button, element } from "../dom.js";
import { UNKNOWN } from "../game/piles.js";
import { language, t } from "../i18n.js";
import { report } from "../page/troubles.js";
import { ask, isAbort, Refused } from "../service/client.js";
import { restartStop, showLine, showSolution } from "./answer.js";
import { goalText } from "./goal.js";
import { slotName } from "./names.js";
import { Naming } from "./naming.js";
import { Question } from "./question.js";
import { rulesText } from "./rules.js";
import { shareButton } from "./share.js";
import { Stage } from "./stage.js";
import { Steps } from "./steps.js";

/** @import { Exploration, Odds, Position } from "../service/answers.js" */
/** @import { Case } from "./answer.js" */
/** @import { Entry } from "./entry.js" */

/** Null if the search gave up. @param {Odds} odds */
function chanceText({ chance, exact }) {
  if (chance === null) return null;
  // A chance that is only near 0 or 1 must not read as a proof.
  const shown = exact && chance % 1 === 0 ? chance : Math.min(Math.max(chance, 0.01), 0.99);
  const percent = new Intl.NumberFormat(language, { style: "percent" }).format(shown);
  return exact ? t("solve.chance", { percent }) : t("solve.chanceAbout", { percent });
}

/** @param {Case} asked @param {() => void} again */
function switchButton({ entry: { sheet } }, again) {
  const { restarts } = sheet.draft;
  return button(
    restarts ? t("solve.cannotRestart") : t("solve.canRestart"),
    () => {
      sheet.amend({ restarts: !restarts });
      again();
    },
    "switch",
  );
}

/** @param {Case} asked @param {Exploration} lead @param {string} verdict @param {() => void} again */
function showLead(asked, lead, verdict, again) {
  const { stage, entry, question, start } = asked;
  const { sheet, form } = entry;
  const [line, played] = [lead.moves ?? [], lead.restart ? [] : question.moves];
  const places = lead.places.map(({ pile: id, at }) => {
    const pile = start.piles.find((one) => one.id === id) ?? start.piles[0];
    const isDrawn = pile.kind === "stock";
    const name = slotName(start, pile, isDrawn ? pile.cards.length - 1 - at : at);
    return {
      slot: form.slotOf(pile, at, entry.cells),
      name,
      mark: isDrawn ? id : `${id}:${at}`,
      order: isDrawn ? -at : 0,
    };
  });
  places.sort((a, b) => a.order - b.order);
  const isFanned = places.filter(({ mark }) => mark === "stock").length > 1;
  const ofStock = isFanned ? t("solve.whichInTurn") : t("solve.whichDrawn");
  const questions = places.map(({ name, mark }) =>
    mark === "stock" ? ofStock : t("solve.whichCard", { place: name }),
  );
  /** @param {string[]} cards */
  const keep = (cards) => {
    const cells = places.reduce(
      (all, { slot }, at) => entry.withCard(all, slot, cards[at]),
      entry.cells,
    );
    sheet.cursor = "";
    sheet.change({ ...form.stored(cells), played: question.bySlots([...played, ...line]) });
    again();
  };
  const naming = new Naming(entry, questions, keep, () => {
    if (question.moves.length === 0 || !sheet.canUndo) return stage.dialog.close();
    sheet.undo();
    again();
  });
  const first = lead.restart ? restartStop(entry) : undefined;
  const last = line.length === 0 ? { large: t("solve.look") } : undefined;
  const steps = new Steps({ ...question.start, moves: played }, line, stage.diagram, {
    suits: entry.suits,
    first,
    last,
  });
  steps.asked = [places[0].mark];
  naming.node.addEventListener("change", () => {
    steps.asked = [places[naming.index].mark];
    steps.goTo(steps.index);
  });
  return stage.follow(verdict, steps, [], naming);
}

/** @param {Case} asked @param {() => void} again */
async function showNextLead(asked, again) {
  const { stage, entry, question } = asked;
  const { restarts } = entry.sheet.draft;
  const game = { ...question.start, moves: question.moves };
  /** @type {Exploration} */
  const lead = await ask("searches", "explore", { ...game, fair: !restarts }, stage.signal);
  const line = lead.moves ?? [];
  if (lead.verdict === "winnable") {
    const told = t(asked.isKnown ? "solve.found" : "solve.proven", { count: line.length });
    return showLine(asked, lead.restart ? [] : question.moves, line, told, true);
  }
  const count = entry.unknown.length;
  if (lead.verdict === "unwinnable" && asked.isKnown) return showSolution(asked, []);
  const goesOn = lead.places.length > 0;
  const needsOdds = !restarts && line.length > 0;
  const odds = needsOdds && (await ask("searches", "odds", game, stage.signal));
  const verdict = (odds && chanceText(odds)) || t("solve.exploring", { count });
  if (goesOn) return showLead(asked, lead, verdict, again);
  if (line.length > 0) return showLine(asked, question.moves, line, verdict, false);
  const lost =
    lead.verdict === "unwinnable"
      ? t("solve.noOrder")
      : restarts
        ? t("solve.unknown")
        : t("solve.noMove");
  const offers = [
    shareButton(entry.sheet, question),
    ...(restarts ? [] : [switchButton(asked, again)]),
  ];
  stage.say(lost, element("div", { class: "offers" }, ...offers));
}

/** @param {Stage} stage @param {Entry} entry */
async function answer(stage, entry) {
  const { sheet } = entry;
  const question = new Question(entry);
  const again = () => answerOrReport(stage, entry);
  /** @type {Position} */
  const start = await ask("moves", "position", question.start, stage.signal);
  const isKnown = !start.piles.some(({ cards }) => cards.includes(UNKNOWN));
  // Any other goal needs every card, and the way to learn them is to play for the win.
  const goal = isKnown ? sheet.draft : { goal: "win", target: null };
  const terms = t("solve.terms", {
    rules: rulesText(sheet),
    goal: goalText(goal, Boolean(start.table.strokes)),
  });
  const isPutOff = !isKnown && sheet.draft.goal !== "win";
  const asked = { stage, entry, question, start, isKnown };
  stage.think(
    isPutOff ? `${terms} ${t("solve.goalWaits")}` : terms,
    isKnown && question.moves.length === 0 ? null : switchButton(asked, again),
  );
  if (question.moves.length === 0) stage.diagram.show(start, {});
  const mayRestart = sheet.draft.restarts && question.moves.length > 0;
  if (isKnown && !(mayRestart && goal.goal === "win"))
    return showSolution(asked, mayRestart ? [] : question.moves);
  return showNextLead(asked, again);
}

/** @param {Stage} stage @param {Entry} entry */
function answerOrReport(stage, entry) {
  return answer(stage, entry).catch((error) => {
    if (isAbort(error)) return;
    stage.dialog.close();
    report(error);
  });
}

/** Refuses an impossible table before any dialog opens. @param {Entry} entry */
export async function showAnswer(entry) {
  const { start, text, moves } = new Question(entry);
  const { game, rules } = start;
  await ask("moves", "read", { game, rules, text, format: "treize" });
  try {
    if (moves.length > 0) await ask("moves", "position", { ...start, moves });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    entry.sheet.change({ played: [] });
    throw new Refused({ code: "played_wrongly", values: {} });
  }
  await answerOrReport(new Stage(entry.suits), entry);
}
