import assert from "node:assert/strict";
import { test } from "node:test";
import { linkTo } from "./addresses.js";
import { load } from "./browser.js";
import { dealLink, game, Page } from "./play.js";

const { config } = await load("config");
// A game that is added in the middle of a March.
config.games["later-2"] = {
  ...config.games[game],
  firstDay: "2027-03-30",
  firstChallenge: "2027-03-30",
};
const { Stars, tasksOn } = await load("today/stars");
const { addDays, today } = await load("coach/dates");
const { goalOf, requestFor } = await load("game/record");
const { ask } = await load("service/client");
const { Results } = await load("storage/results");

const DAY = "2024-02-05";
const TASK = tasksOn(DAY).find((task) => task.game === game && task.kind === "challenge");
const challenge = (date = DAY) => new Page().go(`/${game}?challenge=${date}`);
const lineFor = async ({ record }) =>
  (await ask("searches", "solution", { ...requestFor(record), ...goalOf(record) })).moves;
const february = (days) => Array.from({ length: days }, (_, day) => addDays("2027-02-01", day));

test("a challenge ends at its goal, and earns a star but no result", async () => {
  const page = await challenge();
  const line = await lineFor(page);
  await page.play(line.slice(0, -1));
  assert.deepEqual([page.record.won, new Stars().stateOf(TASK, DAY)], [false, "begun"]);
  await (await page.go(`/${game}?challenge=${DAY}`)).play(line.slice(-1));
  assert.deepEqual([page.record.won, new Stars().stateOf(TASK, DAY)], [true, "won"]);
  assert.deepEqual(page.ledger, { sets: [], days: [], challenges: [DAY] });

  const other = await challenge("2024-02-06");
  await other.play(await lineFor(other));
  await other.import(page.export());
  assert.deepEqual(other.ledger.challenges, [DAY, "2024-02-06"]);
});

test("a challenge that a solution or a replay meets earns nothing", async () => {
  const page = await challenge();
  await page.play(await lineFor(page), "shown");
  await (await page.go(`${linkTo(page.record, page.moves)}&replay`)).watch(99);
  assert.deepEqual([page.record.won, page.ledger.challenges], [true, []]);
});

test("a challenge and the plain game of its deal are two games", async () => {
  const page = await (await challenge()).play(["draw"]);
  await page.go(dealLink(page.record.deal).replace("queens", page.session.position.preset));
  assert.deepEqual([page.record.challenge, page.moves], [null, []]);
});

test("a day to come, or no day at all, is refused", async () => {
  const dates = { [addDays(today(), 2)]: "day_to_come", "2027-02-30": "bad_date" };
  for (const [date, code] of Object.entries(dates)) {
    const { faults, record } = await challenge(date);
    assert.deepEqual([faults[0].fault.code, record.challenge], [code, null]);
  }
});

test("a month's badge rises with its own stars", () => {
  const badge = () => new Stars().badgeOf("2027-02-10");
  Results.of(game).merge({ days: ["2027-01-31", ...february(6)] });
  assert.deepEqual(badge(), { count: 6, name: null, next: { name: "bronze", stars: 7 } });
  Results.of(game).merge({ days: february(28) });
  assert.equal(badge().name, "silver");
  for (const { game, kind } of tasksOn("2027-02-01")) {
    Results.of(game).merge({ [kind === "daily" ? "days" : "challenges"]: february(28) });
  }
  assert.deepEqual(badge(), {
    count: 28 * tasksOn("2027-02-01").length,
    name: "perfect",
    next: null,
  });
});

test("a game counts from its first day, and so changes no earlier star or badge", () => {
  const march = Array.from({ length: 31 }, (_, day) => addDays("2027-03-01", day));
  const isLater = (task) => task.game === "later-2";
  const win = ({ game, kind }, days) =>
    Results.of(game).merge({ [kind === "daily" ? "days" : "challenges"]: days });
  const tasks = tasksOn("2027-03-30");
  assert.equal(tasks.filter(isLater).length, 2);
  assert.deepEqual(tasksOn("2027-03-29").filter(isLater), []);

  for (const task of tasks) win(task, isLater(task) ? ["2027-03-29", "2027-03-30"] : march);
  assert.equal(new Stars().on("2027-03-29"), tasksOn("2027-03-29").length);
  const { count, next } = new Stars().badgeOf("2027-03-01");
  assert.deepEqual(next, { name: "perfect", stars: count + 2 });
  for (const task of tasks.filter(isLater)) win(task, ["2027-03-31"]);
  assert.equal(new Stars().badgeOf("2027-03-01").name, "perfect");
});

test("a December that was perfect without the newer tasks still is, and January needs them", () => {
  const days = Array.from({ length: 62 }, (_, day) => addDays("2026-12-01", day));
  for (const { game, kind } of tasksOn("2026-12-31")) {
    Results.of(game).merge({ [kind === "daily" ? "days" : "challenges"]: days });
  }
  const stars = new Stars();
  assert.deepEqual(stars.badgeOf("2026-12-31"), { count: 31 * 8, name: "perfect", next: null });
  assert.deepEqual(stars.badgeOf("2027-01-01").next, { name: "perfect", stars: 31 * 12 });
});

test("before its first day, or with none, a game has no daily deal", async (t) => {
  const usual = config.games[game];
  t.after(() => Object.assign(config.games, { [game]: usual }));
  const { deal } = await ask("moves", "daily", { game, date: today() });
  for (const firstDay of [addDays(today(), 1), null]) {
    config.games[game] = { ...usual, firstDay };
    assert.equal((await new Page().go(`/${game}?daily=${DAY}`)).faults[0].fault.code, "no_daily");
    assert.equal((await new Page().go(dealLink(deal))).record.daily, null);
  }
});
