# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return"
"""FreeCell's two searches: best first for the verdict, and a beam for short wins.

After its key, a node has two words:

    LINKS  its parent << 32 | the next node in its bucket
    STEP   its cost << 16 | SUPERSEDED | HALF_DONE | the move from its parent

The cost counts the moves made, but not those to the foundations: every win has as many of these.
Nodes wait in a bucket for each estimate. The beam keeps two sets of buckets, for the cost that it
is working on and the next.
"""

from array import array

import cython
from cython.cimports.treize.games.columns.freecell._board import Board
from cython.cimports.treize.games.columns.freecell._estimate import cards_in_the_way, estimate
from cython.cimports.treize.games.columns.freecell._nodes import Nodes
from cython.cimports.treize.solver._meter import Meter
from cython.cimports.treize.solver._shuffle import shuffle
from cython.cimports.treize.solver.bits import highest_bit

from treize.core import deals
from treize.games.columns.freecell import _board
from treize.games.columns.freecell.weights import Weights

LINKS = cython.declare(cython.int, 2)
STEP = cython.declare(cython.int, 3)
NODE_MASK = cython.declare(cython.ulonglong, 0xFFFFFFFF)
MOVE_MASK = cython.declare(cython.int, 0xFFF)
TARGET_MASK = cython.declare(cython.int, 63)
SUPERSEDED = cython.declare(cython.ulonglong, 0x8000)
HALF_DONE = cython.declare(cython.ulonglong, 0x4000)
MASK_64 = cython.declare(cython.ulonglong, 0xFFFFFFFFFFFFFFFF)
GOLDEN = cython.declare(cython.ulonglong, 0x9E3779B97F4A7C15)
MOST_STAGE_BITS = cython.declare(cython.int, 17)
HOME = cython.declare(cython.int, _board.TARGETS["home"])
BUCKETS = cython.declare(cython.int, 2048)
MOVES = cython.declare(cython.int, 52 * 64)
DETOUR = cython.declare(cython.int, 160)  # the price of a card in the way of a rank
MOST_REPEATS = cython.declare(cython.int, 64)
MICROSOFT_DEALS_END = cython.declare(cython.ulonglong, deals.MICROSOFT_DEALS_END)


@cython.final
@cython.cclass
class Search:
    board: Board
    meter: Meter
    nodes: Nodes
    start: cython.ulonglong[2]
    buckets: cython.uint[::1]
    first: cython.int[2]  # for each set of buckets, the range that may hold nodes
    last: cython.int[2]
    current: cython.Py_ssize_t  # the node that the board shows
    winner: cython.Py_ssize_t
    in_beam: cython.bint
    limit: cython.int  # the beam looks for wins that cost less than this
    repeats: cython.uchar[3328]  # by move, how often this scan has followed it
    stages: cython.uchar[131072]  # by the hash of a stage, how many of its positions it has met
    stage_bits: cython.int
    rank: cython.int  # of the cards that a goal counts; 0 for all
    enough: cython.int  # so many of them at home end the search; 0 if it takes the win
    leader: cython.Py_ssize_t  # the first node of this search with the `most` of them
    most = cython.declare(cython.int, visibility="readonly")
    offers = cython.declare(cython.longlong, visibility="readonly")  # what tuning counts

    def __init__(self, board: Board, meter: Meter, table_bytes: int) -> None:
        self.board = board
        self.meter = meter
        self.nodes = Nodes(table_bytes)
        self.buckets = array("I", [0]) * (2 * BUCKETS)
        if not cython.compiled:
            self.repeats, self.stages = [0] * MOVES, [0] * (1 << MOST_STAGE_BITS)
        self.stage_bits = self.offers = self.rank = self.enough = 0
        self.first = [BUCKETS, BUCKETS]
        self.last = [0, 0]
        self.start = [board.key[0], board.key[1]]

    def deal(self, number: cython.ulonglong) -> None:
        """Start from a numbered deal, with the whole budget."""
        deck = cython.declare(cython.uchar[52], [0] * 52)
        if number < MICROSOFT_DEALS_END:
            shuffle_as_microsoft(number, deck)
        else:
            shuffle(number, deck, 52)
        self.board.deal(deck)
        self.start = [self.board.key[0], self.board.key[1]]
        self.meter.restart()

    def aim_for(self, rank: int, enough: int) -> None:
        """From now on, take so many cards at home, of a rank or with 0 of any, for a win."""
        self.rank, self.enough = rank, enough

    def scan(self, weights: Weights, patience: cython.longlong) -> bool | None:
        """Whether there is a win; None if the patience or the budget ran out first."""
        finished: cython.bint
        self.board.weigh(weights)
        self.stage_bits = min(highest_bit(patience) + 6, MOST_STAGE_BITS)
        with cython.nogil:
            finished = self.best_first(patience)
        return self.winner != 0 if finished else None

    def shorten(self, weights: Weights, limit: int, width: cython.longlong) -> bool:
        """Look for the cheapest win that costs less than `limit`. True if nothing was left out."""
        complete: cython.bint
        self.limit = limit
        self.board.weigh(weights)
        with cython.nogil:
            complete = self.beam(width)
        return complete

    def gave_up(self) -> bool:
        return self.meter.spent or self.nodes.full

    def line(self) -> list[int] | None:
        """The latest search's win, or its best line for a goal, without the safe moves."""
        node: cython.Py_ssize_t = self.winner or self.leader
        if not node:
            return None
        moves = []
        while self.nodes.words[node + LINKS] >> 32:
            moves.append(self.nodes.words[node + STEP] & MOVE_MASK)
            node = self.nodes.words[node + LINKS] >> 32
        return moves[::-1]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def best_first(self, patience: cython.longlong) -> cython.int:
        """True on finding a win or running out of positions.

        It stops short after `patience` nodes in a row that look no better than an earlier one.
        """
        node: cython.Py_ssize_t
        best: cython.int = BUCKETS
        stalled: cython.longlong = 0
        self.begin(False)
        while not self.winner:
            node = self.take(0)
            if not node:
                break
            stalled = 0 if self.first[0] < best else stalled + 1
            best = min(best, self.first[0])
            if stalled > patience or not self.expand(node):
                return False
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def beam(self, width: cython.longlong) -> cython.int:
        """Expand the best `width` nodes of each cost. True if that was all of them."""
        node: cython.Py_ssize_t
        left: cython.longlong
        cost: cython.int = 0
        complete: cython.bint = True
        self.begin(True)
        while cost < self.limit:
            left = width
            node = self.take(cost & 1)
            while node and left:
                if not self.expand(node):
                    return False
                left -= 1
                node = self.take(cost & 1)
            complete = complete and not node
            self.empty(cost & 1)
            cost += 1
        return complete

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def begin(self, in_beam: cython.bint) -> cython.void:
        move: cython.int
        for move in range(52 * 64):
            self.repeats[move] = 0
        for move in range(1 << self.stage_bits):
            self.stages[move] = 0
        self.in_beam = in_beam
        self.winner = self.leader = 0
        self.most = -1
        self.nodes.clear()
        self.empty(0)
        self.empty(1)
        self.board.restore(self.start[0], self.start[1])
        self.board.settle()
        self.current = 0
        self.offer(0, 0)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def empty(self, side: cython.int) -> cython.void:
        bucket: cython.int
        for bucket in range(self.first[side], self.last[side] + 1):
            self.buckets[side * BUCKETS + bucket] = 0
        self.first[side], self.last[side] = BUCKETS, 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def take(self, side: cython.int) -> cython.Py_ssize_t:
        """The newest of the best nodes waiting, or 0."""
        node: cython.Py_ssize_t
        bucket: cython.int
        while self.first[side] <= self.last[side]:
            bucket = side * BUCKETS + self.first[side]
            node = self.buckets[bucket]
            if node:
                self.buckets[bucket] = self.nodes.words[node + LINKS] & NODE_MASK
                if not self.nodes.words[node + STEP] & SUPERSEDED:
                    return node
            else:
                self.first[side] += 1
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def expand(self, node: cython.Py_ssize_t) -> cython.int:
        """Offer each position one move on. False if the budget is spent."""
        at: cython.int
        move: cython.int
        gain: cython.int
        bucket: cython.int = self.first[0]
        step: cython.ulonglong = self.nodes.words[node + STEP]
        parent: cython.Py_ssize_t = self.nodes.words[node + LINKS] >> 32
        if parent and parent == self.current:
            self.board.play(step & MOVE_MASK)
        else:
            self.board.restore(self.nodes.words[node], self.nodes.words[node + 1])
        self.current = node
        if self.repeats[step & MOVE_MASK] < MOST_REPEATS:
            self.repeats[step & MOVE_MASK] += 1
        count: cython.int = self.board.list_moves()
        if not self.meter.step() or not self.nodes.reserve(count):
            return False
        for at in range(self.board.building if step & HALF_DONE else 0, count):
            move = self.board.moves[at]
            self.board.play(move)
            self.offer(move, (step >> 16) + (move & TARGET_MASK != HOME))
            self.board.undo()
            # Most moves park, and are seldom wanted while building helps: leave them for later.
            gain = bucket - self.first[0]
            if self.in_beam or at + 1 == count:
                continue
            if gain > (0 if at + 1 == self.board.building else self.board.weights.leap >> 2):
                if at + 1 >= self.board.building:
                    self.nodes.words[node + STEP] |= HALF_DONE
                self.queue(node, 0, bucket)
                break
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def offer(self, move: cython.int, cost: cython.longlong) -> cython.void:
        """Queue the board's position, unless it is known or cannot beat the limit."""
        if self.in_beam and cost + (0 if self.enough else self.board.fewest_left()) >= self.limit:
            return
        self.offers += 1
        slot: cython.Py_ssize_t = self.nodes.find(self.board.key[0], self.board.key[1])
        node: cython.Py_ssize_t = self.nodes.slots[slot]
        if node:
            if (
                not self.in_beam
                or cython.cast(cython.longlong, self.nodes.words[node + STEP] >> 16) <= cost
            ):
                return
            self.nodes.words[node + STEP] |= SUPERSEDED
        node = self.nodes.add(slot, self.board.key[0], self.board.key[1])
        self.nodes.words[node + LINKS] = cython.cast(cython.ulonglong, self.current) << 32
        self.nodes.words[node + STEP] = cost << 16 | move
        if self.enough and self.board.cleared(self.rank) > self.most:
            self.leader, self.most = node, self.board.cleared(self.rank)
        if self.board.cleared(self.rank) >= self.enough if self.enough else self.board.is_won():
            self.winner, self.limit = node, cost
            return
        side: cython.int = cost & 1 if self.in_beam else 0
        # Shuffling in a dead end repeats the same few moves, so their growing price leads out.
        price: cython.longlong = self.repeats[move] * self.board.weights.repeat
        price += cost * self.board.weights.move
        if self.board.weights.sameness:
            slot = (self.board.stage() * GOLDEN & MASK_64) >> 64 - self.stage_bits
            price += self.stages[slot] * self.board.weights.sameness
            self.stages[slot] += self.stages[slot] < 255
        if self.rank:
            price += DETOUR * cards_in_the_way(self.board, self.rank)
        bucket: cython.int = min(estimate(self.board) + (price >> 2) >> 2, BUCKETS - 1)
        self.queue(node, side, bucket)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def queue(self, node: cython.Py_ssize_t, side: cython.int, bucket: cython.int) -> cython.void:
        self.nodes.words[node + LINKS] &= ~NODE_MASK
        self.nodes.words[node + LINKS] |= self.buckets[side * BUCKETS + bucket]
        self.buckets[side * BUCKETS + bucket] = node
        self.first[side] = min(self.first[side], bucket)
        self.last[side] = max(self.last[side], bucket)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def shuffle_as_microsoft(state: cython.ulonglong, deck: cython.p_uchar) -> cython.void:
    """The deck of `numbered_deck`. Cards not yet dealt wait in reverse at its end."""
    at: cython.int
    pick: cython.int
    for at in range(52):
        deck[at] = 51 - at
    for at in range(52):
        state = state * 214013 + 2531011 & 0x7FFFFFFF
        pick = 51 - cython.cast(cython.int, state >> 16) % (52 - at)
        deck[at], deck[pick] = deck[pick], deck[at]
