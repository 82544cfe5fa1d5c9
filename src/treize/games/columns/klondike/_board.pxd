cimport cython

ctypedef unsigned long long Cards

cdef Cards ALL, ACES, KINGS, MASK_64, ALL_PLACES, FIRST_TWINS
cdef int NEXT_PASS

cdef Cards with_twins(Cards cards) noexcept nogil
cdef Cards next_cards(Cards home) noexcept nogil
cdef Cards one_rank_down(Cards cards) noexcept nogil
cdef Cards safe_cards(Cards home) noexcept nogil
cdef Cards with_parent_to_spare(Cards face_up, Cards loose) noexcept nogil
cdef unsigned int last_of(unsigned int places) noexcept nogil
cdef unsigned int every_third(unsigned int places) noexcept nogil


@cython.final
cdef class Board:
    cdef int draw, columns, most_recycles, recycle_shift
    cdef bint limited
    cdef Cards talon, bottoms
    cdef Cards under[52]
    cdef Cards weight[52]
    cdef Cards talon_card[52]
    cdef unsigned int talon_place[52]
    cdef int depth[52]
    cdef Cards locked, anchors, home, key
    cdef Cards aim, free, reserve
    cdef unsigned int in_order
    cdef int need

    cdef void clear(self, int draw, int columns) noexcept nogil
    cdef void add_to_talon(self, int place, Cards card) noexcept nogil
    cdef void add_to_column(self, Cards card, Cards below, Cards weight) noexcept nogil
    cdef void turn_up(self, Cards card) noexcept nogil
    cdef void deal(self, unsigned long long number, int draw, int recycles) noexcept nogil
    cdef void limit(self, int recycles, Cards weight) noexcept nogil
    cdef int recycles(self) noexcept nogil
    cdef Cards one_recycle(self) noexcept nogil
    cdef bint pay_for(self, Cards card, Cards reach) noexcept nogil
    cdef void restore(self, Cards locked, Cards anchors, Cards home, Cards key) noexcept nogil
    cdef void relax(self, Cards free, int in_order) noexcept nogil
    cdef Cards room_among(self, Cards parents, Cards loose, Cards anchors, Cards home) noexcept nogil
    cdef Cards room(self, Cards home) noexcept nogil
    cdef void release(self, Cards card) noexcept nogil
    cdef void shift(self, Cards card) noexcept nogil
    cdef void go_to(self, Cards home) noexcept nogil
    cdef Cards rising_card(self) noexcept nogil
    cdef Cards safe_loose_card(self) noexcept nogil
    cdef unsigned int places(self) noexcept nogil
    cdef unsigned int waste_after(self, Cards card) noexcept nogil
    cdef Cards reach(self, unsigned int waste) noexcept nogil
    cdef Cards cards_at(self, Cards reach) noexcept nogil
