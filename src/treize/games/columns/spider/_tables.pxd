cimport cython

from treize.games.columns.spider._columns cimport Columns

cdef int PARENT, MOVE, TOTAL, MADE, HASH, STOCK, DEAL


@cython.final
cdef class Tables:
    cdef readonly Columns columns
    cdef object buffer, max_bytes
    cdef int[::1] words
    cdef int stock[104]
    cdef int moves[1200]
    cdef int sources[1200]
    cdef int targets[1200]
    cdef int count, size, room
    cdef bint ordered, overflowed

    cdef bint is_full(self) noexcept nogil
    cdef bint is_won(self, int table) noexcept nogil
    cdef bint minds_places(self, int table) noexcept nogil
    cdef int spaces(self, int table) noexcept nogil
    cdef bint may_deal(self, int table) noexcept nogil
    cdef int list_moves(self, int table, bint splits) except -1 nogil
    cdef int list_move(self, int table, int source, int target, int rank) except -1 nogil
    cdef int copy(self, int table, int move) except -1 nogil
    cdef int after(self, int table, int move, int source, int target) except -1 nogil
    cdef int listed(self, int table, int at) except -1 nogil
    cdef int dealt(self, int table) except -1 nogil
    cdef int filled(self, int table) except -2 nogil
    cdef int with_card(self, int table, int place, int column) except -1 nogil
    cdef int dealt_cost(self, int table, int place, int column) except? -1 nogil
    cdef int key(self, int table, int place, int column) noexcept nogil
    cdef int key_after(self, int table, int move, int source, int target) noexcept nogil
    cdef void sum_up(self, int table) noexcept nogil
