"""A survey's totals, without the time that no two runs share."""

from dataclasses import astuple


def counts(totals):
    return astuple(totals)[:-1]
