/** Two copies of one game, from two tabs or two browsers, as one. */

import { HELP_KINDS, lineOf } from "./record.js";
import { nodesOf, pathTo, union } from "./tree.js";

/** @import { GameRecord, Restart } from "./record.js" */

/** Whether both stand at the same point of the game. @param {GameRecord} a @param {GameRecord} b */
export function sameMoment(a, b) {
  const moment = (/** @type {GameRecord} */ record) =>
    `${[record.restarts.length, record.redo.length, lineOf(record).map((n) => [n.by, n.move])]}`;
  return moment(a) === moment(b);
}

/** A game, with the help and the facts that another copy of it knows. @param {GameRecord} record @param {GameRecord} copy @returns {GameRecord} */
export function withFactsOf(record, copy) {
  const help = { ...record.help };
  for (const kind of HELP_KINDS) help[kind] = Math.max(help[kind], copy.help[kind]);
  const isNewer = (copy.rival?.at ?? -1) > (record.rival?.at ?? -1);
  return {
    ...record,
    help,
    rival: isNewer ? copy.rival : record.rival,
    winnable: record.winnable ?? copy.winnable,
    level: record.level ?? copy.level,
    daily: record.daily ?? copy.daily,
    playedAt: Math.max(record.playedAt, copy.playedAt),
  };
}

/** A game that stays where it is, with the lines and the facts of a copy. @param {GameRecord} record @param {GameRecord} copy @returns {GameRecord} */
export function withLinesOf(record, copy) {
  return { ...withFactsOf(record, copy), tree: union(record.tree, copy.tree).tree };
}

/**
 * The same, but a copy that has gone on from here by new moves, or to a new win, takes the game
 * along. So an old copy never moves it, and nothing takes a win back.
 * @param {GameRecord} here @param {GameRecord} copy @returns {GameRecord}
 */
export function afterImport(here, copy) {
  const { tree, numbers } = union(here.tree, copy.tree);
  const at = numbers[copy.at];
  const isNew = at >= nodesOf(here.tree).length;
  const leads = !here.won && isNew && (copy.won || pathTo(tree, at).includes(here.at));
  if (!leads) return { ...withFactsOf(here, copy), tree };
  const moved = (/** @type {Restart} */ restart) => ({ ...restart, at: numbers[restart.at] });
  const restarts = copy.restarts.map(moved);
  const redo = copy.redo.map((step) => (typeof step === "number" ? numbers[step] : moved(step)));
  return { ...withFactsOf(copy, here), tree, at, restarts, redo };
}
