from treize.games.pyramid._bag cimport Bag
from treize.solver._meter cimport Meter
from treize.solver._visited cimport Visited

cdef int UNLIMITED, ENDLESS


cdef class Search:
    cdef Meter meter
    cdef Bag bag
    cdef Visited visited
    cdef bint stock_top, shortest
    cdef int recycles, length
    cdef unsigned long long kings
    cdef unsigned long long[29] path, line

    cdef unsigned long long lay(self, bytes ranks, bytes unknown)
    cdef void keep_path(self, int depth) noexcept nogil
    cdef int is_dominated(
        self, unsigned long long cards, unsigned long long stock, int recycles, int cost
    ) except -1 nogil
