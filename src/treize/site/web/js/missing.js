/** The page for a wrong address: it keeps to the reader's language. */

import { preferredLanguage } from "./i18n.js";
import { loadSettings, settings } from "./storage/settings.js";

loadSettings();
const sections = [...document.querySelectorAll("section")];
const inPath = sections.find(({ lang }) => location.pathname.includes(`/${lang}/`));
const language = preferredLanguage(inPath?.lang ?? settings.language);
const root = document.documentElement;
root.lang = language;
root.dataset.theme = settings.theme;
for (const section of sections) {
  section.hidden = section.lang !== language;
  if (!section.hidden) document.title = `${section.querySelector("h2")?.textContent} · Treize`;
}
// `lang` must not override the player's own choice.
if (settings.language) for (const link of document.links) link.search = "";
