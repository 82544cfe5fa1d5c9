/** What a day's game tells its player: its goal, its progress and its star. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { load, sample } from "./browser.js";
import { game, Page, winOf } from "./play.js";
import { speak } from "./speech.js";

const { config, defaultRules } = await load("config");
const { addDays, today } = await load("coach/dates");
const { goalText } = await load("coach/goals");
const { goalOf, requestFor } = await load("game/record");
const { ask } = await load("service/client");
const { Results } = await load("storage/results");
const { Saves } = await load("storage/saves");
const { isStarAtStake, takeAward } = await load("today/award");
const { progressOf } = await load("today/progress");
const { Stars } = await load("today/stars");

const DAY = "2024-02-05";
const daily = (date = DAY) => new Page().go(`/${game}?daily=${date}`);
const finish = async (page, by) => page.play(await winOf(page.record.deal), by);

test("a star is news once, and is held from then on", async () => {
  const page = await daily(today());
  Results.of("pyramid").merge({ days: [addDays(today(), -1)] });
  assert.equal(isStarAtStake(page.record), true);
  const { star, count, streak } = takeAward((await finish(page)).record);
  assert.deepEqual([star, count, streak], ["new", 1, 2]);
  const last = page.moves.slice(-1);
  await (await page.undo()).play(last);
  assert.deepEqual([takeAward(page.record).star, isStarAtStake(page.record)], ["held", false]);
});

test("a star that an import brought is not earned again", async () => {
  const elsewhere = await finish(await daily());
  takeAward(elsewhere.record);
  const file = elsewhere.export();
  const page = await daily();
  await page.import(file);
  assert.equal(takeAward((await finish(page)).record).star, "held");
});

test("a challenge that Show me meets earns its star once the player makes the last move", async () => {
  const page = await new Page().go(`/${game}?challenge=${DAY}`);
  const request = { ...requestFor(page.record), ...goalOf(page.record) };
  const { moves } = await ask("searches", "solution", request);
  await page.play(moves.slice(0, 1));
  const { star, by } = takeAward((await page.play(moves.slice(1), "shown")).record);
  assert.deepEqual([star, by], ["missed", "shown"]);
  await (await page.undo()).play(moves.slice(-1));
  assert.equal(takeAward(page.record).star, "new");
});

test("only the star that reaches a badge announces it", async () => {
  for (const [before, badge] of [
    [5, null],
    [6, "bronze"],
    [7, null],
    [27, "silver"],
  ]) {
    const page = await daily();
    const days = Array.from({ length: before }, (_, day) => addDays("2024-02-01", day));
    Results.of("pyramid").merge({ days });
    assert.equal(takeAward((await finish(page)).record).badge, badge, `after ${before}`);
  }
});

test("goals and progress are in each game's own terms", async () => {
  await speak("en");
  for (const [game, goal, target, total, words, figure] of [
    ["pyramid", "cards", 18, 4, "Clear 18 cards", "4/18"],
    ["tripeaks", "rank:Q", 3, 1, "Clear three queens", "1/3"],
    ["tripeaks", "score", 4500, 1200, "Score 4,500 points", "4,500"],
    ["golf", "score", 4, 35, "Get your score down to 4", "35 → 4"],
    ["freecell", "cards", 20, 7, "Send 20 cards home", "7/20"],
    ["klondike", "rank:J", 4, 0, "Send four jacks home", "0/4"],
    ["spider", "cards", 26, 13, "Complete two runs", "1/2"],
  ]) {
    const progress = progressOf({ game, rules: defaultRules(game) }, { goal, target }, total);
    assert.deepEqual([goalText(game, { goal, target }), progress.value], [words, figure]);
    assert.equal(progress.share, game === "golf" ? 0 : total / target);
  }
});

/** Each day that a game's own calendar marked in these documents is marked in Today. */
function assertDaysShown(partOf) {
  const stars = new Stars();
  let marked = 0;
  for (const game of Object.keys(config.games)) {
    const { days = [], challenges = [] } = partOf(game, "results") ?? {};
    const begun = (partOf(game, "saves")?.games ?? []).filter((save) => save.daily && !save.won);
    assert.equal(stars.daysWon(game, "daily"), days.length);
    for (const day of [...days, ...challenges]) assert.ok(stars.days.includes(day), day);
    for (const { daily } of begun) assert.ok(stars.isBegun(daily), daily);
    marked += days.length;
  }
  assert.ok(marked > 0);
}

for (const release of [1, 2]) {
  test(`Today has every day of release ${release}'s storage`, () => {
    const stored = JSON.parse(sample(`browser-${release}`));
    for (const [key, document] of Object.entries(stored)) {
      localStorage.setItem(key, JSON.stringify(document));
    }
    for (const game of Object.keys(config.games)) new Saves(game); // as a page does when it loads
    assertDaysShown((game, part) => stored[`treize.${part}.${game}`]);
  });

  test(`Today has every day of release ${release}'s export`, async () => {
    const text = sample(`browser-export-${release}`);
    await (await new Page().go()).import(text);
    assertDaysShown((game, part) => JSON.parse(text).games[game]?.[part]);
  });
}
