"""PySolFC deals its Three Peaks as we do."""

from treize.formats.numbers import pysol_deck

NUMBERS = {"pysol": pysol_deck}
