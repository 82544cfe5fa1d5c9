cimport cython

cdef int RUN, UNDER, LEFT, COST, KEY, CARDS, SHAPE, DOWN, UNKNOWN


@cython.final
cdef class Columns:
    cdef object buffer, max_bytes
    cdef int[::1] words, slots
    cdef int weights[32]
    cdef unsigned long long answers[8192]
    cdef int size, room
    cdef readonly bint full

    cdef int put(self, int column, int run) except -1 nogil
    cdef int joined(self, int column, int run) except -1 nogil
    cdef int rest(self, int column, int rank) except -1 nogil
    cdef int named(self, int under, int run) except -1 nogil
    cdef int find(self, int under, int run) noexcept nogil
    cdef int add(self, int under, int run) except -1 nogil
    cdef int cost(self, int column) noexcept nogil
