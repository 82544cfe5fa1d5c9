import assert from "node:assert/strict";
import { test } from "node:test";
import { linkTo } from "./addresses.js";
import { load, Tab } from "./browser.js";

const { config, defaultRules } = await load("config");
const { pageAddress, parseDealNumber, readAnyLink, readLink } = await load("game/links");
const { shortLink } = await load("game/short-link");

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

test("a short link has only letters and digits, and outlives the punctuation of a chat", async () => {
  const address = await shortLink({ game, deal: 1, moves: ["3h+Tc", "draw"] });
  assert.match(address, /\/pyramid\?s=[a-z\d]{8,12}$/i);
  for (const after of ["", ".", ").", "_", "»", "&fbclid=1"]) {
    new Tab(address + after).enter();
    const { deal, moves } = await readAnyLink();
    assert.deepEqual([deal, moves], [1, ["3h+Tc", "draw"]], after);
  }
});

test("a short link that is cut anywhere in its code is refused", async () => {
  const address = await shortLink({ game, deal: 482913 });
  for (let end = address.indexOf("="); end < address.length; end++) {
    new Tab(address.slice(0, end)).enter();
    await assert.rejects(readAnyLink, ({ fault }) => fault.code === "damaged_link");
  }
});

test("a static site's links have their slash", async (t) => {
  t.after(() => Object.assign(config, { backend: "http" }));
  config.backend = "workers";
  assert.equal(new URL(await shortLink({ game, deal: 7 })).pathname, `/${game}/`);
  assert.match(pageAddress("solve?game=golf"), /\/solve\/\?game=golf$/);
});
