/** Links to the deal, the position or the whole game, and a result to paste. */

import { dayName } from "../coach/day-name.js";
import { goalText } from "../coach/goals.js";
import { helpText } from "../coach/par.js";
import { prepare } from "../coach/parts.js";
import { button, element } from "../dom.js";
import { linkTo } from "../game/links.js";
import { isOwnWin, movesOf } from "../game/record.js";
import { t } from "../i18n.js";
import { isAbort } from "../service/client.js";
import { Results } from "../storage/results.js";
import { clockText, dealName, rulesName } from "../words.js";
import { choices, openDialog, section } from "./dialog.js";

/** @import { GameRecord } from "../game/record.js" */

/** @param {GameRecord} record @param {number | null} points */
function resultText(record, points) {
  const { game, rules, challenge, level, seconds } = record;
  const result = challenge ? undefined : Results.of(game).find(record);
  const par = result?.par;
  const deal = dayName(record) ?? (record.deal && dealName(record));
  const about = ["Treize", t(`game.${game}`), deal, rulesName(game, rules)];
  const score = [
    challenge && goalText(game, challenge),
    t("share.won", { count: movesOf(record).length, time: clockText(seconds) }),
    points !== null && t("share.score", { points }),
    par?.proven && t("par.short", { par: par.moves }),
    level && t(`level.${level}`),
  ];
  const [first, second] = [about, score].map((facts) => facts.filter(Boolean).join(" · "));
  return [first, second, helpText(record), linkTo(record)].join("\n");
}

/** What there is to share of this game, the likeliest first. @param {GameRecord} record @param {number | null} points */
function offersFor(record, points) {
  const moves = movesOf(record);
  return {
    ...(isOwnWin(record) && { result: resultText(record, points) }),
    deal: `${linkTo(record)}`,
    ...(moves.length > 0 && !record.won && { position: `${linkTo(record, moves)}` }),
    ...(moves.length > 0 && { replay: `${linkTo(record, moves)}&replay` }),
  };
}

/** @param {HTMLTextAreaElement} field @returns {Promise<boolean>} */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard. The text stays selected, in case the old way fails too.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

/** @param {import("../page/app.js").App} app */
export async function open({ session }) {
  await Promise.all([prepare(), session.act(() => null)]);
  /** @type {Record<string, string>} */
  const offers = offersFor(session.record, session.position.score);
  const kinds = Object.keys(offers);
  const field = element("textarea", { readonly: true, rows: 6, "aria-label": t("share.text") });
  const status = element("p", { class: "muted outcome", role: "status" });
  const choose = (/** @type {string} */ kind) => {
    field.value = offers[kind];
    status.textContent = t(`share.about.${kind}`);
  };
  choose(kinds[0]);

  const copyText = async () => {
    status.textContent = (await copy(field)) ? t("share.copied") : t("share.selected");
  };
  const send = () => {
    const content = field.value === offers.result ? { text: field.value } : { url: field.value };
    navigator.share(content).catch((error) => (isAbort(error) ? undefined : copyText()));
  };
  /** @type {[string, string][]} */
  const options = kinds.map((kind) => [kind, t(`share.kind.${kind}`)]);
  openDialog(
    "share",
    t("share.title"),
    kinds.length > 1 && section(t("share.what"), choices("share", options, kinds[0], choose)),
    element("div", { class: "shared" }, field, status),
    element(
      "div",
      { class: "halves" },
      button(t("share.copy"), copyText, "primary"),
      "share" in navigator && button(t("share.send"), send),
    ),
  );
}
