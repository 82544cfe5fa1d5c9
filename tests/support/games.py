"""Numbered games with a property that a test needs."""

from functools import cache
from itertools import count

from treize import solve
from treize.service.routes import answer
from treize.solver.budget import Budget
from treize.solver.result import Detail
from treize.solver.search import search

FEW_NODES = 100_000


def link(game):
    moves = ",".join(game.moves).replace("+", "%2B")
    return f"/{game.name}?deal={game.number}&rules={game.preset}&moves={moves}"


def is_winnable(game):
    return solve(game, verdict_only=True).verdict == "winnable"


def winnable(kind, rules=None, first=1):
    """The first deal that the solver wins with ease: in some games, others take it seconds."""
    for game in (kind.deal(number, rules) for number in count(first)):
        found = search(kind, game.position, Detail.VERDICT, Budget(nodes=FEW_NODES))
        if found.verdict == "winnable":
            return game
    raise AssertionError


def quickly_won(kind, rules=None):
    """Of the first deals, the one with the shortest solution: each move in a browser is slow."""
    return kind.deal(_quickest(kind, rules), rules)


@cache
def _quickest(kind, rules):
    lines = {number: solve(kind.deal(number, rules)).moves for number in range(1, 41)}
    return min(filter(lines.get, lines), key=lambda number: len(lines[number]))


def finishes_itself(game):
    if not game.position.finish():
        return False
    body = {"game": game.name, "rules": game.rules.as_dict(), "deal": game.number}
    return answer("position", body | {"moves": game.moves}, Budget())["finish"] is not None


def nearly_won(kind, rules=None, left=12):
    """A game, and the moves that the player has left to make before it wins or finishes itself."""
    game = winnable(kind, rules)
    ahead = game.copy()
    for move in solve(game).moves:
        if finishes_itself(ahead):
            break
        ahead.play(move)
    game.play(*ahead.moves[:-left])
    return game, ahead.moves[-left:]


def first_losing_move(kind, rules=None):
    """A winnable game within its first ten moves, and a move that loses it."""
    for number in count(1):
        game = kind.deal(number, rules)
        for good in (solve(game).moves or [])[:10]:
            for move in game.legal_moves:
                tried = game.copy()
                tried.play(move)
                if solve(tried, verdict_only=True).verdict == "unwinnable":
                    return game, move
            game.play(good)
    raise AssertionError
