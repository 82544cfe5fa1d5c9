"""The weights of the fair player's judges: one for each draw, with limited passes or not."""

import zlib
from array import array
from functools import cache
from pkgutil import get_data
from struct import pack, unpack

from treize.games.columns.klondike._judge import UNITS

NAMES = ("draw-1", "draw-3", "vegas-1", "vegas-3")

_LAST_ROW = f"<{UNITS}H"  # it comes first in a file, and every other weight takes one byte


def name_for(draw: int, *, limited: bool) -> str:
    return f"{'vegas' if limited else 'draw'}-{draw}"


def file_of(name: str) -> str:
    return f"judge-{name}.bin"


@cache
def weights_of(name: str) -> "array[int]":
    return unpacked(get_data(__package__, file_of(name)) or b"")


def unpacked(file: bytes) -> "array[int]":
    data = zlib.decompress(file)
    return array("H", [*data[2 * UNITS :], *unpack(_LAST_ROW, data[: 2 * UNITS])])


def packed(weights: "array[int]") -> bytes:
    rows = bytes(weights[:-UNITS].tolist())
    return zlib.compress(pack(_LAST_ROW, *weights[-UNITS:]) + rows, 9)
