/** What a player keeps of an operator's game, when its declaration changes or it is dropped. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { linkTo } from "./addresses.js";
import { fileOf, load, Tab } from "./browser.js";

const { config } = await load("config");
const { readLink } = await load("game/links");
const { movesOf, newRecord } = await load("game/record");
const { oneLine } = await load("game/tree");
const { allAside } = await load("storage/aside");
const { exportText, mergeBackup, readBackup } = await load("storage/backup");
const { lastGame, loadDraft, saveDraft } = await load("storage/draft");
const { Results } = await load("storage/results");
const { Saves } = await load("storage/saves");
const { changeSettings, chosenSettings } = await load("storage/settings");

const game = "mine";
const start = { game, rules: {}, deal: 1 };

/** The site is started again, with this edition or without the game, and a page loads. */
function offer(edition) {
  config.games[game] = { presets: { standard: {} }, options: [], deckSize: 52, edition };
  config.game = edition ? game : "golf";
  if (!edition) delete config.games[game];
  // A store checks only what it has not itself just written.
  for (const [key, text] of Object.entries(localStorage)) localStorage.setItem(key, `${text} `);
}

function play() {
  new Saves(game).put(newRecord({ ...start, ...oneLine(["8c-c"], "player") }));
  const unknown = { win: null, par: null, score: null, best: null };
  new Results(game).put({}, { deal: 1, started: 1, winnable: true, help: [], ...unknown });
}

const kept = () => [new Saves(game).all().map(movesOf), new Results(game).under({}).length];

beforeEach(() => offer("a"));

test("what was played is not read under other rules, and is there when its own are back", () => {
  play();
  saveDraft(game, { ...loadDraft(game), text: "typed" });
  offer("b");
  assert.deepEqual([...kept(), loadDraft(game).text], [[], 0, ""]);
  offer("a");
  assert.deepEqual([...kept(), loadDraft(game).text], [[["8c-c"]], 1, "typed"]);
  assert.deepEqual(allAside(), {});
});

test("dropping the game costs no draft or setting", () => {
  const wishes = { mine_a: { rules: {}, level: null } };
  changeSettings({ wishes });
  saveDraft("golf", { ...loadDraft("golf"), text: "golf" });
  saveDraft(game, { ...loadDraft(game), text: "typed" });
  offer(null);
  assert.deepEqual([lastGame(), loadDraft("golf").text], ["golf", "golf"]);
  saveDraft("golf", loadDraft("golf"));
  assert.deepEqual(chosenSettings(), { wishes });
  offer("a");
  assert.equal(loadDraft(game).text, "typed");
  assert.deepEqual(allAside(), {});
});

for (const exportedUnder of ["a", null]) {
  test(`an export made ${exportedUnder ? "with" : "without"} the game waits for it elsewhere`, async () => {
    play();
    offer(exportedUnder);
    const file = fileOf(exportText());
    new Tab().enter();
    offer(null);
    const backup = await readBackup(file);
    assert.deepEqual(backup.damaged, []);
    mergeBackup(backup);
    offer("a");
    assert.deepEqual(kept(), [[["8c-c"]], 1]);
  });
}

test("a link made under other rules is refused", () => {
  new Tab(linkTo(start, ["8c-c"])).enter();
  assert.equal(readLink().deal, 1);
  offer("b");
  assert.throws(readLink, ({ fault }) => fault.code === "other_edition");
});
