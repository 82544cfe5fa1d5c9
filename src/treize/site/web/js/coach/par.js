/** Par, the fewest moves that win a deal, and how a game is summed up beside it. */

import { HELP_KINDS, movesOf, requestFor } from "../game/record.js";
import { list, t } from "../i18n.js";
import { ask } from "../service/client.js";
import { Results } from "../storage/results.js";

/** @import { GameRecord } from "../game/record.js" */
/** @import { Par } from "../storage/results.js" */

/** The par of a won game's deal, which is then kept. @param {GameRecord} record @param {AbortSignal} signal @returns {Promise<Par>} */
export async function parOf(record, signal) {
  const results = Results.of(record.game);
  const own = movesOf(record).length;
  let par = results.find(record)?.par;
  if (!par) {
    const request = { ...requestFor(record, []), shortest: true };
    const { moves, shortest } = await ask("searches", "solution", request, signal);
    par = moves ? { moves: moves.length, proven: shortest } : { moves: own, proven: false };
  }
  if (own < par.moves) par = { moves: own, proven: false };
  const result = results.find(record);
  if (result) results.put(record.rules, { ...result, par });
  return par;
}

/** @param {GameRecord} record @param {Par | null} par */
export function parText(record, par) {
  if (!par) return "";
  const values = { count: movesOf(record).length - par.moves, par: par.moves };
  return par.proven ? t("par.over", values) : t("par.overBest", values);
}

/** @param {GameRecord} record */
export function helpText(record) {
  if (record.owner === "link") return ""; // a link does not say what help its sender had
  const kinds = HELP_KINDS.filter((kind) => record.help[kind] > 0);
  const used = kinds.map((kind) => t(`help.${kind}`, { count: record.help[kind] }));
  if (used.length > 0) return t("help.used", { help: list(used) });
  return Results.of(record.game).find(record)?.help.length ? t("help.earlier") : t("help.none");
}
