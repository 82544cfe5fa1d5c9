/** Tables with long columns: how they fit, where a tap sends a card, and what flies in turn. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";
import { speak } from "./speech.js";

const { Hand } = await load("game/hand");
const { afterStep } = await load("game/piles");
const { movesOf, newRecord } = await load("game/record");
const { Session } = await load("game/session");
const { flightsBetween } = await load("table/flights");
const { boxAt, overlap } = await load("table/geometry");
const { layOut } = await load("table/layout");
const { faultText } = await load("words");

const LAYOUT = `Foundations: Kh Kh Ks Ks Ks
Stock: Ah 2h 3h 4h 5h 6h 7h 9h Th Jh
: 2s 7h
: 8s
: 3s 8h
: Th 9h 8h
:
:
: <Js> 6s 5s 4s 2h
: Kh Qh Jh
: 6h 5h 4h 3h Ah Kh Qh
: As 7s 9s Ts Qs Ks`;
/** What screens of 390×844, 844×390, 320×568 and 1366×768 leave for the table. */
const TABLES = [
  [378, 578],
  [571, 378],
  [308, 366],
  [1342, 616],
];
const RANKS = "KQJT98765432A";

async function opened(start = { layout: LAYOUT }) {
  const session = new Session("spider");
  await session.open(newRecord({ game: "spider", rules: { suits: 2 }, ...start }));
  return session;
}

const run = (ranks, suit) => [...ranks].map((rank) => rank + suit);
const cardAt = ({ position }, column, at) =>
  position.piles.find(({ id }) => id === `column-${column}`).cards.at(at);

/** The piles with these cards on five face-down ones, in place of a column. */
function withColumn(piles, id, faces) {
  const cards = [...run("AAAAA", "s"), ...faces].map((face, at) => `${face}.${10 + at}`);
  return piles.map((pile) => (pile.id === id ? { ...pile, cards, hidden: [0, 1, 2, 3, 4] } : pile));
}

function laid(plan, piles, [width, height], leftHanded = false) {
  return layOut(plan, piles, { width, height, leftHanded, captionHeight: 20 });
}

test("a column of 30 cards fits, shrinks no card, and shows each that can move", async () => {
  const { table: plan, piles } = (await opened({ deal: 1 })).position;
  const mixed = [..."KQJT98765432AKQJT98765432"].map((rank, at) => rank + "hs"[at % 2]);
  const runs = [...run("KQJT987654", "h"), ...run("9876", "s"), ...run("QJT98765432", "h")];
  for (const size of TABLES) {
    for (const [id, faces, free, leftHanded] of [
      ["column-1", mixed, 1, true],
      ["column-3", mixed, 1, false],
      ["column-9", runs, 11, false],
    ]) {
      const layout = laid(plan, withColumn(piles, id, faces), size, leftHanded);
      assert.equal(layout.width, laid(plan, piles, size).width);
      const places = [...layout.places.values()];
      const column = places.filter(({ pile, faceUp }) => pile.id === id && faceUp);
      const last = boxAt(column.at(-1), layout);
      assert.ok(last.y + last.height <= size[1] + 0.01);
      const seats = [...layout.spots].filter(([name]) => name in plan.wide.seats);
      const stock = places.filter(({ pile }) => pile.id === "stock");
      for (const spot of [...seats.map(([, at]) => at), ...stock]) {
        assert.equal(overlap(last, boxAt(spot, layout)), 0);
      }
      assert.equal(column.filter(({ blocked }) => !blocked).length, free);
      column.slice(0, -1).forEach(({ y, blocked, strip }, at) => {
        const least = blocked ? (strip === 0 ? 2 : 8) : 13;
        assert.ok(column[at + 1].y - y >= least, `${size}: ${id}, card ${at}`);
      });
      // Only the middle of a buried run may go blank.
      const blank = column.filter(({ strip }) => strip === 0).map(({ index }) => index - 5);
      assert.ok(blank.every((at) => faces === runs && ![0, 9, 10, 13].includes(at)));
    }
  }
});

test("taps try the longest run of the suit, another suit and one empty column in turn", async () => {
  const session = await opened();
  const [hand, card] = [new Hand(session), cardAt(session, 1, -1)];
  for (let taps = 0; taps < 6; taps++) await hand.touch(card);
  const targets = movesOf(session.record).map((move) => move.split("-")[1]);
  assert.deepEqual(targets, ["4", "3", "2", "5", "4", "3"]);
});

test("a tap that makes no move says why", async () => {
  await speak("en");
  const session = await opened();
  const why = async (name) => faultText(await session.refusalOf([name]));
  assert.equal(
    await why(cardAt(session, 7, 1)),
    "Only a run of one suit moves together: the 2 of hearts does not follow the 4 of spades.",
  );
  assert.equal(await why("column-7"), "That card is still face down.");
  assert.equal(await why("stock"), "No row is dealt while a column is empty.");
});

test("a run waits whole in its column, and goes home from the Ace up", async () => {
  const { table: plan, piles: dealt } = (await opened({ deal: 1 })).position;
  const piles = withColumn(dealt, "column-1", run(RANKS.slice(0, -1), "h"));
  const ace = piles.find(({ id }) => id === "column-2").cards.at(-1);
  const cards = [
    ace,
    ...piles
      .find(({ id }) => id === "column-1")
      .cards.slice(5)
      .reverse(),
  ];
  const home = { cards, to: "foundation-h", reveals: [] };
  // biome-ignore lint/suspicious/noThenProperty: the service's name for it
  const after = afterStep(plan, piles, { cards: [ace], to: "column-1", reveals: [], then: [home] });
  const lay = (some) => laid(plan, some, TABLES[0]);
  const flights = flightsBetween(plan, lay(piles), lay(after), after, lay);
  assert.deepEqual(
    cards.map((card) => flights.get(card)).map(({ turn, via }) => [turn, via.pile.id, via.index]),
    cards.map((_, at) => [at, "column-1", 17 - at]),
  );
});
