/**
 * Every line that was tried from one start. A tree only grows, so two copies of it merge by union.
 *
 * It is a list of branches, each the node that it leaves from and its moves. The start is node 0,
 * and the moves are numbered on from 1 as they are written:
 * `[[0, "draw 7h 8c"], [1, "?draw"]]` is a line of three moves, and a hinted draw after the first.
 */

/** @typedef {[number, string][]} Tree */
/** @typedef {keyof typeof MARKS} Maker */
/** @typedef {{move: string, by: Maker}} Play */
/** @typedef {Play & {parent: number}} Node */

export const START = 0;

/** Who made a move, as the sign before it. One move by two makers is two nodes. */
const MARKS = { player: "", hint: "?", shown: "!", link: "@", lesson: "#", page: "*" };
const MAKERS = new Map(
  Object.entries(MARKS).map(([by, mark]) => [mark, /** @type {Maker} */ (by)]),
);

/** @type {WeakMap<Tree, Node[]>} */
const unpacked = new WeakMap();

/** By number. @param {Tree} tree @returns {Node[]} */
export function nodesOf(tree) {
  const known = unpacked.get(tree);
  if (known) return known;
  /** @type {Node[]} */
  const nodes = [{ move: "", by: "page", parent: -1 }];
  for (let [parent, words] of tree) {
    for (const word of words.split(" ")) {
      const by = MAKERS.get(word[0]) ?? "player";
      parent = nodes.push({ move: word.slice(MARKS[by].length), by, parent }) - 1;
    }
  }
  unpacked.set(tree, nodes);
  return nodes;
}

/** The nodes from the start to this one, with both. @param {Tree} tree @param {number} node */
export function pathTo(tree, node) {
  const [nodes, path] = [nodesOf(tree), [node]];
  for (let at = node; at !== START; at = nodes[at].parent) path.push(nodes[at].parent);
  return path.reverse();
}

/** @param {Tree} tree @param {number} node @returns {Play[]} */
export function lineTo(tree, node) {
  const nodes = nodesOf(tree);
  return pathTo(tree, node)
    .slice(1)
    .map((at) => nodes[at]);
}

/** The oldest first. @param {Tree} tree @param {number} node */
export function childrenOf(tree, node) {
  return nodesOf(tree).flatMap(({ parent }, at) => (parent === node ? at : []));
}

/** The nodes at which a line ends, the oldest first. @param {Tree} tree */
export function endsOf(tree) {
  const parents = new Set(nodesOf(tree).map(({ parent }) => parent));
  return [...nodesOf(tree).keys()].filter((at) => at !== START && !parents.has(at));
}

/** A copy of a tree, and the way to add a move to it unless it is there. @param {Tree} tree */
function growing(tree) {
  const grown = [...tree];
  const known = new Map(nodesOf(tree).map((n, at) => [`${n.parent} ${n.by} ${n.move}`, at]));
  let last = nodesOf(tree).length - 1;
  /** @param {number} parent @param {Play} play @returns {number} its node */
  const add = (parent, { move, by }) => {
    const key = `${parent} ${by} ${move}`;
    const node = known.get(key);
    if (node !== undefined) return node;
    const word = MARKS[by] + move;
    const branch = parent === last && grown.pop();
    grown.push(branch ? [branch[0], `${branch[1]} ${word}`] : [parent, word]);
    known.set(key, ++last);
    return last;
  };
  return { grown, add };
}

/** @param {Tree} tree @param {number} from @param {Play[]} line @returns {{tree: Tree, at: number}} with the node where it ends */
export function withLine(tree, from, line) {
  const { grown, add } = growing(tree);
  return { tree: grown, at: line.reduce(add, from) };
}

/** Moves of one maker, as a tree of one line. @param {string[]} moves @param {Maker} by */
export function oneLine(moves, by) {
  const line = moves.map((move) => ({ move, by }));
  return withLine([], START, line);
}

/**
 * The lines of both. The first tree's nodes keep their numbers.
 * @param {Tree} tree @param {Tree} other @returns {{tree: Tree, numbers: number[]}} with the new number of each of the other's nodes
 */
export function union(tree, other) {
  const { grown, add } = growing(tree);
  const numbers = [START];
  for (const node of nodesOf(other).slice(1)) numbers.push(add(numbers[node.parent], node));
  return { tree: grown, numbers };
}

/** Its count of moves, found without unpacking it. Throws if this is no tree. @param {Tree} tree */
export function checkedSize(tree) {
  return tree.reduce((size, [parent, words]) => {
    const moves = words.split(" ");
    const leavesTheTree = Number.isInteger(parent) && parent >= START && parent <= size;
    if (!leavesTheTree || moves.includes("")) throw new RangeError("not a tree of moves");
    return size + moves.length;
  }, 0);
}
