/** The menu: the four games, and everything that stays off the table. */

import { config } from "../config.js";
import { button, element } from "../dom.js";
import { pageAddress } from "../game/links.js";
import { language, t } from "../i18n.js";
import { openDialog, section } from "./dialog.js";

/** @param {import("../page/app.js").App} app */
export function open(app) {
  const games = Object.keys(config.games).map((game) => {
    const current = game === config.game && "page";
    const attributes = { class: "choice", href: pageAddress(game), "aria-current": current };
    return element("a", attributes, t(`game.${game}`));
  });
  const guide = pageAddress(`guide/${language}/${config.game}`);
  openDialog(
    "menu",
    t("menu.title"),
    section(t("menu.games"), element("div", { class: "choices wide" }, ...games)),
    element(
      "div",
      { class: "choices wide" },
      button(t("deal.title"), () => app.open("deal")),
      button(t("unfinished.title"), () => app.open("unfinished")),
      element("a", { class: "button", href: guide }, t("menu.guide")),
      button(t("settings.title"), () => app.open("settings")),
      button(t("shortcuts.title"), () => app.open("shortcuts")),
    ),
  );
}
