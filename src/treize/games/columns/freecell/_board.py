# mypy: disable-error-code="import-untyped, untyped-decorator, union-attr"
"""A FreeCell position that is changed in place: its moves, its key, and sums over its piles.

    card   4 * (rank - 1) + suit
    pile   the columns from 0, then the cells
    place  64 * pile + height; height 0 holds FLOOR
    move   card << 6 | target, where the target is a card to lie on, FLOOR, CELL or HOME
    key    two words, 32 bits a suit

A suit's bits are a number in base 5 with a digit for each card, the King's last. The digits run
from 1 to 5 and say what the card lies on; cards on the foundation are the leading zeros. A card
can only be moved onto one of its two parents, so any other card under it is the one that it lay on
at the start. The key is thus the whole position, but for the order of the columns and the cells.

The C types of fields and methods are in _board.pxd.
"""

import cython

from treize.games.columns.freecell.weights import Weights

PILES = cython.declare(cython.int, 12)
KING = cython.declare(cython.int, 12)  # ranks count from 0 here
DECK = cython.declare(cython.int, 52)
FLOOR = cython.declare(cython.int, 60)
CELL = cython.declare(cython.int, 61)
HOME = cython.declare(cython.int, 62)
SIX_BITS = cython.declare(cython.int, 63)
SUIT_MASK = cython.declare(cython.ulonglong, 0xFFFFFFFF)
CLUBS = cython.declare(cython.ulonglong, 0x1111111111111)
ONE = cython.declare(cython.ulonglong, 1)

ON_PARENT = cython.declare(cython.int, 1)  # and 2, for the parent of the later suit
ON_ORIGIN = cython.declare(cython.int, 3)
ON_FLOOR = cython.declare(cython.int, 4)
IN_CELL = cython.declare(cython.int, 5)

UNITS = [pow(5, 12 - rank) << shift for rank in list(range(13)) for shift in (0, 32, 0, 32)]
SUPPORTS = [
    under
    for card in range(DECK)
    for under in (0, *sorted((card + 4 ^ 1, card + 4 ^ 2)), 0, FLOOR, CELL, 0, 0)
]
TARGETS = {"floor": FLOOR, "cell": CELL, "home": HOME}


def _rows(count: int) -> list[list[int]]:
    return [[0] * (64 * PILES) for _ in range(count)]


@cython.final
@cython.cclass
class Board:
    def __init__(self, columns: int, cells: int) -> None:
        self.columns = columns
        self.piles = columns + cells
        assert self.piles <= PILES
        self.unit = UNITS
        self.support = SUPPORTS[:]
        if not cython.compiled:
            self.top, self.needed, self.moves = [0] * PILES, [0] * 4, [0] * 128
            self.key, self.earlier_key = [0, 0], [0, 0]
            self.place, self.over, self.beside, self.trail = ([0] * 64 for _ in range(4))
            self.card, self.digit, self.run, self.lowest, self.held = _rows(5)
            self.breaks, self.doomed, self.forced, self.faults, self.head = _rows(5)
            (self.unmoved,) = _rows(1)
            self.source = self.target = 0
        self.weighed_by: Weights | None = None
        self.weigh(Weights._make([0] * len(Weights._fields)))
        for pile in range(PILES):
            self.card[64 * pile] = FLOOR
            self.lowest[64 * pile] = KING + 1

    def weigh(self, weights: Weights) -> None:
        """Judge by these weights, from the next `restore` on."""
        if weights is not self.weighed_by:  # filling the C struct costs a twentieth of a deal
            self.weights = weights._asdict() if cython.compiled else weights
            self.weighed_by = weights

    def load(self, piles: list[list[int]]) -> None:
        """Start from these columns and cells. The other cards are on the foundations."""
        self.clear()
        for pile, cards in enumerate(piles):
            for card in cards:
                self.lay(card, pile)

    def spell_out(self, line: list[int]) -> list[tuple[int, int]]:
        """Play a line, and list each card with its target, the safe moves included."""
        self.trail_size = 0
        self.settle()
        steps = self.sent_home()
        for move in line:
            self.play(move)
            if move & SIX_BITS != HOME:
                steps.append(divmod(move, 64))
            steps += self.sent_home()
        return steps

    def sent_home(self) -> list[tuple[int, int]]:
        return [(self.trail[at] >> 6, HOME) for at in range(self.trail_size)]

    def clear(self) -> cython.void:
        at: cython.int
        for at in range(PILES):
            self.top[at] = 64 * at
        for at in range(4):
            self.needed[at] = DECK + at
        self.key[0] = self.key[1] = 0
        self.trail_size = 0

    def deal(self, deck: cython.p_uchar) -> cython.void:
        at: cython.int
        self.clear()
        for at in range(DECK):
            self.lay(deck[at], at % self.columns)

    def lay(self, card: cython.int, pile: cython.int) -> cython.void:
        """Add a card of the starting position."""
        self.support[8 * card + ON_ORIGIN] = self.card[self.top[pile]]
        self.needed[card & 3] = min(self.needed[card & 3], card)
        self.push(card, pile)

    def restore(self, first: cython.ulonglong, second: cython.ulonglong) -> cython.void:
        """Become the position with this key."""
        suit: cython.int
        card: cython.int
        under: cython.int
        digits: cython.uint
        self.clear()
        for card in range(64):
            self.over[card] = FLOOR
        for suit in range(4):
            digits = (second if suit & 2 else first) >> 32 * (suit & 1) & SUIT_MASK
            card = DECK + suit
            while digits:
                card -= 4
                under = self.support[8 * card + (digits - 1) % 5 + 1]
                digits = (digits - 1) // 5
                self.beside[card] = self.over[under]
                self.over[under] = card
            self.needed[suit] = card
        self.fill(0, self.over[FLOOR])
        self.fill(self.columns, self.over[CELL])

    def fill(self, pile: cython.int, base: cython.int) -> cython.void:
        """Build piles from this one on: on `base`, then on each card beside it."""
        card: cython.int
        while base != FLOOR:
            card = base
            while card != FLOOR:
                self.push(card, pile)
                card = self.over[card]
            base = self.beside[base]
            pile += 1

    def push(self, card: cython.int, pile: cython.int) -> cython.void:
        """Add a card to a pile. Each place sums up the pile as far as there."""
        below: cython.int = self.top[pile]
        at: cython.int = below + 1
        under: cython.int = self.card[below]
        rank: cython.int = card >> 2
        lowest: cython.int = self.lowest[below]
        # Flipping either bit of a suit gives a suit of the other colour.
        stacked: cython.bint = under == card + 4 ^ 1 or under == card + 4 ^ 2
        doomed: cython.bint = self.held[below] & CLUBS << (card & 3) & (ONE << card) - 1 != 0
        carried: cython.bint = stacked and self.doomed[below]
        digit: cython.int
        faults: cython.int = self.weights.card
        if pile >= self.columns:
            digit = IN_CELL
            faults += self.weights.cell + self.weights.cell_rank * rank // 4
        elif under == FLOOR:
            digit = ON_FLOOR
            faults += self.weights.column + self.weights.low_base * (KING - rank) // 4
        elif stacked:
            digit = ON_PARENT + (under >> 1 & 1)
            faults += (rank > lowest) * self.weights.run_buries * (KING - lowest) // 4
        else:
            digit = ON_ORIGIN
            faults += (self.breaks[below] < 2) * self.weights.first_breaks
            if rank > lowest:
                faults += self.weights.blocker + self.weights.blocker_rank * rank // 4
                faults += self.weights.buried_rank * (KING - lowest) // 4
            else:
                faults += self.weights.loose
        self.top[pile] = self.place[card] = at
        self.card[at] = card
        self.digit[at] = digit
        self.head[at] = self.head[below] if stacked else ONE << card
        self.breaks[at] = self.breaks[below] + (digit == ON_ORIGIN)
        self.unmoved[at] = self.unmoved[below] | (ONE << card if digit == ON_ORIGIN else 0)
        self.run[at] = self.run[below] + 1 if stacked else 1
        self.lowest[at] = min(rank, lowest)
        self.held[at] = self.held[below] | ONE << card
        self.doomed[at] = doomed or carried
        self.forced[at] = self.forced[below] + (doomed and not carried)
        self.faults[at] = self.faults[below] + faults
        self.key[card >> 1 & 1] += digit * self.unit[card]

    def first_empty(self, pile: cython.int) -> cython.int:
        while self.top[pile] & SIX_BITS:
            pile += 1
        return pile

    def cover(self, card: cython.int) -> cython.int:
        """How many cards lie on one that is not yet home."""
        return self.top[self.place[card] >> 6] - self.place[card]

    def can_lift(self, card: cython.int, longest: cython.int) -> cython.bint:
        """Whether the card heads a run that ends its pile, and is no longer than `longest`."""
        if card < self.needed[card & 3]:
            return False
        return self.cover(card) < min(longest, self.run[self.top[self.place[card] >> 6]])

    def can_go_home(self, suit: cython.int) -> cython.bint:
        return self.needed[suit] < DECK and self.cover(self.needed[suit]) == 0

    def send_home(self, card: cython.int) -> cython.void:
        pile: cython.int = self.place[card] >> 6
        self.key[card >> 1 & 1] -= self.digit[self.top[pile]] * self.unit[card]
        self.top[pile] -= 1
        self.needed[card & 3] += 4
        self.trail[self.trail_size] = card << 6 | pile
        self.trail_size += 1

    def is_needless(self, suit: cython.int) -> cython.bint:
        """Whether the suit's next card is no use as a support.

        So it is when each card that could be built on it, directly or not, is home or is the next
        of its suit: a win that builds there can send those cards home instead, in no more moves.
        """
        rank: cython.int = self.needed[suit] >> 2
        other_colour: cython.int = min(self.needed[suit ^ 1], self.needed[suit ^ 2]) >> 2
        same_colour: cython.int = self.needed[suit ^ 3] >> 2
        return other_colour >= rank or (other_colour == rank - 1 and same_colour >= rank - 2)

    def settle(self) -> cython.void:
        """Make every safe move."""
        suit: cython.int = 0
        idle: cython.int = 0
        while idle < 4:
            if self.can_go_home(suit) and self.is_needless(suit):
                self.send_home(self.needed[suit])
                idle = 0
            else:
                suit = suit + 1 & 3
                idle += 1

    def list_moves(self) -> cython.int:
        """Fill `moves`, and count them. Empty columns are alike, and so are free cells.

        The first `building` of them go onto a card or home. The rest park a card or a run.
        """
        pile: cython.int
        at: cython.int
        end: cython.int
        flip: cython.int
        length: cython.int
        count: cython.int = 0
        free: cython.int = 0
        empty: cython.int = 0
        for pile in range(self.columns):
            empty += self.top[pile] & SIX_BITS == 0
        for pile in range(self.columns, self.piles):
            free += self.top[pile] & SIX_BITS == 0
        longest: cython.int = free + 1 << empty
        for pile in range(self.columns):
            end = self.card[self.top[pile]]
            if 4 <= end < DECK:
                for flip in range(1, 3):
                    if self.can_lift(end - 4 ^ flip, longest):
                        self.moves[count] = (end - 4 ^ flip) << 6 | end
                        count += 1
        for at in range(4):
            if self.can_go_home(at):
                self.moves[count] = self.needed[at] << 6 | HOME
                count += 1
        self.building = count
        for pile in range(self.piles):
            at = self.top[pile]
            if at & SIX_BITS == 0:
                continue
            if free and pile < self.columns:
                self.moves[count] = self.card[at] << 6 | CELL
                count += 1
            if empty:
                for length in range(min(self.run[at], longest >> 1)):
                    if self.digit[at - length] != ON_FLOOR:
                        self.moves[count] = self.card[at - length] << 6 | FLOOR
                        count += 1
        return count

    def play(self, move: cython.int) -> cython.void:
        """Make a listed move in a settled position, then the safe moves that follow it."""
        card: cython.int = move >> 6
        target: cython.int = move & SIX_BITS
        start: cython.int = self.place[card]
        at: cython.int
        self.trail_size = self.length = 0
        self.earlier_key[0], self.earlier_key[1] = self.key[0], self.key[1]
        if target == HOME:
            self.send_home(card)
            self.settle()
            return
        if target < DECK:
            self.target = self.place[target] >> 6
        else:
            self.target = self.first_empty(self.columns if target == CELL else 0)
        self.source = start >> 6
        self.length = self.top[self.source] + 1 - start
        self.top[self.source] = start - 1
        for at in range(start, start + self.length):
            self.key[self.card[at] >> 1 & 1] -= self.digit[at] * self.unit[self.card[at]]
            self.push(self.card[at], self.target)
        card = self.card[start - 1]
        if card == self.needed[card & 3]:
            self.settle()

    def undo(self) -> cython.void:
        """Take back the latest `play`. The places that it left still hold what they did."""
        at: cython.int
        for at in range(self.trail_size):
            self.needed[self.trail[at] >> 6 & 3] -= 4
            self.top[self.trail[at] & SIX_BITS] += 1
        self.top[self.target] -= self.length
        self.top[self.source] += self.length
        for at in range(self.top[self.source], self.top[self.source] - self.length, -1):
            self.place[self.card[at]] = at
        self.key[0], self.key[1] = self.earlier_key[0], self.earlier_key[1]

    def stage(self) -> cython.ulonglong:
        """The cards that still lie where they do not stack. Shuffling runs about keeps it."""
        pile: cython.int
        cards: cython.ulonglong = 0
        for pile in range(self.columns):
            cards |= self.unmoved[self.top[pile]]
        return cards

    def cleared(self, rank: cython.int) -> cython.int:
        """The cards at home: those of a rank, from 1, or with 0 all."""
        suit: cython.int
        count: cython.int = 0
        for suit in range(4):
            if rank:
                count += self.needed[suit] >> 2 >= rank
            else:
                count += self.needed[suit] >> 2
        return count

    def is_won(self) -> cython.bint:
        return self.key[0] | self.key[1] == 0

    def fewest_left(self) -> cython.int:
        """A lower bound on the moves still needed, those to the foundations aside.

        A card above a lower one of its suit is `doomed` to move. Its first move is headed by a card
        of the run that it lies in now, so each run with a doomed card forces a move of its own.
        """
        pile: cython.int
        count: cython.int = 0
        for pile in range(self.columns):
            count += self.forced[self.top[pile]]
        return count
