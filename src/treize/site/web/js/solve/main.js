/** Starts the "Solve my deal" page. */

import { config, needed } from "../config.js";
import { closeDialog } from "../dialogs/dialog.js";
import { button, byId, setAttribute } from "../dom.js";
import { pageAddress } from "../game/links.js";
import { sentence, t, usePart } from "../i18n.js";
import { preparePage } from "../page/appearance.js";
import { digitOf } from "../page/keys.js";
import { closeButton, hideNotice, showNotice } from "../page/messages.js";
import { report } from "../page/troubles.js";
import { loading, Refused } from "../service/client.js";
import { emptyTable, lastGame } from "../storage/draft.js";
import { rulesName } from "../words.js";
import { stayAwake } from "./awake.js";
import { Desk, tell } from "./desk.js";
import { readingFault } from "./faults.js";
import { openGames } from "./games.js";
import { openGoal } from "./goal.js";
import { goalText } from "./goal-words.js";
import { flowFor } from "./opening.js";
import { Panel } from "./panel.js";
import { openPaste } from "./paste.js";
import { openRules, recallWhere, setWhere, wheresFor } from "./rules.js";
import { linkedTable } from "./share.js";
import { tableFrom } from "./tables.js";
import { Worksheet } from "./worksheet.js";

/** @import { Draft } from "../storage/draft.js" */

/** @type {Worksheet} */
let sheet;
/** @type {import("./flow.js").Flow} */
let flow;
/** @type {Desk} */
let desk;
/** @type {Panel} */
let panel;
/** What the desk was made for, or is being made for. */
let shape = "";
/** @type {Promise<unknown>} */
let settingUp = Promise.resolve();

const isAnswering = () => sheet.draft.stage === "answers";
const keepAwake = stayAwake(() => sheet?.draft.stage === "answers");

async function setUp() {
  const wanted = shape;
  flow?.end();
  const made = await flowFor(sheet);
  if (wanted !== shape) return;
  [flow, desk, panel] = [made, new Desk(made.entry), new Panel(made)];
  flow.changed.on(show);
  show();
  flow.update().catch(report);
}

function update() {
  const wanted = JSON.stringify([sheet.game, sheet.draft.rules, sheet.suits]);
  hideNotice("replaced");
  if (wanted !== shape) {
    shape = wanted;
    settingUp = setUp().catch(report);
  } else if (flow?.sheet === sheet) {
    flow.fault = "";
    if (byId("solver").dataset.stage !== sheet.draft.stage && !flow.isBusy)
      queueMicrotask(() => flow.isBusy || flow.update().catch(report));
    else if (!isAnswering()) show();
  }
}

/** Back leads from the answers to the cards, and only then off the page. */
function followInHistory() {
  const isThere = history.state === "answers";
  if (isAnswering() && !isThere) history.pushState("answers", "");
  else if (!isAnswering() && isThere) history.back();
}

function show() {
  const { game, draft, facts } = sheet;
  const isTheirs = draft.where === "microsoft" && facts.microsoft.length === 1;
  const rules = isTheirs ? t("solve.microsoft") : rulesName(game, draft.rules);
  const [solver, wasAt] = [byId("solver"), byId("solver").dataset.stage];
  byId("games").textContent = t("solve.game", { game: t(`game.${game}`) });
  byId("rules").textContent = t("solve.rules", { rules });
  byId("goal").textContent = t("solve.goalIs", { goal: goalText(sheet, draft) });
  byId("goal").hidden = facts.measures.length === 1;
  byId("suits").hidden = facts.needsSuits;
  byId("paste").textContent = facts.needsSuits ? t("solve.pasteLong") : t("solve.pasteShort");
  byId("earlier").hidden = draft.earlier.length === 0;
  setAttribute(byId("suits"), "aria-pressed", String(draft.suits));
  setAttribute(byId("back"), "href", pageAddress(game));
  solver.toggleAttribute("data-unplaced", draft.where === null);
  Object.assign(solver.dataset, { game, stage: draft.stage });
  byId("board").inert = isAnswering();
  // With nothing in it to focus, it must still scroll by keyboard.
  setAttribute(byId("sheet"), "tabindex", isAnswering() ? 0 : null);
  desk.show();
  desk.board.point(flow.screen?.pile ?? null);
  panel.show();
  if (flow.fault) tell(flow.fault, { isFault: true });
  if (wasAt === draft.stage) return;
  followInHistory();
  keepAwake();
  if (wasAt && !isAnswering()) desk.focus();
}

/** @param {string} game */
function chooseGame(game) {
  sheet = new Worksheet(game);
  recallWhere(sheet);
  sheet.changed.on(update);
  sheet.amend(flow ? { stage: "cards" } : {});
  const answers = wheresFor(sheet).map((where) =>
    button(t(`solve.where.${where}`), () =>
      setWhere(sheet, where) ? desk.focus() : openRules(sheet),
    ),
  );
  byId("wheres").replaceChildren(...answers);
  return settingUp;
}

/** Puts another table in place of the one entered. @param {Partial<Draft>} table @param {string} told */
async function replace(table, told) {
  const hadCards = flow.entry.placed.length > 0;
  sheet.change({ ...emptyTable(), restarts: null, ...table });
  await settingUp;
  await flow.update();
  closeDialog();
  tell(told);
  const undo = button(t("control.undo"), () => sheet.undo());
  if (hadCards) showNotice("replaced", [t("solve.replaced")], [undo, closeButton("replaced")]);
  if (flow.entry.isReady) byId("solve").focus();
}

function openEarlier() {
  const [table, ...earlier] = sheet.draft.earlier;
  return replace({ ...tableFrom(table, flow.entry.form.dealt), earlier }, t("solve.replaced"));
}

/** @param {unknown} error */
function refuse(error) {
  if (error instanceof Refused) showNotice("fault", [readingFault(sheet.game, error.fault)]);
  else report(error);
}

async function solve() {
  await settingUp;
  if (flow.entry.isReady) await flow.turnTo("answers").catch(report);
  else desk.goOn();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isTyping = event.target instanceof HTMLInputElement;
  if (isTyping || event.altKey || document.querySelector(":modal")) return;
  const key = digitOf(event) || event.key;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z") return;
    flow.undo().catch(report);
  } else if (isAnswering()) {
    if (key === "Escape") flow.turnTo("cards");
    else if (!panel.press(key, event.repeat)) return;
  } else if (sheet.draft.where === null) return;
  else if (key === "Enter" && document.activeElement?.matches(".place, body")) solve();
  else if (!desk.press(key)) return;
  event.preventDefault();
}

async function start() {
  await preparePage();
  await needed(Promise.all(["dialogs", "solve"].map(usePart)));
  for (const node of document.querySelectorAll("[data-words]")) {
    node.textContent = sentence(node.getAttribute("data-words") ?? "");
  }
  document.title = t("page.title", { game: t("solve.title") });
  const linked = new URLSearchParams(location.search).get("game") ?? "";
  const game = Object.hasOwn(config.games, linked) ? linked : lastGame();
  await chooseGame(game);

  const commands = {
    games: () => openGames(sheet.game, chooseGame),
    rules: () => openRules(sheet),
    goal: () => openGoal(sheet),
    paste: () => openPaste(sheet, replace),
    suits: () => sheet.amend({ suits: !sheet.draft.suits }),
    clear: () => replace({}, t("solve.cleared")),
    earlier: openEarlier,
    solve,
    correct: () => flow.turnTo("cards"),
    "take-back": () => flow.undo().catch(report),
    switch: () => flow.allowRestarts(!sheet.draft.restarts).catch(report),
    restarted: () => flow.startAgain().catch(report),
  };
  for (const [id, command] of Object.entries(commands)) byId(id).addEventListener("click", command);
  byId("back").addEventListener("click", (event) => {
    if (!isAnswering()) return;
    event.preventDefault();
    flow.turnTo("cards");
  });
  addEventListener("keydown", onKey);
  addEventListener("popstate", ({ state }) => {
    if ((state === "answers") !== isAnswering()) flow.turnTo(state ?? "cards").catch(report);
  });
  await linkedTable(sheet).then((link) => link && replace(link.table, link.told), refuse);
  byId("loading").remove();
  byId("solver").removeAttribute("data-busy");
}

loading.on((part) => byId("progress").setAttribute("value", `${part}`));
start().catch(report);
