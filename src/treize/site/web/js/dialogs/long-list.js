/** A list that may hold thousands, and draws them as they are asked for. */

import { button, element } from "../dom.js";
import { t } from "../i18n.js";

const AT_ONCE = 30;

/** @template Item @param {Item[]} items @param {(item: Item) => HTMLElement} rowOf */
export function longList(items, rowOf) {
  const list = element("ul", { class: "plain" });
  const draw = () => {
    const rows = items.slice(list.children.length, list.children.length + AT_ONCE).map(rowOf);
    list.append(...rows);
    more.hidden = list.children.length === items.length;
    return rows;
  };
  const more = button(t("list.more"), () => draw()[0].querySelector("button")?.focus());
  draw();
  return element("div", { class: "column" }, list, more);
}

/** A row's name, over its facts. @param {string} name @param {(string | false | null)[]} facts */
export function caption(name, facts) {
  const small = element("span", { class: "muted" }, facts.filter(Boolean).join(" · "));
  return element("span", { class: "about" }, name, small);
}
