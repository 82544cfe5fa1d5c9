"""Layouts and moves as the choices of a link's code. Links are kept, so none may change."""

import re
import zlib
from collections.abc import Iterable, Iterator

from treize.core.position import Position
from treize.formats.digits import Reader, Writer

_CARDS = [f"{rank}{suit}".encode() for rank in "A23456789TJQK" for suit in "cdhs"]
_CARD = re.compile(rb"[2-9ATJQK][cdhsCDHS]")
# Where a layout had a card, by the case of its suit. UTF-8 uses neither byte.
_LOWER, _UPPER = b"\xfe", b"\xff"
# What layouts are likely to hold, so that deflate need not spell it out.
_LIKELY = (
    b"Passes left: Streak: Seen: stock all\nUnseen: ?? ?? ?? <??> <??> <??>\nScore: "
    b"          --  --  --  \xfe  \xfe  \xfe  \xfe\n\nStock: \xfe \xfe \xfe \xfe\nWaste: "
    b"Foundations: C-0 D-0 H-0 S-0\nFreecells: - - -\nTalon: \xff \xff \xff \xff\n"
    b":\n: <\xff> <\xff> <\xff> <\xff> \xff\n: \xff \xff \xff \xff \xff \xff\n"
)
_RAW = -zlib.MAX_WBITS


def write_layout(writer: Writer, layout: str) -> None:
    """Its text without the cards, which deflates well; then the cards, which would not."""
    text = layout.encode()
    frame = _CARD.sub(lambda card: _LOWER if card[0][1:].islower() else _UPPER, text)
    deflater = zlib.compressobj(9, wbits=_RAW, zdict=_LIKELY)
    writer.data(deflater.compress(frame) + deflater.flush())
    for card in _CARD.findall(text):
        writer.choice(_CARDS.index(card.capitalize()), len(_CARDS))


def read_layout(reader: Reader, longest: int) -> str:
    def card_for(gap: re.Match[bytes]) -> bytes:
        card = _CARDS[reader.choice(len(_CARDS))]
        return card if gap[0] == _LOWER else card.upper()

    inflater = zlib.decompressobj(_RAW, zdict=_LIKELY)
    try:
        frame = inflater.decompress(reader.data(), longest)
    except zlib.error as error:
        raise ValueError(error) from error
    if not inflater.eof:
        raise ValueError("the layout has no end")
    return re.sub(_LOWER + b"|" + _UPPER, card_for, frame).decode()


def write_moves(writer: Writer, position: Position, words: Iterable[str]) -> None:
    for word in words:
        legal, among = _choices_at(position)
        writer.choice(legal.index(word), among)
        position = position.after(word)


def read_moves(reader: Reader, position: Position) -> Iterator[str]:
    """They take the rest of the code."""
    while not reader.is_done:
        legal, among = _choices_at(position)
        if (index := reader.choice(among)) >= len(legal):
            raise ValueError("there is no such move")
        yield legal[index]
        position = position.after(legal[index])


def _choices_at(position: Position) -> tuple[list[str], int]:
    """The legal moves' words in ASCII order, whatever order the game lists them in. A forced move
    costs a bit too, so that a short code cannot ask for a long replay."""
    legal = sorted({move.word for move in position.legal_moves()})
    return legal, max(2, len(legal))
