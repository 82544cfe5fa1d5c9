/** Making room in full storage. Only the side branches of won games go without the player's word. */

import { config } from "../config.js";
import { isUntouched, lineOf } from "../game/record.js";
import { START, withLine } from "../game/tree.js";
import { Results } from "./results.js";
import { Saves } from "./saves.js";
import { seenIn } from "./seen.js";
import { runningShort, saveWhatOverflowed, storageTrouble } from "./store.js";

/** @import { GameRecord } from "../game/record.js" */
/** @typedef {{saves: Saves, record: GameRecord}} Kept */

/** Trimmed together, so that the next few moves need no search for room. */
const TRIMMED_AT_ONCE = 50;

/** The games of every kind, the oldest first. @returns {Kept[]} */
export function everyGame() {
  const kept = Object.keys(config.games).flatMap((game) => {
    const saves = Saves.of(game);
    return saves.all().map((record) => ({ saves, record }));
  });
  const played = kept.filter(({ record }) => !isUntouched(record));
  return played.sort((a, b) => a.record.playedAt - b.record.playedAt);
}

/** @param {Kept} kept */
export function canTrim({ record }) {
  return record.won && record.tree.length > 1;
}

/** Leaves a won game its winning line. @param {Kept} kept */
export function trim({ saves, record }) {
  saves.replace({ ...record, ...withLine([], START, lineOf(record)), restarts: [], redo: [] });
}

/** Once there is room, also for what this tab holds of the games on other pages. */
export function saveEverything() {
  for (const game of Object.keys(config.games)) {
    // To read a document is to find that it has overflowed.
    Saves.of(game).last();
    Results.of(game).read();
    seenIn(game);
  }
  saveWhatOverflowed();
}

export function trimWhenShort() {
  let isTrimming = false;
  runningShort.on((fits) => {
    if (isTrimming) return;
    isTrimming = true;
    try {
      const games = everyGame().filter(canTrim);
      while (games.length > 0) {
        games.splice(0, TRIMMED_AT_ONCE).forEach(trim);
        storageTrouble.emit("trimmed");
        if (fits()) break;
      }
    } finally {
      isTrimming = false;
    }
  });
}
