/** What the page was told about the site and its games. */

/** @typedef {Record<string, boolean | number | string | null>} Rules */
/** @typedef {{name: string, choices: Rules[string][], anyCount: boolean}} RuleOption */

// supported.js has told the player why. Every script imports this one, so none of them starts.
if ("unsupported" in document.documentElement.dataset) throw new Error("unsupported browser");
/**
 * @typedef {object} GameConfig
 * @property {Record<string, Rules>} presets
 * @property {RuleOption[]} options
 * @property {string} [edition] in a game of the operator's own; it changes with the rules
 * @property {string | null} firstChallenge the day of its first challenge; null if it has none
 * @property {number | null} homeBy how many cards go home at once; null where cards are cleared instead
 * @property {boolean} [dealsRows] its stock is dealt onto the columns
 * @property {string | null} firstDay of its daily deals and challenges; null if it has none
 * @property {boolean} hasLevels
 * @property {boolean} hasChances its fair player can tell the chance of a win
 * @property {Record<string, Rules[string][]>} ownKernels for some options, the only values that it knows
 * @property {boolean} plansAhead a win is looked for before a hint is asked for
 * @property {boolean} hasLesson
 * @property {string[]} themes of its puzzles; none if it has no puzzles
 * @property {string[]} guides the languages in which it has one
 * @property {string[]} measures what its goals can be about
 * @property {number} toClear the cards that a win clears
 * @property {string[]} microsoft the presets that Microsoft Solitaire Collection plays
 * @property {boolean} needsSuits
 * @property {string[]} oneSuit the presets in which a rank names a card
 * @property {number} deckSize
 * @property {"higher" | "lower" | null} betterScore null in a game without a score
 * @property {string} [moneyWith] the option that, once set, makes the score a sum of money
 */

/**
 * @type {{
 *   game: string, root: string, backend: "http" | "workers", lastDeal: number, kernels?: string,
 *   language?: string, languages: Record<string, string>, levels: string[],
 *   games: Record<string, GameConfig>
 * }}
 */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "");

export const siteRoot = new URL(config.root, location.href);

/** The page is to show the table and its controls alone, as in another site's frame. */
export const isEmbedded = new URLSearchParams(location.search).has("embed");

/** For a file that the page cannot start without. @template T @param {Promise<T>} file @returns {Promise<T>} */
export function needed(file) {
  return file.catch((error) => {
    console.warn(error);
    // A browser never tries a module twice, so supported.js has the page load again.
    document.querySelector("[type=module]")?.dispatchEvent(new Event("error"));
    return new Promise(() => {});
  });
}

/**
 * A game's name in storage and in requests. What was played under one edition of the rules is thus
 * never read under another, and is there again if they come back.
 * @param {string} game
 */
export function editionName(game) {
  const edition = config.games[game]?.edition;
  return edition ? `${game}_${edition}` : game;
}

/** The game that `editionName` gave this name, if the site still has it. @param {string} name */
export function gameNamed(name) {
  return Object.keys(config.games).find((game) => editionName(game) === name);
}

/** @param {Rules} a @param {Rules} b */
export function sameRules(a, b) {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
}

/** @param {string} game @param {Rules} rules @returns {string | null} */
export function presetName(game, rules) {
  const { presets } = config.games[game];
  return Object.keys(presets).find((name) => sameRules(presets[name], rules)) ?? null;
}

/** Whether the fair player can tell the chance of a win. @param {string} game @param {Rules} rules */
export function hasChances(game, rules) {
  const { hasChances, ownKernels } = config.games[game];
  const isKnown = (/** @type {string} */ name) => ownKernels[name].includes(rules[name]);
  return hasChances && Object.keys(ownKernels).every(isKnown);
}

/** Whether a game has a deal for this day. @param {string} game @param {string} date */
export function hasDaily(game, date) {
  const { firstDay } = config.games[game];
  return firstDay !== null && firstDay <= date;
}

/** Whether a game has a challenge for this day. @param {string} game @param {string} date */
export function hasChallenge(game, date) {
  const { firstChallenge } = config.games[game];
  return firstChallenge !== null && firstChallenge <= date;
}

/** @param {string} game */
export function defaultRules(game) {
  return Object.values(config.games[game].presets)[0];
}

export function puzzleGames() {
  return Object.keys(config.games).filter((game) => config.games[game].themes.length > 0);
}
