/** Loads a language's sentences from their pieces, which the site would have joined. */

import { readdirSync, readFileSync } from "node:fs";
import { load } from "./browser.js";

const PACKAGE = new URL("../../src/treize/", import.meta.url);

const jsonIn = (folder, ending) =>
  readdirSync(new URL(folder, PACKAGE), { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => JSON.parse(readFileSync(new URL(folder + path, PACKAGE), "utf8")));

export async function speak(language) {
  const shared = jsonIn(`site/web/locales/${language}/`, ".json");
  const ofGames = jsonIn("games/", `words/${language}.json`).flatMap(Object.values);
  const sentences = Object.assign({}, ...shared, ...ofGames);
  const usual = fetch;
  globalThis.fetch = async () => new Response(JSON.stringify(sentences));
  await (await load("i18n")).useLanguage(language);
  globalThis.fetch = usual;
}
