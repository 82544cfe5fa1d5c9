/** The service's answers. Written by `python -m tools.page_types`: do not edit. */

/** @import { Rules } from "../config.js" */

/** @typedef {Pick<ServiceError, "code" | "values"> & {message?: string}} Fault */
/** @typedef {{status: number, body: any, retryAfter?: number}} Reply */
/** @typedef {"moves" | "searches"} Channel */
/** @typedef {(channel: Channel, route: string, body: object, signal?: AbortSignal) => Promise<Reply>} Send */

/**
 * @typedef {object} Arrangement
 * @property {number} lanes
 * @property {Record<string, Seat>} seats Where each stack lies.
 * @property {number} [field] The lanes to the left of the field.
 * @property {number} [above] The card heights kept clear over the field.
 * @property {number} [below]
 * @property {number} [height] The card heights that the seats need.
 * @property {boolean} [handed] False if it is not mirrored for the left hand.
 * @property {number[]} [aside] The first and last lanes for `pairs`.
 */

/** @typedef {string} Card */

/**
 * @typedef {object} ServiceError
 * @property {string} code
 * @property {string} message
 * @property {Record<string, any>} values What the sentence for this code is made of.
 */

/** @typedef {"easy" | "medium" | "hard" | "expert"} Level */

/**
 * @typedef {object} LuckStep
 * @property {number} number Of the move, from 1.
 * @property {Move} move
 * @property {number | null} before With the fair player's move. Each is null if undecided.
 * @property {number | null} played With this move, before any card turned.
 * @property {number | null} after Once they had. Less `played`, it is the luck.
 * @property {Card[]} turned The cards that were seen for the first time.
 * @property {Move | null} better For a mistake, the fair player's move.
 * @property {boolean} exact The chances are those of the best fair play, not estimates.
 */

/** @typedef {string} Move */

/**
 * @typedef {object} Pile
 * @property {string} id
 * @property {string} kind Such as stock, waste, pyramid, column, cell or foundation.
 * @property {(Card | null)[]} cards From the bottom up. A pyramid has gaps.
 * @property {number[]} hidden The places in `cards` of those that lie face down.
 * @property {string | null} target What follows the dash in a move to this pile.
 */

/**
 * @typedef {object} Plan
 * @property {Record<string, Spread>} piles Cards that go to any other pile leave the table.
 * @property {number} depth The field's rows, or the cards of a usual column.
 * @property {"always" | "optional" | "never"} picking Whether a tap selects.
 * @property {Arrangement} upright
 * @property {Arrangement} wide
 * @property {Arrangement} low
 * @property {boolean} [grows] Columns get longer.
 * @property {string[]} [pairs] The ranks that leave together.
 * @property {boolean} [strokes] A lower score is better.
 */

/**
 * @typedef {object} Reason
 * @property {string} code
 * @property {Card[]} cards
 * @property {Record<string, any>} values What the sentence for this code is made of.
 */

/**
 * @typedef {object} Seat
 * @property {number} lane Lane 0 is the middle of the leftmost card.
 * @property {number} [down] From 0 at the top of the table to 1 at the bottom.
 * @property {number} [zoom] How much larger its cards may be, given height to spare.
 * @property {"across" | "down"} [fan]
 * @property {number} [beside] The lanes from its face-down cards to its face-up ones.
 */

/**
 * @typedef {object} Spread
 * @property {number} [lane] It is a column of the field.
 * @property {number[][]} [places] The lane and row of each, in the field.
 * @property {number} [shown] The cards that show at the top of a stack; by default one.
 * @property {boolean} [counted] A caption says how many cards it holds.
 * @property {boolean} [face_down] Cards land on it face down.
 * @property {string} [sign] What it shows when empty: a card, a rank, or `cell`.
 * @property {string} [alike] Piles that share this may hold one another's cards.
 */

/**
 * @typedef {object} Step
 * @property {Move} move
 * @property {Card[]} cards The cards that move, in the order that they land.
 * @property {string} to The id of the pile that they land on.
 * @property {Card[]} reveals The cards that turn face up.
 * @property {Transfer[]} then What follows by itself, in order.
 * @property {number | null} points What it adds to the score.
 * @property {string | null} tap The card or pile whose tap makes it, unless it makes an earlier step.
 * @property {Record<string, string[]>} drags Each card or pile that makes it when put on one of these.
 */

/**
 * @typedef {object} Transfer
 * @property {Card[]} cards
 * @property {string} to
 * @property {Card[]} reveals
 */

/** @typedef {"winnable" | "unwinnable" | "unknown"} Verdict */

/**
 * @typedef {object} Position
 * @property {string | null} deck Null for a game in progress given as a layout.
 * @property {Rules} rules
 * @property {string | null} preset
 * @property {boolean} won
 * @property {number | null} score
 * @property {number} streak The moves in a row that have raised the next one's points.
 * @property {boolean} hides Under these rules, a card that is not seen may matter.
 * @property {number} cards_to_clear The value of the goal `cards` in a won game.
 * @property {Plan} table Where the piles lie. It depends on the game and its rules alone.
 * @property {Pile[]} piles
 * @property {number | null} passes_left With this one. Null where not counted.
 * @property {Card[]} playable The cards that a player may pick up.
 * @property {Record<string, Card[]>} covered_by
 * @property {Step[]} legal_moves
 * @property {Step[]} automatic Moves that put away cards no longer needed.
 * @property {Step[] | null} finish The win, once nothing is left to decide.
 * @property {ServiceError | null} refusal Why `gesture` makes no move.
 * @property {number | null} value With a goal: its total so far.
 * @property {boolean | null} reached With a target: whether the total meets it.
 */

/**
 * @typedef {object} Analysis
 * @property {Verdict} verdict
 * @property {Move | null} hint
 * @property {Move[] | null} line The moves to a win, the hint first.
 * @property {boolean} proven The hint is proven to keep the win.
 * @property {{card: Card, draws: number, recycles: number} | null} wanted For a hint at the stock, the card to draw for and how far away it is.
 * @property {Reason | null} reason
 * @property {boolean} stuck Lost, with no progress left here or in the stock.
 * @property {boolean} hidden Unseen cards matter here.
 * @property {boolean} peeks The hint relies on unseen cards.
 * @property {Reason | null} purpose What the hint is for.
 */

/**
 * @typedef {object} Review
 * @property {Verdict} verdict Of the deal.
 * @property {number | null} losing_move The move, from 1, that lost the game.
 * @property {number | null} last_winnable Moves to the last position proven winnable.
 * @property {{move: Move, twin: Card | null} | null} better What would have kept the win.
 * @property {Reason | null} reason
 */

/**
 * @typedef {object} Solution
 * @property {Verdict} verdict
 * @property {Move[] | null} moves
 * @property {boolean} shortest The moves are proven to be the fewest.
 * @property {number | null} value With a goal: its total at the end of the line.
 * @property {boolean} optimal With a goal: it is proven that no line does better.
 * @property {boolean | null} reached With a target: null if the time ran out first.
 * @property {"time" | "memory" | null} limit What ran out, if the verdict is unknown.
 */

/**
 * @typedef {object} Deal
 * @property {number} deal
 * @property {Level | null} level
 */

/**
 * @typedef {object} Daily
 * @property {number} deal
 * @property {string} rules
 * @property {Level | null} level
 */

/**
 * @typedef {object} Challenge
 * @property {number} deal
 * @property {string} rules
 * @property {string} goal `win`, `cards`, `rank:Q` and the like, `score` or `winning-score`.
 * @property {number} target At least this value of the goal; for Golf's score, at most.
 * @property {number} best The goal's proven optimum.
 * @property {Level} level
 */

/**
 * @typedef {object} Difficulty
 * @property {Verdict} verdict
 * @property {Level | null} level
 */

/**
 * @typedef {object} Odds
 * @property {number | null} chance Null, here and for a move, if a search gave up.
 * @property {boolean} exact The chances are those of the best fair play, not estimates.
 * @property {Move | null} move The fair player's. Null if no win or progress is left.
 * @property {({move: Move, chance: number | null})[]} moves Every legal move.
 */

/**
 * @typedef {object} Luck
 * @property {LuckStep[]} steps As many as the time allowed, in order.
 */

/**
 * @typedef {object} Explore
 * @property {Verdict} verdict `winnable` if the moves win; `unwinnable` from the deal.
 * @property {boolean} restart Start the deal again before the moves.
 * @property {Move[] | null} moves With known cards only. Null if the deal is lost.
 * @property {number[]} reveals The deck's places that the last move turns up.
 * @property {{pile: string, at: number}[]} places The same cards, in the piles at the start.
 */

/**
 * @typedef {object} Read
 * @property {string | null} deck Null for a game in progress.
 * @property {boolean} suits False when only ranks were given.
 * @property {string | null} layout Of a game in progress, for any request to take.
 * @property {number | null} deal If the text was a deal number.
 * @property {"treize" | "numbers" | "json" | "csv" | "solvitaire" | "klondike-solver" | "klondike-solver-diagram" | "klondike-solver-pysol" | "minimalklondike" | "pysolfc" | "fc-solve" | "black-hole-solitaire"} format What the text was read as.
 * @property {string | Rules} rules Those that the text names, or else the request's.
 */

export {};
