"""In JSON, a deal of Pyramid may also come as its `pyramid` and its `stock`."""

from functools import partial

from treize.formats.numbers import pysol_deck
from treize.formats.outside import json_decks

_PILES = {"pyramid": "", "stock": "Stock: "}

FORMATS = (json_decks.FORMAT._replace(read=partial(json_decks.read, piles=_PILES)),)
NUMBERS = {"pysol": pysol_deck}
