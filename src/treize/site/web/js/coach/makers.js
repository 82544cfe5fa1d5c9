/** Whose choice each move of a game was, whichever way the player came to it. */

import { nodesOf, pathTo, START } from "../game/tree.js";

/** @import { Maker, Tree } from "../game/tree.js" */

/** For each node, the first that the same moves lead to: makers may differ. @param {Tree} tree */
export function firstAlike(tree) {
  /** @type {Map<string, number>} */
  const known = new Map();
  const firsts = [START];
  for (const [node, { parent, move }] of [...nodesOf(tree).entries()].slice(1)) {
    const key = `${firsts[parent]} ${move}`;
    if (!known.has(key)) known.set(key, node);
    firsts.push(known.get(key) ?? node);
  }
  return firsts;
}

/** A move that the player copied from an earlier hint, or from Show me, is still that. @param {Tree} tree @returns {Maker[]} by node */
export function makersOf(tree) {
  const firsts = firstAlike(tree);
  /** @type {Map<number, Maker>} */
  const advised = new Map();
  return nodesOf(tree).map(({ by }, node) => {
    if (by === "hint" || by === "shown") advised.set(firsts[node], by);
    return by === "player" ? (advised.get(firsts[node]) ?? by) : by;
  });
}

/** @param {Tree} tree @param {number} node @returns {Maker[]} of the moves that lead to it */
export function makersTo(tree, node) {
  const makers = makersOf(tree);
  return pathTo(tree, node)
    .slice(1)
    .map((at) => makers[at]);
}

/** Only a choice is blamed or praised. A link's moves were somebody's. @param {Maker} by */
export const isChosen = (by) => by === "player" || by === "link";
