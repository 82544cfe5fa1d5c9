/** The service's questions and their answers, in the player's words. */

import { hasText, t } from "../i18n.js";
import { pileName } from "../words.js";

/** @import { Answer, Question } from "../service/answers.js" */
/** @import { Draft } from "../storage/draft.js" */

const YES_OR_NO = ["dealt", "recycle"];

/** @param {Question} question @param {Draft} draft @param {string} [game] which may have a note of its own @param {{row?: unknown}} [stock] in its plan, if it has one */
export function questionWords({ topic, pile }, { restarts, played }, game = "", stock = undefined) {
  const name = { pile: pile ? pileName(pile) : "" };
  // A fact is of the table that was entered, which moves since then have changed.
  if (played.length > 0 && hasText(`solve.was.${topic}`))
    return { question: t(`solve.was.${topic}`, name), note: t("solve.note.was") };
  const note = [`solve.note.${topic}.${game}`].find(hasText) ?? `solve.note.${topic}`;
  const helps = hasText(note) && (topic !== "total" || restarts);
  const drawing = topic === "dealt" && stock ? (stock.row ? ".rows" : ".waste") : "";
  return { question: t(`solve.fact.${topic}${drawing}`, name), note: helps ? t(note) : "" };
}

/** @param {Question} question @param {Answer} answer */
export function answerLabel({ topic }, { value, moved }) {
  if (YES_OR_NO.includes(topic)) return { label: value ? t("solve.yes") : t("solve.no") };
  if (value !== null) return { label: `${value}`, isNumber: true };
  if (topic !== "card") return { label: t("solve.dontKnow") };
  return { label: moved ? t("solve.noCard") : t("solve.noDraw") };
}

/** "Stock: 12", for a fact that the player has given. @param {string} fact @param {number | null} value */
export function factText(fact, value) {
  if (fact === "dealt") return value ? t("solve.said.fresh") : t("solve.said.played");
  const [kind] = fact.split("-");
  const count = value === null ? "?" : `${value}`;
  return t(`solve.said.${kind}`, { pile: kind === "column" ? pileName(fact) : "", value: count });
}
