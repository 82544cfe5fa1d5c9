cimport cython

from treize.games.columns.spider._tables cimport Tables
from treize.solver._meter cimport Meter


@cython.final
cdef class Offers:
    cdef int[::1] words, heads
    cdef int size, low, high

    cdef void clear(self) noexcept nogil
    cdef void add(self, int cost, int table, int move, int source, int target) noexcept nogil
    cdef int take(self) noexcept nogil


@cython.final
cdef class Beam:
    cdef Tables tables
    cdef Meter meter
    cdef Offers moves, rows
    cdef int[::1] seen, shapes
    cdef int width, row_width, move_cost, row_move_cost, patience, alike, first_dealt, epoch
    cdef int space_gain[22]
    cdef readonly bint crowded

    cdef int run(self) except -2 nogil
    cdef int stage(self, int first) except -2 nogil
    cdef int expand(self, int table) except -1 nogil
    cdef int offer_row(self, int table) except -1 nogil
    cdef bint is_new(self, int key) noexcept nogil
    cdef bint is_welcome(self, int table) noexcept nogil
    cdef int advance(self) except -2 nogil
    cdef int deal(self) except -2 nogil
