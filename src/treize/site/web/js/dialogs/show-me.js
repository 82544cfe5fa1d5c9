/** "Show me": the solver plays on from the position on the table. */

import { prepare } from "../coach/parts.js";
import { Playback } from "../coach/playback.js";
import { button } from "../dom.js";
import { goalOf, movesOf, requestFor } from "../game/record.js";
import { t } from "../i18n.js";
import { hideNotice, say, showNotice } from "../page/messages.js";
import { ask, isAbort } from "../service/client.js";
import { isStarAtStake } from "../today/award.js";
import { closeDialog } from "./dialog.js";

const NOTICE = "show-me";

/** Ends the search under way, if there is one. */
let search = new AbortController();

/** The solver's answer, or null if the player did not wait. @param {import("../game/session.js").Session} session */
async function solve(session) {
  search.abort();
  const mine = new AbortController();
  search = mine;
  const stopListening = session.moved.on(() => mine.abort());
  showNotice(
    NOTICE,
    () => [t("show.thinking")],
    () => [button(t("show.cancel"), () => mine.abort())],
  );
  try {
    return await ask(
      "searches",
      "solution",
      {
        ...requestFor(session.record),
        ...goalOf(session.record),
        shortest: !session.record.challenge,
      },
      mine.signal,
    );
  } catch (error) {
    if (isAbort(error)) return null;
    throw error;
  } finally {
    stopListening();
    if (search === mine) hideNotice(NOTICE);
  }
}

/** @param {import("../page/app.js").App} app */
export async function open(app) {
  const { session } = app;
  closeDialog();
  await Promise.all([prepare(), session.act(() => null)]);
  // After a win, what is left to show is par, and the review starts at the deal.
  if (session.record.won) return app.open("review");
  const { challenge } = session.record;
  const played = movesOf(session.record).length;
  let solution = app.adviser.loss ? undefined : await solve(session);
  if (solution === null) return;
  if (!solution || (challenge ? solution.reached === false : solution.verdict === "unwinnable")) {
    if (!(await app.deadEnd.goBack())) return;
    solution = await solve(session);
    if (!solution) return;
  }
  if (!solution.moves || (challenge && !solution.reached)) return say(t("show.none"));
  const start = movesOf(session.record).length;
  const { moves } = solution;
  // The first move is marked before it is played, and that is a hint even if it never is.
  const isFirstHelp = session.record.help.shown === 0;
  if (isFirstHelp) session.countHelp("shown");
  let counted = isFirstHelp ? 1 : 0;
  const script = {
    moves,
    start,
    title: (/** @type {boolean} */ isOver) =>
      t(isOver || start >= played ? "show.solution" : "show.solutionFrom", { number: start + 1 }),
    /** @param {import("../service/answers.js").Step} step @param {number} index */
    play(step, index) {
      // A move that is seen again, after a step back, is no more help.
      if (index >= counted) session.countHelp("shown");
      counted = Math.max(counted, index + 1);
      return session.play(step, "shown");
    },
    warning: () => (isStarAtStake(session.record) ? t("star.lastMove") : ""),
  };
  new Playback(app, script).run(true);
}
