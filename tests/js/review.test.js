/** What the page makes of a game's judgements, with the real coach behind it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";
import { speak } from "./speech.js";

const { config, defaultRules } = await load("config");
const { judge } = await load("coach/judge");
const { makersTo } = await load("coach/makers");
const { knownMistakes, mistakesOf } = await load("coach/mistakes");
const { groupsOf } = await load("coach/chart");
const { summaryOf, sumsOf, sumsText, turningPoint } = await load("coach/summary");
const { Adviser } = await load("game/adviser");
const { Hand } = await load("game/hand");
const { lineOf, movesOf, newRecord } = await load("game/record");
const { Session } = await load("game/session");
const { oneLine, withLine } = await load("game/tree");
const { ask } = await load("service/client");
const { changeSettings } = await load("storage/settings");
const { Training } = await load("storage/training");

const DRAWS = Array(16).fill("draw");
const played = (game, deal, moves, by = "player", more = {}) =>
  newRecord({ game, rules: defaultRules(game), deal, ...oneLine(moves, by), ...more });
const winOf = async (game, deal) => (await ask("searches", "solution", { game, deal })).moves;

async function reviewed(record) {
  await speak("en");
  const [review, makers] = [await judge(record, movesOf(record)), makersTo(record.tree, record.at)];
  return { review, makers, summary: summaryOf(review, makers, "", { isWon: record.won }) };
}

/** Each move as [before, played, after, turned card, better move]; the last one loses. */
function invented(...moves) {
  const judgements = moves.map(([before, played, after, card, better = null], at) => ({
    ...{ number: at + 1, before, played, after, better, hidden: true, crucial: true },
    turned: card ? [card] : [],
  }));
  const proof = { verdict: "winnable", losing_move: moves.length, last_winnable: moves.length - 1 };
  return [{ ...proof, judgements, isWhole: true }, moves.map(() => "player"), "", { isWon: false }];
}

test("drawing the whole stock is blamed on play", async () => {
  const { review, makers, summary } = await reviewed(played("golf", 6515, DRAWS));
  assert.match(summary, /^Move 4 lost the game. With \d mistakes, play cost you more than luck.$/);
  assert.match(sumsText(review, makers), /your play −[345]\d, luck/);
  assert.equal(turningPoint(review, makers), 3);
});

test("the closing sentence follows from the sums, and praise needs evidence", async () => {
  await speak("en");
  const sound = [0.5, 0.5, 0.5];
  const ending = (...moves) => summaryOf(...invented(...moves)).split(". ")[1];
  assert.match(ending(sound, sound, [0.5, 0.5, 0, "9c"]), /^You played well; the 9♣.? came at/);
  assert.equal(ending(sound, [0.5, 0.5, 0, "9c"]), "You made no mistake.");
  const [review, makers] = invented(sound, sound, [0.5, 0.5, 0, "9c"]);
  assert.match(summaryOf(review, makers, "", { hasOtherLines: true }), /that you kept hold no/);
  assert.match(ending([0.5, 0.1, 0, "9c", "6h"]), /play cost you more than luck/);
  assert.match(ending([0.5, 0.4, 0, "9c", "6h"]), /luck cost you more/);
  const slips = [0.4, 0.36, 0.32].map((chance) => [chance, chance - 0.04, chance - 0.04]);
  assert.match(ending(...slips, [0.28, 0.28, 0, "9c"]), /^Small slips added up/);
  assert.match(ending(sound, [null, null, null], [0.5, 0.5, 0, "9c"]), /could not be judged/);
});

test("moves that were hinted or shown are never blamed or praised", async () => {
  const moves = await winOf("golf", 6515);
  const own = await reviewed(played("golf", 6515, moves, "player", { won: true }));
  assert.ok(
    sumsOf(own.review, own.makers).mistakes.length > 0,
    "a win with open cards takes risks",
  );
  for (const by of ["hint", "shown"]) {
    const record = played("golf", 6515, moves, by, { won: true });
    const { summary } = await reviewed(record);
    assert.equal(summary, `Won in ${moves.length} moves. No move was your own choice.`);
    const copied = moves.map((move) => ({ move, by: "player" }));
    assert.deepEqual(await mistakesOf({ ...record, ...withLine(record.tree, 0, copied) }), []);
  }
});

test("every move that a hint spelled out counts as hinted", async () => {
  const session = new Session("golf");
  const hand = new Hand(session);
  await session.open(played("golf", 6515, []));
  hand.suggest(session.position.legal_moves.at(-1), { line: ["draw", "draw"] });
  for (const _ of "123") await hand.touch("stock");
  assert.deepEqual(
    lineOf(session.record).map(({ by }) => by),
    ["hint", "hint", "player"],
  );
});

test("a review opens where the game can be won, and its loss then holds on the table", async () => {
  const record = played("golf", 20159, DRAWS.slice(0, 7));
  const { review, makers } = await reviewed(record);
  assert.ok(review.losing_move < 7 && turningPoint(review, makers) <= review.last_winnable);
  const session = new Session("golf");
  const adviser = new Adviser(session);
  await session.open(record);
  adviser.learnFrom(review);
  await session.rewind(review.losing_move);
  assert.equal(adviser.loss.proof, "hiddenCards");
  await session.undo();
  assert.equal(adviser.loss, null);
  assert.ok((await adviser.advise()).proven);
});

test("a deal that cannot be won is known as such, even if its first position was skipped", async () => {
  const session = new Session("pyramid");
  const adviser = new Adviser(session);
  const known = new Promise((resolve) =>
    adviser.judged.on(() => session.record.winnable !== null && resolve(session.record.winnable)),
  );
  await session.open(played("pyramid", 7, ["draw"]));
  assert.equal(await known, false);
});

test("hints that do not peek hold in a challenge", async () => {
  changeSettings({ fairHints: true });
  const set = await ask("searches", "challenge", { game: "golf", date: "2026-12-25" });
  const challenge = { date: "2026-12-25", goal: set.goal, target: set.target };
  const rules = config.games.golf.presets[set.rules];
  const session = new Session("golf");
  const adviser = new Adviser(session);
  await session.open(played("golf", set.deal, [], "player", { rules, challenge }));
  const { hint, peeks, proven } = await adviser.advise();
  changeSettings({ fairHints: false });
  assert.deepEqual([Boolean(hint), peeks, proven], [true, false, false]);
});

test("a blunder that was undone is still a mistake, and is counted once", async () => {
  const won = played("pyramid", 1347, await winOf("pyramid", 1347), "player", { won: true });
  const blunder = ["draw", "3d+Ts"].map((move) => ({ move, by: "player" }));
  const tried = withLine(won.tree, 0, blunder);
  const again = withLine(tried.tree, 0, [{ move: "draw", by: "hint" }, blunder[1]]);
  const record = { ...won, tree: again.tree };
  assert.equal(knownMistakes(record), undefined);
  assert.deepEqual(await mistakesOf(record), [tried.at]);
  assert.deepEqual(knownMistakes(record), [tried.at]);
  assert.equal(Training.of("pyramid").judged(record.id).count, 1);
  assert.equal(knownMistakes(won), undefined);
});

test("many games share the chart's bars, and none is left out", () => {
  const games = [...Array(45).keys()];
  assert.deepEqual(groupsOf(games).flat(), games);
  assert.deepEqual([groupsOf(games).length, groupsOf(games.slice(0, 20)).length], [15, 20]);
});

test("a loss between undecided positions is told, and help is counted beside play and luck", () => {
  const step = { hidden: true, turned: [], before: 0.5, played: 0.5, verdict: "unknown" };
  const judgements = [
    { ...step, number: 1, verdict: "winnable", played: 0.3 },
    { ...step, number: 2 },
    { ...step, number: 3, verdict: "unwinnable" },
  ];
  const review = { verdict: "winnable", losing_move: null, last_winnable: 1, isWhole: true };
  const [judged, makers] = [{ ...review, judgements }, ["hint", "player", "player"]];
  assert.match(summaryOf(judged, makers, "", {}), /lost somewhere from move 2 to move 3/);
  assert.match(sumsText(judged, makers), /your play 0, moves made with help −20, luck 0/);
});

test("two slim chances never read the same", async () => {
  const { chancesApart } = await load("i18n");
  assert.deepEqual(chancesApart(0.009, 0.002, true), ["0.9%", "0.2%"]);
  assert.deepEqual(chancesApart(0.4, 0.2, true), ["40%", "20%"]);
});

test("a reason about a move marks no twin in another column", async () => {
  const { namedBy } = await load("game/piles");
  const piles = [
    { id: "column-5", cards: ["Ad.3", "Ad", "9s"], hidden: [0] },
    { id: "column-10", cards: ["Ad.2"], hidden: [] },
  ];
  assert.deepEqual(namedBy(piles, { cards: ["Ad"], values: { move: "5:Ad-3" } }), ["Ad"]);
});
