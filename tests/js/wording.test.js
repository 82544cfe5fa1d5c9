import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";
import { speak } from "./speech.js";

const { percent, t } = await load("i18n");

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
