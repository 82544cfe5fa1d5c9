/** Where the solver may take seconds, the hint is looked for before it is wanted. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";

const { Session } = await load("game/session");
const { Adviser } = await load("game/adviser");
const { newRecord } = await load("game/record");
const { settings } = await load("storage/settings");

/** The bodies of the analyses asked for. */
const asked = [];
const fetchReply = globalThis.fetch;
globalThis.fetch = (address, request) => {
  if (`${address}`.endsWith("/analysis")) asked.push(JSON.parse(request.body));
  return fetchReply(address, request);
};
const hintsAsked = () => asked.filter((body) => !body.verdict_only).length;

async function until(condition) {
  while (!condition()) await new Promise(setImmediate);
}

async function opened(game, rules) {
  asked.length = 0;
  const session = new Session(game);
  const adviser = new Adviser(session);
  session.failed.on((error) => assert.fail(error));
  await session.open(newRecord({ game, rules, deal: 1 }));
  await until(() => session.record.winnable);
  return { session, adviser };
}

const play = (session, word) =>
  session.act(() => session.play(session.position.legal_moves.find(({ move }) => move === word)));

test("a hint that was found in the background is not asked for again", async () => {
  const { session, adviser } = await opened("spider", { suits: 1 });
  await until(() => adviser.lastProven === 0);
  const { hint, proven } = await adviser.advise();
  assert.deepEqual([proven, hintsAsked()], [true, 1]);
  await play(session, hint);
  assert.deepEqual([adviser.lastProven, hintsAsked()], [1, 1]);
});

test("hints that do not peek start no search with open cards", async () => {
  settings.fairHints = true;
  const { adviser } = await opened("spider", { suits: 1 });
  assert.equal((await adviser.advise()).proven, false);
  assert.deepEqual([adviser.lastProven, hintsAsked()], [null, 1]);
  settings.fairHints = false;
});
