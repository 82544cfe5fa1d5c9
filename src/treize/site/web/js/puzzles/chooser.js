/** What to train: a game's puzzles, one of its themes, or the mistakes that are due. */

import { today } from "../coach/dates.js";
import { config, puzzleGames } from "../config.js";
import { openDialog, section } from "../dialogs/dialog.js";
import { element } from "../dom.js";
import { pageAddress } from "../game/links.js";
import { t } from "../i18n.js";
import { Training } from "../storage/training.js";
import { isSettled, ratingOf } from "./rating.js";
import { dueIn } from "./schedule.js";

/** @param {string} query @param {string} label */
const entry = (query, label) =>
  element("a", { class: "button", href: pageAddress(`puzzles?${query}`) }, label);

/** @param {string} game */
function puzzlesOf(game) {
  const tried = Training.of(game).read().puzzles.filter(isSettled);
  const count = tried.filter(({ score }) => score > 0).length;
  const record = t("puzzles.record", { rating: `${ratingOf(tried)}`, count, total: tried.length });
  const themes = config.games[game].themes.map((code) =>
    entry(`game=${game}&theme=${code}`, t(`theme.${game}.${code}.name`)),
  );
  return section(
    t(`game.${game}`),
    tried.length > 0 && element("p", { class: "muted" }, record),
    element("div", { class: "actions" }, entry(`game=${game}`, t("puzzles.anyTheme")), ...themes),
  );
}

export function openChooser() {
  const games = Object.keys(config.games);
  const due = games.flatMap((game) => {
    const count = dueIn(game, today()).length;
    const label = `${t(`game.${game}`)} · ${t("practice.due", { count })}`;
    return count > 0 ? entry(`game=${game}&mistakes`, label) : [];
  });
  openDialog(
    "chooser",
    t("puzzles.choose"),
    due.length > 0 && section(t("practice.title"), element("div", { class: "column" }, ...due)),
    ...puzzleGames().map(puzzlesOf),
    element("p", { class: "muted" }, t("puzzles.aboutRatings")),
  );
}
