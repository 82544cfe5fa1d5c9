# mypy: ignore-errors
"""What the simulated players share. They see the table, never look ahead, and never undo.

Levels are stored and must not change, so neither may these dice nor any player's choices.
A card is its number: 4 * (rank - 1) + suit. The C types are in _player.pxd.
"""

import cython

from treize.core.cards import CARD_NUMBER, Deck

MASK_32 = cython.declare(cython.ulonglong, 0xFFFFFFFF)
GOLDEN = cython.declare(cython.ulonglong, 0x9E3779B9)


@cython.cclass
class Player:
    def take(self, deck: Deck) -> None:
        self.deck = [CARD_NUMBER[card] for card in deck]

    def wins(self, deck: Deck, tries: int, first_seed: int = 0) -> int:
        """How many of its tries at a deal the player wins. The same on every machine."""
        self.take(deck)
        won = 0
        for attempt in range(tries):
            self.seed(first_seed + attempt)
            won += self.play()
        return won

    def seed(self, number):
        self.dice = ((number & MASK_32) + 1) * GOLDEN & MASK_32

    def roll(self, sides):
        """From 0 to sides - 1, by the high bits of a linear congruential generator."""
        self.dice = (self.dice * 1664525 + 1013904223) & MASK_32
        return self.dice * sides >> 32

    def consider(self, move, score, whim):
        """Keep the move if its score, raised at random by less than `whim`, is the best so far."""
        score += self.roll(whim)
        if self.best_move < 0 or score > self.best_score:
            self.best_move, self.best_score = move, score

    def play(self):
        """Play the deck once, and say whether it was won. Each game has its own."""
        return False


def stacks_on(card, under):
    """One rank lower and of the other colour. The red suits are 1 and 2."""
    return (card >> 2) + 1 == under >> 2 and ((card + 1) ^ (under + 1)) & 2 != 0
