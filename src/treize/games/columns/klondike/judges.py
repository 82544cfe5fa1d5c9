"""The fair player's judges: one for each draw, with limited passes or not."""

from array import array

from treize.games.columns import networks

NAMES = ("draw-1", "draw-3", "vegas-1", "vegas-3")


def name_for(draw: int, *, limited: bool) -> str:
    return f"{'vegas' if limited else 'draw'}-{draw}"


def weights_of(name: str) -> "array[int]":
    return networks.weights_of(__package__, name)
