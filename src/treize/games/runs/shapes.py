"""The reading of a shape, for interpreted kernels. Compiled ones inline its twin in shapes.pxd."""


def look(chunks: list[int], step: int, shape: int) -> int:
    """Bits 0-39: the shape's free places. From bit 40: its index, which falls as cards leave."""
    return (
        chunks[shape & 1023]
        + chunks[1024 + (shape >> step & 1023)]
        + chunks[2048 + (shape >> 2 * step & 1023)]
        + chunks[3072 + (shape >> 3 * step)]
    )
