"""The verdict on a hard position: the search takes turns with searches of relaxed games.

A lost position is slow to prove when many cards can move that have no part in the loss. A relaxed
game lets such cards off the rules, so that their moves do no harm and need no branches:

    a free card     takes up no room, and may lie on a parent that has gone home
    the reserve     the talon from some place on, whose cards are always at hand

Each line of Klondike is a line of such a game, so a loss there is a loss here.
"""

from treize.games.columns.klondike._search import Search

FIRST_EFFORT = 4000  # nodes of the search's first turn; each turn has twice as many
TRIAL_SHARE = 16  # a trial of one relaxed game has this many times fewer

# Cards are set free a kind at a time: two twins, or the Kings, who share the empty columns.
KINDS = (*(0b11 << 2 * pair for pair in range(24)), 0b1111 << 48)


def decided(search: Search, waste: int) -> bool | None:
    """Whether the board's goal can be met; None if the budget ends first."""
    effort = FIRST_EFFORT
    wins = search.wins(waste, effort)
    while wins is None and not search.is_spent():
        if _is_refuted(search, waste, effort):
            return False
        effort *= 2
        wins = search.wins_with_more(waste, effort)
    return wins


def _is_refuted(search: Search, waste: int, effort: int) -> bool:
    """Relax whatever does not let a win be found, in the hope that what is left is small."""
    from random import Random  # few positions get this far, and start-up stays quick

    trial, free, dice = effort // TRIAL_SHARE, 0, Random(effort)
    for in_order in range(0, 25, 3):
        if not (wins := search.wins_relaxed(waste, free, in_order, trial)):
            break
    for kind in sorted(KINDS, key=lambda _: dice.random()):  # the same in every Python
        if wins is False:
            return True
        wins = search.wins_relaxed(waste, free | kind, in_order, trial)
        if wins is None:
            free |= kind
    return wins is False or search.wins_relaxed(waste, free, in_order, effort // 2) is False
