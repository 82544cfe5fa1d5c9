"""Pyramid's goals: exact for every position, under every mix of options."""

from treize.core.cards import RANK, Card
from treize.core.moves import words_of
from treize.games.pyramid._goals import GoalSearch
from treize.games.pyramid.places import CONES, PYRAMID, cards_by_place, ranks_by_place, stock_places
from treize.games.pyramid.rules import PyramidPosition
from treize.solver.budget import Budget
from treize.solver.goal import GoalFromHere, GoalLine, Measure

Removal = tuple[Card, ...]  # a King, or a pair

MEASURES: tuple[str, ...] = tuple(Measure)


def optimise(position: PyramidPosition, goal: GoalFromHere, budget: Budget) -> GoalLine:
    search = GoalSearch(position.rules, position.recycles_left, budget)
    ranks = ranks_by_place(position)
    search.load(ranks, stock_places(position))
    if goal.measure is Measure.CARDS:
        loss = search.count_cards(PYRAMID)
    elif goal.measure is Measure.RANK:
        loss = search.count_cards(sum(1 << at for at, r in enumerate(ranks) if r == goal.rank))
    else:
        loss = search.count_points(goal.measure is Measure.WINNING_SCORE)
    enough = 0 if goal.gain is None else loss - 2 * goal.gain  # losses are in halves
    optimal = search.lessen(enough)
    if search.removals() is None:
        return GoalLine(None, optimal)
    least, removals = search.least, _removals(position, search)
    if goal.shortest:
        shortest = search.shorten(max(enough, least), len(_with_draws(position, removals) or ()))
        moves = _with_draws(position, _removals(position, search))
        return GoalLine(moves, optimal and search.least == least, shortest)
    if goal.measure in (Measure.CARDS, Measure.RANK):
        return GoalLine(_without_needless_removals(position, removals, goal.rank), optimal)
    return GoalLine(_with_draws(position, removals), optimal)


def _removals(position: PyramidPosition, search: GoalSearch) -> list[Removal]:
    names = cards_by_place(position)
    ends = (
        {(places & -places).bit_length(), places.bit_length()} for places in search.removals() or ()
    )
    return [tuple(str(names[end - 1]) for end in each) for each in ends]


def _with_draws(here: PyramidPosition, removals: list[Removal]) -> list[str] | None:
    """Each removal as soon as drawing brings it; None if it never does."""
    moves = []
    for cards in removals:
        talon = [card for card in cards if card not in here.pyramid]
        for _ in range(2 * (len(here.stock) + len(here.waste)) + 2):
            tops = here.playable_tops()
            if all(card in tops for card in talon):
                break
            if (turn := here.stock_move()) is None:
                return None
            moves.append(turn)
            here = here.apply(turn)
        else:
            return None
        moves.append(here.removal(*cards))
        here = here.apply(moves[-1])
    return words_of(moves)


def _without_needless_removals(
    start: PyramidPosition, removals: list[Removal], rank: int | None
) -> list[str]:
    """The search takes all that it can on its way. Drop what the goal neither counts nor needs."""
    moves = _with_draws(start, removals) or []
    for removal in removals[::-1]:
        places = {start.pyramid.index(card) for card in removal if card in start.pyramid}
        if any(RANK[card] == rank for card in removal) if rank else places:
            continue
        others = [cards for cards in removals if cards != removal]
        later = [card for cards in others for card in cards if card in start.pyramid]
        if any(CONES[start.pyramid.index(card)] >> place & 1 for card in later for place in places):
            continue
        if (shorter := _with_draws(start, others)) is not None and len(shorter) < len(moves):
            removals, moves = others, shorter
    return moves
