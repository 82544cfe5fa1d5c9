/** Whose game a record is: the player's, a link's, a lesson's or a solution's. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { linkTo } from "./addresses.js";
import { load } from "./browser.js";
import { dealLink, game, linesOf, Page, positionLink, replayLink, rules, winOf } from "./play.js";

const { dealNew, openDeal, rememberWish } = await load("game/dealer");
const { canUndo } = await load("game/cursor");
const { movesOf, newRecord } = await load("game/record");
const { addDays, today } = await load("coach/dates");
const { bestOf } = await load("coach/best");
const { ask } = await load("service/client");
const { markSeen } = await load("storage/seen");

const DEAL = 6;
const WIN = await winOf(DEAL);
const draws = (count) => Array(count).fill("draw");
const at = (address, storage) => new Page(storage).go(address);
const played = async (moves) => (await at(dealLink(DEAL))).play(moves);
const dailyOf = async (date) => (await ask("moves", "daily", { game, date })).deal;

test("an import never takes back moves, however often the other browser was reloaded", async () => {
  const [a, b] = [await played(WIN.slice(0, 3)), await at()];
  await b.import(a.export());
  await (await b.go()).play(WIN.slice(3, 8));
  for (let count = 0; count < 9; count++) await a.reload();
  await b.import(a.export());
  assert.deepEqual([b.moves, b.saves.length], [WIN.slice(0, 8), 1]);
  await a.import(b.export());
  assert.deepEqual([a.moves, a.saves.length], [WIN.slice(0, 8), 1]);
});

test("lines that differ are both kept, once", async () => {
  const [a, b] = [await played(WIN.slice(0, 3)), await at()];
  await b.import(a.export());
  await (await b.go()).play(WIN.slice(3, 12));
  await a.play(draws(9));
  assert.equal((await b.import(a.export())).saves, 1);
  assert.equal((await b.import(a.export())).saves, 0);
  assert.deepEqual([b.moves, b.lines], [WIN.slice(0, 12), [WIN.slice(0, 12), a.moves]]);
});

test("a tab that is behind writes over no move of another", async () => {
  const first = await played(WIN.slice(0, 3));
  const second = await (await at(undefined, first.storage)).play(WIN.slice(3, 12));
  first.enter().session.amend({ winnable: true });
  assert.deepEqual(first.saves.map(movesOf), [second.moves]);
  await first.play(draws(9));
  assert.deepEqual(first.saves.flatMap(linesOf).sort(), [first.moves, second.moves].sort());
});

test("a friend's win is not the player's, but having seen it is help", async () => {
  const page = await played(draws(2));
  await (await page.go(replayLink(DEAL, WIN))).watch(WIN.length);
  assert.deepEqual([page.record.won, page.results[0].win, page.saves.length], [true, null, 1]);
  await page.go(dealLink(DEAL));
  await page.session.restart();
  await page.play(WIN);
  assert.deepEqual(page.results[0].help, ["restarts", "shown"]);
});

test("a replay that is left unwatched is no help", async () => {
  const page = await at(replayLink(DEAL, WIN));
  await (await page.go(dealLink(DEAL))).play(WIN);
  assert.deepEqual([page.results[0].win.moves, page.results[0].help], [WIN.length, []]);
});

test("a reload keeps a replay, and its place", async () => {
  const page = await (await at(replayLink(DEAL, WIN))).watch(4);
  await page.reload();
  assert.deepEqual([page.opened.link.replay, page.moves], [true, WIN.slice(0, 4)]);
});

test("a deal link opens at the start, whatever other links have shown", async () => {
  const page = await at(positionLink(DEAL, WIN.slice(0, 5)));
  assert.deepEqual((await page.go(dealLink(DEAL))).moves, []);
  await (await page.go(positionLink(DEAL, WIN.slice(0, 5)))).play([WIN[5]]);
  assert.deepEqual((await page.reload()).moves, WIN.slice(0, 6));
  assert.deepEqual((await page.go(dealLink(DEAL))).moves, []);
  await page.play(WIN);
  assert.equal((await page.reload()).record.won, true);
  assert.deepEqual((await page.go(dealLink(DEAL))).moves, []);
});

test("a link that is only looked at hides no game", async () => {
  const page = await at();
  await page.play(draws(2));
  await at(dealLink(DEAL), page.storage);
  assert.deepEqual((await page.reload()).moves, draws(2));
  await (await page.go(dealLink(DEAL))).play(draws(1));
  assert.deepEqual((await page.back()).moves, draws(2));
});

test("typing the number of a game in progress resumes it", async () => {
  const page = await played(draws(2));
  await dealNew(page.session);
  await openDeal(page.session, { game, rules, deal: DEAL });
  assert.deepEqual([page.moves, page.saves.length], [draws(2), 1]);
});

test("a day's deal earns its day from any link, but not one that is to come", async () => {
  const [now, past, future] = [0, -9, 3].map((days) => addDays(today(), days));
  const page = new Page();
  for (const daily of [now, past, future]) {
    const deal = await dailyOf(daily);
    await page.go(daily === now ? dealLink(deal) : linkTo({ game, rules, deal, daily }));
    await page.play(await winOf(deal));
  }
  await (await page.go(linkTo({ game, rules, deal: DEAL, daily: "2024-01-01" }))).play(WIN);
  assert.deepEqual(page.ledger.days, [past, now]);
});

test("a solution's win earns nothing, even by Undo and Redo", async () => {
  const page = await at(`/${game}?daily=${today()}`);
  await page.play(await winOf(page.record.deal), "shown");
  await page.session.undo();
  await page.session.redo();
  assert.deepEqual(
    [(await page.reload()).record.won, page.ledger],
    [true, { sets: [], days: [], challenges: [] }],
  );
});

test("a deal that was stepped through is won with help, whatever suits it was given", async () => {
  const page = await at(dealLink(DEAL));
  markSeen(game, page.session.position.deck.replace(/[cdh]/g, "s"));
  assert.deepEqual((await page.play(WIN)).results[0].help, ["shown"]);
});

test("New game keeps the chosen rules and level through a daily deal and a lesson", async () => {
  const page = await at();
  const wish = { rules: { ...rules, kings: "wrap" }, level: "hard" };
  rememberWish(wish);
  const lesson = newRecord({ game, rules, deal: DEAL, owner: "lesson" });
  const daily = { game, rules, deal: await dailyOf(today()) };
  for (const open of [() => openDeal(page.session, daily), () => page.session.open(lesson)]) {
    await open();
    await dealNew(page.session);
    assert.deepEqual([page.record.rules, page.record.level], [wish.rules, wish.level]);
  }
});

test("Undo takes back a restart, with its clock, and neither is help", async () => {
  const page = await played(WIN.slice(0, 5));
  page.session.clock.set(90);
  await page.session.restart();
  await page.session.restart();
  await page.reload();
  assert.deepEqual([page.moves, page.session.clock.seconds, canUndo(page.record)], [[], 0, true]);
  await page.session.undo();
  assert.deepEqual([page.moves, page.record.seconds >= 90], [WIN.slice(0, 5), true]);
  assert.deepEqual((await page.play(WIN.slice(5))).results[0].help, []);
});

test("a restart is help once play goes on, and can still be taken back", async () => {
  const page = await played(WIN.slice(0, 5));
  await page.session.restart();
  await page.play(draws(2));
  assert.deepEqual([page.record.help.restarts, page.results[0].help], [1, ["restarts"]]);
  for (let count = 0; count < 3; count++) await page.session.undo();
  assert.deepEqual(page.moves, WIN.slice(0, 5));
});

test("a result keeps the score of a game that is lost, and of the win, beside the best", async () => {
  const page = await played(draws(16));
  while (page.session.position.legal_moves.length > 0) {
    await page.play([page.session.position.legal_moves[0].move]);
  }
  assert.deepEqual([page.results[0].score, page.record.won], [page.session.position.score, false]);
  await page.session.restart();
  const { score } = (await page.play(WIN)).session.position;
  const best = await bestOf(page.record);
  const [result] = page.results;
  assert.deepEqual([result.win.score, result.score, result.best], [score, score, best.score]);
  assert.deepEqual([best.par.moves, best.score.proven], [WIN.length, true]);
});

test("a game that starts from a layout is played on, saved and shared, but is no deal", async () => {
  const layout =
    "Talon: 9S\nFoundations: TD 7D 6C 7C 6H 3S 2H AH 9D TC JH QH KD QC JD QD KS 7S 6D 2D AD 2S AC 8C 9C 8D 9H KH QS KC TS 4C 3D 4S 3C 4D 5C 6S 7H 8S 3H 4H 5S AS 2C JC TH JS 5H 5D\n:\n:\n:\n:\n8H\n:\n:";
  const page = await (await at(linkTo({ game, rules, layout }))).play(["draw"]);
  assert.deepEqual([(await page.go()).record.layout, page.moves], [layout, ["draw"]]);
  const friend = await at(linkTo(page.record, page.moves));
  assert.equal((await friend.play(["8h"])).record.won, true);
  assert.equal((await (await at()).import(page.export())).saves, 1);
  assert.deepEqual([page.results, friend.results], [[], []]);
});
