/** The dock's line about the deal: that it can be won, its level, and whether it is the daily. */

import { today } from "../coach/dates.js";
import { goalText } from "../coach/goals.js";
import { config } from "../config.js";
import { byId, element } from "../dom.js";
import { requestFor } from "../game/record.js";
import { START } from "../game/tree.js";
import { dateText, languageChanged, t } from "../i18n.js";
import { scoreText } from "../score.js";
import { ask } from "../service/client.js";
import { settings, settingsChanged } from "../storage/settings.js";
import { clockText } from "../words.js";
import { icon } from "./icons.js";
import { reportUnlessRefused } from "./troubles.js";

/** @import { GameRecord, Rival } from "../game/record.js" */
/** @import { App } from "./app.js" */
/** @import { Icon } from "./icons.js" */

/** @type {Map<string, string | null>} */
const levels = new Map();

/** @param {GameRecord} record */
const keyOf = (record) => JSON.stringify(requestFor(record, []));

/** A deal's level, which is estimated if it did not come with one. @param {GameRecord} record @param {AbortSignal} signal @returns {Promise<string | null>} */
export async function levelOf(record, signal) {
  const key = keyOf(record);
  if (!record.level && !levels.has(key) && config.games[record.game].hasLevels) {
    const { moves: _, ...deal } = requestFor(record);
    levels.set(key, (await ask("searches", "difficulty", deal, signal)).level);
  }
  return record.level ?? levels.get(key) ?? null;
}

/** @param {GameRecord} record @param {Rival} rival */
export function toBeatText(record, { moves, seconds, score }) {
  const values = { count: moves, time: clockText(seconds), score: scoreText(record, score ?? 0) };
  return t(score === null ? "link.toBeat" : "link.toBeatScore", values);
}

/** @param {App} app @returns {[Icon, string][]} */
function factsOf({ session, deadEnd }) {
  const { record, position } = session;
  const level = record.level ?? levels.get(keyOf(record));
  /** @type {[Icon, string][]} */
  const facts = [];
  // Where cards are hidden, a player who asked for any shuffle is not told which kind came.
  const isSecret = settings.anyShuffle && position.hides && !settings.peekingNotice;
  if (deadEnd.isTold) {
    facts.push(["dead-end", t(record.winnable === false ? "fact.unwinnable" : "fact.deadEnd")]);
  }
  if (record.rival) facts.push(["statistics", toBeatText(record, record.rival)]);
  if (record.challenge) return [...facts, ["goal", goalText(record.game, record.challenge)]];
  if (record.rival) return facts;
  if (!deadEnd.isTold && isSecret && !record.level) {
    facts.push(["shuffle", t("fact.anyShuffle")]);
  } else if (!deadEnd.isTold && record.winnable) {
    // After a move the game may be lost, unproven or unannounced, so only the deal is vouched for.
    facts.push(["check", t(record.at === START ? "fact.winnable" : "fact.winnableDeal")]);
    if (level) facts.push(["level", t(`level.${level}`)]);
  }
  if (record.daily === today()) facts.push(["star", t("fact.daily")]);
  else if (record.daily) {
    facts.push(["star", dateText(record.daily, { day: "numeric", month: "short" })]);
  }
  return facts;
}

/** @param {App} app */
export function showFacts(app) {
  const { session, adviser } = app;
  let shown = "";
  let rated = "";
  let rating = new AbortController();
  const update = () => {
    const { record } = session;
    if (!record || !session.position) return;
    const facts = factsOf(app);
    if (shown !== `${facts}`) {
      shown = `${facts}`;
      const items = facts.map(([name, text]) => element("li", {}, icon(name), text));
      byId("facts").replaceChildren(...items);
    }
    if (
      !record.winnable ||
      record.level ||
      record.challenge ||
      record.layout ||
      rated === keyOf(record)
    )
      return;
    rated = keyOf(record);
    rating.abort();
    rating = new AbortController();
    levelOf(record, rating.signal).then(update, reportUnlessRefused);
  };
  for (const signal of [
    session.arrived,
    session.amended,
    adviser.judged,
    languageChanged,
    settingsChanged,
  ]) {
    signal.on(update);
  }
}
