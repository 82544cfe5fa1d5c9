import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";
import { speak } from "./speech.js";

const { chancesApart, chanceText, percent, t } = await load("i18n");
const { config } = await load("config");
const { moveText, purposeText } = await load("words");
const { scoreText } = await load("score");
const { questionWords } = await load("solve/questions");
const { ask } = await load("service/client");

const spaced = (text) => text.replace(/\s/g, " ");

test("only a certainty is shown as one", async () => {
  await speak("en");
  const shown = [percent(0), percent(0.004), percent(0, false), percent(0.996), percent(1)];
  assert.deepEqual(shown, ["0%", "<\u202f1%", "<\u202f1%", ">\u202f99%", "100%"]);
});

test("French runs on in lower case after a colon, but for names and cards", async () => {
  await speak("fr");
  const after = (cause) => t("fault.inLine", { line: 1, cause }).split(": ")[1];
  assert.deepEqual(["Piochez.", "L’as", "À vous", "FreeCell", "D♠", "R et D"].map(after), [
    "piochez.",
    "l’as",
    "à vous",
    "FreeCell",
    "D♠",
    "R et D",
  ]);
});

test("a name keeps its capital after a colon", async () => {
  await speak("fr");
  const names = ["solve.microsoft", "preset.vegas-1", "whose.pysol", "whose.ms", "game.pyramid"];
  for (const rules of names.map((key) => t(key))) {
    assert.equal(spaced(t("solve.rules", { rules })), `Règles : ${rules}`);
  }
});

test("a chance within a sentence is in words, and French needs no elision before it", async () => {
  await speak("fr");
  const said = (...chances) => {
    const [from, to] = chancesApart(...chances);
    return spaced(t("luck.mistake", { from, to, advice: "" })).match(/de .*(?=\. )/)[0];
  };
  assert.equal(said(0.996, 0.34, false), "de plus de 99 % à 34 % environ");
  assert.equal(said(0.6, 0.004, false), "de 60 % à moins de 1 %");
  assert.equal(said(0.344, 0.336, true), "de 34,4 % à 33,6 %");
  await speak("en");
  assert.deepEqual([chanceText(1, true), chanceText(1, false)], ["100%", "over 99%"]);
});

test("a score is in dollars under any rules that limit Klondike's passes", async () => {
  const under = (passes) => ({ game: "klondike", rules: { draw: 1, passes } });
  const pyramid = { game: "pyramid", rules: config.games.pyramid.presets["two-passes"] };
  const scores = () =>
    [
      scoreText(under(1), -52),
      scoreText(under(7), 5, true),
      scoreText(under(null), 1250),
      scoreText(pyramid, 5, true),
    ].map(spaced);
  await speak("en");
  assert.deepEqual(scores(), ["−$52", "+$5", "1,250", "+5"]);
  await speak("fr");
  assert.deepEqual(scores(), ["−52 $", "+5 $", "1 250", "+5"]);
});

test("advice names the card to go on, with its article", async () => {
  const { legal_moves } = await ask("moves", "position", { game: "klondike", deal: 2, moves: [] });
  const step = legal_moves.find(({ move }) => move === "7s-1");
  await speak("fr");
  assert.equal(moveText(step, "advice"), "Placez le 7 de pique sur le 8 de cœur.");
  assert.match(moveText({ ...step, onto: null }, "advice"), /dans une colonne vide/);
});

test("a hint gives no reason rather than a poor one", async () => {
  await speak("en");
  assert.equal(purposeText({ code: "thins_stock", cards: [], values: {} }), "");
});

test("Solve my deal asks about the stock only as the game has one", async () => {
  await speak("en");
  const asked = async (game) => {
    const { table } = await ask("moves", "position", { game, deal: 1, moves: [] });
    return questionWords({ topic: "dealt" }, { played: [] }, game, table.piles.stock).question;
  };
  assert.match(await asked("yukon"), /no move made\?$/);
  assert.match(await asked("spider"), /no row dealt/);
  assert.match(await asked("klondike"), /no card drawn/);
});
