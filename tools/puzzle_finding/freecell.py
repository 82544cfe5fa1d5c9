"""FreeCell's puzzles.

Play leaves almost no late position that can be lost, since it sorts the columns as it goes. So the
finder builds a lost one on the deal's first rows, steps back from it to a trap, and from there
plays backwards to the deal.
"""

from collections.abc import Hashable, Iterator
from itertools import chain, islice, product
from operator import itemgetter
from random import Random
from types import MappingProxyType

from tools.puzzle_finding.backwards import Rewinder, Table
from tools.puzzle_finding.study import Choice, Study, Trap
from treize.core.cards import KING, RANK, SUIT, SUITS, Deck
from treize.core.moves import Move
from treize.core.safe_moves import with_safe_moves
from treize.games.columns.freecell import FreeCell
from treize.games.columns.position import ColumnPosition

FEWEST_CARDS, MOST_CARDS = 12, 24  # off the foundations
LEAST_SLOPE = 130
BURIED_ROWS = 2  # where a card that the foundations want next may lie
FEWEST_AS_DEALT = 10
TABLES_EACH, MOST_TABLES = 30, 120  # tried for each choice of heights, and for a deal
TO_CELL_ODDS = 0.4
MOST_LOST = 16
HOME_ODDS = 0.85  # traps on a foundation would otherwise be nearly all
MOST_DECISIONS = 12
URGES = {"foundation": 8, "card": 4, "space": 2, "cell": 1.5}
IDLE = 0.5  # the urge to break a build, or to trade one space for another

FreeCellTrap = Trap[ColumnPosition]
Reached = tuple[ColumnPosition, list[str]]


def _cards_left(position: ColumnPosition) -> int:
    return len(position.rules.pack) - sum(position.heights)


def _lands_on(position: ColumnPosition, move: Move) -> str:
    """`foundation`, `cell`, `card` or `space`."""
    pile = position.rules.order.by_id[move.to]
    if pile in position.column_piles():
        return "card" if position.stacks[pile] else "space"
    return "foundation" if position.goes_home(move) else "cell"


def _tempts_to(trap: FreeCellTrap, place: str) -> bool:
    return any(_lands_on(trap.position, choice.move) == place for choice in trap.tempting)


def home_too_soon(trap: FreeCellTrap) -> bool:
    """The tempting move goes to a foundation."""
    return _tempts_to(trap, "foundation")


def wrong_column(trap: FreeCellTrap) -> bool:
    """It builds on another card, or fills the only empty column."""
    has_one_space = trap.position.columns.count(()) == 1
    return _tempts_to(trap, "card") or (has_one_space and _tempts_to(trap, "space"))


def last_free_cell(trap: FreeCellTrap) -> bool:
    """It fills the only free cell."""
    return trap.position.cells.count(None) == 1 and _tempts_to(trap, "cell")


class FreeCellStudy(Study[ColumnPosition]):
    kind, preset = FreeCell, "standard"
    themes = MappingProxyType(
        {theme.__name__: theme for theme in (home_too_soon, wrong_column, last_free_cell)}
    )

    def late_positions(self, deal: int, dice: Random) -> Iterator[Reached]:
        if _slope(self.kind.presets[self.preset].numbered_deck(deal)) < LEAST_SLOPE:
            return
        dealt = FreeCell.deal(deal, self.preset).position
        assert isinstance(dealt, ColumnPosition)
        rewinder = Rewinder(dealt)
        lost = [t for t in _crowded(dealt, dice) if not self.is_winnable(rewinder.position(t))]
        traps = self._traps_before(lost, rewinder, may_go_home=dice.random() < HOME_ODDS)
        _, table = max(traps, key=itemgetter(0), default=(0, None))
        if table and (moves := rewinder.path(table)):
            yield dealt.after_all(moves), moves

    def _traps_before(
        self, lost: list[Table], rewinder: Rewinder, *, may_go_home: bool
    ) -> Iterator[tuple[float, Table]]:
        """The interesting ones that lie a move before these, or before other lost ones nearby."""
        seen = {*lost}
        for table in islice(lost, MOST_LOST):
            for before, word in rewinder.earlier(table):
                position = rewinder.position(before)
                if before in seen or _cards_left(position) > MOST_CARDS:
                    continue
                seen.add(before)
                if not self.is_winnable(position):
                    lost.append(before)
                elif (may_go_home or not word.endswith("-f")) and not (
                    position.safe_move() or self.is_solved(position)
                ):
                    trap = Trap(self, position)
                    if trap.is_set() and trap.themes and (interest := self.interest(trap)) > 0:
                        yield interest, before

    def urge(self, position: ColumnPosition, move: Move) -> float:
        """Home, else a build, an empty column or a cell; of equals, from the longest column."""
        place, (source, at) = _lands_on(position, move), move.places[0]
        cards = position.stacks[position.rules.order.by_id[source]]
        is_settled = position.rules.stacks_on(cards[at], cards[at - 1]) if at else place != "card"
        if is_settled and place != "foundation":
            return IDLE
        return URGES[place] + at / 8 + RANK[cards[at]] / 128

    def naive_moves(self, choices: list[Choice[ColumnPosition]]) -> list[Choice[ColumnPosition]]:
        """The greedy move: with so many on offer, no one plays just any."""
        most = max(choice.urge for choice in choices)
        return [choice for choice in choices if choice.urge == most]

    def ranks(self, position: ColumnPosition) -> Hashable:
        columns = sorted(tuple(RANK[card] for card in column) for column in position.columns)
        return *columns, *sorted(RANK[card] for card in position.cells if card)

    def interest(self, trap: FreeCellTrap) -> float:
        """Few right moves among many, a win within sight, and one of the rarer themes."""
        right = [choice for choice in trap.keeps if choice.urge > IDLE]
        if len(right) > len(trap.loses) or self._decisions(trap) > MOST_DECISIONS:
            return 0
        rarity = 3 * (not home_too_soon(trap))
        return len(trap.loses) / len(trap.choices) + rarity

    def _decisions(self, trap: FreeCellTrap) -> int:
        """The moves of its line that the page leaves to the player."""
        position, made = trap.position, 0
        for move, following in with_safe_moves(position, trap.line):
            if self.is_solved(position):
                break
            position = position.after_all(each.word for each in (move, *following))
            made += 1
        return made


def _slope(deck: Deck) -> int:
    """How far the high cards are dealt first. Only then is a way back to the deal easy to find."""
    return sum([(7 - RANK[card]) * (at // 8) for at, card in enumerate(deck)])


def _crowded(dealt: ColumnPosition, dice: Random) -> Iterator[Table]:
    """Late tables with no room, in which each suit's next card is buried as it was dealt."""
    options, rules = [*_buried_heights(dealt)], dealt.rules
    for _ in range(min(MOST_TABLES, TABLES_EACH * len(options))):
        heights = dice.choice(options)
        lengths = [*_lengths(dealt, heights)]
        # The last move took a card from one of the longest columns.
        source = max(range(len(lengths)), key=lambda at: lengths[at] + 1.5 * dice.random())
        lengths[source] -= 1
        columns = [[*cards[:n]] for cards, n in zip(dealt.columns, lengths, strict=True)]
        placed = {*chain(*columns)}
        loose = [c for c in rules.pack if RANK[c] > heights[SUIT[c]] and c not in placed]
        if len(loose) < rules.cells + lengths.count(0):
            continue
        dice.shuffle(loose)
        if dice.random() < TO_CELL_ODDS:
            loose.sort(key=dealt.columns[source][lengths[source]].__eq__)
        cells = [loose.pop() for _ in range(rules.cells)]
        columns = [cards or [loose.pop()] for cards in columns]
        for card in sorted(loose, key=RANK.__getitem__, reverse=True):
            if not (fitting := [cards for cards in columns if rules.stacks_on(card, cards[-1])]):
                break
            dice.choice(fitting).append(card)
        else:
            moved = (tuple(cards[n:]) for cards, n in zip(columns, lengths, strict=True))
            yield Table(tuple(lengths), tuple(moved), tuple(sorted(cells)), heights)


def _buried_heights(dealt: ColumnPosition) -> Iterator[tuple[int, ...]]:
    """Heights of the foundations that leave each suit's next card under another, or no card."""
    buried = [cards[: at + 2] for cards in dealt.columns for at in range(BURIED_ROWS)]
    by_suit = [[(), *(cards for cards in buried if cards[-2][1] == suit)] for suit in SUITS]
    for chosen in product(*by_suit):
        heights = tuple([RANK[cards[-2]] - 1 if cards else KING for cards in chosen])
        if (
            FEWEST_CARDS <= len(SUITS) * KING - sum(heights) <= MOST_CARDS
            and all(RANK[card] > heights[SUIT[card]] for card in chain(*chosen))
            and sum(_lengths(dealt, heights)) >= FEWEST_AS_DEALT
        ):
            yield heights


def _lengths(dealt: ColumnPosition, heights: tuple[int, ...]) -> Iterator[int]:
    """How many of each column's first cards are not home."""
    for cards in dealt.columns:
        home = (at for at, card in enumerate(cards) if RANK[card] <= heights[SUIT[card]])
        yield next(home, len(cards))


STUDY = FreeCellStudy
