"""Expected values: line n of each file answers deck n of decks.txt."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
# Other people's data, which the project may not hold. Tests read it where it exists.
PUBLIC = ROOT.parent / "shared" / "data" / "public"

DECKS = (DATA / "decks.txt").read_text().splitlines()


def expected(name):
    """Pairs of a deck and its answer, as text."""
    return list(zip(DECKS, (DATA / f"{name}.txt").read_text().split(), strict=False))
