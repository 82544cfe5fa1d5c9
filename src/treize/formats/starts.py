"""From the named piles of one deal to the start of a game, and from a game back to its layout."""

from collections.abc import Callable

from treize.core.cards import RANKS, UNKNOWN, Card, Deck
from treize.core.errors import InvalidDeal
from treize.core.game import Game, Start, scores_of, spec_of
from treize.core.options import Rules
from treize.core.position import Position
from treize.core.score import Score
from treize.core.spec import blank_deal
from treize.core.view import filled
from treize.formats import knowledge
from treize.formats.deal_rows import (
    DealRows,
    Label,
    Layout,
    Row,
    is_rank,
    no_such_line,
    text_layout_of,
)
from treize.formats.words import FRENCH_SUITS


def start_in(deal: DealRows, kind: type[Game], rules: Rules) -> Deck | Start:
    spec = spec_of(kind)
    layout = text_layout_of(kind)
    deal = _in_english(deal)
    _require_even_suits(deal, layout)
    cards = layout.read(deal, rules)
    if not deal.has_suits:
        suited = _suit_giver(rules.pack)
        cards = tuple(map(suited, cards)) if isinstance(cards, tuple) else cards.renamed(suited)
    notes = dict(deal.notes)
    if isinstance(cards, tuple) or Label.SCORE not in layout.NOTES:
        notes.pop(Label.SCORE, None)  # the cards say what the score is, so this is a title
    for label, row in notes.items():
        if label not in (*layout.NOTES, Label.SEEN, Label.UNSEEN):
            raise no_such_line(row)
    if isinstance(cards, tuple) and not notes:
        return cards
    position = spec.position_type.dealt(cards, rules) if isinstance(cards, tuple) else cards
    start = _start(position, _score(notes, kind, position), notes)
    return cards if isinstance(cards, tuple) and not start.score and not start.seen else start


def layout_lines(game: Game) -> list[str]:
    """The game as it stands. A note is left out where a layout without it means the same."""
    position, spec = game.position, spec_of(game)
    layout, scoring = text_layout_of(game), spec.scoring
    notes: dict[Label, object] = {}
    if knowledge.is_recycled(position):
        notes[Label.PASSES] = position.passes_left()
    if scoring and (score := scores_of(game)[-1]) != scoring.opening(position):
        notes[Label.SCORE] = score.points
        if score.streak:
            notes[Label.STREAK] = score.streak
    notes |= knowledge.notes_for(position, game.view)
    return [*(f"{label}: {value}" for label, value in notes.items()), *layout.write(position)]


def _start(position: Position, score: Score | None, notes: dict[Label, Row]) -> Start:
    unnamed = knowledge.unnamed_in(position, notes.get(Label.UNSEEN))
    if unnamed and len(unnamed) == 1:  # the last unknown card is deduced
        position, unnamed = filled(position, unnamed), ()
    seen = knowledge.seen_in(position, notes.get(Label.SEEN))
    return Start(position, score=score, unnamed=unnamed, seen=seen)


def _score(notes: dict[Label, Row], kind: type[Game], position: Position) -> Score | None:
    """None where the notes say no more than the cards do."""
    scoring = spec_of(kind).scoring
    if scoring is None:
        return None
    score = opening = scoring.opening(position)
    if (note := notes.get(Label.SCORE)) and note.number is not None:
        if note.number < min(scoring.opening(blank_deal(position.rules)).points, 0):
            message = f"a score of {note.number} is lower than these rules allow"
            raise InvalidDeal("bad_score", message, line=note.line)
        score = score._replace(points=note.number)
    if (note := notes.get(Label.STREAK)) and note.number is not None:
        most = position.cleared(position)
        if not 0 <= note.number <= most:
            message = f"the streak must be from 0 to {most}, the cards played, not {note.number}"
            raise InvalidDeal("bad_streak", message, line=note.line, most=most)
        score = score._replace(streak=note.number)
    return None if score == opening else score


def _suit_giver(pack: Deck) -> Callable[[str], Card]:
    unused = {rank: iter([card for card in pack if card[0] == rank]) for rank in RANKS}
    return lambda rank: rank if rank == UNKNOWN else next(unused[rank])


def _in_english(deal: DealRows) -> DealRows:
    """A T, K or P for a suit shows that the deal is French, and so that its C is cœur."""
    if {*"tkp"}.isdisjoint("".join(deal.cards)):
        return deal
    suited = [(row.line, card) for row in deal.rows for card in row.cards if card[1:].isalpha()]
    french = [(line, card) for line, card in suited if card[1] in "tkp"]
    english = [(line, card) for line, card in suited if card[1] in "dhs"]
    if english:
        line, card = min(french, english, key=len)[0]
        message = f"'{card}' is not a card here; write every suit as in cdhs, or in French as TKCP"
        raise InvalidDeal("not_a_card", message, text=card, line=line)
    table = str.maketrans(FRENCH_SUITS)

    def translated(row: Row) -> Row:
        if row.label is Label.UNSEEN:
            return row._replace(words=tuple(card.translate(table) for card in row.words))
        return row._replace(cards=tuple(card.translate(table) for card in row.cards))

    return DealRows(deal.pack, map(translated, deal.every_row))


def _require_even_suits(deal: DealRows, layout: Layout) -> None:
    if deal.has_suits:
        return
    ranks, named = sum(map(is_rank, deal.cards)), len(deal.cards) - deal.cards.count(UNKNOWN)
    if layout.RANKS_SUFFICE and ranks == named:
        return
    blames_suit = 2 * ranks > named and layout.RANKS_SUFFICE
    line, card = next(
        (row.line, card)
        for row in deal.rows
        for card in row.cards
        if card != UNKNOWN and is_rank(card) != blames_suit
    )
    advice = "give every card a suit, or none" if layout.RANKS_SUFFICE else "this game needs suits"
    message = f"'{card}' has {'a' if blames_suit else 'no'} suit; {advice}"
    raise InvalidDeal("mixed_suits" if blames_suit else "no_suit", message, text=card, line=line)
