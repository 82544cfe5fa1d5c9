/** What the coach's dialogs share. Their words and styles load with the first that opens. */

import { element } from "../dom.js";
import { usePart } from "../i18n.js";

export { icon, iconButton } from "../page/icons.js";

/** @type {Promise<unknown> | undefined} */
let styled;

function loadStyles() {
  const href = new URL("../../css/coach.css", import.meta.url).href;
  const link = document.head.appendChild(element("link", { rel: "stylesheet", href }));
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      styled = undefined;
      link.remove();
      reject(new Error(`${href} did not load`));
    };
  });
}

export function prepare() {
  styled ??= loadStyles();
  return Promise.all([styled, usePart("dialogs")]);
}

/** Large figures over their names. @param {[string, string | Node][]} figures */
export function tiles(...figures) {
  const tile = (/** @type {[string, string | Node]} */ [name, value]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, value));
  return element("dl", { class: "tiles" }, ...figures.map(tile));
}

/** A signal that ends a dialog's questions to the service when it closes. @param {HTMLDialogElement} dialog */
export function whileOpen(dialog) {
  const closing = new AbortController();
  dialog.addEventListener("close", () => closing.abort());
  return closing.signal;
}
