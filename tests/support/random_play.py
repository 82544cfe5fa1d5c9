"""All that the library says along games played at random, as one number to compare."""

import hashlib
import json
from random import Random

from treize import IllegalMove

CARDS = [rank + suit for rank in "A23456789TJQK" for suit in "cdhs"]
WORDS = [f"{card}-{target}" for card in CARDS for target in "123456789cf"] + [
    "draw",
    "recycle",
] * 20


def digest_of(kind, rules, deals=range(1, 21)):
    digest = hashlib.sha256()
    for number in deals:
        game, dice = kind.deal(number, rules), Random(number)
        while len(game.moves) < 120 and (moves := game.legal_moves):
            tried = [outcome(game, WORDS[int(dice.random() * len(WORDS))]) for _ in range(5)]
            said = [moves, tried, game.piles, game.score, game.view.piles, game.view.unseen]
            digest.update(json.dumps(said).encode())
            game.play(moves[int(dice.random() * len(moves))])
    return digest.hexdigest()[:16]


def outcome(game, word):
    try:
        game.copy().play(word)
    except IllegalMove as error:
        return error.code, error.values
    return None
