# mypy: disable-error-code="import-untyped, no-untyped-call, no-untyped-def"
"""A game that allows all that Klondike does, and in which no move ever hurts.

Any card at home is at hand, a card stays a parent once it has been one, and only the cards that
are loose now use up room, until they can go home. Playing everything at once decides that game
without a search, and a position that is lost there is lost in Klondike.
"""

import cython
from cython.cimports.treize.games.columns.klondike._board import (
    ACES,
    ALL,
    FIRST_TWINS,
    KINGS,
    next_cards,
    with_twins,
)
from cython.cimports.treize.solver.bits import count_bits, lowest_bit


@cython.final
@cython.cclass
class EasierGame:
    """The C types of fields and methods are in _easier.pxd."""

    def __init__(self, board) -> None:
        self.board = board

    def is_lost(self, in_reach, yielding):
        """Whether the goal is out of reach, starting with the talon's cards `in_reach`.

        A `yielding` card leaves a lone parent to its twin. Sets `rivals` to the first of each
        two twins that both took the same lone parent.
        """
        home: cython.ulonglong = self.board.home
        anchors: cython.ulonglong = self.board.anchors
        loose: cython.ulonglong = ALL & ~(self.board.locked | home)
        talon: cython.ulonglong = self.board.talon & self.board.locked
        parents: cython.ulonglong = loose | anchors
        never_covered: cython.ulonglong = ACES | ~parents
        at_hand: cython.ulonglong = parents | home | in_reach
        lodged: cython.ulonglong = 0
        room: cython.ulonglong = 0
        contested: cython.ulonglong
        fitting: cython.ulonglong
        placed: cython.ulonglong
        raised: cython.ulonglong
        leaving: cython.ulonglong
        fresh: cython.ulonglong
        self.rivals = 0
        while anchors or talon & ~at_hand:
            room = room & KINGS | self.board.room_among(parents, loose & ~home, anchors, home)
            contested = ((parents ^ parents >> 1) >> 4 & FIRST_TWINS) * 3
            contested &= ~(with_twins(home | loose) | self.board.free)
            fitting = room & ~(yielding & contested)
            placed = at_hand & fitting & ~parents
            raised = next_cards(home) & at_hand & (room << 4 | never_covered)
            parents |= placed
            home |= raised
            leaving = anchors & (fitting | home)
            lodged |= placed | leaving
            self.rivals |= lodged & lodged >> 1 & FIRST_TWINS & contested
            if not (placed | raised | leaving):
                if self.board.limited and not self.board.recycles():
                    fresh = self.brought_in_last_pass(talon & (parents | home), in_reach)
                else:
                    fresh = self.brought_in_reach(talon & (parents | home))
                fresh &= ~at_hand
                if not fresh:
                    return count_bits(home & self.board.aim) < self.board.need
                at_hand |= fresh
            anchors ^= leaving
            while leaving:
                fresh = self.board.under[lowest_bit(leaving & -leaving)]
                anchors |= fresh
                parents |= fresh
                at_hand |= fresh
                leaving &= leaving - 1
        return False

    def is_lost_whoever_yields(self, in_reach):
        """A sharper, slower test. Of two locked twins one gets to a column first, and the other
        then needs a second parent, or the first gone home."""
        yielding: cython.ulonglong = 0
        card: cython.ulonglong
        if self.is_lost(in_reach, yielding):
            return True
        rivals: cython.ulonglong = self.rivals
        while rivals:
            card = rivals & -rivals
            rivals ^= card
            if self.is_lost(in_reach, yielding | card):
                yielding |= card << 1
                if self.is_lost(in_reach, yielding):
                    return True
            elif self.is_lost(in_reach, yielding | card << 1):
                yielding |= card
        return False

    def brought_in_reach(self, played):
        """The talon's cards that draws might show after some of `played` have left."""
        left: cython.uint = self.board.places()
        buried: cython.ulonglong = 0
        previous: cython.ulonglong = 0
        card: cython.ulonglong
        number: cython.int = 0
        gap: cython.int = 0  # the number of the first card played
        if not played:
            return 0
        if self.board.draw == 1:
            return self.board.talon & self.board.locked
        while left:
            card = self.board.talon_card[lowest_bit(left & -left)]
            left &= left - 1
            number += 1
            # A pass shows every third card and the last. Past a gap that moves on by one, but in
            # the pass that made the gap the draws go on from there.
            if left and number % 3 and not (gap and (number % 3 == 1 or (number - gap) % 3 == 0)):
                buried |= card
            if card & played:
                buried &= ~previous  # it is then the top of the waste
                if gap:
                    break  # past two gaps, any card may fall on a third
                gap = number
            previous = card
        return self.board.talon & self.board.locked & ~buried

    def brought_in_last_pass(self, played, in_reach):
        """The same with no recycle left. The draws go on from the first card played, wherever
        there are gaps, and any other card shows only when the one after it has left."""
        left: cython.uint = self.board.places()
        shown: cython.ulonglong = 0
        previous: cython.ulonglong = 0
        card: cython.ulonglong
        to_next_top: cython.int = -1
        while left:
            card = self.board.talon_card[lowest_bit(left & -left)]
            left &= left - 1
            to_next_top -= 1
            if to_next_top == 0 or card & played & in_reach:
                shown |= card
                to_next_top = self.board.draw
            elif to_next_top > 0 and not left:
                shown |= card
            if card & played:
                shown |= previous
            previous = card
        return shown
