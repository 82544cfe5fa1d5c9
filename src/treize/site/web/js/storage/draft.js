/** What has been entered on the "Solve my deal" page, for each game. */

import { config, defaultRules } from "../config.js";
import { areRules, completeEach, isPlain, oneByOne } from "./format.js";
import { Store } from "./store.js";

/** @typedef {"microsoft" | "here" | "elsewhere"} Where */
/**
 * A *cell* is a card, a rank alone, "??" if not known, "--" if gone, or "" until it is entered. A
 * face-down card of a column in mid-play has "<" before it.
 * @typedef {object} Draft
 * @property {import("../config.js").Rules} rules
 * @property {Where | null} where the game is being played; null until the player has said
 * @property {boolean} restarts whether that app has Restart or Undo
 * @property {string} goal
 * @property {number | null} target
 * @property {boolean} midGame whether `piles` and `notes` count, rather than `cards`
 * @property {string[]} cards the cells of the deal, in dealing order
 * @property {Record<string, string[]>} piles the cells of each pile, in the order of a layout
 * @property {Record<string, number>} notes `passes`, `score` and `streak`
 * @property {string[]} played the moves made since, with "{slot}" for each card
 * @property {boolean} suits whether suits are wanted, where ranks would do
 * @property {string} text of the box for pasting
 */

/** @type {Where[]} */
export const WHERES = ["microsoft", "here", "elsewhere"];

const CELL = /^(<?[2-9ATJQK][cdhs]?|\?\?|--|)$/;
const SINCE_VERSION_2 = {
  where: null,
  restarts: true,
  goal: "win",
  target: null,
  midGame: false,
  piles: {},
  notes: {},
  played: [],
};

/** @param {any} where */
const isWhere = (where) => where === null || WHERES.includes(where);
/** @param {any} cells */
const areCells = (cells) => cells.every((/** @type {any} */ cell) => cell.match(CELL));

/** @param {[string, any]} entry */
function isDraft([game, draft]) {
  const { rules, cards, piles, notes, played, target } = draft;
  return (
    areRules(game, rules) &&
    isWhere(draft.where) &&
    cards.length === config.games[game].deckSize &&
    [piles, notes].every(isPlain) &&
    [cards, ...Object.values(piles)].every(areCells) &&
    [target ?? 0, ...Object.values(notes)].every(Number.isInteger) &&
    [draft.suits, draft.restarts, draft.midGame].every((flag) => typeof flag === "boolean") &&
    [draft.text, draft.goal, ...played].every((text) => typeof text === "string")
  );
}

/** @param {any} content */
function toVersion2({ game, drafts }) {
  const grown = Object.entries(drafts).map(([name, old]) => [name, { ...SINCE_VERSION_2, ...old }]);
  return { game, where: null, drafts: Object.fromEntries(grown) };
}

/** @type {Store<{game: string, where: Where | null, drafts: Record<string, Draft>}>} */
const store = new Store("solve", {
  migrations: [toVersion2],
  complete: (content) => ({ ...content, drafts: completeEach(content.drafts) }),
  isValid: ({ game, where, drafts }) =>
    Object.hasOwn(config.games, game) && isWhere(where) && Object.entries(drafts).every(isDraft),
  split: ({ drafts, ...rest }) => oneByOne(drafts).map((one) => ({ ...rest, drafts: one })),
  join: (all) => ({ ...all.at(-1), drafts: Object.assign({}, ...all.map(({ drafts }) => drafts)) }),
});

export function lastGame() {
  return store.read()?.game ?? config.game;
}

/** The player's latest answer, for any game. */
export function lastWhere() {
  return store.read()?.where ?? null;
}

/** @param {string} game */
export function emptyTable(game) {
  return { cards: Array(config.games[game].deckSize).fill(""), piles: {}, notes: {}, played: [] };
}

/** @param {string} game @returns {Draft} */
export function loadDraft(game) {
  const rules = defaultRules(game);
  return (
    structuredClone(store.read()?.drafts[game]) ?? {
      ...SINCE_VERSION_2,
      ...emptyTable(game),
      rules,
      suits: false,
      text: "",
    }
  );
}

/** @param {string} game @param {Draft} draft */
export function saveDraft(game, draft) {
  const stored = store.read();
  const isNewAnswer = draft.where !== null && draft.where !== stored?.drafts[game]?.where;
  const where = isNewAnswer ? draft.where : (stored?.where ?? null);
  store.write({ game, where, drafts: { ...stored?.drafts, [game]: structuredClone(draft) } });
}
