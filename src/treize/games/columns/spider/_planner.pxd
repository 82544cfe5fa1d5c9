cimport cython

from treize.games.columns.spider._frontier cimport Frontier
from treize.games.columns.spider._judge cimport Judge
from treize.games.columns.spider._tables cimport Tables
from treize.solver._meter cimport Meter


@cython.final
cdef class Planner:
    cdef readonly Tables tables
    cdef readonly Judge judge
    cdef Meter meter
    cdef int space, last
    cdef readonly int best, odds
    cdef readonly bint deals, exhausted

    cdef long long order(self, int table) noexcept nogil
    cdef int search(self, Frontier frontier, int effort, int most, bint splits) except -1 nogil
    cdef int weigh(self, int table, int ending, bint deals) except -1 nogil
    cdef int approach(self, Frontier frontier, int goal, bint splits) except -1 nogil
    cdef bint ends_plan(self, int at) noexcept nogil
