/** A line of moves as the stops at which the player acts, and each of those in words. */

import { moveSign } from "../coach/notation.js";
import { pileOf, UNKNOWN } from "../game/piles.js";
import { list, sentence, t } from "../i18n.js";
import { moveText, placeName } from "../words.js";
import { theNameOf } from "./names.js";

/** @import { Guidance, Position, Question, Step } from "../service/answers.js" */
/**
 * One move with those that the app adds to it, or a run of draws. `number` counts the player's own.
 * @typedef {{kind: "restart" | "move" | "look" | "end", at: number, count: number, number: number}} Stop
 */

/** @param {Guidance} lead @returns {Stop[]} */
export function stopsOf({ restart, moves, automatic, questions, verdict, result }) {
  /** @type {Stop[]} */
  const stops = restart ? [{ kind: "restart", at: 0, count: 0, number: 0 }] : [];
  moves.forEach((move, at) => {
    const number = at + 1 - automatic.filter((other) => other < at).length;
    if (automatic.includes(at) || (move === "draw" && moves[at - 1] === move))
      stops[stops.length - 1].count += 1;
    else stops.push({ kind: "move", at, count: 1, number });
  });
  const last = { at: moves.length, count: 0, number: 0 };
  if (questions.length > 0 && moves.length === 0) stops.push({ kind: "look", ...last });
  if (questions.length === 0 && (verdict === "winnable" || result?.moves))
    stops.push({ kind: "end", ...last });
  return stops;
}

/** The columns of a move whose card has twins: "5:7h-3" goes from 5 to 3. @param {string} move */
function columnsOf(move) {
  const [, from, card, to] = move.match(/^(\d+)[.\d]*:(..)-(\d+)$/) ?? [];
  return from ? { from, card, to } : null;
}

/** @param {import("./entry.js").Entry} entry @param {Stop} stop @param {string[]} moves */
export function stopSign({ sheet, form, suits }, { kind, at, count }, moves) {
  const { lead, facts } = sheet.draft;
  if (kind === "restart") return facts.dealt ? t("solve.restart") : t("solve.goBack");
  if (kind === "move") {
    const twin = columnsOf(moves[at]);
    if (twin) return t("solve.signFrom", { ...twin, card: moveSign(twin.card, suits) });
    if (moves[at] === "draw" && form.dealt.table.piles.stock.row)
      return t("solve.dealRows", { count });
    if (moves[at] === "draw") return t("solve.drawTimes", { count });
    return moves[at] === "recycle" ? t("solve.turnOver") : moveSign(moves[at], suits);
  }
  const wins = lead?.verdict === "winnable" && ["win", "winning-score"].includes(lead.goal);
  return kind === "look" ? t("solve.look") : wins ? t("solve.won") : t("solve.lineEnds");
}

/** @param {Position} before @param {Step} step @param {Position} after @param {string[]} following what the app then plays @param {boolean} suits */
export function instruction(before, step, after, following, suits) {
  const named = (/** @type {string} */ card) => theNameOf(card, suits);
  const top = after.piles.find(({ id }) => id === step.to)?.cards.at(-1);
  if (step.move === "draw" && step.to === "waste" && top && top !== UNKNOWN)
    return t("solve.drawn", { card: named(top) });
  const advice = adviceFor(before, step, named);
  const cards = following.filter((move) => move !== "draw").map((move) => move.slice(0, 2));
  const home = { cards: list(cards.map(named)), count: cards.length };
  if (cards.length > 0) return `${advice} ${sentence("solve.goHome", home)}`;
  const sendsRun = step.move !== "draw" && step.then.some(({ to }) => to.startsWith("foundation"));
  return sendsRun ? `${advice} ${t("solve.runGoes")}` : advice;
}

/** @param {Position} before @param {Step} step @param {(card: string) => string} named */
function adviceFor(before, step, named) {
  // The sign above these words has already said to draw.
  if (step.move === "draw") return t("solve.tapStock");
  if (step.move === "recycle") return t("solve.tapEmptyStock");
  const twin = columnsOf(step.move);
  if (twin)
    return sentence("solve.moveFrom", {
      ...twin,
      card: named(twin.card),
      count: step.cards.length - 1,
    });
  const [kind, which] = step.to.split("-");
  // A card is named with its place where its name is not enough: it may lack a suit, or have a twin.
  const needsPlace = ["discard", "waste"].includes(kind) || step.move.includes(":");
  // The picture numbers its columns, and a number tells twins apart.
  const key = kind === "column" ? "solve.toColumn" : `advice.${kind}`;
  if (!needsPlace && kind === "column")
    return sentence(key, { cards: named(step.cards[0]), which });
  if (!needsPlace) return moveText(step, "advice");
  const whereabouts = step.cards.map((card) => {
    const pile = pileOf(before.piles, card) ?? before.piles[0];
    const place = placeName(before, pile, pile.cards.indexOf(card));
    return t("solve.cardAt", { card: named(card), place });
  });
  return sentence(key, { cards: list(whereabouts), which });
}

/**
 * Asks for a card by where it lies now, whatever it was dealt as.
 * @param {Question} question @param {Position} after @param {number} drawn how many cards the last move drew
 */
export function cardQuestion({ pile: id, at }, after, drawn) {
  const pile = after.piles.find((one) => one.id === id) ?? after.piles[0];
  const nth = drawn + 1 + (at ?? 0);
  if (id === "waste" && drawn > 1 && nth > 0) return t("solve.which.nth", { count: nth });
  if (id === "waste" || id === "stock") return t(`solve.which.${id}`);
  if (drawn > 0 && after.table.piles.stock.row)
    return t("solve.which.dealt", { place: placeName(after, pile, at ?? 0) });
  return t("solve.which.place", { place: placeName(after, pile, at ?? 0) });
}
