/**
 * The bank: what all the games played for money have come to. It is always added up afresh, from
 * one entry for each game in its deal's result, so nothing can count a game twice.
 */

import { Signal } from "../dom.js";
import { isGiven, lastMaker, lineOf, requestFor } from "../game/record.js";
import { t } from "../i18n.js";
import { isForMoney, scoreText } from "../score.js";
import { ask } from "../service/client.js";
import { Results } from "../storage/results.js";
import { Saves } from "../storage/saves.js";

/** @import { GameRecord } from "../game/record.js" */
/** @import { Result } from "../storage/results.js" */

export const bankChanged = new Signal();

/** A deal that was played before there was a bank may have only its final score. @param {Result} result */
function amountsOf({ takings, score }) {
  return takings ? Object.values(takings).map(({ points }) => points) : [score ?? 0];
}

/** @param {string} game */
export function bankOf(game) {
  const sets = Results.of(game).read().sets;
  return sets
    .flatMap(({ rules, results }) => (isForMoney({ game, rules }) ? results : []))
    .flatMap(amountsOf)
    .reduce((sum, points) => sum + points, 0);
}

/** The bank as a figure for `tiles`, if these rules play for money. @param {import("../score.js").Played} played @returns {[string, string][]} */
export function bankTiles(played) {
  return isForMoney(played) ? [[t("stat.bank"), scoreText(played, bankOf(played.game))]] : [];
}

/** As in the statistics, a game counts from the player's first move. @param {GameRecord} record */
function resultFor(record) {
  const { owner, layout, challenge, tree } = record;
  const isDealt = owner === "player" && layout === null && !challenge && tree.length > 0;
  return isDealt && isForMoney(record) ? Results.of(record.game).find(record) : undefined;
}

/** Moves that are shown earn nothing until the player goes on from them. @param {GameRecord} record */
function ownMoves(record) {
  const line = lineOf(record);
  while (isGiven(lastMaker(line))) line.pop();
  return line.map(({ move }) => move);
}

/** Enters what a game stands at, in place of what it stood at. @param {GameRecord} record @param {number} points @param {number} at */
function enter(record, points, at) {
  const result = resultFor(record);
  const earlier = result?.takings?.[record.id];
  if (!result || earlier?.points === points) return;
  // The later entry stands, even if the clock has been set back.
  const entry = { points, at: Math.max(at, (earlier?.at ?? 0) + 1) };
  Results.of(record.game).put(record.rules, { ...result, takings: { [record.id]: entry } });
}

/** Enters the saved games that have no entry, such as those from before there was a bank. @param {string} game */
export async function bankSavedGames(game) {
  const isMissing = (/** @type {GameRecord} */ record) => {
    const result = resultFor(record);
    return result && !result.takings?.[record.id];
  };
  for (const record of Saves.of(game).all().filter(isMissing)) {
    const { score } = await ask("moves", "position", requestFor(record, ownMoves(record)));
    if (score !== null && isMissing(record)) enter(record, score, record.playedAt);
  }
  bankChanged.emit();
}

/** Keeps the entry of the game on the table up to date. @param {import("../game/session.js").Session} session */
export function keepBank(session) {
  const update = () => {
    const { record, position } = session;
    const isOwn = !isGiven(lastMaker(lineOf(record)));
    if (isOwn && position.score !== null) enter(record, position.score, Date.now());
    bankChanged.emit();
  };
  session.arrived.on(update);
  // Within an action, the position is that of the record's moves.
  return session.act(update);
}
