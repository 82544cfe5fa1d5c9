/** Play by keyboard. */

import { rowsLeft } from "../game/piles.js";
import { list, sentence, t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { cardName, pileName, RANKS, rankLabel } from "../words.js";
import { digitOf, isPauseKey } from "./keys.js";
import { announce, say } from "./messages.js";

/**
 * @typedef {Pick<import("./app.js").App, "session" | "table" | "hand" | "focus" | "open"> &
 *   {commands: Record<"undo" | "redo" | "hint", () => unknown> & {pause?: () => unknown}}} App
 */

/** @type {Record<string, {x: number, y: number}>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Ranks typed but not yet acted on. The focus is on its way to the table. */
let jumpsWaiting = 0;

/** @param {string} key @returns {string | undefined} */
function rankTyped(key) {
  if (key === "1" || key === "0") return key === "1" ? "A" : "T";
  return [...RANKS].find((rank) => rankLabel(rank) === key) ?? [...RANKS].find((r) => r === key);
}

/** Moves to the next playable card of a rank. @param {App} app @param {string} rank */
function jumpTo({ session, table, hand, focus }, rank) {
  const cards = [...table.cards.keys()].filter((card) => card[0] === rank && hand.canPickUp(card));
  if (cards.length === 0 || session.position.won) {
    return say(t("keys.noneOfRank", { rank: t(`rank.name.${rank}`) }));
  }
  focus.moveTo(cards[(cards.indexOf(focus.name ?? "") + 1) % cards.length]);
}

/** What can move in each pile. A run is told by its two ends, and a group card by card. @param {import("../service/answers.js").Position} position */
function runsText({ table, piles, playable }) {
  const lines = piles.flatMap(({ id, kind, cards }) => {
    const run = cards.flatMap((card) => (card && playable.includes(card) ? cardName(card) : []));
    if (run.length === 0 && kind !== "column") return [];
    const [name, first, last] = [pileName(id), run[0], run[run.length - 1]];
    if (!table.runs && run.length > 1) return sentence("keys.group", { name, cards: list(run) });
    return sentence("keys.run", { name, count: run.length, first, last });
  });
  const count = rowsLeft(table, piles);
  return [...lines, ...(count === null ? [] : [t("played.rowsLeft", { count })])].join(" ");
}

/** @param {App} app */
function readPlayable({ session }) {
  const { playable, piles, table } = session.position;
  // Too long for the dock, and the table shows what can move.
  if (table.squeezes) return announce(runsText(session.position));
  const top = piles.find(({ id }) => id === "waste")?.cards.at(-1);
  const cards = t("keys.playable", { count: playable.length, cards: list(playable.map(cardName)) });
  const waste = top && !playable.includes(top) ? t("keys.wasteTop", { card: cardName(top) }) : "";
  say(`${playable.length > 0 ? cards : t("keys.nothingPlayable")} ${waste}`.trim());
}

/**
 * An arrow, Enter or a rank. Keys wait their turn too, so that a fast typist acts on the table as
 * it will be.
 * @param {App} app @param {string} key
 */
export async function pressOnTable(app, key) {
  const { session, hand, focus } = app;
  const input = { kind: "key", key, name: focus.name ?? undefined };
  if (key === "Enter") return hand.press(() => focus.name, input);
  if (key in ARROWS) return session.act(() => focus.step(ARROWS[key]), input);
  jumpsWaiting++;
  await session.act(() => jumpTo(app, key), input);
  jumpsWaiting--;
}

/** @param {App} app @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function actionFor(app, event) {
  const { session, table, hand, focus, commands } = app;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  if ((event.ctrlKey || event.metaKey) && !event.altKey) {
    return { Z: event.shiftKey ? commands.redo : commands.undo, Y: commands.redo }[key];
  }
  if (event.altKey) return;
  if (key === "Escape") return () => hand.dismiss();
  const onTable = jumpsWaiting > 0 || table.node.contains(document.activeElement);
  if (key in ARROWS) {
    if (onTable) return () => pressOnTable(app, key);
    // From a control too, where a click or a closed dialog leaves the focus.
    return document.activeElement?.closest("dialog") ? undefined : () => focus.moveTo();
  }
  if ((key === "Enter" || key === " ") && onTable) return () => pressOnTable(app, "Enter");
  if (!settings.shortcuts) return;
  if (isPauseKey(event)) return event.repeat ? undefined : commands.pause;
  const rank = rankTyped(key) ?? rankTyped(digitOf(event));
  if (rank) return () => pressOnTable(app, rank);
  return {
    S: () => table.pileViews.has("stock") && hand.touch("stock"),
    U: commands.undo,
    Y: commands.redo,
    H: commands.hint,
    P: () => session.act(() => readPlayable(app)),
    "?": () => app.open("shortcuts"),
  }[key];
}

/** @param {App} app */
export function listenToKeyboard(app) {
  addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element && event.target.matches("input, select, textarea");
    if (typing || document.querySelector(":modal")) return;
    const action = actionFor(app, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
