/** The seven ways to make 13, kept in view beside or under a pyramid, with the stock's counts if wanted. */

import { byId, element } from "../dom.js";
import { t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { rankLabel } from "../words.js";

/** @param {import("../table/table.js").Table} table */
export function showPairs(table) {
  const node = byId("pairs");
  let drawn = "";
  table.drawn.on(() => {
    const box = table.layout?.aside;
    const plan = table.latest?.table;
    node.toggleAttribute("hidden", !plan?.pairs);
    if (!plan?.pairs) return;
    const spare = table.piles.flatMap(({ id, cards }) => (plan.piles[id]?.counted ? cards : []));
    const count = (/** @type {string} */ rank) => spare.filter((card) => card?.[0] === rank).length;
    const wanted = JSON.stringify([box, t("pairs.title"), settings.countStock && spare.sort()]);
    if (wanted === drawn) return;
    drawn = wanted;

    const rankNode = (/** @type {string} */ rank) =>
      element(
        "span",
        { class: "rank" },
        rankLabel(rank),
        settings.countStock && element("small", { "aria-hidden": "true" }, `${count(rank)}`),
        settings.countStock &&
          element("span", { class: "unseen" }, t("pairs.left", { count: count(rank) })),
      );
    const wayNode = (/** @type {string} */ [high, low]) =>
      element("li", {}, rankNode(high), low && "+", low && rankNode(low));
    node.replaceChildren(...plan.pairs.map(wayNode));
    node.classList.toggle("strip", !box);
    node.classList.toggle("on-the-right", !!box && box.x > table.size.width / 2);
    node.style.transform = box ? `translateX(${box.x}px)` : "";
    node.style.setProperty("--width", box ? `${box.width}px` : null);
    node.style.setProperty("--room", box ? `${box.height}px` : null);
  });
}
