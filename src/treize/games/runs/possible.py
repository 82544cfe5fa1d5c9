"""Refuses a table that no play leads to."""

from functools import cache

from treize.core.cards import RANKS, UNKNOWN, Card
from treize.core.errors import InvalidDeal, counted, listed
from treize.core.spec import blank_deal
from treize.games.runs.rules import RunPosition, RunRules

MOST_TRIED = 3000  # ways in which a waste may have grown; beyond that it is believed


def require_possible(position: RunPosition, absent: list[Card]) -> None:
    """The cards that are `absent` lie under the waste's top, so they were drawn or played."""
    blank = blank_deal(position.rules).piles()
    for now, dealt in zip(position.piles(), blank, strict=True):
        if now.kind == "column" and len(now.cards) > len(dealt.cards):
            message = f"this pile has {len(now.cards)} cards, and room for {len(dealt.cards)}"
            raise InvalidDeal("bad_layout", message, pile=now.id)
    if absent and UNKNOWN not in position.cards() and len(position.waste) > len(absent):
        draws = len(blank[-2].cards) - len(position.stock)
        if not _may_grow(position.rules, [card[0] for card in position.waste], draws):
            lacking = listed(absent) if len(absent) < 8 else counted(len(absent), "card")
            message = (
                f"the layout lacks {lacking}, but with {counted(draws, 'card')} drawn no play "
                f"could have put {'it' if len(absent) == 1 else 'them all'} under the waste's top"
            )
            raise InvalidDeal("cannot_have_left", message, count=len(absent))


def _may_grow(rules: RunRules, waste: list[str], draws: int) -> bool:
    """Whether these ranks make runs, one more than there were draws, with the last on top."""
    ranks = range(len(RANKS))
    before = [[a for a in ranks if rules.follows(b + 1, a + 1)] for b in ranks]
    tried = 0

    def fewest_draws(counts: tuple[int, ...], top: int) -> int:
        """Each card but the first is drawn, or follows one of a neighbouring rank. A card is
        followed once, so no fewer are drawn than find no such card left for them."""
        free, drawn = [*counts], -1
        for rank in ranks:
            for _ in range(counts[rank] + (rank == top)):
                under = next((under for under in before[rank] if free[under]), None)
                if under is None:
                    drawn += 1
                else:
                    free[under] -= 1
        return drawn - 2 * (0 in before[-1])  # round the corner, the lowest may be a wrong choice

    @cache
    def may_lie_under(counts: tuple[int, ...], top: int, draws: int) -> bool:
        nonlocal tried
        if (tried := tried + 1) > MOST_TRIED or sum(counts) <= draws:
            return True
        return fewest_draws(counts, top) <= draws and any(
            may_lie_under((*counts[:rank], counts[rank] - 1, *counts[rank + 1 :]), rank, left)
            for left, choices in ((draws, before[top]), (draws - 1, ranks))
            for rank in choices
            if counts[rank] and left >= 0
        )

    return may_lie_under((*map(waste[:-1].count, RANKS),), RANKS.index(waste[-1]), draws)
