/** The header and the controls: what is being played, moves, time, and the buttons. */

import { config, isEmbedded } from "../config.js";
import { byId, element, setAttribute } from "../dom.js";
import { canRedo, canUndo } from "../game/cursor.js";
import { pageAddress } from "../game/links.js";
import { movesOf } from "../game/record.js";
import { languageChanged, t } from "../i18n.js";
import { clockText, dealName, rulesName } from "../words.js";
import { showFacts } from "./facts.js";
import { showChance } from "./meter.js";
import { runTabs } from "./tabs.js";

/** @import { App } from "./app.js" */

/** @param {string} id @param {string} text */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {App} app */
function showControls({ session, commands, standIns }) {
  const record = session.record ?? session.early;
  /** @type {Record<string, unknown>} */
  const works = {
    ...commands,
    ...(record && { undo: canUndo(record), redo: canRedo(record), pause: !record.won }),
    ...standIns,
  };
  // Not `disabled`: that would drop the focus, and clicks made while a move is on its way.
  for (const name in works) setAttribute(byId(name), "aria-disabled", String(!works[name]));
}

/** @param {App} app */
export function runBar(app) {
  const { session, commands } = app;
  for (const [name, command] of Object.entries(commands)) {
    byId(name).addEventListener("click", command);
  }
  byId("menu").addEventListener("click", () => app.open("menu"));
  byId("switch").addEventListener("click", () => app.open("gallery"));
  byId("deal").addEventListener(
    "click",
    () => (session.record ?? session.early) && app.open("deal"),
  );

  if (isEmbedded) {
    document.documentElement.toggleAttribute("data-embed");
    document.head.append(element("base", { target: "_blank" })); // no link may take over the frame
  }

  showFacts(app);
  showChance(app);
  languageChanged.on(() => {
    setAttribute(byId("today"), "href", pageAddress(`today?game=${config.game}`));
    setText("game-count", t("page.games", { count: Object.keys(config.games).length }));
  });
  runTabs(session); // last, to take the room that is left

  const showTime = () => setText("time", clockText(session.clock.seconds));
  const update = () => {
    const name = t(`game.${config.game}`);
    setText("title", name);
    document.title = t("page.gameTitle", { game: name });
    const record = session.record ?? session.early;
    if (!record) return;
    const day = record.challenge ? t("deal.challenge") : record.daily && t("fact.daily");
    setText("deal-name", day || dealName(record));
    byId("deal-name").classList.toggle("numbered", !day && record.deal !== null);
    byId("deal").style.setProperty("--digits", day ? "1" : `${String(record.deal).length}`);
    setText("deal-rules", rulesName(record.game, record.rules));
    setText("moves", `${movesOf(record).length}`);
    showTime();
  };
  for (const signal of [session.amended, session.laidOut, languageChanged]) signal.on(update);
  for (const signal of [session.amended, app.standInsChanged]) signal.on(() => showControls(app));
  setInterval(showTime, 250);
  session.queue.busy.on((busy) => byId("game").toggleAttribute("data-busy", busy));
}
