"""A save of KPat: the deal and every later state, each as the cards that changed their places."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from treize.core.cards import RANK, RANKS
from treize.core.errors import InvalidDeal, quoted
from treize.core.options import Rules
from treize.core.spec import spec_with
from treize.formats.deal import Found
from treize.formats.lines import Lines
from treize.formats.outside import Format, said_ahead
from treize.formats.rows import Label
from treize.formats.table import shape_of
from treize.formats.terms import Terms

LONGEST_SAVE = 2**23  # characters

_RANKS = "ace two three four five six seven eight nine ten jack queen king"
_RANK_NAMED = dict(zip(_RANKS.split(), RANKS, strict=True))
_LABELS = {
    **dict.fromkeys(("play", "store", "stack"), Label.COLUMN),
    **dict.fromkeys(("pile", "waste"), Label.WASTE),
    **dict.fromkeys(("talon", "redeals"), Label.STOCK),  # the latter has a pile for each row
    **dict.fromkeys(("target", "legs"), Label.FOUNDATIONS),
    "freecell": Label.CELLS,
}


def format_for(rules_by_options: Mapping[str, Mapping[str, object]]) -> Format:
    """For each value of its `game-type-options`, the options that KPat plays by."""

    def read(lines: Lines, rules: Rules, app: str) -> Iterator[Found]:
        line, game = _document(lines)
        name, options = game.get("game-type"), game.get("game-type-options", "")
        if name != spec_with(rules).name.replace("-", ""):
            message = f"this save is of KPat's {quoted(name)}, and not of this game"
            raise InvalidDeal("game_conflict", message, line=line)
        if options not in rules_by_options:
            message = f"this save of KPat has options that Treize does not play: {quoted(options)}"
            raise InvalidDeal("other_variant", message, line=line)
        try:
            layout = [(line, text) for text in _layout(game, rules)]
        except (KeyError, ValueError, AttributeError, TypeError) as error:
            message = f"this save of KPat is damaged near {quoted(str(error).strip(chr(39)))}"
            raise InvalidDeal("bad_save", message, line=line) from None
        yield Found(line, layout, terms=Terms(line, rules=rules_by_options[options] or None))

    return Format("kpat", "a save of KPat", _recognises, read, None)


def _recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    is_xml = text.lstrip().startswith(("<?xml", "<kpat-game"))
    return is_xml and any("<kpat-game" in text for text in islice(said_ahead(lines), 2))


def _document(lines: Lines) -> tuple[int, Any]:
    from xml.etree import ElementTree

    first, texts, size = 0, [], 0
    for line, text in lines:
        first, size = first or line, size + len(text)
        texts.append(text)
        if "</kpat-game>" in text or size > LONGEST_SAVE:
            break
    # From its root on, it can declare no entity.
    _, root, rest = "\n".join(texts).partition("<kpat-game")
    try:
        return first, ElementTree.fromstring(root + rest)
    except ElementTree.ParseError as error:
        message = f"this save of KPat is damaged, cut short or too long: {error}"
        raise InvalidDeal("bad_save", message, line=first) from None


def _layout(game: Any, rules: Rules) -> Iterator[str]:
    """The table in the state that is current. Those after it are what Redo would give."""
    piles: dict[str, list[str]] = {}
    homes: dict[str, list[str]] = {}
    names: dict[str, str] = {}
    for state in game.iter("state"):
        for move in state.iter("move"):
            pile = piles.setdefault(move.get("pile"), [])
            for at, card in enumerate(move.iter("card"), int(move.get("position"))):
                key, name = card.get("id"), _RANK_NAMED[card.get("rank")] + card.get("suit")[0]
                if key in homes:
                    homes[key].remove(key)
                pile.insert(at, key)
                homes[key] = pile
                if turn := card.get("turn"):
                    names[key] = name if turn == "face-up" else f"<{name}>"
        if state.get("current") == "true":
            break
    beside: dict[Label, list[str]] = {}
    shape = shape_of(rules)
    deals_down = any(pile.hidden for pile in shape.field)
    for name in sorted(piles, key=lambda name: (len(name), name)):
        label, cards = _LABELS[re.sub(r"\d", "", name)], [names[key] for key in piles[name]]
        if label is Label.COLUMN:
            # KPat can deal face up what the rules deal face down.
            is_open = deals_down and cards[1:] and not cards[0].startswith("<")
            yield " ".join([": <>" if is_open else ":", *cards])
        elif (
            label is Label.FOUNDATIONS and shape.keeps_cards
        ):  # a whole run lies with its Ace on top
            beside.setdefault(label, []).extend(sorted(cards, key=RANK.__getitem__)[-1:])
        else:
            cards = cards[::-1] if label is Label.STOCK else cards
            beside.setdefault(label, []).extend(cards[-1:] if label is Label.FOUNDATIONS else cards)
    yield from (" ".join([f"{label}:", *cards]) for label, cards in beside.items())
