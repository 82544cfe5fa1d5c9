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

/** How many of the moves that set a line apart are spelled out. */
const NAMED_MOVES = 2;

/** @param {Session} session @param {number} end */
function rowOf(session, end) {
  const { tree, at } = session.record;
  const [nodes, path, here] = [nodesOf(tree), pathTo(tree, end), pathTo(tree, at)];
  const name = t("saved.moves", { count: path.length - 1 });
  const isGivenAtAll = path.some((node) => isGiven(nodes[node].by));
  const whose = isGivenAtAll && t("lines.given");
  if (end === at) {
    return element("li", { class: "row" }, caption(name, [t("lines.here"), whose]));
  }
  const number = path.findIndex((node, depth) => node !== here[depth]);
  const signs = path.slice(number, number + NAMED_MOVES).map((n) => moveSign(nodes[n].move, true));
  const parting = t("lines.from", { number, moves: signs.join(", ") });
  const go = button(t("lines.go"), () => {
    closeDialog();
    session.act(() => session.jumpTo(lineTo(tree, end)));
  });
  go.ariaLabel = `${go.textContent}, ${name}, ${parting}`;
  return element("li", { class: "row" }, caption(name, [parting, whose]), go);
}

/** @param {import("../page/app.js").App} app */
export async function open({ session }) {
  await Promise.all([prepare(), session.act(() => null)]);
  const ends = endsOf(session.record.tree).reverse();
  openDialog(
    "lines",
    t("lines.title"),
    element("p", { class: "muted" }, t("lines.about")),
    ends.length > 0 && longList(ends, (end) => rowOf(session, end)),
  );
}
