/** What the static site shows before Python is up is what Python then says. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { load, python, ROOT } from "./browser.js";

const { config, defaultRules } = await load("config");
const { ask } = await load("service/client");
const { Openings } = await load("service/openings");

const { files, tables, days } = JSON.parse(
  execFileSync(python, ["-m", "tests.support.first_tables"], { cwd: ROOT, maxBuffer: 2 ** 28 }),
);
const openings = new Openings(async (path) => files[path]);

test("every game's numbers and decks lie as Python lays them, under all its rules", async () => {
  const games = new Set();
  for (const [request, { playable, ...drawn }] of tables) {
    if (request.game === "long-runs") continue;
    const early = await openings.table(request);
    const what = JSON.stringify(request);
    for (const field in drawn) assert.deepEqual(early[field], drawn[field], `${field} of ${what}`);
    // In rows, a card that is not playable is shaded. In a column it may head a run by chance.
    const inRows = Object.values(drawn.table.piles).some(({ places }) => places);
    const expected = playable.filter((card) => inRows || early.playable.includes(card));
    assert.deepEqual(early.playable.sort(), expected.sort(), what);
    games.add(request.game);
  }
  assert.deepEqual([...games], [...Object.keys(config.games), "roomy", "twin-aces"]);
});

test("nothing is laid out that is not certain", async () => {
  const usual = { game: "pyramid", rules: defaultRules("pyramid"), moves: [] };
  const { deck } = await openings.table({ ...usual, deal: 1 });
  for (const unsure of [
    { deal: 1, moves: ["draw"] },
    { deal: 1, rules: { ...usual.rules, passes: 7 } },
    { deal: 1, rules: { ...usual.rules, colour: "red" } },
    { deal: 0 },
    { deal: config.lastDeal + 1 },
    { deck: deck.slice(3) },
    { deck: deck.replace("Ac", "Ad") },
    { deck: deck.replace("Ac", "??") },
    { layout: "any" },
    { game: "long-runs", rules: {}, deal: 1 },
    { game: "not-exported", deal: 1 },
  ])
    assert.equal(await openings.table({ ...usual, ...unsure }), null, JSON.stringify(unsure));
});

test("each day's deal and challenge are Python's, and other years are left to it", async () => {
  assert.ok(days.length > 200);
  for (const [route, request, answer] of days)
    assert.deepEqual(await openings.answer(route, request), answer, JSON.stringify(request));
  for (const date of ["2025-12-31", "2099-01-01", "2027-02-30"])
    assert.equal(await openings.answer("challenge", { game: "golf", date }), undefined);
});

test("a newcomer has deals ready under every preset, and in a game without a table", async () => {
  for (const [game, { presets }] of Object.entries(config.games)) {
    for (const rules of Object.values(presets)) {
      const request = { game, rules, level: config.levels[0] };
      const body = { ...request, start: (await openings.starts(request)).at(-1) };
      assert.deepEqual(await openings.answer("deal", body), await ask("searches", "deal", body));
      assert.equal(await openings.answer("deal", { ...body, level: "hard" }), undefined);
    }
  }
  assert.ok((await openings.starts({ game: "roomy", rules: {}, level: null })).length > 0);
});
