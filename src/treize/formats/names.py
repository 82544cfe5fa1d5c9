"""The formats by name. Importing this loads no reader and no game."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from treize.core.game import Game

OWN = "treize"
_OWN_TITLE = "plain cards"


class _Titles(Mapping[str, str]):
    """What a person is told was read, for the formats of all games. It imports them when used."""

    @cached_property
    def _titles(self) -> dict[str, str]:
        from treize.formats.finding import every_format

        return {OWN: _OWN_TITLE} | {name: format.title for name, format in every_format().items()}

    def __getitem__(self, name: str) -> str:
        return self._titles[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._titles)

    def __len__(self) -> int:
        return len(self._titles)


TITLES = _Titles()


def title_of(kind: type[Game], name: str) -> str:
    """Of one of this game's formats. It imports no other game."""
    if name == OWN:
        return _OWN_TITLE
    from treize.formats.finding import format_named

    return format_named(kind, name).title
