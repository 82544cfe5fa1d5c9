/** How a game moves about its tree: a move, Undo, Redo and Restart. None of them takes a move out. */

import { lineOf } from "./record.js";
import { childrenOf, nodesOf, pathTo, START, withLine } from "./tree.js";

/** @import { GameRecord, Restart } from "./record.js" */
/** @import { Play } from "./tree.js" */

/** A restart is help only once the player goes on from it. @param {GameRecord} record @returns {GameRecord} */
function goingOn(record) {
  const { restarts, help } = record;
  const last = restarts.at(-1);
  if (!last || last.counted) return record;
  return {
    ...record,
    help: { ...help, restarts: help.restarts + 1 },
    restarts: [...restarts.slice(0, -1), { ...last, counted: true }],
  };
}

/** @param {GameRecord} record @param {Play[]} line @returns {GameRecord} */
export function afterMoves(record, line) {
  return { ...goingOn(record), ...withLine(record.tree, record.at, line), redo: [] };
}

/** The line may be of an earlier try, so the clock takes back the time of them all. @param {GameRecord} record @param {Play[]} line from the start @returns {GameRecord} */
export function afterJump(record, line) {
  const seconds = record.restarts.reduce((sum, restart) => sum + restart.seconds, record.seconds);
  const restarts = record.restarts.map((restart) => ({ ...restart, seconds: 0 }));
  return afterMoves({ ...record, at: START, seconds, restarts }, line);
}

/** @param {GameRecord} record @param {Restart} restart @returns {GameRecord} */
function restarted(record, restart) {
  const seconds = Math.max(0, record.seconds - restart.seconds);
  return { ...record, at: START, seconds, restarts: [...record.restarts, restart] };
}

/** @param {GameRecord} record @returns {GameRecord} */
export function afterRestart(record) {
  const { tree, at, seconds, owner } = record;
  if (at === START && (seconds === 0 || tree.length === 0)) return { ...record, seconds: 0 };
  // To start someone else's game afresh is no help.
  return restarted({ ...record, redo: [] }, { at, seconds, counted: owner !== "player" });
}

/** After the first `count` of the moves that stand. Redo returns a turn at a time. @param {GameRecord} record @param {number} count @returns {GameRecord} */
export function afterRewind(record, count) {
  const [path, line] = [pathTo(record.tree, record.at), lineOf(record)];
  const stops = path.filter((_, depth) => depth > count && line[depth]?.by !== "page");
  return { ...record, at: path[count] ?? record.at, redo: [...record.redo, ...stops.reverse()] };
}

/** @param {GameRecord} record */
export function canUndo({ at, restarts }) {
  return at !== START || restarts.length > 0;
}

/** Takes back a move with those that the page made after it; at the start, a Restart. @param {GameRecord} record @returns {GameRecord} */
export function afterUndo(record) {
  const restart = record.restarts.at(-1);
  if (record.at !== START || !restart) {
    const turn = lineOf(record).findLastIndex(({ by }) => by !== "page");
    return afterRewind(record, Math.max(0, turn));
  }
  return {
    ...record,
    at: restart.at,
    seconds: record.seconds + restart.seconds,
    restarts: record.restarts.slice(0, -1),
    redo: [...record.redo, restart],
  };
}

/** The next turn of the line that was restarted, or else of the newest. @param {GameRecord} record */
function nextTurn({ tree, at, restarts }) {
  const left = new Set(pathTo(tree, restarts.at(-1)?.at ?? START));
  const pick = (/** @type {number[]} */ nodes) => nodes.find((n) => left.has(n)) ?? nodes.at(-1);
  const isAutomatic = (/** @type {number} */ node) => nodesOf(tree)[node].by === "page";
  let end;
  for (let next = pick(childrenOf(tree, at)); next !== undefined; ) {
    end = next;
    next = pick(childrenOf(tree, end).filter(isAutomatic));
  }
  return end;
}

/** @param {GameRecord} record */
export function canRedo({ tree, at, redo }) {
  return redo.length > 0 || childrenOf(tree, at).length > 0;
}

/** Returns from the last Undo. With none to return from, it follows a line tried from here. @param {GameRecord} record @returns {GameRecord} */
export function afterRedo(record) {
  const next = record.redo.at(-1) ?? nextTurn(record) ?? record.at;
  const rest = { ...record, redo: record.redo.slice(0, -1) };
  return typeof next === "number" ? { ...goingOn(rest), at: next } : restarted(rest, next);
}
