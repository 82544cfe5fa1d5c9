cimport cython

from treize.games.columns.klondike._board cimport Board, Cards
from treize.games.columns.klondike._easier cimport EasierGame
from treize.games.columns.klondike._releases cimport Releases
from treize.solver._meter cimport Meter
from treize.solver._visited cimport Visited

cdef int LOST, WON, UNDECIDED


@cython.final
cdef class Search:
    cdef readonly Board board
    cdef Releases releases
    cdef EasierGame easier
    cdef Meter meter
    cdef Visited known
    cdef Cards plan_card[52]
    cdef Cards plan_home[52]
    cdef Cards random, last_home
    cdef public Cards unknown
    cdef Visited spare
    cdef int nodes_left, noise, first_draw, plan_length

    cdef int decide(self, unsigned int waste, long long effort) except -1 nogil
    cdef int go_on(self, unsigned int waste, long long effort) except -1 nogil
    cdef int meets_goal(self) except -1 nogil
    cdef int explore(self, Cards reach, int step) except -1 nogil
    cdef int branch(self, Cards reach, Cards safe, int step) except -1 nogil
    cdef Cards untried(self, Cards reach) noexcept nogil
    cdef int note(self, Cards key, Cards news, int outcome) except -1 nogil
    cdef Cards up_to_safe_card(self, Cards reach, Cards safe) noexcept nogil
    cdef Cards forced_from_talon(self, Cards reach, Cards safe) noexcept nogil
    cdef int take_best(self, int first, int end) noexcept nogil
    cdef int promise(self, Cards card, Cards home, Cards reach) noexcept nogil
