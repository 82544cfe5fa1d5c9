cimport cython

from treize.games.columns.klondike._board cimport Board, Cards
from treize.games.columns.klondike._easier cimport EasierGame

cdef int CERTAIN


@cython.final
cdef class Judge:
    cdef Board board
    cdef EasierGame easier
    cdef Cards[::1] weights
    cdef int[::1] chance_of
    cdef int feature[320]
    cdef int status[56]
    cdef int size
    cdef Cards at_hand, movable, movable_now

    cdef int chance(self, Cards unseen, unsigned int waste, int turning) noexcept nogil
    cdef void describe(self, Cards unseen, unsigned int waste, int turning) noexcept nogil
    cdef void add(self, int feature) noexcept nogil
    cdef void look_ahead(self, Cards unseen, Cards in_reach, int turning) noexcept nogil
    cdef void describe_cards(self, Cards unseen, Cards in_pass) noexcept nogil
    cdef void describe_anchors(self, Cards unseen) noexcept nogil
    cdef void describe_talon(self, Cards unseen, unsigned int waste) noexcept nogil
    cdef void describe_table(self, Cards unseen, unsigned int waste, int turning) noexcept nogil
