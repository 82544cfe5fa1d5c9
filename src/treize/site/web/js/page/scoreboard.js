/** The figures that only some games add to the scoreboard. */

import { byId, element } from "../dom.js";

/**
 * @typedef {object} Figure
 * @property {string} label of nine letters at most, for a phone
 * @property {string} value of seven at most
 * @property {string} [title] the whole of what it means, for a pointer and a screen reader
 * @property {number} [share] from 0 to 1, drawn as a bar under it
 */

/** Shows or updates `#NAME-stat`, after the other figures. @param {string} name @param {Figure | null} figure null takes it away */
export function showFigure(name, figure) {
  const earlier = document.getElementById(`${name}-stat`);
  if (!figure) return earlier?.remove();
  const { label, value, title, share } = figure;
  const meaning = title && element("span", { class: "unseen" }, ` (${title})`);
  const stat = element(
    "div",
    { id: `${name}-stat`, title, class: share !== undefined && "gauge" },
    element("dt", {}, label, meaning),
    element("dd", { id: name }, value),
  );
  stat.style.setProperty("--share", `${Math.min(1, Math.max(0, share ?? 0))}`);
  if (!earlier) byId("scoreboard").append(stat);
  else if (!earlier.isEqualNode(stat)) earlier.replaceWith(stat);
}
