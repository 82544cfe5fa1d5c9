/** Keeps the table in step with the game, and tells the player what happened. */

import { byId, nextTask, setAttribute } from "../dom.js";
import { destinations } from "../game/gestures.js";
import { dealsRow, faceOf, rowsLeft, transfersOf, turnsStock } from "../game/piles.js";
import { sentence, t } from "../i18n.js";
import { scoreText } from "../score.js";
import { settings } from "../storage/settings.js";
import { clearPoints, pointsToTell, showPoints, showStreak, whereEarned } from "../table/points.js";
import { faultText, moveText, theCard, theCards } from "../words.js";
import { announce, hideNotice, say } from "./messages.js";
import { sound } from "./sounds.js";

/** @import { Step } from "../service/answers.js" */
/** @import { Table } from "../table/table.js" */
/** @import { App } from "./app.js" */

/** @param {Step} step */
function runsHome(step) {
  return step.then.filter(({ to }) => to.startsWith("foundation"));
}

/** @param {Table} table */
function rowsText({ latest, piles }) {
  const count = latest && rowsLeft(latest.table, piles);
  return count === null ? "" : t("played.rowsLeft", { count });
}

/** @param {Table} table */
function runsText({ latest, piles }) {
  const homes = piles.filter(({ id }) => latest?.table.piles[id]?.whole);
  const count = homes.filter(({ cards }) => cards.length > 0).length;
  return homes.length > 0 ? t("played.runsHome", { count, all: homes.length }) : "";
}

/** @param {import("../score.js").Played} record @param {Table} table once it shows the step @param {Step} step */
function playedText(record, table, step) {
  const [points, transfers, runs] = [pointsToTell(table, step), transfersOf(step), runsHome(step)];
  const reveals = transfers.flatMap((transfer) => transfer.reveals);
  return [
    moveText(step, "played"),
    dealsRow(step) && rowsText(table),
    ...runs.map(({ cards }) => t("played.run", { suit: t(`suit.${faceOf(cards[0])[1]}`) })),
    runs.length > 0 && runsText(table),
    reveals.length > 0 &&
      sentence("played.reveals", { cards: theCards(reveals), count: reveals.length }),
    points && t("played.points", { points: scoreText(record, points, true) }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The score keeps pace with the cards, which may be ahead of the service. @param {App} app */
export function showScore({ session, table }) {
  /** @type {number | null} */
  let score = null;
  const show = () => {
    setAttribute(byId("game"), "data-score", score);
    byId("score-stat").toggleAttribute("hidden", score === null || !settings.showScore);
    if (score === null) return;
    setText(byId("score"), scoreText(session.record ?? session.early, score));
  };
  session.stepped.on(async ({ step }) => {
    if (score !== null) score += step.points ?? 0;
    await nextTask();
    show();
  });
  table.drawn.on(() => {
    if (!table.position) return;
    score = table.position.score;
    show();
  });
  showStreak(table);
}

/** @param {Element} node @param {string} text */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {Pick<App, "session" | "table">} app */
export function showMoves({ session, table }) {
  session.stepped.on(async ({ step, piles }) => {
    const [to, earned] = [table.landingOf(step), whereEarned(table, step)];
    await table.showAhead(piles);
    showPoints(table, step, earned);
    if (turnsStock(step)) sound(dealsRow(step) ? "deal" : "draw");
    else sound(table.pileViews.has(to) ? "place" : "pair");
    if (runsHome(step).length > 0) sound("run");
    announce(playedText(session.record, table, { ...step, to }));
  });

  session.moved.on(() => {
    say("");
    // A bad link is reported before the first game is laid out, and that must not hide it.
    if (table.layout && !session.early) hideNotice("fault");
  });

  session.arrived.on((cause) => {
    const before = table.piles.find(({ id }) => id === "waste")?.cards.at(-1);
    const tallies = () => [rowsText(table), runsText(table)];
    const earlier = cause === "play" ? [] : tallies();
    const deals = cause === "open" || cause === "restart";
    if (session.early?.id === session.record.id) {
      table.show(session.position, "still");
      return announce(t("done.open"));
    }
    table.show(session.position, deals ? "deal" : "move");
    if (cause === "play") return;
    sound(deals ? "deal" : "undo");
    const top = table.piles.find(({ id }) => id === "waste")?.cards.at(-1);
    const waste = top && top !== before ? ` ${t("played.wasteTop", { card: theCard(top) })}` : "";
    const changed = tallies().filter((text) => text && !earlier.includes(text));
    announce([t(`done.${cause}`) + waste, ...changed].join(" "));
  });
}

/** @param {Pick<App, "session" | "hand" | "table">} app */
export function showGestures({ session, hand, table }) {
  /** A pile is marked on its top card. @param {string} name a card or a pile */
  const topOf = (name) => table.piles.find(({ id }) => id === name)?.cards.at(-1) ?? name;

  hand.aimed.on(({ card, pile }) => table.seat(card, pile));

  // Rings come off after the frame in which the cards set off.
  hand.hintChanged.on(async () => {
    if (!hand.hint) await nextTask();
    table.marks.hint(hand.hint, !hand.isGuided);
  });

  hand.selectionChanged.on(async () => {
    if (hand.selected) table.marks.select(hand.selected);
    await nextTask();
    const { selected } = hand;
    table.marks.select(selected);
    const { position } = session;
    const aided = selected && (settings.markPartners || position.table.picking !== "always");
    const places = aided ? destinations(position, selected, (step) => table.landingOf(step)) : [];
    table.marks.give("partner", places.map(topOf));
    if (!selected) return;
    clearPoints(table);
    sound("select");
    announce(sentence("played.selected", { card: theCard(selected) }));
  });

  hand.refused.on((names) => {
    for (const name of names) table.marks.refuse(name);
    sound("refuse");
  });
  hand.explained.on((fault) => {
    say(faultText(fault));
    const empty = table.piles.filter(({ kind, cards }) => kind === "column" && cards.length === 0);
    table.marks.give("lacking", fault.code === "fill_columns" ? empty.map(({ id }) => id) : []);
  });
  session.moved.on(() => table.marks.give("lacking", []));
}
