"""Tells someone who plays in another app what to do next, and what to look at afterwards.

Every move is legal on the real table, whatever its unknown cards and counts are. A line stops
where that depends on what the player sees, and a loss is told only if it holds in every case.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from treize.coach.exploring import Explorer, Lead
from treize.coach.interview import Answer, Question, Understood
from treize.core.cards import UNKNOWN, Card
from treize.core.game import spec_of
from treize.core.moves import DRAW, RECYCLE, Move, Place
from treize.core.position import Position
from treize.core.safe_moves import with_safe_moves
from treize.solver.deadline import Searcher
from treize.solver.result import Result, Verdict


@dataclass(frozen=True)
class Guidance:
    verdict: Verdict
    """`unwinnable` holds for the table that was entered if the player may restart; else for now."""
    restart: bool = False
    """Go back to the table that was entered, before `moves`."""
    moves: list[str] = field(default_factory=list)
    codes: list[str] = field(default_factory=list)
    """The same moves, with each card's slot in braces, as requests take them."""
    automatic: list[int] = field(default_factory=list)
    """The places in `moves` of those that the app makes by itself."""
    questions: list[Question] = field(default_factory=list)
    """To be answered in turn, after the last move."""
    result: Result | None = None
    """Of the search, when every card is known."""


class Leader:
    def __init__(
        self, table: Understood, searcher: Searcher, *, may_restart: bool, is_microsoft: bool
    ) -> None:
        self._table, self._game, self._may_restart = table, table.game, may_restart
        self._explorer = Explorer(table.game, searcher, is_open=bool(table.open - {"passes"}))
        self._plays_home = is_microsoft and spec_of(table.game).microsoft_plays_home

    @property
    def knows_all(self) -> bool:
        return not self._table.open and UNKNOWN not in self._game.position.cards()

    def explored(self) -> Guidance:
        """Towards the next card that turns up, or the win."""
        explorer, played = self._explorer, self._game.moves
        if played[-1:] == [RECYCLE.word] and "waste" in self._table.open:
            return Guidance(Verdict.UNKNOWN, questions=[self._total(self._game.position)])
        verdict, restart, lead = explorer.onward() if self._may_restart else explorer.fairly()
        return self._told(verdict, restart, lead) if lead else Guidance(verdict)

    def solved(self, result: Result, *, restart: bool) -> Guidance:
        here = self._explorer.start if restart else self._explorer.now
        lead = Lead((*here.checked_all(result.moves or ()),), here, ())
        return self._told(result.verdict, restart and result.moves is not None, lead, result)

    def _told(
        self, verdict: Verdict, restart: bool, lead: Lead, result: Result | None = None
    ) -> Guidance:
        here = self._explorer.start if restart else self._explorer.now
        moves, automatic = [*lead.moves], list[int]()
        if self._plays_home and not lead.turned:
            moves = []
            for move, following in with_safe_moves(here, [move.word for move in lead.moves]):
                automatic += range(len(moves) + 1, len(moves) + 1 + len(following))
                moves += [move, *following]
        recycles = 0 if restart else self._game.moves.count(RECYCLE.word)
        for count, move in enumerate(moves, 1):
            here, recycles = self._explorer.after(here, move), recycles + (move == RECYCLE)
            if move == RECYCLE and (doubt := self._doubt(here, recycles)):
                verdict, moves, questions = Verdict.UNKNOWN, moves[:count], [doubt]
                break
        else:
            questions = self._cards(here, lead.turned, moves[-1] if moves else None)
        words = [move.word for move in moves]
        codes = self._table.coded(moves, from_start=restart)
        return Guidance(verdict, restart, words, codes, automatic, questions, result)

    def _doubt(self, here: Position, recycles: int) -> Question | None:
        """What must be asked when the waste is turned over for this time."""
        table = self._table
        if "passes" in table.open and recycles > (table.facts.get("recycles") or 0):
            answers = [Answer(1, {"recycles": recycles}), Answer(0, {"passes": recycles}, False)]
            return Question("recycle", "waste", answers)
        return self._total(here) if "waste" in table.open else None

    def _total(self, here: Position) -> Question:
        """The stock now holds the waste's cards that nobody has counted."""
        start = _piles(self._explorer.start)["waste"]
        spare = next(at for at, card in enumerate([*start, ""]) if not self._is_unknown(card))
        sizes = (len(start) - n for n in range(spare, -1, -1))
        stock = len(_piles(here)["stock"]) - len(start)
        answers = [Answer(stock + size, {"waste": size}) for size in sizes]
        # With no way back, what cannot be counted becomes an open stock on a new table.
        return Question("total", "stock", answers + [Answer(None, {})] * (not self._may_restart))

    def _cards(self, here: Position, turned: Sequence[Card], last: Move | None) -> list[Question]:
        starts = {
            card: Place(pile, at)
            for pile, cards in _piles(self._explorer.start).items()
            for at, card in enumerate(cards)
        }
        questions: list[Question] = []
        for pile, cards in _piles(here).items():
            for at, card in enumerate(cards):
                if card in turned:
                    is_first_drawn = last == DRAW and pile == "waste" and not questions
                    answers = self._ends(starts[card], is_first_drawn)
                    place = at - len(cards) * (pile in ("stock", "waste"))
                    slot = self._table.slots[starts[card]]
                    questions.append(Question("card", pile, answers, place, slot))
        return questions

    def _ends(self, start: Place, is_first_drawn: bool) -> list[Answer]:
        """There may be no such card, if it and all under it are unknown cards of an open pile."""
        piles, unknown = _piles(self._explorer.start), self._table.open
        if not all(map(self._is_unknown, piles[start.pile][: start.at + 1])):
            return []
        size = len(piles[start.pile]) - start.at - 1
        if start.pile in unknown:
            return [
                Answer(None, {start.pile: size}, not (is_first_drawn and start.pile == "stock"))
            ]
        if start.pile == "waste" and "stock" in unknown and "waste" not in self._table.facts:
            return [Answer(None, {"stock": len(piles["stock"]) + start.at + 1})]
        return []

    def _is_unknown(self, card: Card | None) -> bool:
        return card in self._explorer.unknown


def _piles(position: Position) -> dict[str, tuple[Card | None, ...]]:
    return {pile.id: pile.cards for pile in position.piles()}
