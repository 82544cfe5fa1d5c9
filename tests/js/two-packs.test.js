/** A made-up game of two packs, whose name has a hyphen and a digit. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { linkTo } from "./addresses.js";
import { fileOf, load, ORIGIN, Tab } from "./browser.js";
import { speak } from "./speech.js";

const { config } = await load("config");
const game = "two-packs-2";
config.games[game] = { presets: { standard: {} }, options: [], deckSize: 104 };
config.game = game;
const { moveSign } = await load("coach/notation");
const { readLink } = await load("game/links");
const { afterStep, withFaces } = await load("game/piles");
const { movesOf, newRecord } = await load("game/record");
const { oneLine } = await load("game/tree");
const { exportText, mergeBackup, readBackup } = await load("storage/backup");
const { loadDraft, saveDraft } = await load("storage/draft");
const { Results } = await load("storage/results");
const { Saves } = await load("storage/saves");
const { markSeen, wasSeen } = await load("storage/seen");
const { cardName, faultText, moveText, pileName } = await load("words");

const pack = [..."A23456789TJQK"].flatMap((rank) => [..."cdhscdhs"].map((suit) => rank + suit));
const deck = pack.join(" ");
const moves = ["5:7h-10", "5.9:7h-10", "draw"];
const start = { game, rules: {}, deck };

/** A store checks only what it has not itself just written. */
const tabWithCopyOfStorage = () => {
  const copies = Object.entries(localStorage).map(([key, text]) => [key, `${text} `]);
  new Tab().enter();
  for (const [key, text] of copies) localStorage.setItem(key, text);
};

test("its saves, results and deals seen are stored, exported and imported whole", async (t) => {
  const record = newRecord({ ...start, ...oneLine(moves, "player") });
  const unknown = { win: null, par: null, score: null, best: null };
  Saves.of(game).put(record);
  Results.of(game).put({}, { deal: deck, started: 1, winnable: true, help: [], ...unknown });
  markSeen(game, deck);
  const assertKept = () => {
    assert.deepEqual(Saves.of(game).all().map(movesOf), [moves]);
    assert.equal(Results.of(game).find(record).deal, deck);
    assert.ok(wasSeen(game, deck));
  };
  tabWithCopyOfStorage();
  assertKept();

  const file = fileOf(exportText());
  new Tab().enter();
  t.mock.method(globalThis, "fetch", async () => Response.json({})); // the moves are legal
  assert.deepEqual(mergeBackup(await readBackup(file)), { results: 1, saves: 1 });
  assertKept();
});

test("its draft keeps every card of both packs", () => {
  const table = { piles: { "column-10": pack }, played: ["5.9:{column-10:3}-10"] };
  const draft = { ...loadDraft(game), ...table };
  saveDraft(game, draft);
  tabWithCopyOfStorage();
  assert.deepEqual(loadDraft(game), draft);
});

test("its link holds its deck and its moves", () => {
  new Tab(new URL(linkTo(start, moves), ORIGIN)).enter();
  assert.deepEqual([readLink().deck, readLink().moves], [deck, moves]);
});

const PLAN = {
  piles: {
    stock: { face_down: true },
    "column-1": { lane: 0 },
    "column-2": { lane: 1 },
    "foundation-h2": {},
  },
};
const PILES = [
  { id: "stock", cards: ["9s", "Ah.2", "7h.2"], hidden: [0, 1, 2] },
  { id: "column-1", cards: ["7h"], hidden: [] },
  { id: "column-2", cards: ["Ah", "2h"], hidden: [0] },
  { id: "foundation-h2", cards: [], hidden: [] },
];
const ROW = {
  move: "draw",
  cards: ["7h.2"],
  to: "column-1",
  reveals: [],
  // biome-ignore lint/suspicious/noThenProperty: the service's name for it
  then: [
    { cards: ["Ah.2"], to: "column-2", reveals: [] },
    { cards: ["2h", "Ah.2"], to: "foundation-h2", reveals: ["Ah"] },
  ],
};

test("a step makes its transfers in turn, and leaves each card's twin where it is", () => {
  const after = afterStep(PLAN, PILES, ROW).map(({ cards, hidden }) => [cards, hidden]);
  assert.deepEqual(after, [
    [["9s"], [0]],
    [["7h", "7h.2"], []],
    [["Ah"], []],
    [["2h", "Ah.2"], []],
  ]);
});

test("a card that a proof names is any of its twins", () => {
  assert.deepEqual(withFaces(PILES, ["7h"]), ["7h.2", "7h"]);
});

test("twins, rows, later foundations and moves with a source are put into words", async () => {
  await speak("en");
  assert.equal(cardName("7h.8"), "7 of hearts");
  assert.equal(moveText(ROW, "played"), "Dealt a row: the 7 of hearts and the ace of hearts.");
  assert.equal(pileName("foundation-h2"), "foundation 2 of hearts");
  assert.equal(moveSign("5.9:7h-13", false), "7, column 5 → 13");
  assert.equal(
    faultText({ code: "wrong_suit", values: { card: "7h.2", onto: "8s" } }),
    "The 7 of hearts cannot go on the 8 of spades: build down by suit.",
  );
});
