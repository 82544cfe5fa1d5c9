/** The list of keys. */

import { element } from "../dom.js";
import { t } from "../i18n.js";
import { rankLabel } from "../words.js";
import { openDialog } from "./dialog.js";

export function open() {
  const keys = [
    [t("shortcut.move"), "←", "↑", "↓", "→"],
    [t("shortcut.select"), t("key.enter"), t("key.space")],
    [t("shortcut.clear"), t("key.escape")],
    [t("shortcut.rank"), rankLabel("A"), "2–9", "0", ...[..."JQK"].map(rankLabel)],
    [t("shortcut.draw"), "S"],
    [t("control.undo"), "U"],
    [t("control.redo"), "Y"],
    [t("control.hint"), "H"],
    [t("control.pause"), "B"],
    [t("shortcut.step"), "←", "→"],
    [t("shortcut.read"), "P"],
    [t("shortcut.list"), "?"],
  ];
  const rows = keys.map(([meaning, ...caps]) =>
    element(
      "div",
      { class: "row" },
      element("dt", {}, meaning),
      element("dd", { class: "keys" }, ...caps.map((cap) => element("kbd", {}, cap))),
    ),
  );
  openDialog("shortcuts", t("shortcuts.title"), element("dl", { class: "plain" }, ...rows));
}
