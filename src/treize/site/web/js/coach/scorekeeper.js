/** Writes down what comes of the player's games. A deal has one result, however often it is tried. */

import { HELP_KINDS, isGiven, isOwnWin, lastMaker, movedLast, movesOf } from "../game/record.js";
import { lineTo } from "../game/tree.js";
import { askToPersist } from "../storage/persistence.js";
import { dealOf, Results } from "../storage/results.js";
import { markSeen, wasSeen } from "../storage/seen.js";

/** @import { Cause, Session } from "../game/session.js" */

/** Moves that are not the player's give the deal away once they are stepped through. @param {Session} session @param {Cause} cause */
function noteShown({ record, position }, cause) {
  if (record.owner === "lesson" || !["play", "redo", "undo"].includes(cause)) return;
  const crossed = cause === "undo" ? record.redo.at(-1) : record.at;
  if (typeof crossed === "number" && isGiven(lastMaker(lineTo(record.tree, crossed)))) {
    markSeen(record.game, position.deck);
  }
}

/** @param {Session} session @param {boolean} isOver the player has played the game to its end */
function resultOf({ record, position }, isOver) {
  const earlier = Results.of(record.game).find(record);
  const used = HELP_KINDS.filter((kind) => record.help[kind] > 0);
  if (wasSeen(record.game, position.deck)) used.push("shown");
  const { seconds } = record;
  const { score } = position;
  const isFirstWin = isOwnWin(record) && !earlier?.win;
  return {
    deal: dealOf(record),
    started: Date.now(),
    winnable: record.won || record.winnable === true,
    help: [...used, ...(earlier?.help ?? [])],
    win: isFirstWin ? { at: Date.now(), moves: movesOf(record).length, seconds, score } : null,
    par: null,
    score: isOver && !used.includes("shown") ? score : null,
    best: null,
  };
}

/** @param {Pick<import("../page/app.js").App, "session" | "adviser">} app */
export function keepScore({ session, adviser }) {
  /** The facts last looked at. Most moves change none, and need not read the ledger. */
  let noted = "";
  /** Whether the position is that of the record's moves. */
  let isSettled = false;

  /** @param {boolean} moved whether the player has just made a move */
  const note = (moved) => {
    const { record } = session;
    if (record.challenge && isOwnWin(record) && noted !== record.id) {
      Results.of(record.game).putChallenge(record.challenge.date);
      askToPersist();
      noted = record.id;
    }
    // A game taken up in progress is no deal: its win, its time and its moves would mislead.
    if (record.owner !== "player" || record.layout !== null || record.challenge) return;
    const won = isOwnWin(record);
    const used = HELP_KINDS.filter((kind) => record.help[kind] > 0);
    const isStuck = adviser.loss?.stuck || session.position.legal_moves.length === 0;
    const isOver = isSettled && movedLast(record) && Boolean(won || isStuck);
    const final = isOver ? session.position.score : null;
    const facts = `${[record.id, record.winnable, record.won, won, used, final]}`;
    if (noted === `${facts} counted` || (noted === facts && !moved)) return;

    const results = Results.of(record.game);
    const counted = moved || won || results.find(record);
    noted = counted ? `${facts} counted` : facts;
    if (!counted) return;
    results.put(record.rules, resultOf(session, isOver), won && record.daily ? [record.daily] : []);
    if (won) askToPersist();
  };
  session.moved.on(() => {
    isSettled = false;
  });
  session.amended.on(() => note(false));
  adviser.judged.on(() => note(false));
  session.arrived.on((cause) => {
    isSettled = true;
    noteShown(session, cause);
    note(cause === "play" && movedLast(session.record));
  });
}
