/** The page's voice: a passing line, words for screen readers, and notices that stay. */

import { byId, element, setAttribute, sizeObserver } from "../dom.js";
import { languageChanged, t } from "../i18n.js";
import { icon, iconButton } from "./icons.js";

const READING_MS = { least: 3000, perLetter: 70 };
const NOTICEABLE_MS = 400;
const ANNOUNCEMENTS_KEPT = 6;
/**
 * One notice shows at a time: the first by this order, and among equals the latest. Each has a sign.
 * @type {[string, import("./icons.js").Icon][]}
 */
const KINDS = [
  ["offline", "warning"],
  ["stalled", "warning"],
  ["fault", "warning"],
  ["storage", "warning"],
  ["starting", "unfinished"],
  ["any other", "show-me"],
  ["unproven", "hint"],
  ["tutorial", "tutorial"],
  ["dead-end", "dead-end"],
  ["challenge", "goal"],
  ["link", "unfinished"],
  ["welcome", "tutorial"],
];

/** A function is called again when the language changes. @template Item @typedef {Item[] | (() => Item[])} Worded */
/** @typedef {{node: HTMLElement, words: HTMLElement, reword: () => void}} Notice */

/** @type {Map<string, Notice>} */
const notices = new Map();
/** The line that shows. */
let said = "";
let announced = "";
let fading = 0;

/** Shows a line beside the table. One that stays is advice. @param {string} text @param {{stays?: boolean}} [how] */
export function say(text, { stays = false } = {}) {
  clearTimeout(fading);
  if (!text && !said) return;
  said = text;
  const line = element("span", {}, stays && icon("hint"), text);
  line.addEventListener("click", () => say(""));
  byId("message").replaceChildren(...(text ? [line] : []));
  arrange();
  if (text && !stays) {
    fading = setTimeout(() => say(""), READING_MS.least + READING_MS.perLetter * text.length);
  }
}

/** Shows a line if the work takes long enough to notice. @template Result @param {string} text @param {Promise<Result>} work */
export async function whileSaying(text, work) {
  const waiting = setTimeout(() => say(text, { stays: true }), NOTICEABLE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(waiting);
    if (said === text) say("");
  }
}

/** Says something to screen readers alone. @param {string} text */
export function announce(text) {
  const log = byId("announcements");
  log.append(element("p", {}, text));
  if (log.children.length > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/** @param {string} name @returns {number} its kind's place */
function urgency(name) {
  const place = KINDS.findIndex(([start]) => name.startsWith(start));
  return place < 0 ? urgency("any other") : place;
}

/** @returns {Notice | undefined} */
function foremost() {
  return [...notices].reverse().sort(([a], [b]) => urgency(a) - urgency(b))[0]?.[1];
}

/** The dock has room for one thing: a line takes the whole place of a notice, buttons and all. */
function arrange() {
  const dock = document.getElementById("dock");
  const speaks = said && !notices.has("offline") && !notices.has("stalled"); // all play waits on these
  const shown = dock && speaks ? undefined : foremost();
  for (const { node } of notices.values()) {
    if (node !== shown?.node && node.contains(document.activeElement)) focusTable();
    node.hidden = node !== shown?.node;
  }
  if (dock) setAttribute(dock, "data-says", shown ? "notice" : said ? "message" : null);
  const text = foremost()?.words.textContent ?? "";
  if (text && text !== announced) announce(text);
  announced = text;
}

/** Words that outgrow their room scroll, and must then be in the keyboard's reach. */
const overflows = sizeObserver((entries) => {
  for (const { target } of entries) {
    const scrolls = target.clientHeight > 1 && target.scrollHeight > target.clientHeight + 1;
    setAttribute(target, "tabindex", scrolls ? 0 : null);
  }
});

/**
 * Shows a notice beside the table, which stays playable. It replaces an earlier one of its name.
 * @param {string} name @param {Worded<Node | string>} text @param {Worded<HTMLElement>} [buttons]
 */
export function showNotice(name, text, buttons = () => [closeButton(name)]) {
  const words = element("p", {}, ...(Array.isArray(text) ? text : text()));
  const actions = Array.isArray(buttons) ? buttons : buttons();
  const [, sign] = KINDS[urgency(name)];
  const node = element(
    "div",
    { class: "notice", "data-notice": name, "data-sign": sign },
    icon(sign),
    words,
    actions.length > 0 && element("div", { class: "actions" }, ...actions),
  );
  const earlier = notices.get(name);
  if (earlier && earlier.node.textContent === node.textContent) return;
  remove(name);
  const reword = () => Array.isArray(text) || showNotice(name, text, buttons);
  notices.set(name, { node, words, reword });
  byId("notices").append(node);
  overflows.observe(words);
  const isOldNews = earlier && name === "dead-end"; // its details arrive late
  if (foremost()?.node === node && !isOldNews) say("");
  arrange();
}

/** @param {string} name */
function remove(name) {
  const notice = notices.get(name);
  if (!notice) return;
  if (notice.node.contains(document.activeElement)) focusTable();
  overflows.unobserve(notice.words);
  notice.node.remove();
  notices.delete(name);
}

/** @param {string} name */
export function hideNotice(name) {
  if (!notices.has(name)) return;
  remove(name);
  arrange();
}

/** @param {string} name */
export function closeButton(name) {
  return iconButton("close", t("action.close"), () => hideNotice(name), "quiet");
}

/** For when the element that had the focus goes away. */
export function focusTable() {
  const stop = document.querySelector("#table [tabindex='0']");
  if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
}

languageChanged.on(() => {
  say("");
  for (const { reword } of [...notices.values()]) reword();
});
