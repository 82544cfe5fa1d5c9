"""The ways in which people spell a card."""

import re
import unicodedata
from operator import itemgetter

from treize.core.cards import RANKS, SORTED_DECK, SUITS, UNKNOWN, Deck
from treize.core.options import Rules

_CARDS = {
    spelling: card
    for card in SORTED_DECK
    for usual in (card, card.replace("T", "10"))
    for spelling in (usual, usual.upper(), usual.lower())
}
_SUIT_SYMBOLS = {"♣": "c", "♦": "d", "♥": "h", "♠": "s"}
_RANKS = {rank: rank for rank in RANKS} | {"10": "T", "1": "A", "V": "J", "D": "Q", "R": "K"}
_SUITS = {suit.upper(): suit for suit in SUITS} | _SUIT_SYMBOLS

# From a word in capitals to a card, or to a rank alone.
_SPELLINGS = {
    UNKNOWN: UNKNOWN,
    **_RANKS,
    **{str(value): rank for value, rank in enumerate(RANKS, 1)},
    **{r + s: rank + suit for r, rank in _RANKS.items() for s, suit in _SUITS.items()},
    **{s + r: rank + suit for r, rank in _RANKS.items() for s, suit in _SUIT_SYMBOLS.items()},
}

# Trèfle, carreau and pique. Whether a C is cœur or clubs depends on the rest of the deal.
_FRENCH_SPELLINGS = {r + s.upper(): rank + s for r, rank in _RANKS.items() for s in "tkp"}
FRENCH_SUITS = str.maketrans("tkcp", SUITS)

_INVISIBLE = "\ufe0e\ufe0f\ufeff\u00ad\u200c\u200d\u200e\u200f\u202a\u202c\u2060\x1a"
_PLAIN = str.maketrans("♧♢♡♤❤\u200b–—−", "♣♦♥♠♥ ---", _INVISIBLE)
SEPARATORS = ",;|\"'`‘’‚“”„«»‹›()[]{}<>、"
_AS_SPACES = str.maketrans(dict.fromkeys(SEPARATORS, " "))
_UNREADABLE = "\ufffd"  # what is left of a space, quote or accent of Windows-1252
_WITH_UNREADABLE = re.compile(rf"(?<!\w)[\w{_UNREADABLE}]++")
_BEFORE_SIGN = re.compile(rf"{_UNREADABLE}(?=[\d:])")  # where French puts a no-break space
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_JSON_ESCAPE = re.compile(r"\\u((?!00[0-7])[0-9a-fA-F]{4})")
_DETACHED_SUIT = re.compile(r"(?<=\w) (?=[♣♦♥♠](?!\w))")


def plain_cards(text: str) -> Deck:
    """The usual line, read at a fraction of the cost. Its cards are shared, and pickle fast."""
    words = text.replace(",", " ").split()
    if len(words) < len(SORTED_DECK):  # no pack is smaller
        return ()
    try:
        cards: Deck = itemgetter(*words)(_CARDS)
    except KeyError:
        return ()
    return cards


def plain_deck(text: str, rules: Rules) -> Deck | None:
    """The usual line, if it holds the whole pack."""
    deck = plain_cards(text)
    if rules.repeats:
        return deck if sorted(deck) == sorted(rules.pack) else None
    return deck if len(deck) == len({*deck}) == len(rules.pack) else None


def plain(text: str) -> str:
    """The text without what only changes its looks: emoji selectors, wide letters, odd spaces."""
    if "\x1b" in text:
        text = _TERMINAL_COLOUR.sub("", text)
    if "\\u" in text:
        text = _JSON_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    if text.isascii():
        return text.replace("\x1a", "")  # DOS ends a file with it
    if _UNREADABLE in text:
        text = _WITH_UNREADABLE.sub(_mended, _BEFORE_SIGN.sub(" ", text))
    return _DETACHED_SUIT.sub("", unicodedata.normalize("NFKC", text).translate(_PLAIN))


def _mended(found: re.Match[str]) -> str:
    """What is unreadable parts cards, unless that would cut a lone letter off a word: `Défi`."""
    pieces = [*filter(None, found[0].split(_UNREADABLE))]
    letters = "".join(pieces)
    has_word = any(len(piece) > 1 and not card_or_rank(piece) for piece in pieces)
    is_cut = letters.isalpha() and len(pieces) <= 3 and 1 in map(len, pieces)
    is_word = is_cut and (has_word or not letters.isupper())
    return found[0].replace(_UNREADABLE, "é" if is_word else " ")


def is_rank(card: str) -> bool:
    return len(card) == 1


def words_in(text: str) -> list[str]:
    """The words of a plain text. Punctuation alone, such as a rule or a bullet, is no word."""
    return [word for word in text.translate(_AS_SPACES).split() if word.strip("-=*_.•/\\")]


def card_or_rank(word: str) -> str | None:
    """`9c` for a card, `9` for a rank alone."""
    return _SPELLINGS.get(word.upper().removesuffix("."))


def card_in_any_language(word: str) -> str | None:
    """With `9t`, `9k` and `9p` for the French suits."""
    return _CARDS.get(word) or card_or_rank(word) or _FRENCH_SPELLINGS.get(word.upper())
