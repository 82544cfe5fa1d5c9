/** What a player who is new to a game is dealt and offered. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { load, Storage } from "./browser.js";
import { game, Page, rules } from "./play.js";

const { dealNew, rememberWish, wishOf } = await load("game/dealer");
const { Results } = await load("storage/results");

const { changeSettings, chosenSettings, noteLessonOffered } = await load("storage/settings");

function winDeal(deal) {
  const win = { at: 1, moves: 40, seconds: 60, score: null };
  const facts = { started: 1, winnable: true, help: [], par: null, score: null, best: null };
  Results.of(game).put(rules, { deal, win, ...facts });
}

test("deals are Easy until three are won, under any rules that the player picks", async () => {
  const { session } = await new Page().go();
  assert.equal(session.record.level, "easy");
  rememberWish({ ...wishOf(session), rules: { kings: "wrap" } });
  for (const deal of [1, 2]) winDeal(deal);
  await dealNew(session);
  assert.deepEqual([session.record.level, session.record.rules], ["easy", { kings: "wrap" }]);
  winDeal(3);
  assert.equal(wishOf(session).level, null);
});

test("a level that was chosen stands, be it Any, and so does Any shuffle", async () => {
  const { session } = await new Page().go();
  changeSettings({ anyShuffle: true });
  assert.equal(wishOf(session).level, null);
  changeSettings({ anyShuffle: false });
  for (const level of ["hard", null]) {
    rememberWish({ rules, level, levelChosen: true });
    assert.equal(wishOf(session).level, level);
  }
});

test("a player who was offered the only lesson has been offered Pyramid's", async () => {
  const storage = new Storage();
  storage.setItem("treize.settings", '{"version":1,"tutorialOffered":true,"theme":"wine"}');
  await new Page(storage).go();
  noteLessonOffered(game);
  assert.deepEqual(chosenSettings(), { theme: "wine", lessonsOffered: ["pyramid", game] });
});
