cimport cython


cdef struct WeightFields:  # those of weights.Weights
    int card, cell, cell_rank, column, low_base, loose, blocker, blocker_rank, buried_rank
    int run_buries, first_breaks, doomed, cover, lowest_cover, spread, cramped, out_of_reach
    int ready, next_ready, next_place, move, repeat, sameness, leap


@cython.final
cdef class Board:
    cdef int columns, piles
    cdef WeightFields weights
    cdef object weighed_by
    cdef int[12] top  # by pile: the place of its last card
    cdef int[4] needed  # by suit: the card that its foundation takes next
    cdef unsigned long long[2] key
    cdef int[128] moves
    cdef int building

    # By card.
    cdef int[52] place
    cdef int[416] support  # at 8 * card + digit: what that digit says it lies on
    cdef int[64] over, beside  # for `restore`: what lies on it, and on the same FLOOR or CELL
    cdef unsigned long long[52] unit  # what a digit of 1 adds to the key

    # By place, for its card and those under it. 16 spare entries stagger the arrays in the cache.
    cdef int[784] card, digit
    cdef int[784] run  # the length of the run that ends here
    cdef unsigned long long[784] head  # the bit of that run's first card
    cdef int[784] lowest  # rank
    cdef unsigned long long[784] held  # a bit a card
    cdef unsigned long long[784] unmoved  # a bit for each card that does not stack
    cdef int[784] breaks  # cards that do not stack
    cdef int[784] doomed  # whether this run has a doomed card
    cdef int[784] forced  # runs that have one
    cdef int[784] faults  # their share of the estimate

    # The latest move, for `undo`.
    cdef unsigned long long[2] earlier_key
    cdef int source, target, length
    cdef int[52] trail  # card << 6 | pile, for each card that it sent home
    cdef int trail_size

    cdef void clear(self) noexcept nogil
    cdef void deal(self, unsigned char* deck) noexcept nogil
    cdef void lay(self, int card, int pile) noexcept nogil
    cdef void restore(self, unsigned long long first, unsigned long long second) noexcept nogil
    cdef void fill(self, int pile, int base) noexcept nogil
    cdef void push(self, int card, int pile) noexcept nogil
    cdef int first_empty(self, int pile) noexcept nogil
    cdef int cover(self, int card) noexcept nogil
    cdef bint can_lift(self, int card, int longest) noexcept nogil
    cdef bint can_go_home(self, int suit) noexcept nogil
    cdef void send_home(self, int card) noexcept nogil
    cdef bint is_needless(self, int suit) noexcept nogil
    cdef void settle(self) noexcept nogil
    cdef int list_moves(self) noexcept nogil
    cdef void play(self, int move) noexcept nogil
    cdef void undo(self) noexcept nogil
    cdef unsigned long long stage(self) noexcept nogil
    cdef int cleared(self, int rank) noexcept nogil
    cdef bint is_won(self) noexcept nogil
    cdef int fewest_left(self) noexcept nogil
