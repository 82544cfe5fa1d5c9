cimport cython

from treize.games.columns.klondike._board cimport Board, Cards
from treize.games.columns.klondike._judge cimport Judge
from treize.games.columns.klondike._releases cimport Releases
from treize.games.columns.klondike._search cimport Search
from treize.solver._visited cimport Visited


@cython.final
cdef class Planner:
    cdef Search search
    cdef Board board
    cdef Releases releases
    cdef readonly Judge judge
    cdef Visited met
    cdef public Cards unseen
    cdef Cards number
    cdef int recycles
    cdef Cards entries[11000]
    cdef int nodes, plans, found, work, best_plan
    cdef bint proving, whole, forced

    cdef int value(self, unsigned int waste, int depth, int first, bint choosing) except -1 nogil
    cdef int solved(self, unsigned int waste, int effort) except -1 nogil
    cdef int average(self, int plan, int depth) except -1 nogil
    cdef int outcome(self, int plan, Cards card, int depth) except -1 nogil
    cdef int gather(self, unsigned int waste, int first) except -1 nogil
    cdef int expand(self, int node, int first) except -1 nogil
    cdef int list_releases(self, unsigned int waste, unsigned int blind) except -1 nogil
    cdef bint can_wait(self, int node, int at) noexcept nogil
    cdef int keep(self, int node, Cards card, Cards home, unsigned int waste, int first) except -1 nogil
    cdef int judged(self, int plan) except -1 nogil
    cdef void store(self, int entry, int origin, Cards card, Cards home, unsigned int waste) noexcept nogil
    cdef void fetch(self, int entry) noexcept nogil
    cdef void rise(self) noexcept nogil
    cdef unsigned int blind_places(self) noexcept nogil
    cdef unsigned int next_blind_waste(self, unsigned int waste, unsigned int blind) noexcept nogil
    cpdef unsigned int plain_waste(self, unsigned int waste) noexcept nogil
    cdef void swap(self, Cards one, Cards other) noexcept nogil
    cdef int top_way(self) except -1 nogil
    cdef int settle(self) except -1 nogil
