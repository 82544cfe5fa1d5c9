/** Watching the moves of a link, which are the one line of its tree. Their win is never the watcher's. */

import { prepare } from "../coach/parts.js";
import { Playback } from "../coach/playback.js";
import { openDeal } from "../game/dealer.js";
import { endsOf, lineTo, START } from "../game/tree.js";
import { t } from "../i18n.js";
import { announce } from "../page/messages.js";
import { moveText } from "../words.js";

/** The same cards, rules and day, as the player's own game. @param {import("../game/session.js").Session} session */
export function tryDeal(session) {
  const { game, rules, deal, deck, layout, challenge, daily, level, winnable } = session.record;
  return openDeal(session, { game, rules, deal, deck, layout, challenge, daily, level, winnable });
}

/** @param {import("../page/app.js").App} app */
export async function open(app) {
  await prepare();
  const { session } = app;
  const { tree, owner } = session.record;
  if (Playback.isOn || owner !== "link") return;
  const [end = START] = endsOf(tree);
  const moves = lineTo(tree, end).map(({ move }) => move);
  new Playback(app, {
    moves,
    start: 0,
    title: () => t("show.replay"),
    async play(step) {
      await session.redo();
      announce(moveText(step, "played"));
    },
    ending: () => t(session.record.won ? "show.wonIn" : "show.endsAt", { count: moves.length }),
    tryDeal: () => session.act(() => tryDeal(session)),
  }).run(false);
}
