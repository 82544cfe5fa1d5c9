/** The page's icons. */

import { button } from "../dom.js";

/** Strokes on a grid of 24. */
const ICONS = {
  daily:
    "M5 5h14a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1zM4 9.5h16M8 3v4M16 3v4M9 14.5l2 2 4-4",
  deal: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  gallery: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  lines: "M7 3v18M7 15c0-5 10-3 10-9V3",
  discard: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5",
  unfinished: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2",
  review: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21",
  "show-me": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM10 8.5v7l5.5-3.5z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  statistics: "M4 20h16M7 16v-5M12 16V5M17 16V8",
  backup: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  solve: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11.5 12.5 20 4M16.5 7.5l3 3",
  puzzle: "M4 8h4.5a2.5 2.5 0 1 1 4 0H17v4.5a2.5 2.5 0 1 1 0 4V21H4v-4.5a2.5 2.5 0 1 0 0-4z",
  guide: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
  tutorial: "m2 9 10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5",
  settings: "M4 7h9M17 7h3M15 4v6M4 17h3M11 17h9M9 14v6",
  shortcuts: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  play: "M7 4.5v15L19 12z",
  pause: "M8 5v14M16 5v14",
  step: "M5 5v14l10-7zM19 5v14",
  close: "M6 6l12 12M18 6 6 18",
  check: "m4.5 12.5 5 5 10-11",
  shuffle: "M3 7h4l10 10h4M3 17h4L17 7h4M18 4l3 3-3 3M18 14l3 3-3 3",
  level: "M5 20v-2M10 20v-6M15 20V9M20 20V4",
  goal: "M5 21V4h14l-3 4.5 3 4.5H5",
  star: "m12 3 2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7l6.2-.8z",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  "dead-end": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM7.5 12h9",
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.3v.1",
  erase: "M9 5h12v14H9l-7-7zM12 9.5l5 5M17 9.5l-5 5",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const SVG = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("class", "icon");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
  return picture;
}

/** @param {Icon} name @param {string} label @param {() => unknown} onClick @param {string} [kind] */
export function iconButton(name, label, onClick, kind = "") {
  const made = button("", onClick, `square ${kind}`);
  made.ariaLabel = made.title = label;
  made.append(icon(name));
  return made;
}
