# mypy: disable-error-code="import-untyped, no-untyped-call, no-untyped-def"
# mypy: disable-error-code="no-any-return, untyped-decorator"
"""Guesses the chance of a win, just before an unseen card turns up.

It is a network of columns/networks.py, which is given some 200 features out of FEATURES.
No feature names a suit. tools/klondike_training.py learns the weights, so a change to the
features needs a new run of it.

The status of a card:

    0       home
    1       loose
    2-7     an anchor on the table, on one or two cards, or on more
    8-9     unseen, or face down
    10-15   in the talon: shown by this pass, within reach after other moves, or out of reach

From 2 on, the odd status is that of a card that known moves may find a place for.
"""

from array import array
from math import exp

import cython
from cython.cimports.treize.games.columns.klondike._board import (
    ACES,
    ALL,
    ALL_PLACES,
    KINGS,
    next_cards,
    one_rank_down,
    safe_cards,
    with_parent_to_spare,
)
from cython.cimports.treize.solver.bits import count_bits, lowest_bit

CERTAIN = 65535  # a chance of 1; shared, so its C type is in _judge.pxd
CHANCE_OF = array("i", [round(1 + 65533 / (1 + exp(8 - step / 128))) for step in range(2048)])

# The first feature of each kind, and what tells those of a kind apart.
BIAS = cython.declare(cython.int, 0)
CARD = cython.declare(cython.int, 1)  # rank, status
TWINS = cython.declare(cython.int, 209)  # rank, where the two lie
FAMILY = cython.declare(cython.int, 677)  # status, where its parents and its twin lie
SUIT = cython.declare(cython.int, 1397)  # status, the lower cards of its suit
ANCHOR = cython.declare(cython.int, 1877)  # rank, depth, how soon it can move
RISK = cython.declare(cython.int, 2150)  # depth, the unseen cards that it needs
PLACE = cython.declare(cython.int, 2213)  # rank, place in a fresh pass
BURIED = cython.declare(cython.int, 2382)  # rank, that of the card drawn after it
BOND = cython.declare(cython.int, 2551)  # the statuses of those two, and how they are related
IN_WASTE = cython.declare(cython.int, 2875)  # rank, depth in the waste, whether a pass is left
FACE_DOWN = cython.declare(cython.int, 3057)  # how many, the share of unseen cards with a place
TALON = cython.declare(cython.int, 3167)  # its size
PASSES = cython.declare(cython.int, 3192)  # recycles, cards in the stock
SPACES = cython.declare(cython.int, 3392)  # empty columns, where the Kings lie
TURNING = cython.declare(cython.int, 3473)  # the depth of the card that turns, that share
LIFE = cython.declare(cython.int, 3513)  # the anchors that can move, that share
FEATURES = 3553

# Coarser statuses: with and without the kinds of anchor and of talon card.
WHERE = cython.declare(cython.int[16])
WHERE = [0, 1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7]
ROUGHLY = cython.declare(cython.int[16])
ROUGHLY = [0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 4, 3, 4, 3, 4, 4]
STEPS_HOME = cython.declare(cython.int[13])
STEPS_HOME = [0, 1, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4]
SUIT_CARDS = cython.declare(cython.ulonglong[4])  # each suit's cards, by the bit of its Ace
SUIT_CARDS = [sum(1 << i for i in range(52) if (i & 3) ^ (i >> 1 & 2) == s) for s in range(4)]


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def pair(one: cython.int, other: cython.int) -> cython.int:
    """A number for two numbers in either order."""
    return max(one, other) * (max(one, other) + 1) // 2 + min(one, other)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def suit_of(index: cython.int) -> cython.int:
    return (index & 3) ^ (index >> 1 & 2)


@cython.final
@cython.cclass
class Judge:
    """The C types of fields and methods are in _judge.pxd."""

    def __init__(self, board, easier, weights) -> None:
        self.board, self.easier, self.chance_of = board, easier, CHANCE_OF
        self.weights = memoryview(weights).cast("B").cast("Q")
        if not cython.compiled:
            self.feature, self.status = [0] * 320, [0] * 56

    def features(self) -> bytes:
        """Those of the position described last, as C ints. For training, so compiled only."""
        return cython.cast(cython.p_char, self.feature)[: self.size * cython.sizeof(cython.int)]

    def chance(self, unseen, waste, turning):
        """`turning` is the depth in its column of the card that turns up, or -1 for a draw."""
        sums = cython.declare(cython.ulonglong[8])
        word: cython.Py_ssize_t
        row: cython.Py_ssize_t
        at: cython.int
        unit: cython.longlong
        weight: cython.longlong
        odds: cython.longlong = 1024 << 11
        self.describe(unseen, waste, turning)
        for word in range(8):
            sums[word] = 0
        for at in range(self.size):
            row = 8 * self.feature[at]
            for word in range(8):
                sums[word] += self.weights[row + word]
        row = len(self.weights) - 8
        for word in range(8):
            for at in range(4):
                unit = sums[word] >> 16 * at & 0xFFFF
                weight = self.weights[row + word] >> 16 * at & 0xFFFF
                odds += max(unit - 128 * self.size, 0) * (weight - 32768)
        return self.chance_of[min(max(odds, 0) >> 11, 2047)]

    def describe(self, unseen, waste, turning):
        reach: cython.ulonglong = self.board.reach(waste)
        in_reach: cython.ulonglong = self.board.cards_at(reach) & ~unseen
        self.size = 0
        self.look_ahead(unseen, in_reach, turning)
        if self.board.limited:
            in_reach = self.board.cards_at(reach & ALL_PLACES)
        self.describe_cards(unseen, in_reach)
        self.describe_anchors(unseen)
        self.describe_talon(unseen, waste)
        self.describe_table(unseen, waste, turning)

    def add(self, feature):
        self.feature[self.size] = feature
        self.size += 1

    def look_ahead(self, unseen, in_reach, turning):
        """Play every known card at once, as the easier game does, but turn none up."""
        home: cython.ulonglong = self.board.home
        anchors: cython.ulonglong = self.board.anchors
        loose: cython.ulonglong = ALL & ~(self.board.locked | home)
        talon: cython.ulonglong = self.board.talon & self.board.locked & ~unseen
        parents: cython.ulonglong = loose | anchors
        spaces: cython.int = self.board.columns - count_bits(anchors | loose & KINGS)
        staying: cython.ulonglong = home
        may_return: cython.ulonglong = ~safe_cards(home)
        room: cython.ulonglong
        placed: cython.ulonglong
        raised: cython.ulonglong
        fresh: cython.ulonglong
        spaces -= turning >= 0
        self.at_hand, self.movable = in_reach, 0
        while True:
            room = with_parent_to_spare(parents, loose & ~home)
            if spaces > 0 or anchors & self.board.bottoms & self.movable:
                room |= KINGS
            if not self.movable:
                self.movable_now = room | next_cards(home)
            self.movable |= room | next_cards(home)
            placed = self.at_hand | staying & ~one_rank_down(staying) & may_return
            placed &= room & ~parents
            raised = self.at_hand | (loose | anchors & self.board.bottoms) & (room << 4 | ACES)
            raised &= next_cards(home)
            parents |= placed
            staying &= ~placed
            home |= raised
            if placed | raised:
                continue
            if self.board.limited and not self.board.recycles():
                fresh = self.easier.brought_in_last_pass(talon & (parents | home), in_reach)
            else:
                fresh = self.easier.brought_in_reach(talon & (parents | home))
            if not fresh & talon & ~self.at_hand:
                return
            self.at_hand |= fresh & talon

    def describe_cards(self, unseen, in_pass):
        card: cython.ulonglong = 1
        lower: cython.ulonglong
        index: cython.int
        status: cython.int
        kin: cython.int
        away: cython.ulonglong = ALL & ~self.board.home
        stuck: cython.ulonglong = self.board.talon & self.board.locked & ~(self.at_hand | unseen)
        for index in range(52):
            if not card & self.board.locked:
                status = 1 if card & away else 0
            elif card & self.board.anchors:
                status = 2 + 2 * min((self.board.depth[index] + 1) // 2, 2)
            elif card & unseen or not card & self.board.talon:
                status = 8
            else:
                status = 10 if card & in_pass else 12 if card & self.at_hand else 14
            if status > 1 and card & self.movable:
                status += 1
            self.status[index] = status
            card <<= 1
        while away:
            index = lowest_bit(away)
            card = away & -away
            away ^= card
            status = self.status[index]
            self.add(CARD + 16 * (index >> 2) + status)
            if index < 48:
                kin = pair(ROUGHLY[self.status[index + 4]], ROUGHLY[self.status[(index + 4) ^ 1]])
                self.add(FAMILY + 45 * status + 3 * kin + min(self.status[index ^ 1], 2))
            lower = SUIT_CARDS[suit_of(index)] & (card - 1) & ~self.board.home
            kin = 6 * STEPS_HOME[count_bits(lower)] + 2 * min(count_bits(lower & unseen), 2)
            self.add(SUIT + 30 * status + kin + (lower & stuck != 0))
        for index in range(26):
            kin = pair(WHERE[self.status[2 * index]], WHERE[self.status[2 * index + 1]])
            self.add(TWINS + 36 * (index >> 1) + kin)

    def describe_anchors(self, unseen):
        """An anchor may lie on the very cards that it needs."""
        anchors: cython.ulonglong = self.board.anchors
        card: cython.ulonglong
        index: cython.int
        depth: cython.int
        soon: cython.int
        while anchors:
            index = lowest_bit(anchors)
            card = anchors & -anchors
            anchors ^= card
            depth = min(self.board.depth[index], 6)
            soon = 2 if card & self.movable_now else 1 if card & self.movable else 0
            self.add(ANCHOR + 21 * (index >> 2) + 3 * depth + soon)
            if not soon:
                soon = min(count_bits(unseen & SUIT_CARDS[suit_of(index)] & (card - 1)), 2)
                self.add(RISK + 9 * depth + 3 * count_bits(unseen >> ((index + 4) & 62) & 3) + soon)

    def describe_talon(self, unseen, waste):
        places: cython.uint = self.board.places()
        card: cython.ulonglong
        index: cython.int
        over: cython.int
        bond: cython.int
        third: cython.int
        number: cython.int = -1
        depth: cython.int = count_bits(waste)
        if self.board.draw == 1 and not self.board.limited:
            return
        while places:
            card = self.board.talon_card[lowest_bit(places)]
            places &= places - 1
            number += 1
            depth -= 1
            if card & unseen:
                continue
            index = lowest_bit(card)
            third = number % 3 if self.board.draw == 3 else 0 if depth >= 0 else 2
            if self.board.draw == 3:
                bond = 3 * min(number // 3, 3) + third if places else 12
                self.add(PLACE + 13 * (index >> 2) + bond)
            if self.board.limited:
                bond = 6 if depth < 0 else depth if depth < 3 else min(2 + depth // 3, 5)
                self.add(IN_WASTE + 14 * (index >> 2) + 2 * bond + (self.board.recycles() > 0))
            if not places or self.board.talon_card[lowest_bit(places)] & unseen:
                continue
            over = lowest_bit(self.board.talon_card[lowest_bit(places)])
            if third < 2:
                self.add(BURIED + 13 * (index >> 2) + (over >> 2))
            bond = 1 if over > index and suit_of(over) == suit_of(index) else 0
            bond = 2 if (over + 4) >> 1 == index >> 1 else bond
            bond += 3 * (self.status[over] - 10) + 18 * (self.status[index] - 10)
            self.add(BOND + 108 * third + bond)

    def describe_table(self, unseen, waste, turning):
        locked: cython.ulonglong = self.board.locked
        anchors: cython.ulonglong = self.board.anchors
        talon: cython.int = count_bits(self.board.places())
        tenths: cython.int = 10 * count_bits(unseen & self.movable) // (count_bits(unseen) + 1)
        face_down: cython.int = count_bits(locked & ~anchors) - talon
        moving: cython.int = count_bits(anchors & self.movable & ~self.board.bottoms)
        kings: cython.int = self.board.columns - (turning >= 0)
        kings = min(kings - count_bits(anchors | KINGS & ~(locked | self.board.home)), 2)
        kings = 3 * kings + min(count_bits(KINGS & anchors), 2)
        kings = 3 * kings + min(count_bits(KINGS & locked & self.board.talon & ~unseen), 2)
        self.add(BIAS)
        self.add(SPACES + 3 * kings + min(count_bits(KINGS & unseen), 2))
        self.add(FACE_DOWN + 5 * min(face_down, 21) + tenths // 2)
        self.add(TALON + talon)
        self.add(TURNING + 5 * (min(turning, 6) + 1) + tenths // 2)
        self.add(LIFE + 10 * min(moving, 3) + tenths)
        if self.board.limited:
            self.add(PASSES + 25 * min(self.board.recycles(), 7) + talon - count_bits(waste))
