"""Klondike: the share of deals decided within a second, and the median time beside Solvitaire."""

from collections.abc import Iterator
from statistics import mean, median
from time import process_time

from benchmarks import solvitaire
from benchmarks.harness import Row, duration, peer, speed_row
from benchmarks.solvitaire import Answer
from treize import Klondike, Verdict, solve
from treize.games.columns.position import ColumnPosition

PEERS = solvitaire.PEERS

DEALS = range(1, 1001)
SAMPLE = 200  # the first deals, which the peer gets too
SECONDS = 1.0
# For each preset: Solvitaire's name for it, the share to decide, and the ratio of medians.
PRESETS = {"draw-3": ("klondike", 0.98, 10), "draw-1": ("klondike-deal-1", 0.95, None)}


def rows() -> Iterator[Row]:
    command = peer("SOLVITAIRE")
    for preset, (game, share, ratio) in PRESETS.items():
        games = [Klondike.deal(number, preset) for number in DEALS]
        ours = [_ours(each, verdict_only=True) for each in games]
        work, decided = f"Klondike {preset}, deals 1-{len(DEALS)}", _decided(ours)
        yield Row(
            f"{work}: decided in 1 s", f"{decided:.1%}", "", "", f"≥ {share:.0%}", decided >= share
        )
        yield Row(f"{work}: mean verdict", duration(mean(answer.cpu for answer in ours)))

        work, ours, sample = f"Klondike {preset}, deals 1-{SAMPLE}", ours[:SAMPLE], games[:SAMPLE]
        theirs = [_theirs(command, game, each) for each in sample] if command else []
        peer_median = _median(theirs) if theirs else None
        yield speed_row(f"{work}: median verdict", _median(ours), peer_median, ratio)
        with_moves = [_ours(each, verdict_only=False) for each in sample]
        yield speed_row(f"{work}: median with moves", _median(with_moves), peer_median)
        if command:
            search_alone = _median(theirs) - solvitaire.start_up(command)
            yield speed_row(f"{work}: median, less peer's start-up", _median(ours), search_alone)
            yield Row(f"{work}: decided in 1 s", f"{_decided(ours):.1%}", f"{_decided(theirs):.1%}")
            pairs = ({a.verdict, b.verdict} for a, b in zip(ours, theirs, strict=True))
            clashes = sum(pair == {Verdict.WINNABLE, Verdict.UNWINNABLE} for pair in pairs)
            yield Row(f"{work}: opposite verdicts", str(clashes), "", "", "0", not clashes)


def _ours(game: Klondike, *, verdict_only: bool) -> Answer:
    start = process_time()
    verdict = solve(game, verdict_only=verdict_only, time_limit=SECONDS).verdict
    return Answer(verdict, process_time() - start)


def _theirs(command: list[str], name: str, game: Klondike) -> Answer:
    position = game.position
    assert isinstance(position, ColumnPosition)
    columns = list(map(solvitaire.pile, position.columns, position.face_down))
    deal = {"tableau piles": columns, "stock": solvitaire.pile(position.stock)}
    return solvitaire.solve(command, name, deal, SECONDS)


def _decided(answers: list[Answer]) -> float:
    return mean(answer.verdict is not Verdict.UNKNOWN for answer in answers)


def _median(answers: list[Answer]) -> float:
    """A deal that ran out of time counts as the time it was given, which favours the slower."""
    return median(answer.cpu for answer in answers)
