/** The end of a won game. It is not modal, so Undo and the other controls stay in reach. */

import { bestOf } from "../coach/best.js";
import { streaksOf, today } from "../coach/dates.js";
import { goalText } from "../coach/goals.js";
import { helpText, parText } from "../coach/par.js";
import { icon, prepare, tiles } from "../coach/parts.js";
import { practiceOffer } from "../coach/practice-offer.js";
import { pointsText } from "../coach/score.js";
import { config } from "../config.js";
import { button, byId, element, nextTask } from "../dom.js";
import { pageAddress } from "../game/links.js";
import { isOwnWin, movesOf } from "../game/record.js";
import { languageChanged, t } from "../i18n.js";
import { levelOf } from "../page/facts.js";
import { focusTable } from "../page/messages.js";
import { sound } from "../page/sounds.js";
import { reportUnlessRefused } from "../page/troubles.js";
import { Results } from "../storage/results.js";
import { settings } from "../storage/settings.js";
import { CLIMAX_MS, celebrate } from "../table/celebration.js";
import { drawFace } from "../table/face.js";
import { clockText, rankLabel } from "../words.js";

/** @import { Challenge, GameRecord } from "../game/record.js" */
/** @import { Best } from "../storage/results.js" */
/** @import { App } from "../page/app.js" */

const FAN = ["Ts", "Jh", "Qc", "Kd", "As"];

/** @param {string} card */
function makeCard(card) {
  const face = element("span", { class: "face" });
  drawFace(face, card, rankLabel(card));
  return element("div", { class: "trophy-card" }, face);
}

function fan() {
  const cards = FAN.map(makeCard);
  for (const [index, card] of cards.entries()) card.style.setProperty("--place", `${index - 2}`);
  return element("div", { class: "fan", "aria-hidden": "true" }, ...cards);
}

/** @param {GameRecord} record */
function titleOf(record) {
  if (!isOwnWin(record)) return t("win.watched");
  return record.challenge ? t("win.goal") : t("win.title");
}

/** @param {GameRecord} record */
function dailyText({ game, daily }) {
  const { current } = streaksOf(Results.of(game).read().days, today());
  return daily && t("daily.won", { count: current });
}

function scoreName() {
  return t(config.games[config.game].betterScore === "lower" ? "score.strokes" : "stat.score");
}

/** @param {import("../dom.js").Child[]} lines */
const facts = (...lines) => element("div", { id: "win-facts" }, ...lines);

/** @param {GameRecord} record @param {Challenge} challenge @param {number | null} score */
function goalSummary(record, challenge, score) {
  /** @type {[string, string][]} */
  const scored = score === null ? [] : [[scoreName(), pointsText(score)]];
  return [
    tiles(
      ...scored,
      [t("stat.moves"), `${movesOf(record).length}`],
      [t("stat.time"), clockText(record.seconds)],
    ),
    facts(
      element("p", {}, element("strong", {}, goalText(record.game, challenge))),
      element("p", { class: "muted" }, helpText(record)),
    ),
  ];
}

/** The facts of the win. Par, the best score and the level are filled in as the solver finds them. @param {GameRecord} record @param {number | null} score @param {AbortSignal} signal */
function summary(record, score, signal) {
  const parFigure = element("span", {}, "…");
  const parLine = element("p", { class: "par-line", role: "status" }, t("par.thinking"));
  const levelLine = element("span");
  /** @param {Best | null} best */
  const scoreTiles = (best) => {
    if (score === null) return element("div", { hidden: true });
    /** @type {[string, string][]} */
    const against = best
      ? [[t(best.proven ? "best.title" : "best.foundTitle"), pointsText(best.points)]]
      : [];
    return tiles([scoreName(), pointsText(score)], ...against);
  };
  const scores = scoreTiles(null);
  const complete = async () => {
    const { par, score: best } = await bestOf(record, signal);
    parFigure.textContent = par ? `${par.proven ? "" : "≤ "}${par.moves}` : "?";
    parLine.textContent = parText(record, par);
    scores.replaceWith(scoreTiles(best));
    const level = record.layout ? null : await levelOf(record, signal);
    if (level) levelLine.textContent = ` ${t("level.was", { level: t(`level.${level}`) })}`;
  };
  // A search that the service turns down must not spoil the win.
  complete().catch(reportUnlessRefused);
  const daily = isOwnWin(record) && dailyText(record);
  return [
    tiles(
      [t("stat.moves"), `${movesOf(record).length}`],
      [t("par.title"), parFigure],
      [t("stat.time"), clockText(record.seconds)],
    ),
    scores,
    facts(
      daily && element("p", {}, element("strong", {}, daily)),
      parLine,
      element("p", { class: "muted" }, helpText(record), levelLine),
    ),
  ];
}

/** @param {App} app @param {AbortSignal} signal */
function content(app, signal) {
  const { record, position } = app.session;
  const score = settings.showScore ? position.score : null;
  /** @param {"review" | "share"} name */
  const opens = (name) => {
    const opener = button(t(`${name}.title`), () => app.open(name));
    opener.prepend(icon(name));
    return opener;
  };
  const href = pageAddress(`today?game=${record.game}`);
  const again = record.challenge
    ? element("a", { class: "button primary", href }, t("today.more"))
    : button(t("win.again"), app.commands.newGame, "primary");
  return [
    element("header", {}, fan(), element("h2", { id: "win-title" }, titleOf(record))),
    element(
      "div",
      { class: "dialog-body" },
      ...(record.challenge
        ? goalSummary(record, record.challenge, score)
        : summary(record, score, signal)),
      element("div", { class: "win-actions" }, again, opens("review"), opens("share")),
      practiceOffer(app.session, record, signal),
    ),
  ];
}

/** Settles when the celebration has been seen, or at a key or a tap. @param {AbortSignal} signal */
async function seenEnough(signal) {
  const waiting = new AbortController();
  await new Promise((resolve) => {
    const how = { capture: true, signal: waiting.signal };
    setTimeout(resolve, CLIMAX_MS);
    signal.addEventListener("abort", resolve);
    addEventListener("pointerup", resolve, how);
    addEventListener("keydown", resolve, how);
    // These keys ask for the panel, and not also for a card.
    byId("felt").addEventListener("keydown", swallowSelection, how);
  });
  await nextTask();
  waiting.abort();
}

/** @param {KeyboardEvent} event */
function swallowSelection(event) {
  if (event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  event.stopPropagation();
}

/** Whether a win is on show. */
let showing = false;

/** @param {App} app */
export async function open(app) {
  await prepare();
  const { session } = app;
  if (!session.record.won || showing) return;
  showing = true;
  const closing = new AbortController();
  const { signal } = closing;
  const names = { "aria-labelledby": "win-title", "aria-describedby": "win-facts" };
  const dialog = element("dialog", { "data-dialog": "win", tabindex: -1, ...names });
  const write = () => dialog.replaceChildren(...content(app, signal));
  write();
  sound("win");
  byId("felt").classList.add("triumph");
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const endings = [
    languageChanged.on(write),
    session.moved.on(() => closing.abort()),
    ...(isStill ? [] : [celebrate(byId("felt"), titleOf(session.record), makeCard)]),
  ];
  signal.addEventListener("abort", () => {
    if (dialog.contains(document.activeElement)) session.act(focusTable);
    for (const end of endings) end();
    dialog.remove();
    byId("felt").classList.remove("triumph");
    showing = false;
  });

  if (!isStill) await seenEnough(signal);
  if (signal.aborted) return;
  byId("felt").append(dialog);
  dialog.open = true;
  // The panel takes the focus, not "Play another": one Space too many must not end the game.
  if (!document.querySelector(":modal")) dialog.focus();
}
