"""Asks the fair player's planner about a position, of which it is shown only the face-up cards."""

from collections.abc import Sequence
from typing import NamedTuple

from treize.core.cards import UNKNOWN, Card
from treize.core.moves import Move
from treize.core.options import preset_name
from treize.games.columns import networks
from treize.games.columns.position import ColumnPosition
from treize.games.columns.spider import PRESETS
from treize.games.columns.spider._planner import Planner
from treize.games.columns.spider.loading import DOWN, RUN, move_of
from treize.games.columns.spider.weights import TIDY
from treize.solver._meter import Meter
from treize.solver.budget import Budget

ODDS_SCALE = 2**18
WON = 2**30 / ODDS_SCALE
TURNED = RUN[UNKNOWN]


class Effort(NamedTuple):
    """The positions to look at."""

    looks: int
    most: int  # while no ending has been found

    def divided(self, times: int) -> "Effort":
        return Effort(self.looks // times, self.most // times)


class Outlook(NamedTuple):
    odds: float | None  # the judge's log-odds of the best ending, or WON; None if none was found
    is_lost: bool = False  # it is proven that there is none


class Planning:
    """Serves one view, and the positions that follow it by a move."""

    def __init__(self, position: ColumnPosition, unseen: Sequence[Card], budget: Budget) -> None:
        self.preset = preset_name(PRESETS, position.rules) or ""
        network = networks.weights_of(__package__, self.preset)
        self.meter = Meter(budget)
        self._planner = Planner(network, self.meter, budget.table_bytes // 2)
        self._unseen = [RUN[card] for card in unseen]
        self._splits = False

    def outlook(self, position: ColumnPosition, effort: Effort) -> Outlook:
        """Runs are parted at will only where nothing else leads anywhere."""
        self._load(position)
        for self._splits in (False, True):
            if self._planner.plan(*effort, self._splits):
                return Outlook(self._planner.odds / ODDS_SCALE)
            if not self._planner.exhausted:
                return Outlook(None)
        # A card that shows but is not named may have moves of its own.
        return Outlook(None, is_lost=(UNKNOWN,) not in (cards[-1:] for cards in position.columns))

    def choice(self, position: ColumnPosition, effort: Effort) -> tuple[Move | None, Outlook]:
        if (found := self.outlook(position, effort)).odds is None:
            return None, found
        return move_of(position, self._planner.first_move(self._splits)), found

    def as_ending(self, position: ColumnPosition, *, deals: bool) -> Outlook:
        """Of a position whose unseen card has just turned, or whose row is about to be dealt."""
        self._load(position)
        return Outlook(self._planner.judged(deals) / ODDS_SCALE)

    def _load(self, position: ColumnPosition) -> None:
        columns = [
            [TURNED | DOWN] * down + [RUN[card] for card in cards]
            for cards, down in zip(position.face_up(), position.face_down, strict=True)
        ]
        self._planner.load(columns, [TURNED] * len(position.stock), self._unseen, TIDY)
