cimport cython


@cython.final
cdef class Nodes:
    cdef object buffer
    cdef unsigned long long[::1] words
    cdef unsigned int[::1] slots
    cdef Py_ssize_t size, room, first_room, last_room
    cdef readonly bint full

    cdef void clear(self) noexcept nogil
    cdef void index(self) noexcept nogil
    cdef int reserve(self, int count) except -1 nogil
    cdef Py_ssize_t find(self, unsigned long long first, unsigned long long second) noexcept nogil
    cdef Py_ssize_t add(
        self, Py_ssize_t slot, unsigned long long first, unsigned long long second
    ) noexcept nogil
