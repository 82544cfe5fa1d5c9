# mypy: disable-error-code="import-untyped, no-untyped-call, no-untyped-def"
"""Lists the releases that a position allows.

A loose card that goes home can come back, and one that came back can go home. The arrangements
of the foundations that such moves lead to, its ways, are therefore one position, and a search
steps from release to release. As each step unlocks a card, no line runs in a circle.
"""

from array import array

import cython
from cython.cimports.treize.games.columns.klondike._board import (
    ACES,
    ALL,
    KINGS,
    next_cards,
    one_rank_down,
    with_twins,
)

FIRST_SIZE = 64


def _doubled(words):
    return array("Q", bytes(words)) * 2


@cython.final
@cython.cclass
class Releases:
    """A stack of releases: the `card`, what is `home` after it, and the `way` it is made from.

    Its `score`, `origin` and `cost` are for the caller. The C types are in _releases.pxd.
    """

    def __init__(self, board) -> None:
        self.board = board
        self.ways = self.size = 0
        blank = array("Q", [0]) * FIRST_SIZE
        self.way_home, self.way_from = blank[:], blank[:]
        self.way_to_home, self.way_to_column = blank[:], blank[:]
        self.card, self.home, self.way = blank[:], blank[:], blank[:]
        self.score, self.origin, self.cost = blank[:], blank[:], blank[:]

    def collect(self, talon, safe, thrifty):
        """Push the releases of the anchors and of `talon`, with the `safe` cards kept at home.

        A `thrifty` list keeps a win if there is one, but maybe not a short one.
        """
        at_hand: cython.ulonglong = self.board.anchors | talon
        way: cython.int = 0
        near: cython.int
        home: cython.ulonglong
        room: cython.ulonglong
        tops: cython.ulonglong
        ready: cython.ulonglong
        shifts: cython.ulonglong
        to_home: cython.ulonglong
        to_column: cython.ulonglong
        patient: cython.ulonglong = self.board.reserve & self.board.locked
        if thrifty and self.board.draw == 1 and not self.board.limited:
            patient = self.board.talon & self.board.locked
        eager: cython.ulonglong = at_hand & ~patient
        self.way_home[0] = self.board.home
        self.ways = 1
        while way < self.ways:
            home = self.way_home[way]
            room = self.board.room(home)
            tops = home & ~(one_rank_down(home) | safe)
            ready = next_cards(home) & (room << 4 | ACES | talon)
            to_home = ready & at_hand
            to_column = room & at_hand & ~safe
            # Emptying a column serves only a King, so it can wait until one has nowhere to go.
            if room & KINGS or not (at_hand | tops) & KINGS:
                to_column &= ~self.board.bottoms
            # A card of the talon that is always at hand can stay there until it is needed.
            if to_home & patient and self.board.need == 52:
                to_home &= eager | self.wanted_at_home(home, patient, eager)
            if to_column & patient:
                to_column &= eager | self.wanted_as_parents(home, room, patient, eager | tops)
            self.way_to_home[way], self.way_to_column[way] = to_home, to_column
            if thrifty:
                to_column &= ~to_home  # from home it can still come down
            shifts = ready & ~self.board.locked | tops & room
            while shifts:
                near = self.find_way(home ^ (shifts & -shifts), way)
                shifts &= shifts - 1
                # The same release from two neighbouring ways leads to two neighbouring ways.
                if near < way:
                    to_home &= ~self.way_to_home[near]
                    to_column &= ~self.way_to_column[near]
            self.add(to_home, way, True)
            self.add(to_column, way, False)
            way += 1
        return 0

    def find_way(self, home, origin):
        """The number of the way with these cards home. A new one is a move from `origin`."""
        way: cython.int
        for way in range(self.ways - 1, -1, -1):
            if self.way_home[way] == home:
                return way
        if self.ways == len(self.way_home):
            with cython.gil:
                self.grow_ways()
        self.way_home[self.ways], self.way_from[self.ways] = home, origin
        self.ways += 1
        return self.ways - 1

    def wanted_at_home(self, home, patient, eager):
        """The `patient` cards that a loose or `eager` card is waiting to follow home."""
        waiting: cython.ulonglong = ALL & ~(self.board.locked | home) | eager
        wanted: cython.ulonglong = 0
        while waiting:
            waiting = one_rank_down(waiting) & patient
            wanted |= waiting
        return wanted

    def wanted_as_parents(self, home, room, patient, eager):
        """The `patient` cards that some card is waiting to lie on: an `eager` one, the child of
        a twin that could go home, or another wanted card."""
        face_up: cython.ulonglong = ALL & ~(self.board.locked | home) | self.board.anchors
        waiting: cython.ulonglong = eager << 4 | next_cards(home) & face_up
        wanted: cython.ulonglong = 0
        while waiting:
            waiting = with_twins(waiting) & patient & ~(room << 4)
            wanted |= waiting
            waiting <<= 4
        return wanted

    def force(self, card):
        """Push, instead of a list, the one release that takes a card home."""
        self.way_home[0] = self.board.home
        return self.add(card, 0, True)

    def add(self, cards, way, goes_home):
        card: cython.ulonglong
        while cards:
            if self.size == len(self.card):
                with cython.gil:
                    self.grow()
            card = cards & -cards
            cards ^= card
            self.card[self.size], self.way[self.size] = card, way
            self.home[self.size] = self.way_home[way] | card if goes_home else self.way_home[way]
            self.size += 1
        return 0

    def distance(self, way):
        """The moves that lead to a way of the position collected last."""
        moves: cython.int = 0
        while way:
            way = self.way_from[way]
            moves += 1
        return moves

    def route(self, home: int) -> list[int]:
        """The cards to move, in order, to or from the foundations until `home` is home."""
        way: cython.int = list(self.way_home[: self.ways]).index(home)
        cards = []
        while way:
            cards.append(self.way_home[way] ^ self.way_home[self.way_from[way]])
            way = self.way_from[way]
        return cards[::-1]

    def grow_ways(self) -> None:
        self.way_home, self.way_from = _doubled(self.way_home), _doubled(self.way_from)
        self.way_to_home = _doubled(self.way_to_home)
        self.way_to_column = _doubled(self.way_to_column)

    def grow(self) -> None:
        self.card, self.home = _doubled(self.card), _doubled(self.home)
        self.way, self.score = _doubled(self.way), _doubled(self.score)
        self.origin, self.cost = _doubled(self.origin), _doubled(self.cost)
