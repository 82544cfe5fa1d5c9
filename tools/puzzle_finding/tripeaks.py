"""Puzzles of open TriPeaks. The stock is empty, so one run must take every card that is left."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from math import log
from random import Random
from types import MappingProxyType

from tools.puzzle_finding.study import Study, Trap
from treize.core.cards import ACE, KING, RANK, Card
from treize.core.moves import DRAW, Move
from treize.games.runs.tripeaks import TriPeaks
from treize.games.runs.tripeaks.rules import OVERLAPPING, PLACES, ROW_WIDTHS, TriPeaksPosition

FEWEST_CARDS, MOST_CARDS = 5, 14
COMMON_CARDS, RARITY = 11.5, 1.5  # each card fewer than this makes a run so much less welcome
ODDS_WITHOUT_TWINS = 0.3  # twins would otherwise be too few to train
PATH_NODES = 300
ROW_OF = [row for row, width in enumerate(ROW_WIDTHS) for _ in range(width)]
# For each place, those that it lies on.
UNDER = [{at for at, over in enumerate(OVERLAPPING) if place in over} for place in range(PLACES)]

TriPeaksTrap = Trap[TriPeaksPosition]


def _top(position: TriPeaksPosition) -> int:
    return RANK[position.waste[-1]]


def _freed(position: TriPeaksPosition, after: TriPeaksPosition) -> int:
    return len(after.playable()) + 1 - len(position.playable())


def wrong_twin(trap: TriPeaksTrap) -> bool:
    """Another card of the tempting card's rank keeps the win."""
    tempting = {_top(choice.after) for choice in trap.tempting}
    return any(_top(choice.after) in tempting for choice in trap.keeps)


def turn_round(trap: TriPeaksTrap) -> bool:
    """Every win goes the other way first, and its next card comes back to the waste's rank."""
    study = trap.study
    seconds = [then.after for first in trap.keeps for then in study.choices(first.after)]
    ranks = {_top(second) for second in seconds if study.is_winnable(second)}
    return not wrong_twin(trap) and ranks == {_top(trap.position)}


def quiet_card(trap: TriPeaksTrap) -> bool:
    """The tempting card frees another, and no card that keeps the win does."""
    is_quiet = not any(_freed(trap.position, choice.after) for choice in trap.keeps)
    return is_quiet and all(_freed(trap.position, choice.after) for choice in trap.tempting)


def round_the_corner(trap: TriPeaksTrap) -> bool:
    """Every win steps between King and Ace at its first or second card."""
    first_two = len(trap.position.waste) + 2
    return trap.needs(
        lambda here, move: (
            len(here.waste) < first_two and {_top(here), RANK[move.word]} == {ACE, KING}
        )
    )


class TriPeaksStudy(Study[TriPeaksPosition]):
    kind, preset = TriPeaks, "open"
    themes = MappingProxyType(
        {theme.__name__: theme for theme in (wrong_twin, quiet_card, round_the_corner, turn_round)}
    )

    def late_positions(
        self, deal: int, dice: Random
    ) -> Iterator[tuple[TriPeaksPosition, list[str]]]:
        """Random play seldom leaves a whole run, so the run is chosen first, from its end."""
        dealt = TriPeaks.deal(deal, self.preset).position
        assert isinstance(dealt, TriPeaksPosition)
        # Short runs are far more common, so most of them are passed over.
        fewest = max(FEWEST_CARDS, COMMON_CARDS + log(1 - dice.random(), RARITY))
        for run in _last_runs(dealt, []):
            cards = [dealt.stock[0], *(str(dealt.peaks[at]) for at in run)]
            if len(run) < fewest or not _follows(dealt, cards[1], cards[0]):
                continue
            peaks = tuple(card if card in cards else None for card in dealt.peaks)
            start = replace(dealt, peaks=peaks, stock=(), waste=(cards[0],))
            for played in range(max(0, len(run) - MOST_CARDS), int(len(run) - fewest) + 1):
                line = cards[1 : played + 1]
                trap = Trap(self, start.after_all(line))
                if trap.is_set() and (wrong_twin(trap) or dice.random() < ODDS_WITHOUT_TWINS):
                    if moves := _path(dealt, start):
                        yield dealt.after_all(moves + line), moves + line
                    return

    def urge(self, position: TriPeaksPosition, move: Move) -> float:
        """The card that frees most; of equals, one that lets the run go on, and the lowest."""
        after, row = position.apply(move), ROW_OF[move.places[0].at]
        return 2 + _freed(position, after) + bool(after.legal_moves()) / 2 + row / 8

    def effort(self, lost: TriPeaksPosition) -> float:
        """Most of its positions follow one another with no choice, which is quick to read."""
        return self.size(lost) / 2

    def ranks(self, position: TriPeaksPosition) -> Hashable:
        return *(card and RANK[card] for card in position.peaks), _top(position)

    def interest(self, trap: TriPeaksTrap) -> float:
        """A run with more forks in it asks for more thought."""
        position, forks = trap.position, 0
        for word in trap.line:
            forks += not all(self.is_winnable(choice.after) for choice in self.choices(position))
            position = position.after(word)
        return forks


def _last_runs(dealt: TriPeaksPosition, run: list[int]) -> Iterator[list[int]]:
    """The places of each run that could end a win and ends with this one, in the order of play."""
    yield run
    for place in _places_before(dealt, run):
        yield from _last_runs(dealt, [place, *run])


def _places_before(dealt: TriPeaksPosition, run: list[int]) -> list[int]:
    """Those whose card could be the last to leave the peaks before this run."""
    left = {*run}
    free = [at for at, under in enumerate(UNDER) if under <= left and at not in left]
    return [at for at in free if not run or _follows(dealt, dealt.peaks[run[0]], dealt.peaks[at])]


def _follows(position: TriPeaksPosition, card: Card | None, top: Card | None) -> bool:
    return bool(card and top and position.rules.follows(RANK[card], RANK[top]))


def _path(dealt: TriPeaksPosition, wanted: TriPeaksPosition) -> list[str] | None:
    """Moves that use up the stock, and leave the wanted peaks and the wanted rank on the waste."""
    seen: set[Hashable] = set()
    waiting: list[tuple[TriPeaksPosition, list[str]]] = [(dealt, [])]
    while waiting and len(seen) < PATH_NODES:
        position, moves = waiting.pop()
        if position.essence() == wanted.essence():
            return moves
        for move in position.legal_moves()[::-1]:
            after = position.apply(move)
            if (move == DRAW or move.word not in wanted.peaks) and after.essence() not in seen:
                seen.add(after.essence())
                waiting.append((after, [*moves, move.word]))
    return None


STUDY = TriPeaksStudy
