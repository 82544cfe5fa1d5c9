/** What each release stored opens whole, also once every game has gained an option. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOf, load, sample, Tab } from "./browser.js";

const { config, presetName } = await load("config");
const { Store, storageTrouble } = await load("storage/store");
const { Saves } = await load("storage/saves");
const { Results } = await load("storage/results");
const { loadDraft } = await load("storage/draft");
const { exportText, mergeBackup, readBackup } = await load("storage/backup");
const { readLink } = await load("game/links");
const { isGiven, lineOf, movesOf } = await load("game/record");
const { afterRedo, afterUndo } = await load("game/cursor");
const { endsOf } = await load("game/tree");
const { seenIn } = await load("storage/seen");
const settings = await load("storage/settings");

for (const { options, presets } of Object.values(config.games)) {
  options.push({ name: "jokers", choices: [2, 0], anyCount: false });
  for (const rules of Object.values(presets)) rules.jokers = 0;
}
// The service has no such option, so it is asked as it would be without it.
const realFetch = fetch;
globalThis.fetch = (url, request) =>
  realFetch(url, { body: request.body.replace(',"jokers":0', "") });

const troubles = [];
storageTrouble.on((trouble) => troubles.push(trouble));

function store(documents) {
  for (const [key, document] of Object.entries(documents)) {
    localStorage.setItem(key, JSON.stringify(document));
  }
}

/** A release's documents of one kind, by game. */
const ofEachGame = (release, kind) =>
  Object.keys(config.games).flatMap((game) => {
    const document = release[`treize.${kind}.${game}`];
    return document ? [[game, document]] : [];
  });

/** Every value that was stored is there, and each rule set has the new option. */
function assertHolds(now, stored, path = "") {
  if (!(stored instanceof Object)) return assert.equal(now, stored, path);
  if (Array.isArray(stored)) assert.equal(now.length, stored.length, path);
  if (path.endsWith(".rules")) assert.equal(now.jokers, 0, path);
  for (const name of Object.keys(stored).filter(
    (name) => !["version", "revision"].includes(name),
  )) {
    assertHolds(now[name], stored[name], `${path}.${name}`);
  }
}

/** Redo leads to the end of the old line, with its turns and its given moves. */
function assertLine(record, { turns, played, given }) {
  let now = record;
  for (let count = played; count <= turns.length; count++) {
    assert.deepEqual(movesOf(now), turns.slice(0, count).flat());
    if (count < turns.length) now = afterRedo(now);
  }
  const makers = lineOf(now).flatMap(({ by }, at) => (isGiven(by) ? at : []));
  if (given) assert.deepEqual(makers, given);
}

function assertGames(games, stored) {
  assert.equal(games.length, stored.length);
  for (const [at, { turns, played, given, restarted, ...facts }] of stored.entries()) {
    assertHolds(games[at], facts, facts.id);
    assertLine(games[at], { turns, played, given });
    if (!restarted) continue;
    let before = games[at];
    for (let count = 0; count <= played; count++) before = afterUndo(before);
    assert.equal(before.seconds, facts.seconds + restarted.seconds);
    assertLine(
      { ...before, redo: [] },
      { ...restarted, turns: restarted.turns.slice(0, restarted.played) },
    );
    const ends = endsOf(before.tree).map((end) => `${movesOf({ ...before, at: end })}`);
    assert.ok(ends.includes(`${restarted.turns.flat()}`));
  }
}

function assertAllButGames(release) {
  settings.loadSettings();
  assertHolds(settings.settings, release["treize.settings"]);
  for (const [game, ledger] of ofEachGame(release, "results")) {
    assertHolds(Results.of(game).read(), ledger, game);
  }
  for (const [game, { decks }] of ofEachGame(release, "seen")) {
    assert.deepEqual(seenIn(game), decks);
  }
  assert.deepEqual(troubles, []);
}

for (const version of [1, 2]) {
  const release = JSON.parse(sample(`browser-${version}`));

  test(`storage of version ${version} opens whole, on the game last played`, () => {
    store(release);
    for (const _ of ["as it was", "as it is now stored"]) {
      assertAllButGames(release);
      for (const [game, { games }] of ofEachGame(release, "saves")) {
        assertGames(new Saves(game).all(), games);
        assert.equal(new Saves(game).last().id, games[0].id);
        assert.equal(localStorage.getItem(`treize.saves.${game}`), null);
      }
    }
    for (const [game, draft] of Object.entries(release["treize.solve"].drafts)) {
      const { midGame, cards, piles, notes, played = [], ...terms } = draft;
      assertHolds(loadDraft(game), terms);
      assertHolds(
        loadDraft(game).earlier[0],
        midGame ? { piles, notes, played } : { cards, played },
      );
    }
  });

  test(`storage of version ${version} opens whole where it is full`, () => {
    store(release);
    localStorage.leaveRoom(-10_000);
    for (const [game, { games }] of ofEachGame(release, "saves")) {
      assertGames(new Saves(game).all(), games);
      assert.equal(localStorage[`treize.saves.${game}`], JSON.stringify({ version, games }));
    }
    assert.deepEqual(new Set(troubles.splice(0)), new Set(["full"]));
  });

  test(`an export of version ${version} opens whole, and so does an export of that`, async () => {
    let text = sample(`browser-export-${version}`);
    const { games } = JSON.parse(text);
    for (const _ of ["the release's", "ours"]) {
      new Tab().enter();
      mergeBackup(await readBackup(fileOf(text)));
      assertAllButGames(release);
      for (const [game, { saves }] of Object.entries(games)) {
        const played = (saves.games ?? saves).filter(({ turns }) => turns.length > 0);
        const byId = (a, b) => a.id.localeCompare(b.id);
        assertGames(new Saves(game).all().sort(byId), played.sort(byId));
      }
      text = exportText();
    }
  });

  test(`links of version ${version} name the same games`, (t) => {
    t.after(() => Object.assign(config, { game: "pyramid" }));
    const links = JSON.parse(sample(`links-${version}`));
    assert.ok(links.length >= 6);
    for (const { address, game, ...named } of links) {
      new Tab(address).enter();
      config.game = game;
      assertHolds(readLink(), named, address);
    }
  });
}

test("the first release's rule sets are still the presets that they were", () => {
  store(JSON.parse(sample("browser-1")));
  const names = (game) =>
    Results.of(game)
      .read()
      .sets.map(({ rules }) => presetName(game, rules));
  assert.deepEqual(names("klondike"), ["draw-1", "draw-3"]);
  assert.deepEqual(names("golf"), ["wrap", "queens"]);
  assert.deepEqual(names("pyramid"), ["standard", null]);
});

test("what an earlier release set aside whole is taken back, but for its bad records", () => {
  const release = JSON.parse(sample("browser-2"));
  const [saves, results] = [release["treize.saves.pyramid"], release["treize.results.pyramid"]];
  const bad = { ...saves.games[0], id: "bad", played: 99 };
  store({
    "treize.saves.pyramid.aside.1800000000000.damaged": { ...saves, games: [...saves.games, bad] },
    "treize.results.pyramid.aside.1800000000000": results,
  });
  assertGames(new Saves("pyramid").all(), saves.games);
  assertHolds(new Results("pyramid").read(), results);
  const aside = Object.entries(localStorage).filter(([key]) => key.includes("aside"));
  assert.deepEqual(
    aside.map(([, text]) => JSON.parse(text)),
    [[{ version: 2, games: [bad] }]],
  );
});

test("moves that a tab of an earlier release makes after the upgrade are taken in", () => {
  const { games } = JSON.parse(sample("browser-2"))["treize.saves.klondike"];
  store({ "treize.saves.klondike": { version: 2, games } });
  new Saves("klondike");
  const further = { ...games[1], turns: [...games[1].turns, ["draw"]], played: 3 };
  store({ "treize.saves.klondike": { version: 2, games: [further] } });
  assertGames(new Saves("klondike").all(), [further, games[2]]);
});

const COUNTED = {
  migrations: [({ n }) => ({ count: n }), ({ count }) => ({ counts: [count] })],
  isValid: ({ counts }) => counts.every(Number.isInteger),
};

test("a document passes through the migrations from its own version on", () => {
  const store = new Store("counts", COUNTED);
  for (const text of ['{"version":1,"n":7}', '{"version":2,"count":7}']) {
    localStorage.setItem("treize.counts", text);
    assert.deepEqual(store.read(), { counts: [7] });
    store.write(store.read());
    assert.equal(localStorage.getItem("treize.counts"), '{"version":3,"counts":[7]}');
  }
});

test("a document that cannot be migrated is set aside as it was", () => {
  const texts = {
    '{"version":1,"n":"x"}': "damaged",
    '{"version":0,"counts":[]}': "damaged",
    '{"counts":[]}': "damaged",
    '{"version":4,"counts":[]}': "newer",
  };
  for (const [text, trouble] of Object.entries(texts)) {
    const { storage } = new Tab().enter();
    storage.setItem("treize.counts", text);
    assert.equal(new Store("counts", COUNTED).read(), null);
    assert.deepEqual([...Object.values(storage), troubles.pop()], [text, trouble]);
  }
});
