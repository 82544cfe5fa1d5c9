cimport cython

from treize.games.columns.klondike._board cimport Board, Cards


@cython.final
cdef class EasierGame:
    cdef Board board
    cdef Cards rivals

    cdef bint is_lost(self, Cards in_reach, Cards yielding) noexcept nogil
    cpdef bint is_lost_whoever_yields(self, Cards in_reach) noexcept nogil
    cdef Cards brought_in_reach(self, Cards played) noexcept nogil
    cdef Cards brought_in_last_pass(self, Cards played, Cards in_reach) noexcept nogil
