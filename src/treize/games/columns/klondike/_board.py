# mypy: disable-error-code="import-untyped, no-untyped-call, no-untyped-def"
"""Klondike as sets of cards.

A set is 52 bits, four to a rank, Aces lowest. Twins (one rank, one colour) share a pair of bits,
and the two pairs change places from rank to rank, so a card's parents, on which it may lie, are
the pair four bits up.

    home      on the foundations
    locked    in the talon (stock and waste), face down, or an anchor
    anchors   the deepest face-up card of each column, unless it is a King on the table
    loose     all others: each lies on a parent, or is a King on the table

To release a card is to play it while it is locked, which cannot be undone.

Which parent a loose card lies on is not kept. If the other parent is bare the card can cross over
and back. If both are covered, the choice shows only when a child leaves, and then one is bare.
So a card has room when its face-up parents outnumber the loose cards of its own rank and colour.
"""

import cython
from cython.cimports.treize.solver._shuffle import shuffle
from cython.cimports.treize.solver.bits import count_bits, highest_bit, lowest_bit

ALL = 0xFFFFFFFFFFFFF  # these seven are shared, so their C types are in _board.pxd
ACES = 0xF
KINGS = 0xF000000000000
MASK_64 = 0xFFFFFFFFFFFFFFFF
ALL_PLACES = 0xFFFFFF
FIRST_TWINS = 0x5555555555555
NEXT_PASS = 32  # in a reach, how far up lie the places that cost a recycle
LOW_PAIRS = cython.declare(cython.ulonglong, 0x3333333333333)
RANK_STARTS = cython.declare(cython.ulonglong, 0x11111111111111)  # one past the Kings too

# A key has 4 bits for each foundation's height, 24 for the places of the talon that are still
# filled, and above those the columns' counts of locked cards, in mixed radix. The recycles
# that are left, if they are counted, come last.
HEIGHT_WEIGHT = cython.declare(cython.ulonglong[52])
HEIGHT_WEIGHT = [16 ** ((i & 3) ^ (i >> 1 & 2)) for i in range(52)]
TALON_WEIGHT = cython.declare(cython.ulonglong, 1 << 16)
COLUMN_WEIGHT = cython.declare(cython.ulonglong, 1 << 40)


def _on_a_third(skip: int, byte: int) -> int:
    """Of 8 places that follow `skip` others, those that fall on a third."""
    # Not inlined below: Cython miscounts references in nested comprehensions of a module.
    return sum([1 << place for place in range(8) if byte >> place & 1][2 - skip :: 3])


THIRDS = cython.declare(cython.uint[768])
THIRDS = [_on_a_third(*divmod(index, 256)) for index in range(768)]

# The bit of each card number of treize.core.cards, where the suits run black, red, red, black.
BITS = tuple(1 << ((n & ~3) + ((0, 2, 3, 1)[n & 3] ^ (n >> 1 & 2))) for n in range(52))
BIT = cython.declare(cython.ulonglong[52])
BIT = BITS


def with_twins(cards):
    return ((cards | cards >> 1) & FIRST_TWINS) * 3


def next_cards(home):
    """The card that each foundation takes next."""
    return ((home & LOW_PAIRS) << 6 | (home >> 2 & LOW_PAIRS) << 4 | ACES) & ALL & ~home


def one_rank_down(cards):
    """For each card, the one before it in its suit."""
    return (cards >> 4 & LOW_PAIRS) << 2 | cards >> 6 & LOW_PAIRS


def safe_cards(home):
    """The cards that belong at home for good, as soon as they can be picked up.

    Each is home or next, and so are its children, and theirs. Only such a card could ever lie
    on one of them, and it can go home instead.
    """
    ready: cython.ulonglong = home | next_cards(home)
    # Parents and children keep to the low pairs or to the high ones. In each, the lowest pair
    # with a card that is not ready bars the pairs above it.
    missing: cython.ulonglong = ~ready
    low: cython.ulonglong = (missing | missing >> 1) & RANK_STARTS
    high: cython.ulonglong = (missing >> 2 | missing >> 3) & RANK_STARTS
    low = ((low & -low) << 2) - 1
    high = ((high & -high) << 2) - 1
    return ready & (low & LOW_PAIRS | (high & LOW_PAIRS) << 2)


def with_parent_to_spare(face_up, loose):
    """The cards, Kings aside, whose parents in `face_up` outnumber their like in `loose`."""
    face_up >>= 4
    loose &= ~KINGS
    spare: cython.ulonglong = (face_up - (face_up >> 1 & FIRST_TWINS)) - (
        loose - (loose >> 1 & FIRST_TWINS)
    )
    return with_twins(spare)


def last_of(places):
    return 1 << highest_bit(places) if places else 0


def every_third(places):
    """What a pass through these places shows: every third, and the last."""
    low: cython.uint = THIRDS[places & 0xFF]
    skip: cython.int = count_bits(places & 0xFF)
    middle: cython.uint = THIRDS[skip % 3 << 8 | places >> 8 & 0xFF]
    skip = count_bits(places & 0xFFFF)
    return low | middle << 8 | THIRDS[skip % 3 << 8 | places >> 16] << 16 | last_of(places)


@cython.final
@cython.cclass
class Board:
    """One deal, and a position of it. The C types of fields and methods are in _board.pxd.

    The talon's cards keep their `places`, one bit each in the order of drawing. The goal is to
    have `need` of the cards in `aim` home. A relaxed board (see refuting.py) has `free` cards,
    which take up no room, and a `reserve` of the talon's cards that are always at hand.
    """

    def __init__(self) -> None:
        if not cython.compiled:
            self.under, self.weight, self.depth = [0] * 52, [0] * 52, [0] * 52
            self.talon_card, self.talon_place = [0] * 52, [0] * 52

    def load(
        self, draw: int, recycles: int, columns: list[list[int]], talon: list[int], home: list[int]
    ) -> None:
        """Cards are bits. A column lists its face-down cards and its first face-up card."""
        if len(talon) > 24:
            raise ValueError("a key has places for 24 cards of the talon")
        self.clear(draw, len(columns))
        for place, card in enumerate(talon):
            self.add_to_talon(place, card)
        weight = int(COLUMN_WEIGHT)
        for column in filter(None, columns):
            for below, card in zip([0, *column], column, strict=False):
                self.add_to_column(card, below, weight)
            self.turn_up(card)
            weight *= len(column) + 1
        self.limit(recycles, weight)
        self.go_to(sum(home))

    def deal(self, number, draw, recycles):
        deck = cython.declare(cython.uchar[52])
        column: cython.int
        row: cython.int
        place: cython.int
        card: cython.ulonglong
        below: cython.ulonglong
        weight: cython.ulonglong = COLUMN_WEIGHT
        shuffle(number, deck, 52)
        self.clear(draw, 7)
        for place in range(24):
            self.add_to_talon(place, BIT[deck[28 + place]])
        for column in range(7):
            below, place = 0, column
            for row in range(column + 1):
                card = BIT[deck[place]]
                self.add_to_column(card, below, weight)
                below, place = card, place + 6 - row
            self.turn_up(below)
            weight *= column + 2
        self.limit(recycles, weight)

    def limit(self, recycles, weight):
        """Count the recycles above this weight of the key.

        No card of the talon needs more than one, so as many as it has cards are no limit.
        """
        self.limited = recycles < count_bits(self.talon)
        self.most_recycles = recycles if self.limited else 0
        self.recycle_shift = 40
        while (weight - 1) >> self.recycle_shift:
            self.recycle_shift += 1
        self.key += self.most_recycles * self.one_recycle()

    def recycles(self):
        return self.key >> self.recycle_shift

    def one_recycle(self):
        return cython.cast(cython.ulonglong, 1) << self.recycle_shift

    def pay_for(self, card, reach):
        """Spend a recycle if this card of the talon needs one, and say whether it did."""
        if reach & self.talon_place[lowest_bit(card)]:
            return False
        self.key -= self.one_recycle()
        return True

    def clear(self, draw, columns):
        self.draw, self.columns = draw, columns
        self.talon = self.bottoms = self.locked = self.anchors = self.home = self.key = 0
        self.aim, self.need = ALL, 52
        self.relax(0, 24)

    def aim_for(self, cards: int, need: int) -> None:
        self.aim, self.need = cards, need

    def relax(self, free, in_order):
        """Set these cards free, and put the talon in reserve from the place `in_order` on."""
        self.free, self.in_order, self.reserve = free, ALL_PLACES, 0
        if in_order < 24:
            self.reserve = self.cards_at(self.places() >> in_order << in_order)
            self.in_order = (1 << in_order) - 1

    def add_to_talon(self, place, card):
        self.talon_card[place] = card
        self.talon_place[lowest_bit(card)] = 1 << place
        self.weight[lowest_bit(card)] = TALON_WEIGHT << place
        self.key += TALON_WEIGHT << place
        self.talon |= card
        self.locked |= card

    def add_to_column(self, card, below, weight):
        self.under[lowest_bit(card)] = below
        self.depth[lowest_bit(card)] = self.depth[lowest_bit(below)] + 1 if below else 0
        self.weight[lowest_bit(card)] = weight
        self.key += weight
        self.locked |= card
        if not below:
            self.bottoms |= card

    def turn_up(self, card):
        if card & self.bottoms & KINGS:
            self.locked ^= card
            self.key -= self.weight[lowest_bit(card)]
        else:
            self.anchors |= card

    def restore(self, locked, anchors, home, key):
        self.locked, self.anchors, self.home, self.key = locked, anchors, home, key

    def room(self, home):
        """The cards that would find a place in the columns, were these cards home."""
        loose: cython.ulonglong = ALL & ~(self.locked | home)
        return self.room_among(loose | self.anchors, loose, self.anchors, home)

    def room_among(self, parents, loose, anchors, home):
        loose &= ~self.free
        room: cython.ulonglong = with_parent_to_spare(parents, loose)
        if self.free:
            room |= self.free & with_twins(parents | home) >> 4
        return room | KINGS if count_bits(anchors | loose & KINGS) < self.columns else room

    def release(self, card):
        """Make a card of the talon, or an anchor, loose."""
        index: cython.int = lowest_bit(card)
        self.locked ^= card
        self.key -= self.weight[index]
        if card & self.anchors:
            self.anchors ^= card
            self.turn_up(self.under[index])

    def shift(self, card):
        """Move a card from the columns to its foundation, or back."""
        if card & self.home:
            self.key -= HEIGHT_WEIGHT[lowest_bit(card)]
        else:
            self.key += HEIGHT_WEIGHT[lowest_bit(card)]
        self.home ^= card

    def go_to(self, home):
        change: cython.ulonglong
        while self.home != home:
            change = self.home ^ home
            self.shift(change & -change)

    def rising_card(self):
        """The lowest loose card that can go home, or 0. It could come back again."""
        cards: cython.ulonglong = next_cards(self.home) & ~self.locked
        if cards:
            cards &= self.room(self.home) << 4 | ACES
        return cards & -cards

    def safe_loose_card(self):
        """The lowest loose card that is safe at home, or 0. Its children are there already."""
        cards: cython.ulonglong = safe_cards(self.home) & ~(self.home | self.locked)
        return cards & -cards

    def places(self):
        return self.key >> 16 & self.in_order

    def waste_after(self, card):
        """The places in the waste once this card of the talon has been drawn and played."""
        return self.places() & (self.talon_place[lowest_bit(card)] - 1)

    def reach(self, waste):
        """The places that drawing and recycling can bring to the top, from this waste.

        Under limited passes, those that only the next pass shows are NEXT_PASS bits up.
        """
        places: cython.uint = self.places()
        now: cython.ulonglong
        later: cython.ulonglong = 0
        if self.limited:
            now = places & ~waste if self.draw == 1 else every_third(places & ~waste)
            now |= last_of(waste)
            if self.recycles():
                later = places if self.draw == 1 else every_third(places)
            return now | (later & ~now) << NEXT_PASS
        if self.draw == 1:
            return places
        if count_bits(waste) % 3 == 0:
            return every_third(places)
        return last_of(waste) | every_third(places & ~waste) | every_third(places)

    def cards_at(self, reach):
        places: cython.uint = (reach | reach >> NEXT_PASS) & ALL_PLACES
        cards: cython.ulonglong = self.locked & self.reserve
        if places == self.places():
            return self.locked & self.talon
        while places:
            cards |= self.talon_card[lowest_bit(places & -places)]
            places &= places - 1
        return cards
