/** A game holds every line that was tried, and who made each move. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";
import { dealLink, Page, positionLink, winOf } from "./play.js";

const { canRedo, afterMoves, afterRedo, afterRewind, afterUndo } = await load("game/cursor");
const { lineOf, movesOf, newRecord } = await load("game/record");
const { checkedSize, endsOf, lineTo, union } = await load("game/tree");
const { Hand } = await load("game/hand");

const WIN = await winOf(6);
const draws = (count) => Array(count).fill("draw");
const played = async (moves) => (await new Page().go(dealLink(6))).play(moves);
const makers = ({ record }) => lineOf(record).map(({ by }) => by);

test("Undo goes back through a Restart, and Redo returns all the way, with the clock", async () => {
  const page = await played(WIN.slice(0, 20));
  page.session.clock.set(100);
  await (await page.restart()).play(draws(14));
  page.session.clock.set(50);
  await (await page.undo(15)).reload();
  assert.deepEqual([page.moves, Math.floor(page.record.seconds / 10)], [WIN.slice(0, 20), 15]);
  await page.watch(15);
  assert.deepEqual([page.moves, Math.floor(page.record.seconds / 10)], [draws(14), 5]);
  assert.deepEqual([canRedo(page.record), page.record.help.restarts], [false, 1]);
});

test("a second Restart keeps the first try", async () => {
  const page = await (await played(WIN.slice(0, 5))).restart();
  await (await page.play(draws(1))).restart();
  assert.deepEqual((await page.undo(3)).moves, WIN.slice(0, 5));
});

test("after a Restart, Redo follows the line that was restarted", async () => {
  const page = await (await (await played(WIN.slice(0, 5))).undo(5)).play(draws(2));
  await (await (await page.undo(2)).play(WIN.slice(0, 4))).restart();
  assert.deepEqual((await page.watch(4)).moves, WIN.slice(0, 4));
});

test("a new move after Undo starts a branch, and the player can go back to the other", async () => {
  const page = await (await (await played(WIN.slice(0, 9))).undo(9)).play(draws(3));
  assert.deepEqual((await page.reload()).lines, [WIN.slice(0, 9), draws(3)]);
  const { tree, help } = page.record;
  await page.session.jumpTo(lineTo(tree, endsOf(tree)[0]));
  assert.deepEqual([page.moves, page.record.help.undos], [WIN.slice(0, 9), help.undos + 1]);
});

test("a line of an earlier try comes back with its time", async () => {
  const page = await played(WIN.slice(0, 9));
  page.session.clock.set(100);
  const line = lineOf(page.record);
  await (await page.restart()).session.jumpTo(line);
  assert.equal(Math.floor(page.record.seconds / 10), 10);
  assert.equal(Math.floor((await page.undo(10)).record.seconds / 10), 10);
});

test("a hint before the first move is not forgotten with the deal", async () => {
  const page = await played([]);
  page.session.countHelp("hints");
  await (await page.go(dealLink(7))).play(draws(1));
  await (await page.go(dealLink(6))).play(WIN);
  assert.deepEqual(page.results.at(-1).help, ["hints"]);
});

test("an old export takes away no move, and does not move the game", async () => {
  const page = await played(WIN.slice(0, 6));
  const file = page.export();
  await (await (await page.play(WIN.slice(6, 25))).restart()).play(WIN.slice(0, 1));
  assert.deepEqual(await page.import(file), { results: 0, saves: 0 });
  assert.deepEqual([page.moves, page.lines], [WIN.slice(0, 1), [WIN.slice(0, 25)]]);
});

test("Restart on a shared position can be undone, and what was shared stays help", async () => {
  const page = await (await new Page().go(positionLink(6, WIN.slice(0, 5)))).restart();
  assert.deepEqual((await page.undo()).moves, WIN.slice(0, 5));
  await (await page.restart()).play(draws(1));
  assert.deepEqual(page.results[0].help, []);
  await (await page.undo(2)).play(WIN.slice(5));
  assert.deepEqual(page.results[0].help, ["undos", "shown"]);
});

test("each move keeps who made it", async () => {
  const page = await new Page().go(positionLink(6, WIN.slice(0, 1)));
  await (await page.play([WIN[1]])).play([WIN[2]], "shown");
  const hand = new Hand(page.session);
  page.session.arrived.emit("open");
  const step = page.session.position.legal_moves.find(({ move }) => move === WIN[3]);
  hand.suggest(step);
  await hand.touch(step.tap);
  assert.deepEqual(makers(await page.reload()), ["link", "player", "shown", "hint"]);
});

test("the page's moves go with the one that they followed, and Redo returns within a turn too", () => {
  const by = (maker) => (move) => ({ move, by: maker });
  const line = [...["a", "b"].map(by("player")), ...["c", "d"].map(by("page"))];
  const record = afterMoves(newRecord({}), line);
  assert.deepEqual(movesOf(afterUndo(record)), ["a"]);
  assert.equal(afterRedo({ ...afterUndo(record), redo: [] }).at, record.at);
  const within = afterRewind(record, 3);
  assert.deepEqual(movesOf(afterRedo(afterUndo(within))), ["a", "b", "c"]);
});

test("a union has the lines of both, in either order, and once", () => {
  const a = [
    [0, "a b c"],
    [1, "?b"],
  ];
  const b = [
    [0, "x"],
    [0, "a b d"],
  ];
  const lines = (tree) => endsOf(tree).map((end) => lineTo(tree, end).map((n) => n.by[0] + n.move));
  const both = union(a, b).tree;
  assert.deepEqual(lines(both).map(String), ["pa,pb,pc", "pa,hb", "px", "pa,pb,pd"]);
  assert.deepEqual(lines(union(b, a).tree).sort(), lines(both).sort());
  assert.deepEqual([union(both, b).tree, checkedSize(both)], [both, 6]);
  assert.throws(() => checkedSize([[1, "a"]]));
});
