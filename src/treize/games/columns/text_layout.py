"""Any column game in a file: a labelled line for each kind of pile that its rules have, then a line
for each column, with its exposed card last and face-down cards as `<9C>`.

FreeCell comes out as fc-solve has it, and Klondike as PySolFC does.
"""

from dataclasses import replace
from itertools import pairwise

from treize.core.cards import KING, RANKS, SUIT, SUITS, UNKNOWN, Card, Deck
from treize.core.errors import InvalidDeal, counted
from treize.core.options import Rules
from treize.core.position import Position
from treize.core.spec import GameSpec, blank_deal
from treize.formats import layouts
from treize.formats.deal_rows import DealRows, Label, Layout, Row, are_wrapped
from treize.games.columns.position import ColumnPosition
from treize.games.columns.rules import BUILDS, ColumnRules

_FACE_UP = "<>"  # stands before a column's face-up cards, where they could pass for face down
_COUNTS = "no one two three four five six seven eight nine ten eleven twelve thirteen"


def layout_for(spec: GameSpec) -> Layout:
    has_waste = any(Label.WASTE in _labels(rules) for rules in spec.presets.values())
    notes = (Label.PASSES,) * has_waste + (Label.SCORE,) * bool(spec.scoring)
    return Layout(False, notes, is_complete, read, write)


def _labels(rules: Rules) -> list[Label]:
    """Of the piles that are no columns, in the order in which they are written."""
    assert isinstance(rules, ColumnRules)
    has = {
        Label.FOUNDATIONS: True,
        Label.CELLS: rules.knows_cells,
        Label.STOCK: rules.stock != "none",
        Label.WASTE: rules.stock == "waste",
    }
    return [label for label in has if has[label]]


def _shows_only_runs(rules: ColumnRules) -> bool:
    """Whether a card can come to lie on a face-up card only by being built on it."""
    face_up = (dealt - _dealt_down(rules, at) for at, dealt in enumerate(rules.columns))
    return rules.stock != "rows" and max(face_up) <= 1


def _dealt_down(rules: ColumnRules, column: int) -> int:
    return rules.face_down[column] if rules.face_down else 0


def is_complete(deal: DealRows, rules: Rules) -> bool:
    assert isinstance(rules, ColumnRules)
    if not deal.labels:
        return len(deal.cards) >= len(rules.pack)
    # Other piles may follow the columns, and empty columns may follow the last card.
    has_columns = len(deal.columns) >= len(rules.columns)
    return has_columns and len(_every_card(deal, rules)) >= len(rules.pack)


def read(deal: DealRows, rules: Rules) -> Deck | Position:
    assert isinstance(rules, ColumnRules)
    deal.require_labels(Label.COLUMN, *_labels(rules))
    recycles = layouts.recycles_in(deal, rules.passes) if rules.stock == "waste" else None
    if deal.is_wrapped():
        deck = _wrapped_deck(deal, rules)
        dealt = _dealt(deal, deck, rules)
        return deck if recycles == dealt.recycles_left else replace(dealt, recycles_left=recycles)
    position = _position(deal, rules, recycles)
    if [*map(len, position.stacks)] != [len(p.cards) for p in blank_deal(rules).piles()]:
        return position
    deck = (*position.cards_home(), *layouts.row_by_row(position.columns))
    deck += (*filter(None, position.cells), *reversed(position.stock))
    return deck if position == _dealt(deal, deck, rules) else position


def _dealt(deal: DealRows, deck: Deck, rules: ColumnRules) -> ColumnPosition:
    try:
        return ColumnPosition.dealt(deck, rules)
    except InvalidDeal as error:
        error.values["line"] = deal.line
        raise


def _wrapped_deck(deal: DealRows, rules: ColumnRules) -> Deck:
    count = len(rules.columns)
    are_all_columns = len(deal.rows) == count and sum(rules.columns) == len(rules.pack)
    if count > 1 and (are_all_columns or (*deal.widths[:count],) == rules.columns):
        raise deal.misshapen(
            "these lines may be columns or a deck; begin each column with a colon, "
            "or put the deck on one line"
        )
    return deal.deck()


def _position(deal: DealRows, rules: ColumnRules, recycles: int | None) -> ColumnPosition:
    if rules.stock != "none" and deal.labels <= {Label.COLUMN}:
        count = _COUNTS.split()[len(rules.columns)]
        raise deal.misshapen(f"write a Talon: line, and a line for each of the {count} columns")
    heights = _heights(deal, rules)
    deal.require_whole(_every_card(deal, rules))
    columns = deal.require_columns(len(rules.columns))
    in_hand = [label for label in _labels(rules) if label in (Label.STOCK, Label.WASTE)]
    layouts.require_room(deal, rules.stock_size, *in_hand)
    position = ColumnPosition.laid(
        rules,
        columns,
        _face_down(deal, rules),
        stock=deal.pile(Label.STOCK)[::-1],
        waste=deal.pile(Label.WASTE),
        cells=_cells(deal, rules),
        heights=heights,
        recycles_left=recycles,
    )
    if rules.home == "runs":
        _require_runs_home(deal, position)
    return position


def _places(deal: DealRows, label: Label) -> list[Card | None]:
    return [card for row in deal.rows if row.label is label for card in row.places]


def _cells(deal: DealRows, rules: ColumnRules) -> tuple[Card | None, ...]:
    held, places = deal.pile(Label.CELLS), _places(deal, Label.CELLS)
    if len(held) > rules.cells:
        cells = counted(rules.cells, "free cell")
        message = f"the rules have {cells}, too few for {' '.join(held)}"
        raise InvalidDeal("bad_layout", message, line=deal.line_of(Label.CELLS), cells=rules.cells)
    return held if any(places[rules.cells :]) else (*places,)


def _tops(deal: DealRows, rules: ColumnRules) -> list[Card]:
    """Where a suit has one foundation, the cards under its top may be written too."""
    named = [card for card in deal.pile(Label.FOUNDATIONS) if card in SUIT and card != UNKNOWN]
    if rules.repeats:
        return named
    return [*{card[1]: card for card in sorted(named, key=layouts.rank_of)}.values()]


def _every_card(deal: DealRows, rules: ColumnRules) -> list[Card]:
    """A foundation is written as its top card, which stands for those under it."""
    named = deal.pile(Label.FOUNDATIONS)
    if UNKNOWN in named:
        message = "a card on a foundation cannot be unknown"
        raise InvalidDeal("bad_layout", message, line=deal.line_of(Label.FOUNDATIONS))
    tops = sorted(_tops(deal, rules), key=SUIT.__getitem__)
    under = (rank + top[1] for top in tops for rank in RANKS[: layouts.rank_of(top) - 1])
    return deal.cards + [card for card in under if rules.repeats or card not in named]


def _suits_at_home(rules: ColumnRules) -> list[str]:
    return [suit for suit in SUITS for _ in rules.order.homes[suit]]


def _heights(deal: DealRows, rules: ColumnRules) -> list[int]:
    """A suit's foundations fill from the first, unless the line gives every one in its place."""
    suits, places = _suits_at_home(rules), _places(deal, Label.FOUNDATIONS)
    tops, heights = _tops(deal, rules), [0] * len(suits)
    pairs = zip(places, suits, strict=False)
    if len(places) == len(suits) and all(not top or top[1] == suit for top, suit in pairs):
        return [layouts.rank_of(top) if top else 0 for top in places]
    for top in tops:
        free = [at for at, suit in enumerate(suits) if suit == top[1] and not heights[at]]
        if not free:
            message = f"no foundation is left for {top}; write only the top card of each"
            raise InvalidDeal("bad_layout", message, line=deal.line_of(Label.FOUNDATIONS))
        heights[free[0]] = layouts.rank_of(top)
    return heights


def _require_runs_home(deal: DealRows, position: ColumnPosition) -> None:
    for cards in position.foundations:
        if 0 < len(cards) < KING:
            message = f"only whole runs go home, so write each as its King, not as {cards[-1]}"
            raise InvalidDeal("bad_layout", message, line=deal.line_of(Label.FOUNDATIONS))
    for row, cards in zip(deal.columns, position.face_up(), strict=True):
        if cards and cards[-KING:] == tuple(rank + cards[-1][1] for rank in reversed(RANKS)):
            message = f"the run from {cards[-KING]} leaves by itself; write it under Foundations:"
            raise InvalidDeal("bad_layout", message, line=row.line)


def _face_down(deal: DealRows, rules: ColumnRules) -> tuple[int, ...]:
    """Columns as long as they were dealt need no marks. Marks that make sense are believed."""
    rows = deal.columns
    if not any(rules.face_down):
        for row in rows:
            if 0 < len(row.face_down) < len(row.cards):  # else the marks are only brackets
                message = "this column has cards marked face down, but the game deals none so"
                raise InvalidDeal("bad_layout", message, line=row.line)
        return ()
    is_as_dealt = tuple(len(row.cards) for row in rows) == rules.columns
    is_marked = any(row.face_down for row in rows)
    try:
        marked = tuple(_marked_down(row, at, rules) for at, row in enumerate(rows))
    except InvalidDeal:
        is_played = deal.pile(Label.WASTE, Label.FOUNDATIONS) or not _shows_only_runs(rules)
        if not is_as_dealt or (is_marked and is_played):
            raise
        return rules.face_down
    is_marked = is_marked or any(row.face_up_from is not None for row in rows)
    if is_marked or not is_as_dealt or _shows_only_runs(rules):
        return marked
    if any(marked) and marked != rules.face_down:
        message = (
            "these columns may be as dealt or in play; write each known face-down card as <9C>, "
            f"or {_FACE_UP} before a column's face-up cards"
        )
        raise InvalidDeal("bad_layout", message, line=rows[0].line)
    return rules.face_down


def _marked_down(row: Row, column: int, rules: ColumnRules) -> int:
    """How many cards lie face down. `??` needs no mark, and an exposed card turns up by itself."""
    most, only_runs = rules.face_down[column], _shows_only_runs(rules)
    may_hide = row.cards if only_runs else row.cards[:most][: row.face_up_from]
    hidden = [*row.face_down, *(at for at, card in enumerate(may_hide) if card == UNKNOWN)]
    count = max((at + 1 for at in hidden if at < len(row.cards) - 1), default=0)
    if count > most:
        message = f"column {column + 1} has {count} face down, but was dealt only {most} so"
        values = {"column": column + 1, "most": most}
        raise InvalidDeal("too_many_face_down", message, line=row.line, **values)
    for under, card in pairwise(row.cards[count:] if only_runs else ()):
        if card == UNKNOWN or not rules.stacks_on(card, under):
            message = (
                f"{card} cannot lie on {under} in column {column + 1}: columns build down "
                f"{BUILDS[rules.build]}; if {under} is face down, write <{under}>"
            )
            raise InvalidDeal("not_a_run", message, line=row.line, card=card, onto=under)
    return count


def write(position: Position) -> list[str]:
    assert isinstance(position, ColumnPosition)
    rules, heights = position.rules, position.heights
    reached = zip(_suits_at_home(rules), heights, strict=True)
    piles = {
        Label.FOUNDATIONS: [f"{suit}-{('0' + RANKS)[height]}" for suit, height in reached],
        Label.CELLS: [card or "-" for card in position.cells],
        Label.STOCK: [*reversed(position.stock)],
        Label.WASTE: [*position.waste],
    }
    labels, written_column = _labels(rules), layouts.written_column
    if _looks_fresh(position):
        needed = {Label.FOUNDATIONS: any(heights), Label.CELLS: any(position.cells)}
        labels = [label for label in labels if needed.get(label, label is Label.STOCK)]
        if labels or (all(rules.columns) and not are_wrapped(rules.columns)):
            written_column = layouts.written
    columns = (_with_marks(position, column) for column in range(len(rules.columns)))
    lines = [layouts.written(piles[label], label) for label in labels]
    return [*lines, *map(written_column, columns)]


def _looks_fresh(position: ColumnPosition) -> bool:
    """Such a table is written as a deal is: without its empty piles, and without colons."""
    if position.rules.stock == "none":
        return _has_dealt_lengths(position)
    return len(position.stock) == position.rules.stock_size and not any(position.heights)


def _has_dealt_lengths(position: ColumnPosition) -> bool:
    return (*map(len, position.columns),) == position.rules.columns


def _with_marks(position: ColumnPosition, column: int) -> list[str]:
    cards, down = position.columns[column], position.face_down[column]
    marked = [card if card == UNKNOWN else f"<{card}>" for card in cards[:down]]
    turned = cards[:-1][down : _dealt_down(position.rules, column)]
    is_doubtful = turned and (UNKNOWN in turned or _has_dealt_lengths(position))
    if is_doubtful and not _shows_only_runs(position.rules):
        marked.append(_FACE_UP)
    return [*marked, *cards[down:]]
