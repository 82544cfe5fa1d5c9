/** The numbers of a game in progress: the stock's size, the passes left, the score and the streak. */

import { button, element } from "../dom.js";
import { t } from "../i18n.js";

/** @import { Entry } from "./entry.js" */

export class Notes {
  /** For under the stock. */
  node = element("div", { class: "notes surface" });
  /** @type {(() => void)[]} */
  #updates = [];

  /** @param {Entry} entry of a game that has a stock */
  constructor(entry) {
    const { sheet, form } = entry;
    const stock = () => entry.cells.stock.length;
    const most = form.piles.find(({ kind }) => kind === "stock")?.cards.length ?? 0;
    this.#add("stock", { min: 0, max: most }, stock, (length) =>
      entry.resize("stock", Math.max(0, Math.min(length ?? 0, most))),
    );
    const passes = form.dealt.passes_left ?? 0;
    for (const name of [...(passes > 1 ? ["passes"] : []), ...sheet.facts.notes]) {
      const limits = name === "passes" ? { min: 1, max: passes, placeholder: passes } : {};
      this.#add(
        name,
        limits,
        () => sheet.draft.notes[name],
        (value) => {
          const { [name]: _, ...others } = sheet.draft.notes;
          sheet.change({ notes: value === null ? others : { ...others, [name]: value } });
        },
      );
    }
    // Where no card leaves the table, those that are nowhere else are in the stock.
    if (form.piles.some(({ kind }) => kind === "foundation")) {
      const absent = () => entry.pack.length - entry.placed.length - entry.unknown.length;
      const fill = () => entry.resize("stock", Math.max(0, Math.min(stock() + absent(), most)));
      this.node.prepend(button(t("solve.restInStock"), fill));
    }
  }

  show() {
    for (const update of this.#updates) update();
  }

  /** @param {string} name @param {Record<string, number | undefined>} limits @param {() => number | undefined} read @param {(value: number | null) => void} write */
  #add(name, limits, read, write) {
    const input = element("input", { type: "number", name, step: 1, ...limits });
    input.addEventListener("change", () => {
      const value = Math.round(input.valueAsNumber);
      write(Number.isSafeInteger(value) ? value : null);
    });
    this.#updates.push(() => {
      input.value = `${read() ?? ""}`;
    });
    this.node.append(element("label", {}, t(`solve.note.${name}`), input));
  }
}
