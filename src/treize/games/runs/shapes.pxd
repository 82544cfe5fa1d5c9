cdef inline unsigned long long look(
    unsigned long long* chunks, int step, unsigned long long shape
) noexcept nogil:
    return (
        chunks[shape & 1023]
        + chunks[1024 + (shape >> step & 1023)]
        + chunks[2048 + (shape >> 2 * step & 1023)]
        + chunks[3072 + (shape >> 3 * step)]
    )
