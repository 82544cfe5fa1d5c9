"""What a survey is to count, and how far it has come."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from treize.core.deals import LAST_DEAL, checked_deal_number
from treize.core.errors import TreizeError, bad_argument, quoted
from treize.core.game import Game, spec_of
from treize.core.options import Rules
from treize.solver.budget import Budget
from treize.solver.door import search
from treize.solver.result import Detail, Tally, Verdict
from treize.surveys.players import Played, Player, games_of
from treize.surveys.rows import Written, encoded
from treize.surveys.totals import Survey


class Plan(NamedTuple):
    kind: type[Game]
    rules: Rules
    deals: range
    budget: Budget
    player: Player | None = None  # whose wins count as winnable, and losses as unwinnable
    rows: str | None = None  # the format in which a row is written for each deal


class Count(NamedTuple):
    tally: Tally
    rows: bytes = b""


class State(NamedTuple):
    """Immutable, so that Ctrl-C can never fall between counting a chunk and ticking it off."""

    totals: Survey
    remaining: tuple[range, ...]  # in order, and apart
    written: Written = Written()

    def after(self, chunk: range, found: Count) -> "State":
        """`chunk` lies within one of the remaining ranges."""
        pieces = (
            piece
            for part in self.remaining
            for piece in (
                range(part.start, min(part.stop, chunk.start)),
                range(max(part.start, chunk.stop), part.stop),
            )
        )
        totals = Survey(
            self.totals.winnable + found.tally.winnable,
            self.totals.unwinnable + found.tally.unwinnable,
            self.totals.unknown + found.tally.unknown,
            self.totals.seconds,
        )
        return State(totals, tuple(filter(None, pieces)), self.written.after(found.rows))

    def at(self, seconds: float) -> "State":
        return self._replace(totals=replace(self.totals, seconds=seconds))


def checked_range(first: int, deals: int) -> range:
    first = checked_deal_number(first)
    most = LAST_DEAL - first + 1
    if type(deals) is not int:
        raise bad_argument("deals", "an int", deals)
    if not 1 <= deals <= most:
        message = f"from deal {first}, a survey takes 1 to {most} deals, not {quoted(deals)}"
        raise TreizeError("bad_deal_count", message)
    return range(first, first + deals)


def count(plan: Plan, chunk: range) -> Count:
    """One task of a survey, wherever it runs."""
    rows: Sequence[Sequence[object]]
    fields: Sequence[str]
    if plan.player:
        games = games_of(plan.player, plan.kind, plan.rules, chunk, plan.budget)
        won = sum(game.won for game in games)
        tally, fields, rows = Tally(won, len(games) - won), Played._fields, games
    elif plan.rows:
        verdicts = [_verdict(plan, deal) for deal in chunk]
        tally = Tally(*map(verdicts.count, Verdict))
        fields, rows = ("deal", "verdict"), [*zip(chunk, verdicts, strict=True)]
    else:
        return Count(_tally(plan, chunk))
    first = chunk.start == plan.deals.start
    return Count(tally, encoded(plan.rows, fields, rows, first) if plan.rows else b"")


def _verdict(plan: Plan, deal: int) -> Verdict:
    position = plan.kind.deal(deal, plan.rules).position
    return search(plan.kind, position, Detail.VERDICT, plan.budget).verdict


def _tally(plan: Plan, chunk: range) -> Tally:
    try:
        return spec_of(plan.kind).solver().tally(plan.rules, chunk, plan.budget)
    except MemoryError:
        if len(chunk) == 1:
            return Tally(unknown=1)
    # Only the deal that ran out of memory is unknown, whatever chunk it fell in.
    a, b = _tally(plan, chunk[: len(chunk) // 2]), _tally(plan, chunk[len(chunk) // 2 :])
    return Tally(a.winnable + b.winnable, a.unwinnable + b.unwinnable, a.unknown + b.unknown)
