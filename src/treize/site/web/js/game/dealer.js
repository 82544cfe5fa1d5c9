/** Decides which game goes on the table: a linked one, a saved one or a new one. */

import { addDays, today } from "../coach/dates.js";
import { config, defaultRules, editionName, hasChallenge, hasDaily, sameRules } from "../config.js";
import { ask, Failed, isAgainstTheRules, Refused, readyStart } from "../service/client.js";
import { Results } from "../storage/results.js";
import { changeSettings, settings } from "../storage/settings.js";
import { forgetInAddress, LINK_FIELDS, readAnyLink } from "./links.js";
import {
  isGiven,
  isInProgress,
  lineOf,
  movesOf,
  newRecord,
  requestFor,
  sameStart,
} from "./record.js";
import { remembered } from "./tab.js";
import { nodesOf, oneLine } from "./tree.js";

/** @import { Link } from "./links.js" */
/** @import { GameRecord, Start } from "./record.js" */
/** @import { Session } from "./session.js" */
/** @import { Wish } from "../storage/settings.js" */

/** Random deals stay short enough to read out and type. */
const RANDOM_DEALS = 999_999;

/** Until this many deals of a game are won, its deals are of the easiest level. */
const NEWCOMER_WINS = 3;

const { game } = config;

/** Opens a game that the address does not name. @param {Session} session @param {GameRecord} record */
async function switchTo(session, record) {
  await session.open(record);
  forgetInAddress(...LINK_FIELDS);
}

/** Returns to a saved game. @param {Session} session @param {GameRecord} record */
export async function goBackTo(session, record) {
  if (await resume(session, record)) forgetInAddress(...LINK_FIELDS);
}

/** The level for a player who has chosen none. */
function usualLevel() {
  if (!config.games[game].hasLevels || settings.anyShuffle) return null;
  const { sets } = Results.of(game).read();
  const wins = sets.flatMap(({ results }) => results).filter(({ win }) => win);
  return wins.length < NEWCOMER_WINS ? config.levels[0] : null;
}

/** A lesson, a daily deal and a challenge come with rules of their own. @param {GameRecord | undefined} record */
export function wasChosen(record) {
  if (!record || record.owner === "lesson" || record.daily || record.challenge) return false;
  return !nodesOf(record.tree).some(({ by }) => by === "lesson");
}

/** The rules and level last chosen. Until some are, the rules last played by choice. @param {Session} session @returns {Wish} */
export function wishOf({ record, saves }) {
  const wish = settings.wishes[editionName(game)];
  if (wish) return wish.levelChosen === false ? { ...wish, level: usualLevel() } : wish;
  const chosen = [record, saves.last()].find(wasChosen) ?? saves.all().find(wasChosen);
  return { rules: chosen?.rules ?? defaultRules(game), level: usualLevel(), levelChosen: false };
}

/** @param {Wish} wish */
export function rememberWish(wish) {
  const level = wish.levelChosen === false ? null : wish.level;
  changeSettings({ wishes: { ...settings.wishes, [editionName(game)]: { ...wish, level } } });
}

/** Null if none is found for a game that has no tables of deals to fall back on. @param {Wish} wish @param {number} start */
async function winnableDeal({ rules, level }, start) {
  try {
    const dealt = await ask("searches", "deal", { game, rules, start, ...(level && { level }) });
    return { deal: dealt.deal, level: dealt.level, winnable: true };
  } catch (error) {
    const isNone = error instanceof Refused && error.fault.code === "no_deal_found";
    if (isNone && !config.games[game].hasLevels) return null;
    throw error;
  }
}

/** @param {Session} session @param {Wish} [wish] */
export async function dealNew(session, wish) {
  const { rules, level } = wish ?? wishOf(session);
  const ready = session.record ? undefined : await readyStart({ game, rules, level });
  const start = ready ?? 1 + Math.floor(Math.random() * RANDOM_DEALS);
  const known = settings.anyShuffle ? null : await winnableDeal({ rules, level }, start);
  return switchTo(session, newRecord({ game, rules, deal: start, ...known }));
}

/** It is already tomorrow somewhere, but no later. @param {string} date */
const hasCome = (date) => date <= addDays(today(), 1);

/** @param {string} date @returns {Promise<Start>} */
async function dailyStart(date) {
  const { deal, level, rules } = await ask("moves", "daily", { game, date });
  const known = { deal, level, winnable: true, daily: date };
  return { game, rules: config.games[game].presets[rules], ...known };
}

/** @param {string} date @returns {Promise<Start>} */
async function challengeStart(date) {
  const { deal, level, rules, goal, target } = await ask("searches", "challenge", { game, date });
  const known = { deal, level, winnable: true, challenge: { date, goal, target } };
  return { game, rules: config.games[game].presets[rules], ...known };
}

/** @param {string} date @param {typeof hasDaily} has @param {string} code of the refusal */
function requireDay(date, has, code) {
  if (!hasCome(date)) throw new Refused({ code: "day_to_come", values: {} });
  if (!has(game, date)) throw new Refused({ code, values: {} });
  return date;
}

/** A deal is a day's however it was reached. @param {GameRecord} record @param {string | null} date the one that a link names */
async function recognised(record, date) {
  const day = date && hasCome(date) ? date : today();
  if (record.deal === null || record.challenge || record.daily || !hasDaily(game, day))
    return record;
  const daily = newRecord(await dailyStart(day));
  const { level, winnable } = daily;
  return sameStart(daily, record) ? { ...record, level, winnable, daily: daily.daily } : record;
}

/** Opens a deal that the player has named: their unfinished game of it, if there is one. @param {Session} session @param {Start} start */
export async function openDeal(session, start) {
  const record = await recognised(newRecord(start), null);
  const saved = session.saves.all().find((save) => sameStart(save, record) && isInProgress(save));
  if (saved && (await resume(session, saved, record))) forgetInAddress(...LINK_FIELDS);
  else await switchTo(session, record);
}

/** @param {Link} link @returns {Promise<Start | null>} null if it names no cards */
async function startOf({ deal, deck, layout, daily, challenge, ...link }) {
  if (challenge !== null)
    return challengeStart(requireDay(challenge, hasChallenge, "no_challenge"));
  const rules = link.rules ?? defaultRules(game);
  if (layout !== null) return { game, rules, layout };
  if (deck !== null) {
    // The service spells the deck in the one way that saves and links compare by.
    const isSpelled = deal === null && /^([2-9ATJQK][cdhs]( (?!$)|$))+$/.test(deck);
    const spelled = isSpelled
      ? { deck }
      : await ask("moves", "position", { game, rules, deal, deck });
    return { game, rules, deck: spelled.deck };
  }
  if (deal !== null) return { game, rules, deal };
  return daily === null ? null : dailyStart(requireDay(daily, hasDaily, "no_daily"));
}

/** The player's unfinished game that a link stands for. @param {Session} session @param {GameRecord} shown @param {Link} link */
function savedFor({ saves }, shown, link) {
  const fits = (/** @type {GameRecord} */ save) => {
    if (link.moves.length > 0) return !link.replay && `${movesOf(save)}` === `${link.moves}`;
    const namesOnlyItsDay = (link.deal ?? link.deck ?? link.layout) === null;
    // A link to a deal is to its start, and a game taken up after others' moves is not from there.
    return namesOnlyItsDay || !isGiven(lineOf(save)[0]?.by);
  };
  return saves.all().find((save) => sameStart(save, shown) && isInProgress(save) && fits(save));
}

/** @param {Session} session @param {Start} start @param {Link} link */
async function openLinked(session, start, link) {
  const { replay, rival } = link;
  const { played = 0 } = remembered();
  const dealt = await recognised(newRecord({ ...start, rival, owner: "link" }), link.daily);
  if (replay && played === 0) session.opening.emit(dealt);
  const moves = (await link.unpackMoves?.(dealt)) ?? link.moves;
  const shown = { ...dealt, ...oneLine(moves, "link") };
  const saved = savedFor(session, shown, { ...link, moves });
  if (saved && (await resume(session, saved, shown))) return;
  if (!replay) return session.open(shown);
  // A replay starts from the deal, but its moves are checked now.
  await ask("moves", "position", requestFor(shown));
  await session.open({ ...shown, at: played < moves.length ? played : 0 });
}

/**
 * @param {Session} session @param {GameRecord} record @param {GameRecord} [known] the same deal, of which more may be known
 * @returns {Promise<boolean>} false if the rules refuse it
 */
async function resume(session, record, known) {
  if (known) session.saves.note({ ...known, id: record.id, waiting: record.waiting });
  try {
    await session.open(record);
    return true;
  } catch (error) {
    if (!isAgainstTheRules(error)) throw error;
    session.saves.setAside(record);
    return false;
  }
}

/** @param {Session} session @param {GameRecord | undefined} last @returns {Promise<Link | null>} the link, if it chose the game */
async function followLink(session, last) {
  const link = await readAnyLink();
  const start = await startOf(link);
  if (start) await openLinked(session, start, link);
  else if (link.rules && !(last && sameRules(last.rules, link.rules))) {
    const wish = { ...wishOf(session), rules: link.rules };
    await dealNew(session, wish);
    rememberWish({ ...wish, rules: session.record.rules });
  } else return null;
  return link;
}

/** Tells of an error, unless trying again may mend it. @param {Session} session @param {unknown} error */
function tell(session, error) {
  if (error instanceof Failed) throw error;
  session.failed.emit(error);
  return null;
}

/** The game that this tab held, or its link's, or the one last played. @param {Session} session @param {GameRecord | undefined} last */
async function openExpected(session, last) {
  const held = session.saves.find(remembered().id);
  if (held && (await resume(session, held))) return null;
  const link = await followLink(session, last).catch((error) => tell(session, error));
  if (!link && last && last.id !== held?.id) await resume(session, last);
  return link;
}

/** @param {Session} session */
function dealAny(session) {
  return dealNew(session).catch((error) => {
    tell(session, error);
    return dealNew(session, { rules: defaultRules(game), level: null });
  });
}

/**
 * Opens the page's first game. One that will not open stays saved, and a new one is dealt.
 * @param {Session} session
 * @returns {Promise<{left: GameRecord | null, link: Link | null}>} `left` is a game that a link displaced
 */
export async function openFirstGame(session) {
  const last = session.saves.last();
  const link = await session.queue
    .insist(() => openExpected(session, last))
    .catch((error) => tell(session, error));
  if (!session.record) await session.queue.insist(() => dealAny(session), { mayGiveUp: false });
  const displaced = link && last && last.id !== session.record.id && isInProgress(last);
  return { left: displaced ? last : null, link };
}
