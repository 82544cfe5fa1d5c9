/** Links: to play a table on, and to open it here, unknown cards and all. */

import { config, presetName } from "../config.js";
import { button, element } from "../dom.js";
import { forgetInAddress, LINK_FIELDS, pageAddress, readAnyLink } from "../game/links.js";
import { shortLink } from "../game/short-link.js";
import { t } from "../i18n.js";
import { report } from "../page/troubles.js";
import { tableAt, tableIn } from "./paste.js";

/** @import { Understanding } from "../service/answers.js" */
/** @import { Worksheet } from "./worksheet.js" */

/** @param {Worksheet} sheet @param {Understanding} understood @param {string[]} moves @returns {HTMLElement} */
export function playLink({ game, draft: { rules } }, { deck, layout }, moves) {
  const link = element("a", { class: "button" }, t("solve.play"));
  shortLink({ game, rules, ...(deck ? { deck } : { layout }), moves }).then((url) => {
    link.href = pageAddress(url);
  }, report);
  return link;
}

/** @param {Worksheet} sheet @param {Understanding} understood @returns {HTMLElement} */
export function shareButton({ game, draft }, { layout }) {
  const { rules, target } = draft;
  const app = draft.where === "microsoft" ? draft.where : null; // which makes some moves itself
  const goal = draft.goal === "win" ? null : draft.goal;
  // Asked for now, since Safari lets a page copy only straight after a tap.
  const making = shortLink({ game, rules, layout, goal, target, app }, "solve").catch(report);
  const share = button(t("solve.link"), async () => {
    const url = await making;
    if (!url) return;
    try {
      await navigator.clipboard.writeText(url);
      share.textContent = t("share.copied");
    } catch {
      const box = element("input", { readonly: true, value: url, "aria-label": t("solve.link") });
      share.replaceWith(box);
      box.select();
    }
  });
  return share;
}

/** What the address holds, which a reload must not act on again. @param {Worksheet} sheet */
export async function linkedTable({ game, draft, facts }) {
  const query = new URLSearchParams(location.search);
  try {
    config.game = game; // whose presets the link names
    const { deal, deck, layout, rules: named, ...coded } = await readAnyLink();
    const field = (/** @type {"goal" | "target" | "app"} */ name) =>
      `${coded[name] ?? query.get(name) ?? ""}`;
    const text = layout ?? deck ?? (deal && `treize:${deal}`);
    if (!text) return null;
    const rules = named ?? draft.rules;
    // A link's layout means what it does on the table, where it is not read as a file is.
    const suits = /[2-9ATJQK][cdhs]\b/i.test(text);
    const { table, told } = layout
      ? {
          table: await tableAt({ game, rules }, { deck: null, layout }, suits),
          told: t("solve.ready"),
        }
      : await tableIn({ game, rules }, text);
    const [goal, target] = [field("goal"), field("target")];
    const hasGoal =
      /^(rank:[2-9ATJQK]|(?!rank)[a-z-]+)$/.test(goal) &&
      facts.measures.includes(goal.split(":")[0]);
    const asked =
      hasGoal && goal !== "win"
        ? { goal, target: /^-?\d{1,9}$/.test(target) ? Number(target) : null }
        : { goal: "win", target: null };
    const isTheirs = facts.microsoft.includes(presetName(game, rules) ?? "");
    const app = isTheirs && field("app") === "microsoft" ? "microsoft" : "elsewhere";
    /** @type {import("../storage/draft.js").Where | null} */
    const where = named || query.has("app") ? app : draft.where;
    return { table: { rules, ...table, ...asked, where }, told };
  } finally {
    forgetInAddress("game", "app", "goal", "target", ...LINK_FIELDS);
  }
}
