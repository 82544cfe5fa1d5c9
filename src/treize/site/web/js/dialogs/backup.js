/** Export and import. */

import { today } from "../coach/dates.js";
import { prepare } from "../coach/parts.js";
import { button, element } from "../dom.js";
import { goBackTo } from "../game/dealer.js";
import { isInProgress, isUntouched } from "../game/record.js";
import { language, preferredLanguage, t, useLanguage } from "../i18n.js";
import { report } from "../page/troubles.js";
import { BadBackup, exportText, mergeBackup, readBackup } from "../storage/backup.js";
import { isPersistent } from "../storage/persistence.js";
import { settings } from "../storage/settings.js";
import { openDialog } from "./dialog.js";

/** @import { App } from "../page/app.js" */

const DOWNLOAD_MS = 60_000;

/** @param {App} app */
export function exportButton({ session }) {
  const download = () => {
    session.saveTime();
    const href = URL.createObjectURL(new Blob([exportText()], { type: "application/json" }));
    element("a", { href, download: `treize-${today()}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  };
  return button(t("backup.export"), download, "primary");
}

/** Puts on the table what an import has made of its game, or one that came in place of an untouched deal. @param {App} app @param {boolean} gamesCame */
function showImported({ session }, gamesCame) {
  const last = session.saves.last();
  const makesWay = gamesCame && isUntouched(session.record) && last && isInProgress(last);
  return makesWay ? goBackTo(session, last) : session.catchUp();
}

/** @param {App} app */
export async function open(app) {
  const [kept] = await Promise.all([isPersistent(), prepare()]);
  const { session } = app;
  const progress = element("progress", { "aria-label": t("backup.checking"), hidden: true });
  const remedy = element("div", { class: "halves" });
  const status = element("p", { role: "status" });
  const fault = element("p", { class: "fault", role: "alert" });
  const picker = element("input", { type: "file", accept: ".json,application/json", hidden: true });

  /** @param {File} file */
  const importFile = async (file) => {
    const backup = await readBackup(file, (part) => progress.setAttribute("value", `${part}`));
    const { results, saves } = mergeBackup(backup);
    session.act(() => showImported(app, saves > 0));
    const wanted = preferredLanguage(settings.language);
    if (wanted !== language) await useLanguage(wanted);
    const imported = t("backup.imported", {
      results: t("backup.results", { count: results }),
      saves: t("backup.saves", { count: saves }),
    });
    const count = backup.damaged.length;
    status.textContent = count > 0 ? `${imported} ${t("backup.setAside", { count })}` : imported;
  };
  /** @param {File} file */
  const take = async (file) => {
    for (const part of [status, fault, remedy]) part.replaceChildren();
    progress.removeAttribute("value");
    progress.hidden = false;
    try {
      await importFile(file);
    } catch (error) {
      if (!(error instanceof BadBackup)) return report(error);
      const cause = t(`backup.trouble.${error.trouble}`, { name: file.name });
      fault.textContent = `${cause} ${t("backup.unchanged")}`;
      if (error.trouble === "unchecked") remedy.append(button(t("action.retry"), () => take(file)));
      if (error.trouble === "full")
        remedy.append(button(t("storage.makeRoom"), () => app.open("room")));
    } finally {
      progress.hidden = true;
    }
  };
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = ""; // so that the same file can be chosen again
    if (file) take(file);
  });

  openDialog(
    "backup",
    t("backup.title"),
    element("p", {}, t("backup.about")),
    element(
      "div",
      { class: "halves" },
      exportButton(app),
      button(t("backup.import"), () => picker.click()),
    ),
    element("p", { class: "muted" }, t("backup.merges")),
    element("p", { class: "muted" }, kept ? t("backup.kept") : t("backup.notKept")),
    element("div", { class: "outcome" }, picker, progress, status, fault, remedy),
  );
}
