/** Opens a dialog, and makes the parts that dialogs share. */

import { element } from "../dom.js";
import { modalChanged } from "../game/clock.js";
import { t } from "../i18n.js";
import { iconButton } from "../page/icons.js";
import { focusTable } from "../page/messages.js";

/** @import { Child } from "../dom.js" */

/** Closes whichever modal dialog is open. */
export function closeDialog() {
  const open = document.querySelector(":modal");
  if (open instanceof HTMLDialogElement) open.close();
}

/**
 * Shows a dialog with a title, a way to close it, and a body that scrolls.
 * @param {string} name @param {string} title @param {Child[]} content
 */
export function openDialog(name, title, ...content) {
  const close = iconButton("close", t("action.close"), () => dialog.close(), "quiet dialog-close");
  const dialog = element(
    "dialog",
    { "data-dialog": name, "aria-label": title },
    element("header", {}, element("h2", {}, title), close),
    // Focusable, so that a long dialog scrolls by keyboard.
    element(
      "div",
      { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title },
      ...content,
    ),
  );
  showModal(dialog);
  return dialog;
}

/** Shows it in place of any other. It leaves the page when it closes. @param {HTMLDialogElement} dialog */
export function showModal(dialog) {
  closeDialog();
  // Closed on the press, it would let a finger's click through to the table. A press that
  // began inside, as when text is selected, also ends in a click on the dialog.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => {
    if (pressedOutside && target === dialog) dialog.close();
  });
  dialog.addEventListener("close", () => {
    dialog.remove();
    modalChanged.emit();
    if (document.activeElement === document.body) focusTable();
  });
  document.body.append(dialog);
  dialog.showModal();
  modalChanged.emit();
}

/** @param {string} title @param {Child[]} content */
export function section(title, ...content) {
  return element("fieldset", {}, element("legend", {}, title), ...content);
}

/** A labelled control on one line. @param {string} label @param {HTMLElement} control @param {string} [note] */
export function row(label, control, note) {
  const words = element("span", {}, label, note && element("span", { class: "muted" }, note));
  return element("label", { class: "row" }, words, control);
}

/** @param {boolean} checked @param {(checked: boolean) => void} onChange */
export function toggle(checked, onChange) {
  const input = element("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return input;
}

/**
 * Radio buttons drawn as tiles.
 * @template Value
 * @param {string} name @param {[Value, ...Child[]][]} options each value with what its tile shows
 * @param {Value} chosen @param {(value: Value) => void} onChange
 */
export function choices(name, options, chosen, onChange, kind = "") {
  const tiles = options.map(([value, ...content]) => {
    const input = element("input", {
      type: "radio",
      name,
      value: `${value}`,
      checked: value === chosen,
    });
    input.addEventListener("change", () => onChange(value));
    return element("label", { class: "choice" }, input, ...content);
  });
  return element("div", { class: `choices ${kind}` }, ...tiles);
}
