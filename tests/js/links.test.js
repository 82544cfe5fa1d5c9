import assert from "node:assert/strict";
import { test } from "node:test";
import { linkTo } from "./addresses.js";
import { breakDown, load, mishaps, ORIGIN, sample, Tab } from "./browser.js";

const { config, defaultRules } = await load("config");
const { pageAddress, parseDealNumber, readAnyLink, readLink } = await load("game/links");
const { newRecord } = await load("game/record");
const { shortLink } = await load("game/short-link");
const { ask } = await load("service/client");

const { game } = config;

function read(address) {
  new Tab(address).enter();
  return readLink();
}

test("a link that is spelled out reads back as its game", () => {
  const rules = { ...defaultRules(game), passes: 7 };
  const link = read(linkTo({ game, rules, deal: 12, deck: null }, ["draw", "4h+9c"]));
  assert.deepEqual([link.rules, link.deal, link.moves], [rules, 12, ["draw", "4h+9c"]]);
});

test("a pair's plus sign need not be escaped", () => {
  assert.deepEqual(read("/?deal=1&moves=4h+9c,draw").moves, ["4h+9c", "draw"]);
});

test("a deal number is read as people write it", () => {
  for (const text of ["1000", " #1000", "1 000", "1,000", "1.000", "１０００"])
    assert.equal(parseDealNumber(text), 1000, text);
});

test("what is not a deal number is refused", () => {
  for (const text of [
    "0",
    "-1",
    "1e3",
    "1.5",
    "1,5",
    "1,00",
    "1,000.000",
    "x",
    "99999999999999999",
  ]) {
    assert.throws(() => parseDealNumber(text), /deal_out_of_range/, text);
  }
});

/** All that a short link holds, as `shortLink` takes it. */
async function opened(address) {
  new Tab(address).enter();
  const { unpackMoves, rival, ...link } = await readAnyLink();
  const day = ["challenge", "daily"].find((kind) => link[kind]);
  const ofDay = day && (await ask("moves", day, { game: config.game, date: link[day] }));
  const start = ofDay ? { deal: ofDay.deal, rules: ofDay.rules } : link;
  const moves = (await unpackMoves?.(newRecord({ game: config.game, ...start }))) ?? link.moves;
  const { at: _, ...result } = rival ?? {};
  const fields = Object.entries({ ...link, moves: moves.join(" "), result: rival && result });
  return Object.fromEntries(fields.filter(([, value]) => value));
}

const isDamaged = ({ fault }) => fault.code === "damaged_link";
const RESULT = { moves: 42, seconds: 185, score: -1, helped: true };
const CLASSIC = config.games[game].presets.classic;

test("a stored link names the same game, and is written in the same way", async (t) => {
  t.after(() => Object.assign(config, { game }));
  for (const { game, address, ...named } of JSON.parse(sample("links-3"))) {
    config.game = game;
    assert.deepEqual(await opened(address), named);
    const page = address.startsWith("/solve") ? "solve" : undefined;
    const shared = { game, ...named, moves: named.moves?.split(" ") };
    if (!named.daily && !named.challenge)
      assert.equal(await shortLink(shared, page), ORIGIN + address);
  }
});

test("a short link spells out its deal, and needs the service only for its moves", async () => {
  breakDown(9);
  const address = await shortLink({ game, rules: CLASSIC, deal: 7, result: RESULT });
  assert.match(address, /\/pyramid\?s=\w{5}&deal=7&rules=classic&result=42m185s-1ph$/);
  assert.deepEqual(await opened(address), { rules: CLASSIC, deal: 7, result: RESULT });
  assert.equal(mishaps.length, 9);
});

test("a short link outlives the punctuation of a chat", async () => {
  const address = await shortLink({ game, deal: 1, moves: ["3h+Tc", "draw"], replay: true });
  for (const after of ["", ".", ").", "_", "»", "&fbclid=1", "&lang=fr"]) {
    const { deal, moves, replay } = await opened(address + after);
    assert.deepEqual([deal, moves, replay], [1, "3h+Tc draw", true], after);
  }
});

test("a short link that is cut or mistyped anywhere is refused", async () => {
  const shared = { game, rules: CLASSIC, deal: 482913, moves: ["draw"], result: RESULT };
  const address = await shortLink(shared);
  for (let at = address.indexOf("=") + 1; at < address.length; at++) {
    const [before, after] = [address.slice(0, at), address.slice(at + 1)];
    const typed = [..."07aZ"].map((other) => before + other + after);
    for (const damaged of [before, before + after, ...typed].filter((each) => each !== address))
      await assert.rejects(opened(damaged), isDamaged, damaged);
  }
});

test("another game's link is refused, as is a result that no game has", async () => {
  await assert.rejects(opened(await shortLink({ game: "golf", deal: 1 })), isDamaged);
  for (const figure of [{ moves: 0 }, { seconds: 1e9 }, { score: -1e7 }]) {
    const address = await shortLink({ game, deal: 1, result: { ...RESULT, ...figure } });
    await assert.rejects(opened(address), isDamaged);
  }
});

test("a static site's links have their slash", async (t) => {
  t.after(() => Object.assign(config, { backend: "http" }));
  config.backend = "workers";
  assert.equal(new URL(await shortLink({ game, deal: 7 })).pathname, `/${game}/`);
  assert.match(pageAddress("solve?game=golf"), /\/solve\/\?game=golf$/);
});
