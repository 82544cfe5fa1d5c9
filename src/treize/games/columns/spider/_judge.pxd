cimport cython

from treize.games.columns.spider._tables cimport Tables


@cython.final
cdef class Judge:
    cdef Tables tables
    cdef unsigned long long[::1] weights, known
    cdef int feature[360]
    cdef int unseen[64]
    cdef int unseen_ranks[16]
    cdef int size, unseen_count

    cdef int odds(self, int table, bint deals) except? -1 nogil
    cdef int summary(self, int column) except -1 nogil
    cdef void add(self, int feature) noexcept nogil
    cdef void describe_column(self, int column) noexcept nogil
    cdef void describe_unseen(self) noexcept nogil
    cdef void describe_table(self, int table, bint deals) noexcept nogil
    cdef void describe_suits(self, int rows, unsigned long long cards, unsigned long long joints) noexcept nogil
    cdef int share(self, int ranks) noexcept nogil
    cdef void store(self, int at) noexcept nogil
