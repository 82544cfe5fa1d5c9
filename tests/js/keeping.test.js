/** Only the player discards a game: not a failed request, a bad neighbour, a count or full storage. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { breakDown, fileOf, load, mishaps, sample } from "./browser.js";
import { dealLink, game, linesOf, Page, rules, winOf } from "./play.js";

const { newRecord } = await load("game/record");
const { oneLine, withLine } = await load("game/tree");
const { Hand } = await load("game/hand");
const { Results } = await load("storage/results");
const { readBackup } = await load("storage/backup");
const { loadDraft } = await load("storage/draft");
const { chosenSettings } = await load("storage/settings");
const { seenIn } = await load("storage/seen");
const { isAllSaved, storageTrouble } = await load("storage/store");

const WIN = await winOf(6);
const draws = (count) => Array(count).fill("draw");
const played = async (moves, storage) => (await new Page(storage).go(dealLink(6))).play(moves);
const asideIn = ({ storage }) => Object.entries(storage).filter(([key]) => key.includes("aside"));
const unfinished = (page) => page.saves.filter((save) => !Results.of(game).finished()(save));

const troubles = [];
storageTrouble.on((trouble) => troubles.push(trouble));

test("one failure while a page loads is not even noticed, and more wait for the player", async () => {
  const page = await played(draws(3));
  for (const [failures, stalls] of [
    [1, 0],
    [4, 2],
  ]) {
    breakDown(failures);
    await page.reload();
    assert.deepEqual([page.moves, page.stalls, asideIn(page)], [draws(3), stalls, []]);
  }
});

test("a game that will not open stays saved when the player gives it up", async () => {
  const refusals = [
    [500, null],
    [400, null],
    [413, { error: { code: "body_too_large", values: {} } }],
    [400, { error: { code: "unknown_field", values: { field: "deal" } } }],
  ];
  for (const refusal of refusals) {
    const page = await played(draws(3));
    page.choose = ({ giveUp }) => giveUp();
    mishaps.push(...Array(refusal[0] === 500 ? 2 : 1).fill(refusal));
    await page.go();
    assert.deepEqual([page.moves, linesOf(page.saves[1]), asideIn(page)], [[], [draws(3)], []]);
  }
});

test("giving up a move drops the taps behind it, and leaves it for Redo", async () => {
  const page = await played(draws(1));
  const hand = new Hand(page.session);
  page.choose = ({ giveUp }) => giveUp();
  breakDown(2);
  await Promise.all(draws(3).map(() => hand.touch("stock")));
  assert.deepEqual([page.moves, page.saves[0].waiting], [draws(1), []]);
  assert.deepEqual((await page.watch(9)).moves, draws(2));
});

test("a failure during an import says nothing against the file", async () => {
  const file = fileOf((await played(draws(3))).export());
  await new Page().go();
  breakDown(2);
  await assert.rejects(readBackup(file), { trouble: "unchecked" });
  assert.deepEqual((await readBackup(file)).damaged, []);
});

test("what the player did while the service was away is there after a reload", async () => {
  const page = await new Page().go(dealLink(6));
  const hand = new Hand(page.session);
  mishaps.push(new Promise(() => {}));
  const sent = new Promise((resolve) => page.session.moved.on(resolve));
  for (const _ of draws(3)) hand.touch("stock");
  await sent;
  const [{ waiting }] = page.saves;
  assert.deepEqual([page.moves, waiting.map(({ name }) => name)], [draws(1), ["stock", "stock"]]);
});

test("a game that the rules refuse is set aside alone, and travels in an export", async () => {
  const page = await played(draws(3));
  await (await page.go(dealLink(7))).play(draws(1));
  const key = `treize.saves.golf.${page.record.id}`;
  page.storage.setItem(key, page.storage[key].replace('"draw"', '"Zz"'));
  await page.reload();
  assert.deepEqual(page.saves.flatMap(linesOf), [draws(3)]);
  const other = await new Page().go();
  for (const _ of ["once", "twice"]) await other.import(page.export());
  assert.deepEqual(
    asideIn(other).map(([, text]) => JSON.parse(text)[0].games[0].tree),
    [[[0, "Zz"]]],
  );
});

test("one bad record costs no other, in any document", async () => {
  const stored = JSON.parse(sample("browser-2"));
  stored["treize.saves.golf"].games[1].turns = 7;
  stored["treize.results.golf"].sets[0].results[0].win = {};
  stored["treize.results.golf"].days.push("2027-02-30");
  stored["treize.seen.golf"].decks.push(null);
  stored["treize.settings"].sound = "loud";
  stored["treize.solve"].drafts.pyramid.cards = [];
  const page = new Page();
  for (const [key, one] of Object.entries(stored)) page.storage.setItem(key, JSON.stringify(one));
  await page.go();
  assert.deepEqual(
    [page.saves.length, page.results.length, page.ledger.days, seenIn(game).length],
    [2, 1, ["2026-12-01"], 1],
  );
  assert.deepEqual(
    [chosenSettings().theme, loadDraft("tripeaks").earlier[0].cards[18]],
    ["wine", "8"],
  );
  const exported = Object.values(JSON.parse(page.export()).aside);
  assert.equal(exported.flatMap(JSON.parse).length, 6);
});

test("a file's bad records are set aside, and the rest comes in", async () => {
  const file = JSON.parse(sample("browser-export-2"));
  file.games.golf.saves.games[1].turns[0] = ["Zz"];
  file.games.golf.results.sets[0].results[0].started = "never";
  const page = await played(draws(1));
  await page.import(JSON.stringify(file));
  assert.deepEqual([page.saves.length, page.results.length], [3, 2]);
  assert.equal(JSON.parse(asideIn(page)[0][1]).length, 2);
});

test("an import that brings a win says so, and leaves no won deal among the unfinished", async () => {
  const [winner, apart] = [await played(WIN.slice(0, 3)), await played(draws(2))];
  const early = winner.export();
  const other = await new Page().go();
  await other.import(early);
  await (await other.go()).play(draws(1));
  await winner.play(WIN.slice(3));
  assert.deepEqual(await other.import(winner.export()), { results: 1, saves: 1 });
  assert.deepEqual([other.record.won, other.lines.length], [true, 2]);
  for (const file of [early, apart.export()]) await winner.import(file);
  assert.deepEqual([winner.record.won, winner.saves.length, unfinished(winner)], [true, 2, []]);
});

test("of 5,000 games, full storage takes only side branches of won ones, the oldest first", async () => {
  const page = await played(draws(1));
  const side = [{ move: "draw", by: "hint" }];
  const games = Array.from({ length: 5000 }, (_, n) => {
    const won = n % 2 === 0;
    const { tree, at } = oneLine(WIN.slice(0, won ? undefined : 9), "player");
    const branched = withLine(tree, 0, side).tree;
    return newRecord({ game, rules, deal: 6, tree: branched, at, won, playedAt: n });
  });
  page.session.saves.merge(games);
  page.storage.leaveRoom(0);
  await page.play(draws(2));
  const trimmed = page.saves.filter(({ tree }) => tree.length === 1).slice(1);
  assert.deepEqual([page.saves.length, trimmed.length, isAllSaved()], [5001, 50, true]);
  for (const save of trimmed) {
    assert.deepEqual([linesOf(save), save.won, save.playedAt < 100], [[WIN], true, true]);
  }
});

test("moves that storage refuses outlive a reload, and join another tab's once there is room", async () => {
  const page = await played(WIN.slice(0, 2));
  page.storage.leaveRoom(-100);
  await (await page.play(WIN.slice(2, 6))).reload();
  assert.deepEqual([page.moves, troubles.at(-1)], [WIN.slice(0, 6), "full"]);
  page.storage.leaveRoom(Infinity);
  const other = await (await new Page(page.storage).go()).play(draws(9));
  await page.enter().session.catchUp();
  assert.deepEqual(other.saves.map(linesOf), [[page.moves, other.moves]]);
  assert.deepEqual({ ...page.ownStorage }, {});
});
