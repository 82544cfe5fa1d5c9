/** Starts the "Solve my deal" page. */

import { config } from "../config.js";
import { choices, closeDialog } from "../dialogs/dialog.js";
import { button, byId, setAttribute } from "../dom.js";
import { pageAddress } from "../game/links.js";
import { sentence, t, usePart } from "../i18n.js";
import { preparePage } from "../page/appearance.js";
import { closeButton, hideNotice, showNotice } from "../page/messages.js";
import { report } from "../page/troubles.js";
import { ask, loading, Refused } from "../service/client.js";
import { emptyTable, lastGame } from "../storage/draft.js";
import { RANKS, rulesName } from "../words.js";
import { packOf } from "./cells.js";
import { DealForm } from "./deal-form.js";
import { Desk, tell } from "./desk.js";
import { readingFault } from "./faults.js";
import { goalText, openGoal } from "./goal.js";
import { MomentForm } from "./moment-form.js";
import { openPaste } from "./paste.js";
import { showAnswer } from "./reveal.js";
import { openRules, recallWhere, setWhere, wheresFor } from "./rules.js";
import { linkedTable } from "./share.js";
import { Worksheet } from "./worksheet.js";

/** @import { Draft } from "../storage/draft.js" */

/** @type {Worksheet} */
let sheet;
/** @type {Desk} */
let desk;
/** What the desk was made for, or is being made for. */
let shape = "";
/** @type {Promise<unknown>} */
let settingUp = Promise.resolve();

const isStrokes = () => Boolean(desk.entry.form.dealt.table.strokes);

async function setUp() {
  const [wanted, { game, draft }] = [shape, sheet];
  const { rules } = draft;
  // Which cards there are may depend on the rules. In order of rank, any Aces set apart come first.
  const pack = packOf(await ask("moves", "position", { game, rules, deal: 1 }));
  pack.sort((a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]));
  const dealt = await ask("moves", "position", { game, rules, deck: pack.join(" ") });
  if (wanted !== shape) return;
  desk = new Desk(sheet, draft.midGame ? new MomentForm(dealt) : new DealForm(dealt));
  showSetup();
}

function update() {
  const { game, draft, suits } = sheet;
  const wanted = JSON.stringify([game, draft.rules, draft.midGame, suits]);
  hideNotice("replaced");
  if (wanted === shape) {
    settingUp.then(showSetup);
    if (desk?.entry.sheet === sheet && desk.entry.form instanceof MomentForm === draft.midGame)
      desk.show();
    return;
  }
  shape = wanted;
  settingUp = setUp().catch(report);
}

function showSetup() {
  const { game, draft, facts } = sheet;
  const rules = draft.where === "microsoft" ? t("solve.microsoft") : rulesName(game, draft.rules);
  const named =
    facts.microsoft.length > 1 && draft.where === "microsoft"
      ? rulesName(game, draft.rules)
      : rules;
  byId("rules").textContent = t("solve.rules", { rules: named });
  byId("goal").textContent = t("solve.goalIs", { goal: goalText(draft, isStrokes()) });
  byId("goal").hidden = facts.measures.length === 1;
  byId("suits").hidden = facts.needsSuits;
  byId("paste").textContent = facts.needsSuits ? t("solve.pasteLong") : t("solve.pasteShort");
  setAttribute(byId("suits"), "aria-pressed", String(draft.suits));
  setAttribute(byId("mid-game"), "aria-pressed", String(draft.midGame));
  setAttribute(byId("back"), "href", pageAddress(game));
  byId("restarted").hidden = draft.played.length === 0;
  byId("where").hidden = draft.where !== null;
  byId("solver").dataset.game = game;
}

/** @param {string} game */
function chooseGame(game) {
  sheet = new Worksheet(game);
  recallWhere(sheet);
  sheet.changed.on(update);
  sheet.amend({});
  const answers = wheresFor(sheet).map((where) =>
    button(t(`solve.where.${where}`), () => setWhere(sheet, where) || openRules(sheet)),
  );
  byId("wheres").replaceChildren(...answers);
  return settingUp;
}

/** Puts another table in place of the one entered. @param {Partial<Draft>} table @param {string} told */
async function replace(table, told) {
  const hadCards = desk.entry.placed.length > 0;
  sheet.change(table);
  sheet.cursor = "";
  await settingUp;
  desk.show();
  closeDialog();
  tell(told);
  const undo = button(t("control.undo"), () => sheet.undo());
  if (hadCards) showNotice("replaced", [t("solve.replaced")], [undo, closeButton("replaced")]);
  if (desk.isReady) byId("solve").focus();
}

function clear() {
  const { cards, piles, notes, played } = emptyTable(sheet.game);
  return replace(
    sheet.draft.midGame ? { piles, notes, played } : { cards, played },
    t("solve.cleared"),
  );
}

/** @param {unknown} error */
function refuse(error) {
  if (error instanceof Refused) tell(readingFault(sheet.game, error.fault), { isFault: true });
  else report(error);
}

async function solve() {
  await settingUp;
  if (desk.isReady) await showAnswer(desk.entry).catch(refuse);
  else desk.pointToGap();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  const isTyping = target instanceof HTMLInputElement && target.type === "number";
  if (isTyping || event.altKey || document.querySelector(":modal")) return;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z") return;
    sheet.undo();
  } else if (key === "Enter" && document.activeElement?.matches(".place")) {
    if (byId("next-pile").hidden) solve();
    else desk.entry.nextPile();
  } else if (!desk.press(key)) return;
  event.preventDefault();
}

async function start() {
  await preparePage();
  await Promise.all(["dialogs", "solve"].map(usePart));
  for (const node of document.querySelectorAll("[data-words]")) {
    node.textContent = sentence(node.getAttribute("data-words") ?? "");
  }
  document.title = t("page.title", { game: t("solve.title") });
  const linked = new URLSearchParams(location.search).get("game") ?? "";
  const game = Object.hasOwn(config.games, linked) ? linked : lastGame();
  await chooseGame(game);

  /** @type {[string, string][]} */
  const games = Object.keys(config.games).map((name) => [name, t(`game.${name}`)]);
  byId("games").append(choices("game", games, game, chooseGame, "line"));
  const commands = {
    rules: () => openRules(sheet),
    goal: () => openGoal(sheet, isStrokes()),
    paste: () => openPaste(sheet, replace),
    suits: () => sheet.change({ suits: !sheet.draft.suits }),
    "mid-game": () => sheet.change({ midGame: !sheet.draft.midGame, played: [] }),
    "next-pile": () => desk.entry.nextPile(),
    restarted: () => sheet.change({ played: [] }),
    clear,
    solve,
  };
  for (const [id, command] of Object.entries(commands)) byId(id).addEventListener("click", command);
  addEventListener("keydown", onKey);
  await linkedTable(sheet).then((link) => link && replace(link.table, link.told), refuse);
  byId("loading").remove();
  byId("solver").removeAttribute("data-busy");
  byId("games").querySelector(":checked")?.scrollIntoView({ block: "nearest", inline: "center" });
}

loading.on((part) => byId("progress").setAttribute("value", `${part}`));
start().catch(report);
