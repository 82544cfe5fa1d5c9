# mypy: disable-error-code="import-untyped, untyped-decorator, no-untyped-def, no-untyped-call"
"""A FreeCell position that is changed in place: its moves, its key, and how good it looks.

    card   4 * (rank - 1) + suit
    pile   0-7 are the columns, and the cells follow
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

COLUMNS = cython.declare(cython.int, 8)
PLACES = 768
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

UNITS = [5**power << shift for power in tuple(range(12, -1, -1)) for shift in (0, 32, 0, 32)]
TARGETS = {"floor": FLOOR, "cell": CELL, "home": HOME}


@cython.final
@cython.cclass
class Board:
    def __init__(self, cells: int) -> None:
        self.piles = COLUMNS + cells
        self.unit = UNITS
        if not cython.compiled:
            self.top, self.needed, self.key = [0] * 12, [0] * 4, [0] * 2
            self.place, self.origin, self.over, self.trail = ([0] * 53 for _ in range(4))
            self.card, self.digit, self.run, self.lowest = ([0] * PLACES for _ in range(4))
            self.doomed, self.forced, self.held, self.cost = ([0] * PLACES for _ in range(4))
            self.moves, self.weight = [0] * 128, [0] * 32
        for pile in range(12):
            self.card[64 * pile] = FLOOR
            self.lowest[64 * pile] = 13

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

    def clear(self):
        at: cython.int
        for at in range(12):
            self.top[at] = 64 * at
        for at in range(4):
            self.needed[at] = DECK + at
        self.key[0] = self.key[1] = self.trail_size = 0

    def deal(self, deck):
        at: cython.int
        self.clear()
        for at in range(DECK):
            self.lay(deck[at], at & 7)

    def lay(self, card, pile):
        self.origin[card] = self.card[self.top[pile]]
        self.needed[card & 3] = min(self.needed[card & 3], card)
        self.push(card, pile)

    def restore(self, first, second):
        """Become the position with this key."""
        suit: cython.int
        card: cython.int
        pile: cython.int
        digit: cython.int
        digits: cython.uint
        columns: cython.int = 0
        cells: cython.int = COLUMNS
        self.clear()
        for card in range(DECK):
            self.over[card] = FLOOR
        for suit in range(4):
            digits = (second if suit & 2 else first) >> 32 * (suit & 1) & SUIT_MASK
            card = DECK + suit
            while digits:
                card -= 4
                digit = (digits - 1) % 5 + 1
                digits = (digits - 1) // 5
                if digit == ON_ORIGIN:
                    self.over[self.origin[card]] = card
                elif digit == ON_FLOOR:
                    self.push(card, columns)
                    columns += 1
                elif digit == IN_CELL:
                    self.push(card, cells)
                    cells += 1
                elif digit - ON_PARENT == suit >> 1:
                    self.over[card + 4 ^ 1] = card
                else:
                    self.over[card + 4 ^ 2] = card
            self.needed[suit] = card
        for pile in range(columns):
            card = self.over[self.card[self.top[pile]]]
            while card != FLOOR:
                self.push(card, pile)
                card = self.over[card]

    def push(self, card, pile):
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
        cost: cython.int = self.weight[0]
        if pile >= COLUMNS:
            digit = IN_CELL
            cost += self.weight[1] + self.weight[2] * rank // 4
        elif under == FLOOR:
            digit = ON_FLOOR
            cost += self.weight[3] + self.weight[4] * (12 - rank) // 4
        elif stacked:
            digit = ON_PARENT + (under >> 1 & 1)
            if rank > lowest:
                cost += self.weight[5] + self.weight[6] * (12 - lowest) // 4
        else:
            digit = ON_ORIGIN
            if rank > lowest:
                cost += self.weight[7] + self.weight[8] * (12 - lowest) // 4
                cost += self.weight[19] * rank // 4
            else:
                cost += self.weight[9]
        if doomed:
            cost += self.weight[20] if carried else self.weight[10]
        self.top[pile] = self.place[card] = at
        self.card[at] = card
        self.digit[at] = digit
        self.run[at] = self.run[below] + 1 if stacked else 1
        self.lowest[at] = min(rank, lowest)
        self.held[at] = self.held[below] | ONE << card
        self.doomed[at] = doomed or carried
        self.forced[at] = self.forced[below] + (doomed and not carried)
        self.cost[at] = self.cost[below] + cost
        self.key[card >> 1 & 1] += digit * self.unit[card]

    def pop(self, pile):
        at: cython.int = self.top[pile]
        card: cython.int = self.card[at]
        self.top[pile] = at - 1
        self.key[card >> 1 & 1] -= self.digit[at] * self.unit[card]
        return card

    def carry(self, source, target, length):
        at: cython.int
        end: cython.int = self.top[source] + 1
        for at in range(end - length, end):
            self.pop(source)
        for at in range(end - length, end):
            self.push(self.card[at], target)

    def first_empty(self, pile):
        while self.top[pile] & SIX_BITS:
            pile += 1
        return pile

    def cover(self, card):
        """How many cards lie on one that is not yet home."""
        return self.top[self.place[card] >> 6] - self.place[card]

    def can_go_home(self, suit):
        return self.needed[suit] < DECK and self.cover(self.needed[suit]) == 0

    def send_home(self, card):
        pile: cython.int = self.place[card] >> 6
        self.pop(pile)
        self.needed[card & 3] += 4
        self.trail[self.trail_size] = card << 6 | pile
        self.trail_size += 1

    def settle(self):
        """Send home each card that is no use as a support.

        So it is when every card that could be built on it, directly or not, is home or is the next
        of its suit: a win that builds there can send those cards home instead, in no more moves.
        """
        suit: cython.int = 0
        idle: cython.int = 0
        rank: cython.int
        while idle < 4:
            rank = self.needed[suit] >> 2
            if self.can_go_home(suit) and (
                (min(self.needed[suit ^ 1], self.needed[suit ^ 2]) >> 2 >= rank - 1
                and self.needed[suit ^ 3] >> 2 >= rank - 2)
                or min(self.needed[suit ^ 1], self.needed[suit ^ 2]) >> 2 >= rank
            ):
                self.send_home(self.needed[suit])
                idle = 0
            else:
                suit = suit + 1 & 3
                idle += 1

    def list_moves(self):
        """Fill `moves`, and count them. Empty columns are alike, and so are free cells."""
        pile: cython.int
        at: cython.int
        card: cython.int
        flip: cython.int
        length: cython.int
        count: cython.int = 0
        free: cython.int = 0
        empty: cython.int = 0
        for pile in range(COLUMNS):
            empty += self.top[pile] & SIX_BITS == 0
        for pile in range(COLUMNS, self.piles):
            free += self.top[pile] & SIX_BITS == 0
        longest: cython.int = free + 1 << empty
        for pile in range(self.piles):
            at = self.top[pile]
            if at & SIX_BITS == 0:
                continue
            if free and pile < COLUMNS:
                self.moves[count] = self.card[at] << 6 | CELL
                count += 1
            if empty:
                for length in range(min(self.run[at], longest >> 1)):
                    if self.digit[at - length] != ON_FLOOR:
                        self.moves[count] = self.card[at - length] << 6 | FLOOR
                        count += 1
        for pile in range(COLUMNS):
            at = self.card[self.top[pile]]
            if 4 <= at < DECK:
                for flip in range(1, 3):
                    card = at - 4 ^ flip
                    if card >= self.needed[card & 3] and self.cover(card) < min(
                        longest, self.run[self.top[self.place[card] >> 6]]
                    ):
                        self.moves[count] = card << 6 | at
                        count += 1
        for at in range(4):
            if self.can_go_home(at):
                self.moves[count] = self.needed[at] << 6 | HOME
                count += 1
        return count

    def play(self, move):
        """Make a listed move, then the safe moves that follow it."""
        card: cython.int = move >> 6
        target: cython.int = move & SIX_BITS
        self.trail_size = self.length = 0
        if target == HOME:
            self.send_home(card)
        else:
            self.source = self.place[card] >> 6
            self.length = self.cover(card) + 1
            if target < DECK:
                self.target = self.place[target] >> 6
            else:
                self.target = self.first_empty(COLUMNS if target == CELL else 0)
            self.carry(self.source, self.target, self.length)
        self.settle()

    def undo(self):
        """Take back the latest `play`."""
        step: cython.int
        while self.trail_size:
            self.trail_size -= 1
            step = self.trail[self.trail_size]
            self.needed[step >> 6 & 3] -= 4
            self.push(step >> 6, step & SIX_BITS)
        self.carry(self.target, self.source, self.length)

    def is_won(self):
        return self.key[0] | self.key[1] == 0

    def fewest_left(self):
        """A lower bound on the moves still needed, those to the foundations aside.

        A card above a lower one of its suit is `doomed` to move. Its first move is headed by a card
        of the run that it lies in now, so each run with a doomed card forces a move of its own.
        """
        pile: cython.int
        count: cython.int = 0
        for pile in range(COLUMNS):
            count += self.forced[self.top[pile]]
        return count

    def estimate(self):
        """How far the win looks. It only orders the search."""
        at: cython.int
        cover: cython.int
        total: cython.int = 0
        spare: cython.int = 0
        least: cython.int = 13
        most: cython.int = 0
        nearest: cython.int = 8
        for at in range(self.piles):
            total += self.cost[self.top[at]]
            spare += self.top[at] & SIX_BITS == 0
        for at in range(4):
            least = min(least, self.needed[at] >> 2)
            most = max(most, self.needed[at] >> 2)
        for at in range(4):
            if self.needed[at] < DECK:
                cover = self.cover(self.needed[at])
                nearest = min(nearest, cover)
                total += cover * self.weight[12 if self.needed[at] >> 2 == least else 11]
        if spare < 3:
            total += self.weight[13 + spare]
        if nearest > spare:
            total += self.weight[21]
        return total + self.weight[16] * (most - least) + self.weight[17] * nearest
