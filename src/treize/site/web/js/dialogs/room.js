/** Storage is full: the player chooses what to give up. */

import { prepare } from "../coach/parts.js";
import { button, element } from "../dom.js";
import { t } from "../i18n.js";
import { allAside, discardAside } from "../storage/aside.js";
import { canTrim, everyGame, saveEverything, trim } from "../storage/room.js";
import { isAllSaved } from "../storage/store.js";
import { exportButton } from "./backup.js";
import { openDialog } from "./dialog.js";
import { caption } from "./long-list.js";

/** @import { Kept } from "../storage/room.js" */

/** Of each kind of game, this share is offered at a time. */
const SHARE = 1 / 10;

/** @param {Kept[]} games */
const oldest = (games) => games.slice(0, Math.ceil(games.length * SHARE));

/** @param {Kept[]} games */
function discard(games) {
  for (const { saves, record } of games) saves.discard(record);
}

/** What there is to give up, the least missed first. @param {string | undefined} onTable a game's id */
function offers(onTable) {
  const games = everyGame().filter(({ record }) => record.id !== onTable);
  const branched = games.filter(canTrim);
  const finished = oldest(games.filter(({ record }) => record.won));
  const unfinished = oldest(games.filter(({ record }) => !record.won));
  const all = [
    { name: "branches", count: branched.length, giveUp: () => branched.forEach(trim) },
    { name: "finished", count: finished.length, giveUp: () => discard(finished) },
    { name: "unfinished", count: unfinished.length, giveUp: () => discard(unfinished) },
    { name: "aside", count: Object.keys(allAside()).length, giveUp: discardAside },
  ];
  return all.filter(({ count }) => count > 0);
}

/** @param {import("../page/app.js").App} app */
export async function open(app) {
  await prepare();
  const list = element("ul", { class: "plain" });
  const status = element("p", { role: "status", tabindex: -1 });
  const draw = () => {
    const rows = offers(app.session.record?.id).map(({ name, count, giveUp }) => {
      const what = t(`room.${name}`, { count });
      const choose = button(t("saved.discard"), ({ detail }) => {
        if (detail > 1) return; // the second half of a double click would take the next lot too
        giveUp();
        saveEverything();
        draw();
        status.textContent = t(isAllSaved() ? "room.made" : "room.stillFull");
        status.focus();
      });
      choose.ariaLabel = `${choose.textContent}, ${what}`;
      return element("li", { class: "row" }, caption(what, [t(`room.${name}.note`)]), choose);
    });
    list.replaceChildren(...(rows.length > 0 ? rows : [element("li", {}, t("room.nothing"))]));
  };
  draw();
  const about = element("p", {}, t("room.about"));
  openDialog("room", t("storage.makeRoom"), about, exportButton(app), list, status);
}
