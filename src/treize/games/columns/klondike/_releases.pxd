cimport cython

from treize.games.columns.klondike._board cimport Board, Cards


@cython.final
cdef class Releases:
    cdef Board board
    cdef Cards[::1] way_home, way_from, way_to_home, way_to_column
    cdef Cards[::1] card, home, way, score, origin, cost
    cdef int ways, size

    cdef int collect(self, Cards talon, Cards safe, bint thrifty) except -1 nogil
    cdef int find_way(self, Cards home, int origin) except -1 nogil
    cdef Cards wanted_at_home(self, Cards home, Cards patient, Cards eager) noexcept nogil
    cdef Cards wanted_as_parents(self, Cards home, Cards room, Cards patient, Cards eager) noexcept nogil
    cdef int force(self, Cards card) except -1 nogil
    cdef int add(self, Cards cards, int way, bint goes_home) except -1 nogil
    cdef int distance(self, int way) noexcept nogil
