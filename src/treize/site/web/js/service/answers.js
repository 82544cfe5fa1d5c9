/** The service's answers. Written by `python -m tools.page_types`: do not edit. */

/** @typedef {string} Card */
/** @typedef {string} Move */
/** @typedef {Pick<ServiceError, "code" | "values"> & {message?: string}} Fault */
/** @typedef {{status: number, body: any, retryAfter?: number}} Reply */
/** @typedef {"moves" | "searches"} Channel */
/** @typedef {(channel: Channel, route: string, body: object, signal?: AbortSignal) => Promise<Reply>} Send */

/**
 * @typedef {object} Analysis
 * @property {Verdict} verdict
 * @property {string | null} hint
 * @property {string[] | null} line From the position to the goal; it begins with the hint.
 * @property {boolean} proven The hint keeps the win.
 * @property {Wanted | null} wanted
 * @property {Reason | null} reason
 * @property {boolean} stuck Lost, and no progress is left here or in the stock.
 * @property {boolean} hidden Unseen cards matter here.
 * @property {boolean} peeks The hint relies on unseen cards.
 * @property {Reason | null} purpose What the hint is for.
 */

/**
 * @typedef {object} Answer
 * @property {number | null} value A count; 1 or 0 for yes or no; null for "I don't know", or for no card.
 * @property {Record<string, number | null>} facts What it settles.
 * @property {boolean} moved False if it says that the last move could not be made.
 */

/**
 * @typedef {object} Arrangement
 * @property {number} lanes
 * @property {Record<string, Seat>} seats
 * @property {number} [field] The lanes to the left of the field.
 * @property {number} [above] The card heights kept clear over the field.
 * @property {number} [below]
 * @property {number} [height] The card heights that the seats need.
 * @property {boolean} [handed] Mirrored for the left hand.
 * @property {number[]} [aside] The lanes that are left free for `pairs`.
 * @property {number} [fan] Where the cards of a row overlap, the card widths from one lane to the next.
 */

/**
 * @typedef {object} Better
 * @property {string} move
 * @property {string | null} twin The same move with this card, the other of its rank, keeps the win.
 */

/**
 * @typedef {object} Challenge
 * @property {number} deal
 * @property {string} rules
 * @property {string} goal
 * @property {number} target
 * @property {number} best The proven optimum.
 * @property {Level} level
 */

/**
 * @typedef {object} DailyDeal
 * @property {number} deal
 * @property {Level | null} level
 * @property {string} rules
 */

/**
 * @typedef {object} Exploration
 * @property {Verdict} verdict
 * @property {boolean} restart Start again before `moves`.
 * @property {string[] | null} moves None if lost.
 * @property {number[]} reveals Where the cards that the last move turns up stand in the deck, from 1.
 * @property {StartingPlace[]} places And where they lay at the start.
 */

/**
 * @typedef {object} Guidance
 * @property {Verdict} verdict `unwinnable` holds for the table that was entered if the player may restart; else for now.
 * @property {boolean} restart Go back to the table that was entered, before `moves`.
 * @property {string[]} moves
 * @property {string[]} codes The same moves, with each card's slot in braces, as requests take them.
 * @property {number[]} automatic The places in `moves` of those that the app makes by itself.
 * @property {Question[]} questions To be answered in turn, after the last move.
 * @property {Result | null} result Of the search, when every card is known.
 */

/**
 * @typedef {object} Judgement
 * @property {number} number
 * @property {string} move
 * @property {number | null} before
 * @property {number | null} played
 * @property {number | null} after
 * @property {string[]} turned
 * @property {string | null} better
 * @property {boolean} exact
 * @property {boolean} crucial
 * @property {boolean} hidden Unseen cards mattered to the move.
 * @property {Verdict} verdict After the move, with every card known.
 * @property {boolean} loses It is proven that the game could be won before the move, and not after.
 * @property {Better | null} keeps If it loses, what would have kept the win.
 * @property {Reason | null} reason If it loses, why.
 * @property {Reason | null} purpose For a mistake, what the better move is for.
 */

/**
 * @typedef {object} Landing
 * @property {string[]} cards The cards that move, in the order that they land.
 * @property {string} to The id of the pile that they land on.
 * @property {string[]} reveals The cards that turn face up.
 */

/** @typedef {"easy" | "medium" | "hard" | "expert"} Level */

/**
 * @typedef {object} LinkCode
 * @property {string} code Letters and digits.
 */

/**
 * @typedef {object} Linked
 * @property {string | null} layout
 * @property {string[]} moves
 */

/**
 * @typedef {object} Luck
 * @property {LuckStep[]} steps As many as the time allowed, in order.
 */

/**
 * @typedef {object} LuckStep
 * @property {number} number Of the move, from 1.
 * @property {string} move
 * @property {number | null} before The chance with the fair player's move. Each chance is None if its search gave up.
 * @property {number | null} played The chance with this move, before any card turned.
 * @property {number | null} after The chance once they had; the difference is luck.
 * @property {string[]} turned
 * @property {string | null} better For a mistake, the fair player's move.
 * @property {boolean} exact
 * @property {boolean} crucial Some legal move would have been a clear mistake.
 */

/**
 * @typedef {object} MoveChance
 * @property {string} move
 * @property {number | null} chance None if undecided: its search gave up.
 */

/**
 * @typedef {object} Odds
 * @property {number | null} chance That of `move`; None if undecided.
 * @property {boolean} exact Every chance is that of the best fair play; otherwise, of Treize's fair player.
 * @property {string | null} move None once the game is won, proven lost, or out of progress; or if undecided.
 * @property {MoveChance[]} moves Every legal move, the likeliest first; the undecided before the lost.
 */

/**
 * @typedef {object} Plan
 * @property {Record<string, Spread>} piles Cards that go to any other pile leave the table.
 * @property {number} depth The rows of the field, or the cards of a column that fit before any shrink.
 * @property {"always" | "optional" | "never"} picking Whether a tap picks a card up, for a second tap to say where it goes.
 * @property {Arrangement} upright
 * @property {Arrangement} wide
 * @property {Arrangement} low A phone on its side.
 * @property {boolean} [grows] Columns get longer, so they start from the top.
 * @property {boolean} [squeezes] Columns may get very long, so they close up, and the cards keep their size.
 * @property {Record<string, string[]>} [runs] The cards that each can carry, where the table shows which part of a column can move.
 * @property {string[]} [pairs] The ranks that leave together, kept in view as a reminder.
 * @property {boolean} [strokes] A lower score is better.
 */

/**
 * @typedef {object} Puzzle
 * @property {number} number
 * @property {number} deal The number of the deal that it comes from.
 * @property {string} deck The cards in dealing order, parted by spaces.
 * @property {Record<string, boolean | number | string | null>} rules
 * @property {string[]} moves From the deal to the puzzle.
 * @property {string[]} keeps The legal moves there that are proven to keep the win.
 * @property {string[]} loses All the other legal moves, each proven to lose.
 * @property {string[]} line A win from there.
 * @property {number} rating How hard simulated players found it, on a scale like Elo's.
 * @property {string[]} themes The codes of the ideas that it teaches, the most telling first.
 */

/**
 * @typedef {object} PuzzleIndex
 * @property {number[]} ratings Of each puzzle, from number 1.
 * @property {Record<string, number[]>} themes The numbers of each theme's puzzles.
 * @property {number | null} daily The number of the puzzle of `date`, if one is given.
 */

/**
 * @typedef {object} Question
 * @property {string} topic dealt, down, stock, waste, passes, score or streak; after a move, card, recycle or total.
 * @property {string | null} pile The pile to look at, as the table stands when it is asked.
 * @property {Answer[]} answers Beside any card for `card`, and any number for `score` and `streak`.
 * @property {number | null} at For `card`: its place in that pile; in a stock or a waste, from -1 at the top.
 * @property {string | null} slot For `card`: where its name goes.
 */

/**
 * @typedef {object} RatedDeal
 * @property {number} deal
 * @property {Level | null} level
 */

/**
 * @typedef {object} Rating
 * @property {Verdict} verdict
 * @property {Level | null} level An estimate; only a deal proven winnable has one.
 */

/**
 * @typedef {object} Read
 * @property {string | null} deck Null for a game in progress.
 * @property {boolean} suits False when only ranks were given.
 * @property {Record<string, string>} renamed Each suit that was written for another of the pack, with that one.
 * @property {string | null} layout Of a game in progress, for any request to take.
 * @property {number | null} deal If the text was a deal number.
 * @property {string} format What the text was read as.
 * @property {string | Record<string, boolean | number | string | null>} rules Those that the text names or its pack tells, or else the request's.
 */

/**
 * @typedef {object} Reason
 * @property {string} code
 * @property {string[]} cards
 * @property {Record<string, any>} values
 */

/**
 * @typedef {object} Result
 * @property {Verdict} verdict
 * @property {string[] | null} moves From the position to the win, if asked for.
 * @property {boolean} shortest Proven to be the fewest moves.
 * @property {"time" | "memory" | null} limit For an unknown verdict, what ran out.
 * @property {number | null} value With a goal, `moves` is its line, and this is its total at the end.
 * @property {boolean} optimal With a goal: it is proven that no line does better.
 * @property {boolean | null} reached With a target; None if the budget ran out first.
 */

/**
 * @typedef {object} Review
 * @property {Verdict} verdict Of the deal.
 * @property {number | null} losing_move Counted from 1; winnable before it and lost after it.
 * @property {number | null} last_winnable Moves played in the latest position proven winnable.
 * @property {Better | null} better
 * @property {Reason | null} reason For the position after the losing move, or for the deal.
 * @property {LuckStep[] | null} steps In a fair review, the chance through the game.
 * @property {Judgement[] | null} judgements In a fair review, each move's chances beside what is proven of it.
 */

/**
 * @typedef {object} Seat
 * @property {number} lane
 * @property {number} [down] From 0 at the top of the table to 1 at the bottom.
 * @property {number} [zoom] How much larger its cards may be, given height to spare; under 1, how much smaller.
 * @property {number} [drop] The card heights by which it lies lower still.
 * @property {"across" | "down"} [fan]
 * @property {number} [beside] The lanes from its face-down cards to its face-up ones.
 */

/**
 * @typedef {object} ServiceError
 * @property {string} code
 * @property {string} message
 * @property {Record<string, any>} values What the sentence for this code is made of.
 */

/**
 * @typedef {object} Pile
 * @property {string} id
 * @property {string} kind Such as stock, waste, pyramid, column, cell or foundation.
 * @property {(string | null)[]} cards From the bottom up. A pyramid has gaps, and a later twin has an id such as `7h.2`.
 * @property {number[]} hidden The places in `cards` of those that lie face down.
 * @property {string | null} target What follows the dash in a move to this pile.
 */

/**
 * @typedef {object} Position
 * @property {string | null} deck Null for a game in progress given as a layout.
 * @property {Record<string, boolean | number | string | null>} rules
 * @property {string | null} preset
 * @property {boolean} won
 * @property {number | null} score
 * @property {number} streak The moves in a row that have raised the next one's points.
 * @property {boolean} hides Under these rules, a card that is not seen may matter.
 * @property {number} cards_to_clear The value of the goal `cards` in a won game.
 * @property {Plan} table
 * @property {Pile[]} piles
 * @property {number | null} passes_left With this one. Null where not counted.
 * @property {string[]} playable The cards that a player may pick up.
 * @property {Record<string, string[]>} covered_by
 * @property {Step[]} legal_moves
 * @property {Step[]} automatic Moves that put away cards no longer needed.
 * @property {Step[] | null} finish The win, once nothing is left to decide.
 * @property {ServiceError | null} refusal Why `gesture` makes no move.
 * @property {number | null} value With a goal: its total so far.
 * @property {boolean | null} reached With a target: whether the total meets it.
 */

/**
 * @typedef {object} Spread
 * @property {number} [lane] A column of the field.
 * @property {number[][]} [places] The lane and row, in the field, of each place.
 * @property {number} [shown] The cards that show at the top of a stack.
 * @property {boolean} [counted] A caption says how many cards it holds.
 * @property {boolean} [face_down] Cards land on it face down.
 * @property {string} [sign] What it shows when empty: a card, a rank, or `cell`.
 * @property {string} [alike] Piles that share this may hold one another's cards.
 * @property {number} [row] The cards that it deals at once. It shows one back for each row that is left.
 * @property {boolean} [whole] It takes a whole run, which goes there by itself.
 */

/**
 * @typedef {object} StartingPlace
 * @property {string} pile
 * @property {number} at From 0, among that pile's cards at the start.
 */

/**
 * @typedef {object} Step
 * @property {string[]} cards
 * @property {string} to
 * @property {string[]} reveals
 * @property {string} move
 * @property {string | null} onto The card that they land on, in a column that is not empty.
 * @property {Landing[]} then What follows by itself, in order.
 * @property {number | null} points What it adds to the score.
 * @property {string | null} tap The card or pile whose tap makes it, unless it makes an earlier step.
 * @property {Record<string, string[]>} drags Each card or pile that makes it when put on one of these.
 */

/**
 * @typedef {object} Understanding
 * @property {Question | null} question The next one. Until it is null, `layout` is too.
 * @property {Record<string, number | null>} facts Those that are settled, deduced ones too. Null leaves one open.
 * @property {Record<string, number>} down For each pile, how many cards lie under those that show; if it is open, how many may.
 * @property {string | null} layout The table that was entered.
 * @property {string | null} deck If that is a fresh deal.
 * @property {string[] | null} moves Those played since, with their cards.
 * @property {number} unknown The cards that are still to be named.
 */

/** @typedef {"winnable" | "unwinnable" | "unknown"} Verdict */

/**
 * @typedef {object} Wanted
 * @property {string} card
 * @property {number} draws
 * @property {number} recycles
 */

export {};
