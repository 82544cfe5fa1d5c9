cimport cython

from treize.pyramid._bag cimport Bag
from treize.search._meter cimport Meter
from treize.search._visited cimport Visited

ctypedef unsigned long long Bits

cdef Bits PLACES, TALON, PLANS, ONE
cdef int UNLIMITED, NO_WIN
cdef Bits[16] WITH_PAIR


@cython.final
cdef class Sweep:
    cdef Meter meter
    cdef Bag bag
    cdef Visited visited
    cdef object max_bytes
    cdef bint stock_top, clear_all, hinting, shortest, limited, talon_pairs
    cdef Bits kings, goal, stacked, taken
    cdef int best, length
    cdef unsigned char[52] deck, family, seat
    cdef Bits[52] partners
    cdef Bits[28][6] plans
    cdef Bits[6][5] within
    cdef Bits[28] path, line

    cdef bint is_bag(self, int recycles) noexcept nogil
    cdef int decide(self, Bits cards, Bits stock, int recycles) except -1 nogil
    cdef bint prepare(self, Bits cards) noexcept nogil
    cdef int floor(self, int depth) noexcept nogil
    cdef Bits free(self, Bits cards) noexcept nogil
    cdef int is_known(self, Bits cards, Bits stock, int recycles, int cost) except -1 nogil
    cdef int search(self, Bits cards, Bits stock, int recycles, int cost, int depth) except -1 nogil
    cdef int offer(
        self, int card, Bits others, Bits cards, Bits stock, int recycles, int cost, int depth,
        bint final,
    ) except -1 nogil
