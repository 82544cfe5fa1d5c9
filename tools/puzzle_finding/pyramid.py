"""Pyramid's puzzles. With unlimited passes, the order of the stock decides nothing."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from random import Random
from types import MappingProxyType

from tools.puzzle_finding.study import Study, Trap
from treize.core.cards import KING, RANK, SUITS, UNKNOWN, Card, count_of
from treize.core.moves import Move
from treize.games.pyramid import Pyramid
from treize.games.pyramid.proofs import why_lost
from treize.games.pyramid.rules import OVERLAPPING, ROW_OF, SLOTS, PyramidPosition, Slot

# The sizes of pyramids, and how often to try each.
SIZES = {5: 3, 6: 2, 7: 2, 8: 2, 9: 2, 10: 2, 11: 2, 12: 2}
MOST_IN_HAND = 8  # in the stock and the waste together
PATH_NODES = 30
ANY_SHAPE_ODDS = 0.9
WAITING_ODDS = 0.3  # puzzles where only a draw is right would otherwise be most of all
# Counting sees some losses sooner than playing on does: at this effort for each pyramid card.
PROOF_EFFORTS = {
    "partners_under": 1,
    "partners_over": 1,
    "partners_around": 1.5,
    "shortage": 2,
    "circle": 3,
}

PyramidTrap = Trap[PyramidPosition]
Reached = tuple[PyramidPosition, list[str]]


def _ranks_taken(position: PyramidPosition, move: Move) -> set[int]:
    return {RANK[card] for card in position.picked(move)} if move.places else set()


def _proof(lost: PyramidPosition) -> str:
    return reason.code if (reason := why_lost(lost)) else ""


def _cards_left(position: PyramidPosition) -> int:
    return sum(map(bool, position.pyramid))


def _is_covering_pair(position: PyramidPosition, move: Move) -> bool:
    return any(pile == "pyramid" and position.coverers(at) for pile, at in move.places)


def _answers(trap: PyramidTrap) -> list[Move]:
    """The pairs that keep the win and share a card with the tempting pair."""
    tempting = {place for choice in trap.tempting for place in choice.move.places}
    return [choice.move for choice in trap.keeps if tempting.intersection(choice.move.places)]


def wrong_twin(trap: PyramidTrap) -> bool:
    """A card of the tempting pair keeps the win with another partner that is playable."""
    return any(not _is_covering_pair(trap.position, move) for move in _answers(trap))


def easy_pair(trap: PyramidTrap) -> bool:
    """The tempting pair is two cards of the pyramid."""
    return all(pile == "pyramid" for choice in trap.tempting for pile, _ in choice.move.places)


def covering_pair(trap: PyramidTrap) -> bool:
    """Every win takes a covering pair of the same ranks as the tempting pair."""
    ranks = _ranks_taken(trap.position, trap.tempting[0].move)
    return trap.needs(
        lambda here, move: _is_covering_pair(here, move) and _ranks_taken(here, move) == ranks
    )


def last_partner(trap: PyramidTrap) -> bool:
    """The tempting pair leaves a card that no partner can reach.

    That is so of most traps, so those that a covering pair answers at once are left out.
    """
    is_stranded = any(_proof(choice.after).startswith("partners_") for choice in trap.tempting)
    return is_stranded and not any(_is_covering_pair(trap.position, m) for m in _answers(trap))


def waiting_pair(trap: PyramidTrap) -> bool:
    """Every pair on offer loses, so only turning the stock keeps the win."""
    return not any(choice.move.places for choice in trap.keeps)


class PyramidStudy(Study[PyramidPosition]):
    kind, preset = Pyramid, "standard"
    themes = MappingProxyType(
        {
            theme.__name__: theme
            for theme in (wrong_twin, easy_pair, covering_pair, last_partner, waiting_pair)
        }
    )

    def late_positions(self, deal: int, dice: Random) -> Iterator[Reached]:
        """Play seldom leaves both a short stock and a trap, so the ending is chosen first."""
        dealt = Pyramid.deal(deal, self.preset).position
        assert isinstance(dealt, PyramidPosition)
        if not self.is_winnable(dealt):
            return
        ranks = [RANK[card or UNKNOWN] for card in dealt.pyramid]
        # Traps with two free cards to choose from are rare, so every deal is searched for those.
        shapes = [shape for shape, free in _RIVAL_SHAPES if _has_rivals([ranks[at] for at in free])]
        if dice.random() < ANY_SHAPE_ODDS:
            shapes += _shapes(dice.choices([*SIZES], [*SIZES.values()])[0])
        may_wait = dice.random() < WAITING_ODDS
        for shape in shapes:
            free = _shapes(len(shape))[shape]
            if not _has_a_choice([ranks[at] for at in shape], [ranks[at] for at in free]):
                continue
            ending = _ending(dealt, shape)
            if ending and (turns := [*_worth_trying(ending)]) and self.is_winnable(ending):
                traps = (Trap(self, here) for here in turns)
                fit = (t for t in traps if t.is_set() and self.interest(t) > 0)
                is_wanted = any(may_wait or easy_pair(t) or not waiting_pair(t) for t in fit)
                if is_wanted and (reached := self._path(dealt, ending)):
                    yield from _turning_the_stock(*reached)
                    return

    def _path(self, dealt: PyramidPosition, ending: PyramidPosition) -> Reached | None:
        """Moves that take every other card, with few draws."""
        kept, seen = {*ending.cards()}, set[Hashable]()

        def onward(position: PyramidPosition, moves: list[str]) -> Iterator[Reached]:
            if (key := self.key(position)) == self.key(ending):
                yield position, moves
            elif key not in seen and len(seen) < PATH_NODES:
                seen.add(key)
                for here, line in _turning_the_stock(position, moves):
                    for move in here.legal_moves():
                        if move.places and _is_on_the_way(here, move, kept):
                            yield from onward(here.apply(move), [*line, move.word])

        return next(onward(dealt, []), None)

    def urge(self, position: PyramidPosition, move: Move) -> float:
        """A King, then two pyramid cards, then one, then a covering pair, which is easy to miss.

        Of equals, what frees most and lies lowest.
        """
        if len(move.places) < 2:
            return 8 * len(move.places)
        rows = [ROW_OF[at] for pile, at in move.places if pile == "pyramid"]
        if _is_covering_pair(position, move):
            return 1.5
        freed = {*position.apply(move).free_cards()} - {*position.free_cards()}
        return 2 * len(rows) + len(freed) / 4 + sum(rows) / 64

    def ranks(self, position: PyramidPosition) -> Hashable:
        in_hand = sorted(RANK[card] for card in position.stock + position.waste)
        return *(card and RANK[card] for card in position.pyramid), *in_hand

    def key(self, position: PyramidPosition) -> Hashable:
        return position.pyramid, frozenset(position.stock + position.waste)

    def steps(self, position: PyramidPosition) -> Iterator[tuple[PyramidPosition, Move]]:
        for here in position.through_stock():
            yield from ((here, move) for move in here.legal_moves() if move.places)

    def effort(self, lost: PyramidPosition) -> float:
        counting = PROOF_EFFORTS.get(_proof(lost), float("inf")) * _cards_left(lost)
        return min(self.size(lost), counting)

    def interest(self, trap: PyramidTrap) -> float:
        """The page explains a loss by its proof, so each must have one that reads well."""
        if not all(_proof(choice.after) in PROOF_EFFORTS for choice in trap.loses):
            return 0
        return 1 + 2 * wrong_twin(trap) + 2 * easy_pair(trap) + (not waiting_pair(trap))


@cache
def _shapes(size: int) -> dict[tuple[Slot, ...], list[Slot]]:
    """Each set of so many slots that play can leave, with those of them that are free."""
    if size == 0:
        return {(): []}
    grown = {
        tuple(sorted((*shape, slot)))
        for shape in _shapes(size - 1)
        for slot in range(SLOTS)
        if slot not in shape and all(n in shape for n in range(slot) if slot in OVERLAPPING[n])
    }
    return {
        shape: [slot for slot in shape if {*shape}.isdisjoint(OVERLAPPING[slot])]
        for shape in sorted(grown)
    }


_RIVAL_SHAPES = [each for size in SIZES for each in _shapes(size).items() if len(each[1]) > 1]


def _has_rivals(free: list[int]) -> bool:
    """Two of these are of one rank, or make a pair."""
    return len({min(rank, 13 - rank) for rank in free}) < len(free)


def _has_a_choice(ranks: list[int], free: list[int]) -> bool:
    """No King is free, and a free card is one of three or more that could be matched wrongly."""
    return KING not in free and any(
        13 - rank in ranks and ranks.count(rank) + ranks.count(13 - rank) > 2 for rank in free
    )


def _ending(dealt: PyramidPosition, shape: tuple[Slot, ...]) -> PyramidPosition | None:
    """These slots, with as short a stock as taking all the others can leave, if that is short."""
    left, drawn = [RANK[dealt.pyramid[slot] or UNKNOWN] for slot in shape], _drawn(dealt.stock)
    stock: list[Card] = []
    for low in range(1, 7):
        lows, highs = left.count(low), left.count(13 - low)
        # Each pair that has left took one card from the pyramid, or two if it had to.
        taken = 2 * len(SUITS) - len(drawn[low]) - len(drawn[13 - low]) - lows - highs
        pairs = max(lows, highs, len(SUITS) - taken)
        if pairs - lows > len(drawn[low]) or pairs - highs > len(drawn[13 - low]):
            return None
        stock += drawn[low][: pairs - lows] + drawn[13 - low][: pairs - highs]
    if len(stock) > MOST_IN_HAND:
        return None
    pyramid = tuple(card if slot in shape else None for slot, card in enumerate(dealt.pyramid))
    return replace(dealt, pyramid=pyramid, stock=tuple(filter(stock.__contains__, dealt.stock)))


@lru_cache(maxsize=1)
def _drawn(stock: tuple[Card, ...]) -> list[list[Card]]:
    """By rank."""
    return [[card for card in stock if RANK[card] == rank] for rank in range(KING)]


def _worth_trying(ending: PyramidPosition) -> Iterator[PyramidPosition]:
    """The turns of its stock at which a move might lose: a rank must be short of partners."""
    free = {RANK[card] for card in ending.free_cards()}
    short = {n for n in free if count_of(ending.pyramid, n) > count_of(ending.stock, 13 - n)}
    for here in ending.through_stock() if short else ():
        if not here.waste or 13 - RANK[here.waste[-1]] in short:
            yield here


def _is_on_the_way(position: PyramidPosition, move: Move, kept: set[Card]) -> bool:
    """It takes no kept card, and no pair from the pyramid that a card of the stock must have."""
    cards = position.picked(move)
    if not kept.isdisjoint(cards):
        return False
    if [pile for pile, _ in move.places] != ["pyramid", "pyramid"]:
        return True
    inside = count_of((card for card in position.pyramid if card not in kept), RANK[cards[0]])
    in_hand = (card for card in position.stock + position.waste if card not in kept)
    return inside > count_of(in_hand, RANK[cards[1]])


def _turning_the_stock(position: PyramidPosition, moves: list[str]) -> Iterator[Reached]:
    for here in position.through_stock():
        yield here, moves
        if turn := here.stock_move():
            moves = [*moves, turn.word]


STUDY = PyramidStudy
