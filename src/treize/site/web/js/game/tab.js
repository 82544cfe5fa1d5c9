/** Each entry of a tab's history remembers its game, for a reload and for Back. */

import { forgetInAddress, LINK_FIELDS } from "./links.js";
import { lineOf } from "./record.js";

/**
 * The id of the player's game, or how far a link's moves were watched; and how far a lesson has
 * come, which lies over either; and whether it is paused.
 * @returns {{id?: string, played?: number, lesson?: number, paused?: true}}
 */
export function remembered() {
  return history.state ?? {};
}

/** @param {boolean} paused */
export function rememberPause(paused) {
  history.replaceState({ ...remembered(), paused: paused || undefined }, "");
}

/** @param {import("./session.js").Session} session */
export function rememberInTab(session) {
  session.amended.on(() => {
    const { id, owner } = session.record;
    const played = lineOf(session.record).length;
    const lesson = { ...remembered(), lesson: played };
    const game = owner === "player" ? { id } : owner === "link" ? { played } : lesson;
    const state = { ...game, paused: remembered().paused };
    if (JSON.stringify(state) === JSON.stringify(history.state)) return;
    try {
      history.replaceState(state, "");
      // The address named someone else's moves, and this is the player's game.
      if (owner === "player" && /[?&](moves|s)=/.test(location.search))
        forgetInAddress(...LINK_FIELDS);
    } catch {
      // Safari takes only so many changes a minute, and a fast replay may make more.
    }
  });
}
