"""Spreads work over the cores, for `solve --jobs` and for surveys."""
