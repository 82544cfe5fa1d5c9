/** The bank counts each Vegas game once, at what it stands at, whatever is done to it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOf, load, Storage, Tab } from "./browser.js";

const { config } = await load("config");
const { Session } = await load("game/session");
const { newRecord } = await load("game/record");
const { keepScore } = await load("coach/scorekeeper");
const { bankOf, bankSavedGames, keepBank } = await load("coach/bank");
const { changeSettings } = await load("storage/settings");
const { exportText, mergeBackup, readBackup } = await load("storage/backup");

const game = "klondike";
const { presets } = config.games[game];
/** In deal 2, each earns $5. */
const ACES = ["As-f", "Ac-f"];

async function play(session, moves, by) {
  for (const name of moves) {
    const step = session.position.legal_moves.find(({ move }) => move === name);
    await session.play(step, by);
  }
  return session;
}

async function opened(record, { hasBank = true } = {}) {
  changeSettings({ autoFoundation: false });
  const session = new Session(game);
  keepScore({ session, adviser: { judged: { on() {} }, loss: null } });
  await session.open(record);
  if (hasBank) await keepBank(session);
  return session;
}

const dealt = (preset = "vegas-1", how = {}) =>
  opened(newRecord({ game, rules: presets[preset], deal: 2 }), how);

test("the bank adds up the Vegas games that were begun, finished or not", async () => {
  await dealt();
  assert.equal(bankOf(game), 0);
  await play(await dealt(), ACES);
  await play(await dealt(), ["draw"]);
  await play(await dealt("vegas-3"), ["As-f"]);
  await play(await dealt("draw-1"), ACES);
  assert.equal(bankOf(game), -42 - 52 - 47);
});

test("Undo and Restart give back what they take back, and charge no second stake", async () => {
  const session = await play(await dealt(), ACES);
  await session.undo();
  assert.equal(bankOf(game), -47);
  await session.restart();
  assert.equal(bankOf(game), -52);
  await play(session, ACES);
  assert.equal(bankOf(game), -42);
});

test("a game counts once after a reload or in two tabs, and stays when it is discarded", async () => {
  const first = await play(await dealt(), ["As-f"]);
  const second = await play(await opened(first.record), ["Ac-f"]);
  await first.catchUp();
  assert.equal(bankOf(game), -42);
  second.saves.discard(second.record);
  await bankSavedGames(game);
  assert.equal(bankOf(game), -42);
});

test("moves that are shown earn nothing", async () => {
  await play(await play(await dealt(), ["draw"]), ACES, "shown");
  assert.equal(bankOf(game), -52);
});

test("importing twice, or an older export, counts no game twice", async () => {
  const session = await play(await dealt(), ["As-f"]);
  const older = exportText();
  await play(session, ["Ac-f"]);
  const newer = exportText();
  new Tab("/", new Storage()).enter();
  await play(await dealt(), ["draw"]);
  for (const text of [newer, newer, older]) mergeBackup(await readBackup(fileOf(text)));
  await bankSavedGames(game);
  assert.equal(bankOf(game), -52 - 42);
});

test("a game that was saved before there was a bank is entered once", async () => {
  const { record } = await play(await dealt("vegas-1", { hasBank: false }), ACES);
  await Promise.all([bankSavedGames(game), bankSavedGames(game)]);
  assert.equal(bankOf(game), -42);
  await opened(record);
  assert.equal(bankOf(game), -42);
});
