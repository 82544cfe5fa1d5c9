/** Playing against a friend's result, and trying a deal whose replay was watched. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";
import { dealLink, game, Page, winOf } from "./play.js";

globalThis.ResizeObserver = class {}; // the dialogs bring the notices, which measure themselves
const { betterOf, earlierWin, figuresOf } = await load("coach/rival");
const { linksOf } = await load("dialogs/share");
const { tryDeal } = await load("dialogs/replay");
const { dealNew, goBackTo } = await load("game/dealer");
const { shortLink } = await load("game/short-link");
const { ask } = await load("service/client");

const DEAL = 6;
const WIN = await winOf(DEAL);
const RESULT = { moves: 50, seconds: 90, score: -1, helped: false };
const DAY = "2026-12-01";

const at = (address) => new Page().go(address);
const resultLink = (more) => shortLink({ game, deal: DEAL, result: { ...RESULT, ...more } });
const linksFrom = (page) => linksOf(page.enter().record, page.session.position);
function rivalOf({ record }) {
  const { at: _, ...figures } = record.rival;
  return figures;
}

test("a shared result gives its figures and its deal, and no move", async () => {
  const sender = await (await at(dealLink(DEAL))).play(WIN.slice(0, -1));
  assert.equal((await linksFrom(sender)).result, undefined);
  sender.session.clock.set(200);
  await (await sender.undo()).play(WIN.slice(-2));
  const friend = await at((await linksFrom(sender)).result);
  const { score } = sender.session.position;
  assert.deepEqual(rivalOf(friend), { moves: WIN.length, seconds: 200, score, helped: true });
  assert.deepEqual([friend.record.deal, friend.record.tree], [DEAL, []]);
  await friend.play(WIN);
  assert.equal(figuresOf(friend.record, friend.session.position).helped, false);
});

test("it outlives reloads, a restart, another game and an export", async () => {
  const page = await (await at(await resultLink())).reload();
  await (await (await page.play(["draw"])).reload()).restart();
  const left = (await page.play(["draw"])).record;
  await dealNew(page.session);
  assert.equal(page.record.rival, null);
  await goBackTo(page.session, left);
  const other = await at();
  await other.import(page.export());
  assert.deepEqual([rivalOf(await page.go()), rivalOf(await other.go())], [RESULT, RESULT]);
});

test("it joins a game of that deal in progress, where the latest result stands", async () => {
  const page = await (await at(dealLink(DEAL))).play(["draw"]);
  await page.go(await resultLink());
  assert.deepEqual([page.moves, rivalOf(page)], [["draw"], RESULT]);
  const earlier = page.export();
  await page.go(await resultLink({ moves: 60 }));
  await page.import(earlier);
  await page.go(dealLink(DEAL));
  assert.deepEqual([page.saves.length, rivalOf(page).moves], [1, 60]);
});

test("a friend who has won that deal starts afresh, and keeps their win", async () => {
  const page = await (await at(dealLink(DEAL))).play(WIN);
  await page.go(await resultLink());
  assert.deepEqual([page.moves, earlierWin(page.record).moves], [[], WIN.length]);
});

test("a day's result and replay lead to that day's deal or challenge", async () => {
  for (const [kind, list] of [
    ["daily", "days"],
    ["challenge", "challenges"],
  ]) {
    const sender = await at(`/${game}?${kind}=${DAY}`);
    const { rules, deal, challenge } = sender.record;
    const goal = challenge && { goal: challenge.goal, target: challenge.target };
    const { moves } = await ask("searches", "solution", { game, rules, deal, ...goal });
    const { result, replay } = await linksFrom(await sender.play(moves));
    assert.deepEqual((await (await at(result)).play(moves)).ledger[list], [DAY]);

    const watcher = await (await at(replay)).watch(moves.length);
    assert.deepEqual([watcher.record.won, watcher.ledger[list], watcher.saves], [true, [], []]);
    await tryDeal(watcher.session);
    assert.deepEqual([(await watcher.reload()).record.tree, watcher.record.owner], [[], "player"]);
    assert.deepEqual((await watcher.play(moves)).ledger[list], [DAY]);
    assert.equal(figuresOf(watcher.record, watcher.session.position).helped, true);
  }
});

test("the score decides, then the moves, then the time; in Golf the lower score", () => {
  const judged = (name, own, rival = {}) =>
    Object.values(betterOf(name, { ...RESULT, ...own }, { ...RESULT, ...rival }) ?? {});
  assert.deepEqual(judged("golf", { score: -3, moves: 60 }), ["you", "score"]);
  assert.deepEqual(judged("pyramid", { score: -3, moves: 40 }), ["friend", "score"]);
  assert.deepEqual(judged("pyramid", { moves: 49, seconds: 900 }), ["you", "moves"]);
  assert.deepEqual(judged("pyramid", { seconds: 91 }), ["friend", "seconds"]);
  assert.deepEqual(judged("freecell", { score: null, moves: 51 }), ["friend", "moves"]);
  assert.deepEqual(judged("pyramid", {}, { score: null }), []);
});
