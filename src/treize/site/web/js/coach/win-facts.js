/** The figures of a won game, and the sentences under them. */

import { element } from "../dom.js";
import { isOwnWin, movesOf } from "../game/record.js";
import { t } from "../i18n.js";
import { levelOf } from "../page/facts.js";
import { reportUnlessRefused } from "../page/troubles.js";
import { isForMoney, scoreText } from "../score.js";
import { settings } from "../storage/settings.js";
import { clockText } from "../words.js";
import { bankTiles } from "./bank.js";
import { bestOf } from "./best.js";
import { goalText } from "./goals.js";
import { helpText, parText } from "./par.js";
import { tiles } from "./parts.js";
import { sideBySide } from "./rival-table.js";

/** @import { GameRecord } from "../game/record.js" */
/** @import { Best } from "../storage/results.js" */

/** @param {GameRecord} record @param {number | null} score @param {Best | null} best */
function figures(record, score, best) {
  /** @type {[string, string][]} */
  const all = [
    [t("stat.moves"), `${movesOf(record).length}`],
    [t("stat.time"), clockText(record.seconds)],
  ];
  if (score === null) return tiles(...all);
  all.push([t("stat.score"), scoreText(record, score)]);
  if (!record.challenge) all.push(...bankTiles(record));
  if (best)
    all.push([t(best.proven ? "best.title" : "best.foundTitle"), scoreText(record, best.points)]);
  return tiles(...all);
}

/**
 * The shortest win, the best score and the level are filled in as the solver finds them.
 * @param {import("../game/session.js").Session} session @param {AbortSignal} signal
 */
export function winFacts({ record, position }, signal) {
  const score = settings.showScore ? position.score : null;
  const shown = sideBySide(record, position) ?? figures(record, score, null);
  const help = element("p", { class: "muted" }, helpText(record));
  const facts = element("div", { id: "win-facts" }, help);
  if (record.challenge) {
    facts.prepend(element("p", {}, element("strong", {}, goalText(record.game, record.challenge))));
    return [shown, facts];
  }
  if (score !== null && isForMoney(record) && !isOwnWin(record)) help.append(` ${t("bank.shown")}`);
  const shortest = element("p", { class: "par-line", role: "status" }, t("par.thinking"));
  facts.prepend(shortest);
  const complete = async () => {
    const { par, score: best } = await bestOf(record, signal);
    shortest.textContent = parText(record, par);
    if (!record.rival) shown.replaceWith(figures(record, score, best));
    const level = record.layout ? null : await levelOf(record, signal);
    if (level) help.append(` ${t("level.was", { level: t(`level.${level}`) })}`);
  };
  // A search that the service turns down must not spoil the win.
  complete().catch(reportUnlessRefused);
  return [shown, facts];
}
