from treize.games.columns.freecell._board cimport Board


cdef int estimate(Board board) noexcept nogil
cdef int cards_in_the_way(Board board, int rank) noexcept nogil
