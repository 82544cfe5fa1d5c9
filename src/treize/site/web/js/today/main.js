/** Starts the Today page: a day's deals and challenges, and the record of days. */

import { streaksOf, today } from "../coach/dates.js";
import { tiles } from "../coach/parts.js";
import { config, needed } from "../config.js";
import { byId, element, setAttribute } from "../dom.js";
import { pageAddress } from "../game/links.js";
import { isDate } from "../game/record.js";
import { dateText, language, t, usePart } from "../i18n.js";
import { preparePage } from "../page/appearance.js";
import { icon } from "../page/icons.js";
import { monthBadge, shelf } from "./badges.js";
import { starsByGame } from "./by-game.js";
import { calendar } from "./calendar.js";
import { Stars, tasksOn } from "./stars.js";
import { taskItem } from "./tasks.js";
import { exerciseItem, exercisesOn } from "./training.js";

const asked = (/** @type {string} */ name) => new URLSearchParams(location.search).get(name) ?? "";

/** The day that the address names, if it has come. */
const chosenDay = () =>
  isDate(asked("date")) && asked("date") < today() ? asked("date") : today();

/** Ends the questions about a day when another is chosen. */
let showing = new AbortController();

/** @param {Stars} stars @param {string} date */
function showDay(stars, date) {
  showing.abort();
  showing = new AbortController();
  const isToday = date === today();
  const heading = isToday ? t("today.title") : dateText(date, { day: "numeric", month: "long" });
  document.title = `${heading} · Treize`;
  byId("heading").textContent = heading;
  byId("date").textContent = isToday
    ? dateText(date, { weekday: "long", day: "numeric", month: "long" })
    : `${dateText(date, { weekday: "long" })} · ${date.slice(0, 4)}`;
  const [count, tasks] = [stars.on(date), tasksOn(date)];
  byId("stars").classList.toggle("some", count > 0);
  byId("stars").replaceChildren(
    icon("star"),
    element("span", { "aria-hidden": "true" }, `${count}/${tasks.length}`),
    element("span", { class: "unseen" }, t("today.starsOf", { count, total: tasks.length })),
  );
  const items = (/** @type {string} */ kind) =>
    tasks
      .filter((task) => task.kind === kind)
      .map((task) => taskItem(task, date, stars.stateOf(task, date), showing.signal));
  byId("deals").replaceChildren(...items("daily"));
  byId("challenges").replaceChildren(...items("challenge"));
  byId("training").replaceChildren(...exercisesOn(date).map(exerciseItem));
}

/** @param {Stars} stars @param {string} date */
function choose(stars, date) {
  const address = new URL(location.href);
  if (date === today()) address.searchParams.delete("date");
  else address.searchParams.set("date", date);
  history.replaceState(null, "", address);
  showDay(stars, date);
  byId("heading").focus({ preventScroll: true });
  scrollTo({ top: 0 });
}

/** @param {Stars} stars */
function showRecord(stars) {
  const { current, best } = streaksOf(stars.days, today());
  // On a phone the record is a long way down.
  byId("streak").textContent = current > 0 ? t("star.streak", { count: current }) : "";
  byId("streaks").replaceChildren(
    tiles(
      [t("streak.current"), `${current}`],
      [t("streak.best"), `${best}`],
      [t("today.allStars"), stars.total.toLocaleString(language)],
    ),
  );
  const month = calendar({
    chosen: chosenDay(),
    markOf(date) {
      const [count, total] = [stars.on(date), tasksOn(date).length];
      const isBegun = stars.isBegun(date);
      const facts = [
        count > 0 && t("today.starsOf", { count, total }),
        isBegun && t("today.state.begun"),
      ];
      const kind = count === total ? "won" : count > 0 ? "partly" : isBegun ? "begun" : "";
      return { kind, label: facts.filter(Boolean).join(", "), share: count / total };
    },
    onChoose: (date) => choose(stars, date),
    onMonth: (date) => byId("badge").replaceChildren(...monthBadge(stars, date)),
  });
  byId("calendar").replaceChildren(month.node);
  byId("shelf").replaceChildren(...shelf(stars, month.moveTo));
  byId("shelf").hidden = byId("shelf").children.length === 0;
  byId("by-game").replaceChildren(...starsByGame(stars));
  byId("by-game").hidden = stars.total === 0;
}

/** What was last drawn, so that a look at another tab does not move the focus or the month. */
let shown = "";

function refresh() {
  const stars = new Stars();
  const states = tasksOn(chosenDay()).map((task) => stars.stateOf(task, chosenDay()));
  const now = `${[today(), stars.total, states, JSON.stringify(exercisesOn(chosenDay()))]}`;
  if (now === shown) return;
  shown = now;
  showDay(stars, chosenDay());
  showRecord(stars);
}

await preparePage();
await needed(usePart("dialogs"));
const game = Object.hasOwn(config.games, asked("game")) ? asked("game") : config.game;
setAttribute(byId("back"), "href", pageAddress(game));
refresh();
byId("agenda").removeAttribute("data-busy");
// A game may have been won in another tab or before Back, and midnight may have passed.
for (const event of ["pageshow", "storage", "focus"]) addEventListener(event, refresh);
document.addEventListener("visibilitychange", refresh);
