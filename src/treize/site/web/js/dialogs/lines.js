/** Every line that was tried in the game on the table, and the way back to each. */

import { moveSign } from "../coach/notation.js";
import { prepare } from "../coach/parts.js";
import { button, element } from "../dom.js";
import { isGiven } from "../game/record.js";
import { endsOf, lineTo, nodesOf, pathTo } from "../game/tree.js";
import { t } from "../i18n.js";
import { closeDialog, openDialog } from "./dialog.js";
import { caption, longList } from "./long-list.js";

/** @import { Session } from "../game/session.js" */
/** @import { Tree } from "../game/tree.js" */

/** How many of the moves that set a line apart are spelled out. */
const NAMED_MOVES = 2;

/** The nodes from which more than one move was tried. @param {Tree} tree */
function forksOf(tree) {
  const [parents, forks] = [new Set(), new Set()];
  for (const { parent } of nodesOf(tree)) (parents.has(parent) ? forks : parents).add(parent);
  return forks;
}

/** @param {Session} session @param {number} end @param {Set<number>} forks */
function rowOf(session, end, forks) {
  const { tree, at } = session.record;
  const line = lineTo(tree, end);
  const name = t("saved.moves", { count: line.length });
  const whose = line.some(({ by }) => isGiven(by)) && t("lines.given");
  if (end === at) return element("li", { class: "row" }, caption(name, [t("lines.here"), whose]));
  // What follows its last fork tells it from every other line.
  const path = pathTo(tree, end);
  const shared = Math.max(
    0,
    path.findLastIndex((node) => forks.has(node)),
  );
  const ahead = path.indexOf(at) > 0 && t("lines.along", { number: path.indexOf(at) });
  const signs = line.slice(shared, shared + NAMED_MOVES).map(({ move }) => moveSign(move, true));
  const parting = t("lines.from", { number: shared + 1, moves: signs.join(", ") });
  const go = button(t("lines.go"), () => {
    closeDialog();
    session.act(() => session.jumpTo(line));
  });
  go.ariaLabel = `${go.textContent}, ${name}, ${parting}`;
  return element("li", { class: "row" }, caption(name, [ahead, parting, whose]), go);
}

/** @param {import("../page/app.js").App} app */
export async function open({ session }) {
  await Promise.all([prepare(), session.act(() => null)]);
  const { tree } = session.record;
  const [ends, forks] = [endsOf(tree).reverse(), forksOf(tree)];
  openDialog(
    "lines",
    t("lines.title"),
    element("p", { class: "muted" }, t("lines.about")),
    ends.length > 0 && longList(ends, (end) => rowOf(session, end, forks)),
  );
}
