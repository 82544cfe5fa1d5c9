/** A day's deals and challenges, each a link to its table. */

import { goalText } from "../coach/goals.js";
import { config } from "../config.js";
import { element } from "../dom.js";
import { pageAddress } from "../game/links.js";
import { t } from "../i18n.js";
import { icon } from "../page/icons.js";
import { reportUnlessRefused } from "../page/troubles.js";
import { ask } from "../service/client.js";

/** @import { Task } from "./stars.js" */

/** @type {Map<string, any>} */
const answers = new Map();

/** @param {Task} task @param {string} date @param {AbortSignal} signal @param {(answer: any) => void} show */
async function whenKnown({ game, kind }, date, signal, show) {
  const key = `${game} ${kind} ${date}`;
  if (!answers.has(key)) {
    const channel = kind === "daily" ? "moves" : "searches";
    answers.set(key, await ask(channel, kind, { game, date }, signal));
  }
  show(answers.get(key));
}

/** A level as pips and as a word. @param {string} level */
function levelMark(level) {
  const height = config.levels.indexOf(level);
  const pips = config.levels.map((_, at) => element("i", { class: at <= height && "lit" }));
  const word = element("span", {}, t(`level.${level}`));
  return [element("span", { class: "pips" }, ...pips), word];
}

/** @param {Task} task @param {string} date @param {"won" | "begun" | null} state @param {AbortSignal} signal */
export function taskItem(task, date, state, signal) {
  const { game, kind } = task;
  const src = new URL(`../../art/games/${game}.svg`, import.meta.url).href;
  const name = element("strong", {}, kind === "daily" ? t(`game.${game}`) : t("today.challenge"));
  const rules = element("span", { class: "rules" }, kind === "challenge" && t(`game.${game}`));
  const level = element("span", { class: "level" });
  const mark = element("span", { class: "mark" }, icon(state === "begun" ? "unfinished" : "star"));
  if (state) mark.append(element("span", { class: "unseen" }, t(`today.state.${state}`)));
  const link = element(
    "a",
    { class: "task surface", href: pageAddress(`${game}?${kind}=${date}`), "data-state": state },
    element("img", { src, alt: "" }),
    name,
    rules,
    level,
    mark,
  );
  link.dataset.game = game;
  link.ariaBusy = "true";
  whenKnown(task, date, signal, (answer) => {
    if (answer.level) level.replaceChildren(...levelMark(answer.level));
    const preset = t(`preset.${answer.rules}`);
    if (kind === "challenge") {
      name.textContent = goalText(game, answer);
      rules.append(" · ", element("span", {}, preset));
    } else if ("suits" in config.games[game].presets[answer.rules]) rules.append(preset);
  })
    // A search that is turned down leaves the link, and its table asks again.
    .catch(reportUnlessRefused)
    .finally(() => link.removeAttribute("aria-busy"));
  return element("li", {}, link);
}
