cimport cython


@cython.final
cdef class Board:
    cdef int piles
    cdef int top[12]
    cdef int place[52]
    cdef int origin[52]
    cdef int needed[4]
    cdef unsigned long long key[2]
    cdef unsigned long long unit[52]
    cdef unsigned char card[768]
    cdef unsigned char digit[768]
    cdef unsigned char run[768]
    cdef unsigned char lowest[768]
    cdef unsigned char doomed[768]
    cdef unsigned char forced[768]
    cdef unsigned long long held[768]
    cdef int cost[768]
    cdef int weight[32]
    cdef int moves[128]
    cdef int trail[53]
    cdef int trail_size, source, target, length
    cdef int over[52]

    cdef void clear(self) noexcept nogil
    cdef void deal(self, unsigned char* deck) noexcept nogil
    cdef void lay(self, int card, int pile) noexcept nogil
    cdef void restore(self, unsigned long long first, unsigned long long second) noexcept nogil
    cdef void push(self, int card, int pile) noexcept nogil
    cdef int pop(self, int pile) noexcept nogil
    cdef void carry(self, int source, int target, int length) noexcept nogil
    cdef int first_empty(self, int pile) noexcept nogil
    cdef int cover(self, int card) noexcept nogil
    cdef bint can_go_home(self, int suit) noexcept nogil
    cdef void send_home(self, int card) noexcept nogil
    cdef void settle(self) noexcept nogil
    cdef int list_moves(self) noexcept nogil
    cdef void play(self, int move) noexcept nogil
    cdef void undo(self) noexcept nogil
    cdef bint is_won(self) noexcept nogil
    cdef int fewest_left(self) noexcept nogil
    cdef int estimate(self) noexcept nogil
