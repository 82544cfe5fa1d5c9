/** How the cards lie on a phone, and what a tap on the ends of a hint does, in every game. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { load, Tab } from "./browser.js";

const { config } = await load("config");
const { destinationOf } = await load("game/gestures");
const { Hand } = await load("game/hand");
const { pileAt } = await load("game/piles");
const { movesOf, newRecord } = await load("game/record");
const { Session } = await load("game/session");
const { settings } = await load("storage/settings");
const { boxAt, overlap } = await load("table/geometry");
const { layOut } = await load("table/layout");

/** What screens of 390×844 and 320×568 leave for the table. */
const [PHONE, SMALL_PHONE] = [
  { width: 378, height: 595 },
  { width: 308, height: 368 },
];

async function opened(game, deal = 1) {
  const session = new Session(game);
  session.failed.on((error) => assert.fail(error));
  const [rules] = Object.values(config.games[game].presets);
  await session.open(newRecord({ game, rules, deal }));
  return session;
}

const laid = ({ position }, room) =>
  layOut(position.table, position.piles, { ...room, captionHeight: 20 });

test("upright TriPeaks has high peaks, large cards and a stock in proportion", async () => {
  for (const [room, leastHeight, leastWidth] of [
    [PHONE, 280, 54],
    [SMALL_PHONE, 225, 44],
  ]) {
    const layout = laid(await opened("tripeaks"), room);
    const tops = [...layout.places.values()].flatMap(({ pile, y }) =>
      pile.id === "peaks" ? y : [],
    );
    assert.ok(Math.max(...tops) - Math.min(...tops) + layout.height >= leastHeight);
    assert.ok(layout.width >= leastWidth);
    assert.ok(layout.spots.get("stock").zoom <= 1.35);
  }
});

test("FreeCell's columns stand apart on a small phone, and their cards keep their pictures", async () => {
  const { spots, width, indexOnly } = laid(await opened("freecell"), SMALL_PHONE);
  assert.ok(spots.get("column-2").x - spots.get("column-1").x - width >= 4);
  assert.equal(indexOnly, false);
});

test("a low screen leaves room over and under the pyramid", async () => {
  const room = { width: 580, height: 378 };
  const { places, height } = laid(await opened("pyramid"), room);
  const tops = [...places.values()].flatMap(({ pile, y }) => (pile.id === "pyramid" ? y : []));
  assert.ok(Math.min(...tops) >= 7 && Math.max(...tops) + height <= room.height - 7);
});

for (const game of Object.keys(config.games)) {
  test(`${game} keeps clear of a phone's edges, and no pile lies on another`, async () => {
    for (const room of [PHONE, SMALL_PHONE]) {
      const layout = laid(await opened(game), room);
      for (const place of layout.places.values()) {
        const { x, y, width, height } = boxAt(place, layout);
        assert.ok(x >= 1 && x + width <= room.width - 1, place.pile.id);
        assert.ok(y + height <= room.height - 7, place.pile.id);
      }
      const spots = [...layout.spots.values()].map((spot) => boxAt(spot, layout));
      for (const one of spots) assert.equal(spots.filter((other) => overlap(one, other)).length, 1);
    }
  });
}

/** The first deal in which a card can go somewhere, with the move that a plain tap tries last. */
async function withMove(game, deal = 1) {
  const session = await opened(game, deal);
  const step = session.position.legal_moves.findLast(destinationOf);
  return step ? { session, step } : withMove(game, deal + 1);
}

const ENDS = {
  card: ({ step }) => step.cards[0],
  destination: ({ step, session }) =>
    pileAt(session.position.piles, step.to).cards.at(-1) ?? step.to,
};

for (const game of Object.keys(config.games)) {
  test(`in ${game}, a tap or Enter on either end of a hint plays it`, async (context) => {
    if ((await opened(game)).position.table.pairs) return context.skip("a pair has no destination");
    context.after(() => Object.assign(settings, { clickSelects: false }));
    for (const [end, nameOf] of Object.entries(ENDS)) {
      for (const way of ["tap", "a click selects", "Enter"]) {
        new Tab().enter();
        settings.clickSelects = way === "a click selects";
        const { session, step } = await withMove(game);
        const [hand, name] = [new Hand(session), nameOf({ session, step })];
        const before = movesOf(session.record).length;
        hand.suggest(step);
        if (way === "Enter") hand.press(() => name, { kind: "key", key: way });
        else hand.touch(name);
        await session.act(() => null);
        assert.equal(movesOf(session.record)[before], step.move, `${way} on the ${end}`);
      }
    }
  });
}

test("a hinted card can still be picked up, and Escape lets go of it, then of the hint", async () => {
  const { session, step } = await withMove("freecell");
  const hand = new Hand(session);
  hand.suggest(step);
  await hand.touch(step.tap, true);
  assert.equal(hand.selected, step.tap);
  await hand.dismiss();
  assert.deepEqual([hand.selected, hand.hint], [null, step]);
  await hand.dismiss();
  assert.equal(hand.hint, null);
});
