"""Golf: the mean time of a verdict beside Solvitaire, for each preset."""

from collections.abc import Iterator
from statistics import fmean
from time import process_time

from benchmarks import solvitaire
from benchmarks.harness import Row, duration, peer, speed_row
from benchmarks.solvitaire import Answer
from treize import Golf, Verdict, solve
from treize.games.runs.golf.rules import GolfPosition

PEERS = solvitaire.PEERS

DEALS = range(1, 1001)
SAMPLE = 20  # the first deals, which the peer gets too
PEER_SECONDS = 30
# Solvitaire cannot bar a Queen from a King, so `stop` is set beside its `queens`.
PEER_PRESET = {"queens": "queens", "stop": "queens", "wrap": "wrap"}


def rows() -> Iterator[Row]:
    command = peer("SOLVITAIRE")
    peer_answers = {
        preset: [_theirs(command, Golf.deal(n, preset)) for n in DEALS[:SAMPLE]] if command else []
        for preset in set(PEER_PRESET.values())
    }
    for preset, peer_preset in PEER_PRESET.items():
        ours = [_ours(Golf.deal(number, preset)) for number in DEALS]
        unknown = sum(answer.verdict is Verdict.UNKNOWN for answer in ours)
        work = f"Golf {preset}, deals 1-{len(DEALS)}"
        yield Row(f"{work}: mean verdict", duration(_mean(ours)))
        yield Row(f"{work}: unknown", str(unknown), "", "", "0", not unknown)

        work, ours, theirs = (
            f"Golf {preset}, deals 1-{SAMPLE}",
            ours[:SAMPLE],
            peer_answers[peer_preset],
        )
        what = "mean verdict" if preset == peer_preset else f"mean, peer plays {peer_preset}"
        yield speed_row(f"{work}: {what}", _mean(ours), _mean(theirs) if theirs else None, 50)
        if theirs and preset == peer_preset:
            pairs = ({a.verdict, b.verdict} for a, b in zip(ours, theirs, strict=True))
            clashes = sum(pair == {Verdict.WINNABLE, Verdict.UNWINNABLE} for pair in pairs)
            yield Row(f"{work}: opposite verdicts", str(clashes), "", "", "0", not clashes)


def _ours(game: Golf) -> Answer:
    start = process_time()
    verdict = solve(game, verdict_only=True).verdict
    return Answer(verdict, process_time() - start)


def _theirs(command: list[str], game: Golf) -> Answer:
    position = game.position
    assert isinstance(position, GolfPosition)
    rules = {
        "tableau piles": {"count": len(position.columns), "build policy": "no-build"},
        "foundations": {"present": False},
        "stock": {"size": len(position.stock), "deal type": "hole"},
        "hole": {"present": True, "base card": "random", "build loops": game.preset == "wrap"},
    }
    deal = {
        "tableau piles": list(map(solvitaire.pile, position.columns)),
        "stock": solvitaire.pile(position.stock),
        "hole": solvitaire.pile(position.waste)[0],
    }
    return solvitaire.solve(command, rules, deal, PEER_SECONDS)


def _mean(answers: list[Answer]) -> float:
    return fmean(answer.cpu for answer in answers)
