# mypy: disable-error-code="import-untyped, untyped-decorator"
"""The positions that a FreeCell search has met, found by their whole 128-bit keys.

A node is four `words`: the two of its key, and two that the search fills. It is known by the index
of its first word, and 0 is no node. `slots` is a hash table of nodes, at most half full.

The C types of fields and methods are in _nodes.pxd.
"""

from array import array

import cython

MASK_64 = cython.declare(cython.ulonglong, 0xFFFFFFFFFFFFFFFF)
FIRST_MIX = cython.declare(cython.ulonglong, 0x9E3779B97F4A7C15)
SECOND_MIX = cython.declare(cython.ulonglong, 0xBF58476D1CE4E5B9)
NODE_BYTES = 44  # its words, two slots, and one of the table before
MOST_NODES = 2**28  # so that a node's index fits in 31 bits


@cython.final
@cython.cclass
class Nodes:
    def __init__(self, max_bytes: int) -> None:
        self.last_room = min(max_bytes // NODE_BYTES, MOST_NODES)
        # Start from a size whose doublings end just under the limit.
        self.room = self.last_room
        while self.room >= 1024:
            self.room //= 2
        self.first_room = self.room
        self.buffer = array("Q", [0]) * (4 * self.room)
        self.words = self.buffer
        self.slots = array("I", [0]) * (2 * self.room)
        self.size = 1

    def clear(self) -> cython.void:
        self.size = 1
        self.room = self.first_room
        self.full = False
        self.index()

    def index(self) -> cython.void:
        at: cython.Py_ssize_t
        for at in range(2 * self.room):
            self.slots[at] = 0
        for at in range(4, 4 * self.size, 4):
            self.slots[self.find(self.words[at], self.words[at + 1])] = at

    def reserve(self, count: cython.int) -> cython.int:
        """Make room for `count` more nodes. False if the table is `full`."""
        if self.size + count > self.room:
            if len(self.slots) < 4 * self.room:
                with cython.gil:
                    self.full = not self.double()
                if self.full:
                    return False
            self.room *= 2
            self.index()
        return True

    def double(self) -> bool:
        if 2 * self.room > self.last_room:
            return False
        try:
            slots = array("I", [0]) * (4 * self.room)
            # With no view held, the words can grow in place, which keeps the peak down.
            self.words = None  # type: ignore[assignment]
            self.buffer *= 2
            self.slots = slots
        except MemoryError:
            return False
        finally:
            self.words = self.buffer
        return True

    def find(self, first: cython.ulonglong, second: cython.ulonglong) -> cython.Py_ssize_t:
        """The key's slot, or the empty slot where it belongs."""
        mixed: cython.ulonglong = (first * FIRST_MIX & MASK_64) ^ (second * SECOND_MIX & MASK_64)
        mixed = (mixed ^ mixed >> 32) * FIRST_MIX & MASK_64
        slot: cython.Py_ssize_t = (mixed >> 32) * self.room >> 31
        node: cython.Py_ssize_t = self.slots[slot]
        while node and (self.words[node] != first or self.words[node + 1] != second):
            slot = slot - 1 if slot else 2 * self.room - 1
            node = self.slots[slot]
        return slot

    def add(
        self, slot: cython.Py_ssize_t, first: cython.ulonglong, second: cython.ulonglong
    ) -> cython.Py_ssize_t:
        """A new node in reserved room. It takes the slot from any earlier one with its key."""
        node: cython.Py_ssize_t = 4 * self.size
        self.size += 1
        self.slots[slot] = node
        self.words[node] = first
        self.words[node + 1] = second
        return node
