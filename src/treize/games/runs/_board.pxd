from treize.solver._meter cimport Meter


cdef class Board:
    cdef Meter meter
    cdef int step, places, top, last_draw
    cdef Py_ssize_t lanes, blocks, shapes
    cdef unsigned long long start, unknown
    cdef unsigned long long stock_counts[64]
    cdef int ranks[40]
    cdef int below[14]
    cdef int above[14]
    cdef int stock[64]
    cdef unsigned char next_fit[896]
    cdef unsigned long long buried[40]
    cdef unsigned long long fits[14]
    cdef unsigned long long chunks[4096]
    cdef int states[256]
    cdef int state_counts[4]
    cdef int lane_bits[64]
    cdef int way_from[128]
    cdef int way_to[128]
    cdef int way_place[128]
    cdef int first_way[3]
    cdef unsigned long long[::1] block_bits

    cdef void turn_over(self, int place, int rank) noexcept nogil
    cdef unsigned long long counts_of(self, unsigned long long shape) noexcept nogil
    cdef bint has_leads(self, unsigned long long needs, unsigned long long leads) noexcept nogil
    cpdef bint wins_by_luck(self, int tries) noexcept
    cdef void list_blocks(self, int chunk, unsigned long long shape, int index) noexcept
