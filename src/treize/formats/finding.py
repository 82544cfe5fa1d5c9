"""Finds a game's formats: those of every game, and those in its part `formats`."""

from treize.core.errors import TreizeError, listed, quoted
from treize.core.game import Game, spec_of
from treize.core.registry import GAMES
from treize.formats.deal import OWN
from treize.formats.outside import Format, deal_numbers, json_decks, solvitaire, spreadsheet

_FOR_EVERY_GAME = (deal_numbers.FORMAT, json_decks.FORMAT, spreadsheet.FORMAT)


def _declared_by(kind: type[Game]) -> tuple[Format, ...]:
    part = spec_of(kind).part("formats")
    return part.FORMATS if part else ()


def formats_of(kind: type[Game]) -> dict[str, Format]:
    """By name, without our own. A game's version of a format replaces the common one."""
    declared = sorted(_declared_by(kind), key=lambda format: format.name)
    return {format.name: format for format in (*_FOR_EVERY_GAME, *declared)}


def formats_to_ask(kind: type[Game]) -> list[Format]:
    """The most exacting first. Solvitaire's is asked in any game, or it would pass for our JSON."""
    first, last = (solvitaire.FORMAT, json_decks.FORMAT), (deal_numbers.FORMAT, spreadsheet.FORMAT)
    return [*{format.name: format for format in (*first, *_declared_by(kind), *last)}.values()]


def every_format() -> dict[str, Format]:
    """This imports every game."""
    return {name: format for kind in GAMES.values() for name, format in formats_of(kind).items()}


def format_named(kind: type[Game], name: object) -> Format:
    if not isinstance(name, str) or name not in formats_of(kind):
        choices = [OWN, *formats_of(kind)]
        message = f"{kind.name} has no format {quoted(name)}; choose {listed(choices, 'or')}"
        raise TreizeError("unknown_format", message, format=quoted(name), formats=choices)
    return formats_of(kind)[name]


def title_of(kind: type[Game], name: str) -> str:
    """What a person is told was read."""
    return "plain cards" if name == OWN else format_named(kind, name).title
