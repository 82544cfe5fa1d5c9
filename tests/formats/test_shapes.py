"""However a position is written, it reads back as that position or is refused."""

import random
from collections import Counter
from itertools import zip_longest

import pytest

from tests.support.samples import MAIN_GAMES
from treize import Golf, InvalidDeal, TriPeaks, layout_of, read_game, solve
from treize.core.game import resumed
from treize.core.registry import GAMES

PRESETS = [(kind, preset) for kind in GAMES.values() for preset in kind.presets]


def positions_of(kind):
    """For each preset. A game's presets share a reader, and so share its sample. So do the games
    that are only declared."""
    return max(5, 15 // len(kind.presets)) if kind.name in MAIN_GAMES else 4


def moment(kind, preset, dice):
    """Part of the way to a win, and then astray."""
    game = kind.deal(dice.randint(1, 10**6), preset)
    line = solve(game, time_limit=0.05).moves if kind.name == "freecell" else None
    game.play(*(line or [])[: dice.randrange(40)])
    for _ in range(dice.choice([0, 1, 2, 5, 20, 40])):
        moves = game.legal_moves
        if not moves:
            break
        game.play(dice.choice(moves[:3]))
    return game


def parts(game):
    """Its labelled lines, and its field's rows and columns."""
    labelled = [line for line in layout_of(game).splitlines() if line[:1].isalpha() and ":" in line]
    piles = game.position.piles()
    columns = [
        [f"<{card}>" if at in pile.hidden else card for at, card in enumerate(pile.cards)]
        for pile in piles
        if pile.kind == "column"
    ]
    rows = [[pile.cards[at] for at in row] for pile in piles for row in pile.rows]
    return labelled, rows or [*zip_longest(*columns)], columns


def writings(game):
    """Each way to write it, as lines; and whether that way must be read."""
    labelled, rows, columns = parts(game)
    fields = {
        "rows with marks": [" ".join(card or "--" for card in row) for row in rows],
        "rows with spaces": ["".join(f"{card or '':5}" for card in row).rstrip() for row in rows],
        "rows with tabs": ["\t".join(card or "" for card in row) for row in rows],
        "rows closed up": [" ".join(filter(None, row)) for row in rows],
    }
    if columns:
        fields["columns with colons"] = [" ".join([":", *column]) for column in columns]
        fields["bare columns"] = [" ".join(column) or ":" for column in columns]
    for name, field in fields.items():
        yield name, labelled + field
        yield f"{name}, labels last", field + labelled
        # Where every column is as long, it is another position's rows that lie the other way up.
        if len({*map(len, columns)}) != 1:
            yield f"{name}, upside down", labelled + field[::-1]


def read(game, lines):
    try:
        return read_game(type(game), "\n".join(lines), game.rules).position
    except InvalidDeal:
        return None


def is_same(position, game):
    """Columns in another order are the same game, and so is a waste that has lost its depth."""
    piles = [sorted(map(str, p.piles())) for p in (position, game.position)]
    columns = [
        sorted(x.cards for x in p.piles() if x.kind == "column") for p in (position, game.position)
    ]
    return piles[0] == piles[1] or (
        columns[0] == columns[1] != [] and rest(position) == rest(game.position)
    )


def rest(position):
    piles = (pile for pile in position.piles() if pile.kind != "column")
    return sorted((p.kind, p.cards) for p in piles), position.passes_left()


@pytest.mark.sweep
@pytest.mark.parametrize(("kind", "preset"), PRESETS)
def test_no_way_of_writing_gives_another_position(kind, preset):
    dice, taken = random.Random(preset), Counter()
    for _ in range(count := positions_of(kind)):
        game = moment(kind, preset, dice)
        for name, lines in writings(game):
            if position := read(game, lines):
                taken[name] += 1
                assert is_same(position, game), (name, "\n".join(lines))
                assert position.passes_left() == game.position.passes_left()
    has_columns = "column-1" in game.piles
    sure = "columns with colons" if has_columns else "rows with marks, upside down"
    for name in ("rows with marks", "rows with marks, labels last", sure):
        assert taken[name] >= count - 1 * has_columns, name
    assert taken["rows with spaces"] >= count // 3 * has_columns


def without(lines, dice):
    """With one line dropped, and with one card. A King leaves Pyramid's stock or waste alone, so
    nothing shows that one was dropped."""
    at = dice.choice([at for at, line in enumerate(lines) if line.strip()])
    yield lines[:at] + lines[at + 1 :]
    words = lines[at].split()
    cards = [w for w in words if len(w.strip("<>")) == 2 and w != "--" and not w.isdigit()]
    cards = [card for card in cards if card[0] != "K" or words[0] not in ("Stock:", "Waste:")]
    if cards:
        card = dice.choice(cards)
        for gap in ("", " " * len(card)):
            yield [*lines[:at], lines[at].replace(card, gap), *lines[at + 1 :]]


@pytest.mark.sweep
@pytest.mark.parametrize(("kind", "preset"), PRESETS)
def test_a_dropped_card_or_line_never_gives_another_position(kind, preset):
    dice, refused = random.Random(preset), 0
    for _ in range(count := positions_of(kind)):
        game = moment(kind, preset, dice)
        if len(game.piles.get("waste", ())) <= 2 and kind in (Golf, TriPeaks):
            continue  # what is left is a top card alone, under which others may lie
        for name, lines in writings(game):
            for damaged in without(lines, dice):
                position = read(game, damaged)
                refused += position is None
                assert not position or is_same(position, game), (name, "\n".join(damaged))
    assert refused > 10 * count


def wastes(position, draws):
    """By brute force: each set of cards that so many draws and any plays put on the waste."""
    found, waiting = set(), [position]
    while waiting:
        here = waiting.pop()
        key = frozenset(here.waste), here.waste[-1]
        if key not in found and len(position.stock) - len(here.stock) <= draws:
            found.add(key)
            waiting += [here.apply(move) for move in here.legal_moves()]
            yield here


@pytest.mark.parametrize(
    ("kind", "preset"), [(kind, preset) for kind, preset in PRESETS if kind in (Golf, TriPeaks)]
)
def test_every_waste_that_play_makes_may_be_given_by_its_top(kind, preset):
    checked = 0
    for number in range(1, 9):
        found = [*wastes(kind.deal(number, preset).position, 3)]
        for here in found[:: max(7, len(found) // 30)]:
            if not here.won:
                text = layout_of(resumed(kind, here))
                whole = next(line for line in text.splitlines() if line[:5] in ("Waste", "Found"))
                text = text.replace(whole, f"Waste: {here.waste[-1]}")
                assert read_game(kind, text, preset).position.essence() == here.essence()
                checked += 1
    assert checked > 10
