/**
 * Random plays, restarts, links, reloads, tabs, exports, imports, server errors and full storage,
 * beside a model of what the player did: every position that they reached is still there, and no
 * move that is not theirs is credited.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import { breakDown, load, mishaps, Storage } from "./browser.js";
import { dealLink, game, linesOf, Page, positionLink, replayLink, rules, winOf } from "./play.js";

const { openDeal } = await load("game/dealer");
const { canUndo } = await load("game/cursor");
const { isGiven, lineOf: madeLine } = await load("game/record");
const { endsOf, lineTo } = await load("game/tree");
const { isAbort } = await load("service/client");
const { mergeBackup, readBackup } = await load("storage/backup");
const { storageTrouble } = await load("storage/store");

// The pause before a second try is no part of the model.
globalThis.setTimeout = (then) => setImmediate(then);

const SEEDS = Number(process.env.TREIZE_SEEDS ?? 12);
const ACTIONS = 150;
const WINS = new Map();
for (const deal of [6, 7]) WINS.set(deal, await winOf(deal));

function generator(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** Text that starts with that of each earlier moment of the same game. */
const lineOf = (deal, moves) => `${[deal, ...moves, ""]}`;
const linesIn = (save) => linesOf(save).map((moves) => lineOf(save.deal, moves));
const holds = (lines, line) => lines.some((one) => one.startsWith(line));
const hasGivenMoves = ({ tree }) =>
  endsOf(tree).some((end) => lineTo(tree, end).some(({ by }) => isGiven(by)));

let troubles = [];
storageTrouble.on((trouble) => troubles.push(trouble));

/** What the player has done in one browser, or has brought to it. */
const newModel = () => ({
  reached: new Set(),
  played: new Set(),
  won: new Set(),
  shown: new Set(),
});

async function run(seed, tally) {
  const random = generator(seed);
  const pick = (items) => items[random(items.length)];
  const anyWin = () => pick([...WINS]);
  const browsers = [];
  for (const _ of "AB") {
    const storage = new Storage();
    browsers.push({ pages: [await new Page(storage).go(dealLink(6))], storage, ...newModel() });
  }
  const files = [];

  async function move(browser, page, count, by) {
    const given = by === "shown";
    for (let left = count; left > 0; left--) {
      const { deal } = page.record;
      const legal = page.session.position.legal_moves.map(({ move }) => move);
      if (legal.length === 0 || !WINS.has(deal)) return;
      const isOnTrack = lineOf(deal, WINS.get(deal)).startsWith(lineOf(deal, page.moves));
      if (count > 2 && !isOnTrack) return;
      const next = count > 2 ? WINS.get(deal)[page.moves.length] : pick(legal);
      await page.play([next], by);
      (given ? browser.shown : browser.played).add(deal);
      browser.reached.add(lineOf(deal, page.moves));
      if (!given && page.record.won) browser.won.add(deal);
    }
  }

  const actions = {
    stray: (browser, page) => move(browser, page, 1 + random(2), pick(["player", "hint"])),
    play: (browser, page) => move(browser, page, 3 + random(9), "player"),
    win: (browser, page) => move(browser, page, 60, "player"),
    showMe: (browser, page) => move(browser, page, pick([3, 60]), "shown"),
    async undo(browser, page) {
      if (hasGivenMoves(page.record)) browser.shown.add(page.record.deal);
      const passed = [];
      for (let left = pick([1, 3, 70]); left > 0 && canUndo(page.record); left--) {
        passed.push(page.moves);
        await page.undo();
      }
      for (const moves of passed.reverse().slice(0, pick([0, 70]))) {
        assert.deepEqual((await page.watch(1)).moves, moves, "Redo returns from an Undo");
      }
    },
    async redo(browser, page) {
      if (hasGivenMoves(page.record)) browser.shown.add(page.record.deal);
      await page.watch(pick([1, 60]));
    },
    async jump(_, { session, record: { tree } }) {
      if (tree.length > 0) await session.jumpTo(lineTo(tree, pick(endsOf(tree))));
    },
    /** The server fails during one of the others, and the player tries again or gives up. */
    async error(browser, page) {
      const name = pick(["stray", "restart", "reload", "import"]);
      const givesUp = name !== "reload" && random(2) === 0;
      page.choose = ({ retry, giveUp }) => (givesUp ? giveUp : retry)();
      await page.session.catchUp();
      breakDown(pick([1, 2, 5]));
      await actions[name](browser, page).catch((error) => {
        if (!isAbort(error) && error.trouble !== "unchecked") throw error;
        tally.givenUp++;
      });
      mishaps.length = 0;
    },
    fill: ({ storage }) => storage.leaveRoom(pick([0, 40])),
    free: ({ storage }) => storage.leaveRoom(Infinity),
    restart: (_, page) => page.session.restart(),
    hint: (_, page) => page.session.countHelp("hints"),
    verdict: (_, page) => page.session.amend({ winnable: true }),
    focus: (_, page) => page.session.catchUp(),
    type: (_, page) => openDeal(page.session, { game, rules, deal: anyWin()[0] }),
    back: (_, page) => page.back(),
    async reload(_, page) {
      await page.session.catchUp();
      const { moves, record } = page;
      const isSaved = page.saves.some(({ id }) => id === record.id);
      await page.reload();
      if (isSaved) assert.deepEqual([page.record.id, page.moves], [record.id, moves]);
    },
    async dealLink(_, page) {
      const { record } = await page.go(dealLink(anyWin()[0]));
      assert.deepEqual([record.won, isGiven(madeLine(record)[0]?.by)], [false, false]);
    },
    async link({ storage }, page) {
      const [deal, moves] = anyWin();
      const link = pick([positionLink, replayLink])(deal, moves.slice(0, pick([5, -1, 60])));
      const before = page.saves.length;
      const { saves } = await new Page(storage).go(link);
      assert.ok(saves.length <= before, "looking saves nothing");
      await page.go(link);
    },
    async tab({ pages, storage }) {
      // A player who is told that storage is full makes room before they close the tab.
      const closed = random(2);
      storage.leaveRoom(Infinity);
      pages[closed]?.leave();
      pages[closed] = await new Page(storage).go();
    },
    export(browser, page) {
      const { pages, storage, ...model } = browser;
      storage.leaveRoom(Infinity);
      for (const one of pages) one.leave();
      files.push({ text: page.export(), model: structuredClone(model) });
    },
    async import(browser, page) {
      if (files.length === 0) return;
      const { text, model } = pick(files);
      page.leave();
      const before = { ...browser.storage };
      try {
        mergeBackup(await readBackup(new Blob([text])));
      } catch (error) {
        if (error.trouble !== "full") throw error;
        return assert.deepEqual({ ...browser.storage }, before, "a refused import changes nothing");
      }
      for (const [name, all] of Object.entries(model))
        for (const one of all) browser[name].add(one);
      mishaps.length = 0;
      assert.deepEqual(await page.import(text), { results: 0, saves: 0 });
    },
  };

  const done = [];
  for (let count = 0; count < ACTIONS; count++) {
    const browser = pick(browsers);
    const page = pick(browser.pages).enter();
    const name = pick(Object.keys(actions));
    done.push(name);
    const seenBy = (what) => browser.pages.flatMap((one) => one[what]);
    const before = seenBy("saves");
    troubles = [];
    page.enter();
    await actions[name](browser, page);
    const [{ record }, saves, results] = [page, seenBy("saves"), seenBy("results")];
    if (record.owner === "player" && page.moves.length > 0) {
      browser.reached.add(lineOf(record.deal, page.moves));
    }
    // A game taken up from a link starts with moves that were shown.
    if (record.help.shown > 0) browser.shown.add(record.deal);

    const story = `seed ${seed}: ${done}`;
    assert.deepEqual(page.faults, [], story);
    const kept = saves.flatMap(linesIn);
    const lost = [...browser.reached].filter((line) => !holds(kept, line));
    // All that may go unasked is the side branches of a won game, when storage is full.
    const wins = new Set([...before, ...saves].flatMap(({ id, won }) => (won ? id : [])));
    const won = [...before, record].filter(({ id }) => wins.has(id));
    const mayGo = troubles.includes("trimmed") ? won.flatMap(linesIn) : [];
    assert.deepEqual(
      lost.filter((line) => !holds(mayGo, line)),
      [],
      story,
    );
    for (const line of lost) browser.reached.delete(line);
    assert.ok(!troubles.includes("damaged"), story);
    for (const trouble of troubles) tally[trouble]++;
    const deals = (some) => new Set(some.map(({ deal }) => deal));
    assert.deepEqual(deals(results), browser.played, story);
    assert.deepEqual(deals(results.filter(({ win }) => win)), browser.won, story);
    for (const { deal, help } of results) {
      assert.ok(browser.shown.has(deal) || !help.includes("shown"), story);
    }
    if (record.won) tally[browser.won.has(record.deal) ? "won" : "watched"]++;
    tally.mostSaves = Math.max(tally.mostSaves, saves.length);
  }
}

test("every position that the player reached is kept, and no other's move is credited", async () => {
  const tally = { won: 0, watched: 0, givenUp: 0, full: 0, trimmed: 0, mostSaves: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) await run(seed, tally);
  assert.ok(Math.min(...Object.values(tally)) > 0, JSON.stringify(tally));
});
