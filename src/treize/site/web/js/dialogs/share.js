/** Links to the deal, the position or the whole game, and a result to play against. */

import { dayName } from "../coach/day-name.js";
import { goalText } from "../coach/goals.js";
import { helpText } from "../coach/par.js";
import { prepare } from "../coach/parts.js";
import { figuresOf } from "../coach/rival.js";
import { button, element } from "../dom.js";
import { isOwnWin, movesOf, requestFor } from "../game/record.js";
import { shortLink } from "../game/short-link.js";
import { t } from "../i18n.js";
import { scoreText } from "../score.js";
import { isAbort } from "../service/client.js";
import { clockText, dealName, rulesName } from "../words.js";
import { choices, openDialog, section } from "./dialog.js";

/** @import { GameRecord } from "../game/record.js" */
/** @import { Position } from "../service/answers.js" */

/** @param {(string | number | false | null)[]} facts */
const inARow = (...facts) => facts.filter(Boolean).join(" · ");

/** @param {GameRecord} record */
function gameText(record) {
  const { game, rules } = record;
  const deal = dayName(record) ?? (record.deal && dealName(record));
  return inARow("Treize", t(`game.${game}`), deal, rulesName(game, rules));
}

/** @param {GameRecord} record @param {Position} position */
function resultLines(record, { score }) {
  const { game, challenge, level, seconds } = record;
  const figures = inARow(
    challenge && goalText(game, challenge),
    t("share.won", { count: movesOf(record).length, time: clockText(seconds) }),
    score !== null && t("share.score", { points: scoreText(record, score) }),
    level && t(`level.${level}`),
  );
  return [figures, `${helpText(record)} ${t("share.dare")}`];
}

/** A link for each thing that there is to share of this game, the likeliest first. @param {GameRecord} record @param {Position} position @returns {Promise<Record<string, string>>} */
export async function linksOf(record, position) {
  const moves = movesOf(record);
  const start = {
    ...requestFor(record, []),
    daily: record.daily,
    challenge: record.challenge?.date,
  };
  const offers = Object.entries({
    ...(isOwnWin(record) && { result: { result: figuresOf(record, position) } }),
    deal: {},
    ...(moves.length > 0 && !record.won && { position: { moves } }),
    ...(moves.length > 0 && { replay: { moves, replay: true } }),
  });
  const links = offers.map(async ([kind, more]) => [kind, await shortLink({ ...start, ...more })]);
  return Object.fromEntries(await Promise.all(links));
}

/** @param {string} text @param {HTMLInputElement} field with its link @returns {Promise<boolean>} */
async function copy(text, field) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard. The link stays selected, in case the old way fails too.
    field.focus();
    field.select();
    field.oncopy = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    const isCopied = document.execCommand("copy");
    field.oncopy = null;
    return isCopied;
  }
}

/** @param {import("../page/app.js").App} app */
export async function open({ session }) {
  await Promise.all([prepare(), session.act(() => null)]);
  const { record, position } = session;
  const links = await linksOf(record, position);
  const kinds = Object.keys(links);
  const [title, result] = [gameText(record), links.result ? resultLines(record, position) : []];

  const about = kinds.map((kind) =>
    element(
      "div",
      {},
      kind === "result" && element("p", {}, result.join("\n")),
      element("p", { class: "muted" }, t(`share.about.${kind}`)),
    ),
  );
  const field = element("input", { type: "text", readonly: true, "aria-label": t("share.link") });
  field.addEventListener("click", () => field.select());
  const status = element("p", { class: "muted outcome", role: "status" });
  /** @type {{text: string} | {url: string}} */
  let content;
  const choose = (/** @type {string} */ kind) => {
    const [url, isResult] = [links[kind], kind === "result"];
    content = isResult ? { text: [title, ...result, url].join("\n") } : { url };
    field.value = url;
    for (const [at, words] of about.entries()) words.inert = kinds[at] !== kind;
    status.textContent = "";
  };
  choose(kinds[0]);

  const copyText = async () => {
    const isCopied = await copy("text" in content ? content.text : content.url, field);
    status.textContent = isCopied ? t("share.copied") : t("share.selected");
  };
  const send = () =>
    navigator.share(content).catch((error) => (isAbort(error) ? undefined : copyText()));
  /** @type {[string, string][]} */
  const options = kinds.map((kind) => [kind, t(`share.kind.${kind}`)]);
  const card = element("div", { class: "share-card" }, element("strong", {}, title));
  card.append(element("div", { class: "about" }, ...about), field, status);
  openDialog(
    "share",
    t("share.title"),
    kinds.length > 1 && section(t("share.what"), choices("share", options, kinds[0], choose)),
    card,
    element(
      "div",
      { class: "halves" },
      button(t("share.copy"), copyText, "primary"),
      "share" in navigator && button(t("share.send"), send),
    ),
  );
}
