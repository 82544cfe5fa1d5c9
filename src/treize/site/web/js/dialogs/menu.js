/** The menu: the recent games, and everything that stays off the table. */

import { today } from "../coach/dates.js";
import { icon, prepare } from "../coach/parts.js";
import { config, isEmbedded } from "../config.js";
import { button, element } from "../dom.js";
import { guidePath, pageAddress, puzzlesPath } from "../game/links.js";
import { language, t } from "../i18n.js";
import { dueIn } from "../puzzles/schedule.js";
import { inOrder, nearestGames } from "../storage/recent.js";
import { openDialog, section } from "./dialog.js";

/** @import { Icon } from "../page/icons.js" */

const MOST_GAMES = 4;

/** @param {string} title @param {import("../dom.js").Child[]} entries */
function group(title, ...entries) {
  return section(title, element("div", { class: "entries" }, ...entries));
}

/** @param {import("../page/app.js").App} app */
export async function open(app) {
  await prepare();
  const { hasLesson } = config.games[config.game];
  const hasSite = !isEmbedded;
  const due = dueIn(config.game, today()).length;
  const guide = guidePath(config.game, language);
  const games = inOrder(nearestGames().slice(0, MOST_GAMES)).map((game) => {
    const current = game === config.game && "page";
    const attributes = { href: pageAddress(game), "aria-current": current };
    const src = new URL(`../../art/games/${game}.svg`, import.meta.url).href;
    return element("a", attributes, element("img", { src, alt: "" }), t(`game.${game}`));
  });
  /** @param {string} name of a module of dialogs/ @param {string} label */
  const opens = (name, label, picture = /** @type {Icon} */ (name)) => {
    const entry = button(label, () => app.open(name));
    entry.dataset.entry = name;
    entry.prepend(icon(picture));
    return entry;
  };
  /** @param {Icon} name @param {string} label @param {string} path */
  const leadsTo = (name, label, path) =>
    element("a", { class: "button", href: pageAddress(path) }, icon(name), label);

  openDialog(
    "menu",
    t("menu.title"),
    hasSite &&
      element(
        "nav",
        { "aria-label": t("menu.games") },
        ...games,
        opens("gallery", t("menu.allGames")),
      ),
    hasSite &&
      due > 0 &&
      leadsTo("review", t("practice.due", { count: due }), `puzzles?game=${config.game}&mistakes`),
    group(
      t("menu.play"),
      hasSite && leadsTo("daily", t("today.title"), `today?game=${config.game}`),
      opens("deal", t("deal.title")),
      opens("saved", t("saved.title"), "unfinished"),
    ),
    group(
      t("menu.thisGame"),
      opens("review", t("review.title")),
      opens("show-me", t("show.title")),
      opens("lines", t("lines.title")),
      opens("share", t("share.title")),
    ),
    group(
      t("menu.learn"),
      guide && leadsTo("guide", t("menu.guide"), guide),
      hasLesson && opens("tutorial", t("menu.lesson")),
      hasSite && leadsTo("puzzle", t("puzzles.title"), puzzlesPath(config.game)),
      hasSite && leadsTo("solve", t("solve.title"), `solve?game=${config.game}`),
    ),
    group(
      t("menu.yours"),
      opens("statistics", t("statistics.title")),
      opens("settings", t("settings.title")),
      opens("shortcuts", t("shortcuts.title")),
      opens("backup", t("backup.title")),
    ),
  );
}
