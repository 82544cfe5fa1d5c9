"""How the FreeCell searches judge a position."""

QUICK = (10, 20, 2, 20, 6, 6, 2, 20, 4, 8, 10, 4, 6, 20, 8, 3, 4, 3, 4, 2, 2, 5)
SHORT = QUICK
