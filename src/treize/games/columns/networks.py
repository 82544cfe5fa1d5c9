"""The weights of the networks that judge a position for a fair player.

Each feature has a row of UNITS weights. The rows of a position's features are added up, negative
sums are dropped, and a last row weighs the rest into log-odds. tools/learning.py finds the weights.
"""

import zlib
from array import array
from functools import cache
from pkgutil import get_data
from struct import pack, unpack

UNITS = 32
# Weights are scaled, then raised above 0, so that one addition of words adds four of 16 bits.
ROW_SCALE, ROW_ZERO = 256, 128
LAST_ROW_SCALE, LAST_ROW_ZERO = 1024, 32768

_LAST_ROW = f"<{UNITS}H"  # it comes first in a file, and every other weight takes one byte


def file_of(name: str) -> str:
    return f"judge-{name}.bin"


@cache
def weights_of(package: str, name: str) -> "array[int]":
    return unpacked(get_data(package, file_of(name)) or b"")


def unpacked(file: bytes) -> "array[int]":
    data = zlib.decompress(file)
    return array("H", [*data[2 * UNITS :], *unpack(_LAST_ROW, data[: 2 * UNITS])])


def packed(weights: "array[int]") -> bytes:
    rows = bytes(weights[:-UNITS].tolist())
    return zlib.compress(pack(_LAST_ROW, *weights[-UNITS:]) + rows, 9)
