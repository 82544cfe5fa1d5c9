/** Text that cannot be read is kept under a key of its own: `KEY.aside.TIME`, and an ending. */

import { lasting } from "./shelves.js";

/**
 * "" for a newer version and ".damaged" for a whole document, which a later page may yet read;
 * ".records" for a list of documents, each of one bad record.
 * @typedef {"" | ".damaged" | ".records"} Ending
 */

const ASIDE = /^(treize\.[\w.-]+)\.aside\.\d+(|\.damaged|\.records)$/;

/** @param {string} key @returns {{from: string, ending: Ending} | null} null for any other key */
export function asideKey(key) {
  const parts = key.match(ASIDE);
  return parts && { from: parts[1], ending: /** @type {Ending} */ (parts[2]) };
}

/** Throws if there is no room. @param {string} key where it lay @param {Ending} ending @param {string} text */
export function setAside(key, ending, text) {
  if (lasting.keys(`${key}.aside.`).some((other) => lasting.get(other) === text)) return;
  let time = Date.now();
  while (lasting.get(`${key}.aside.${time}${ending}`) !== null) time++;
  lasting.set(`${key}.aside.${time}${ending}`, text);
}

/** By key. @returns {Record<string, string>} */
export function allAside() {
  const keys = lasting.keys("treize.").filter(asideKey);
  return Object.fromEntries(keys.map((key) => [key, lasting.get(key) ?? ""]));
}

export function discardAside() {
  for (const key of Object.keys(allAside())) lasting.set(key, null);
}
