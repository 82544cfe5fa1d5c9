cimport cython

from treize.games.columns.spider._tables cimport Tables


@cython.final
cdef class Frontier:
    cdef Tables tables
    cdef int[::1] slots, heap
    cdef long long[::1] orders
    cdef int met, waiting, room

    cdef bint is_same(self, int table, int other) noexcept nogil
    cdef int find(self, int table) noexcept nogil
    cdef int meet(self, int table, long long order) except -1 nogil
    cdef int take(self) noexcept nogil
