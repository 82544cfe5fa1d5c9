"""What the tests ask of the static site's workers: a channel, a route and a body."""

import json
from functools import cache

from tests.support.games import winnable
from tests.support.samples import FEW_GAMES, MAIN_GAMES, VARIED_GAMES
from treize import FreeCell, layout_of, solve
from treize.service.routes import answer
from treize.solver.budget import Budget
from treize.solver.goal import Measure, measures_of

HARD_AND_LOST = {"game": "klondike", "rules": "draw-3", "deal": 102285}
SLOW_SEARCH = ["searches", "solution", HARD_AND_LOST | {"goal": "cards"}]
NEARLY_WON = {"game": "freecell", "deal": 1, "moves": solve(FreeCell.deal(1)).moves[:-3]}
QUICK_SEARCH = ["searches", "analysis", NEARLY_WON]
MOVE = ["moves", "position", {"game": "pyramid", "deal": 1}]

# Abandons a running search and one that waits, with a move meanwhile and a search after them.
ABANDON = """async ([slow, move, quick]) => {
  await send(...quick);
  const stop = new AbortController();
  const ends = [1, 2].map(() => send(...slow, stop.signal).then(() => "answered", (why) => why));
  const moved = await send(...move);
  await new Promise((resolve) => setTimeout(resolve, 200));
  stop.abort("left");
  return [moved.status, await Promise.all(ends), (await send(...quick)).body.verdict];
}"""


def searches_of(name, kind, is_thorough):
    """They reach every solver, and are small, so that no clock cuts one short on a slow machine."""
    game = {"game": name}
    won = winnable(kind)
    if name in MAIN_GAMES:
        yield "daily", game | {"date": "2031-05-06"}
    if name == "tripeaks":
        yield "challenge", game | {"date": "2031-05-06"}
    yield "deal", game | {"start": 7, "level": "hard"}
    for number in (1, 4) if name in MAIN_GAMES else (won.number,):
        yield "analysis", game | {"deal": number}
        yield "difficulty", game | {"deal": number}

    moves = solve(won).moves
    midway = game | {"deal": won.number, "moves": moves[: len(moves) // 2]}
    late = midway | {"moves": moves[:-8]}
    yield "solution", late | {"shortest": True}
    yield "link", midway
    if name == "klondike":  # a layout is deflated
        table = game | {"layout": layout_of(won), "moves": moves[:3]}
        yield "linked", game | _as_sent("link", table)
    yield "odds", midway
    for preset in kind.presets if is_thorough else ():
        yield "odds", game | {"deal": 1, "rules": preset}
    if name == "spider" and is_thorough:
        yield "analysis", game | {"deal": 1, "rules": "two-suits"}
        yield "analysis", game | {"deal": 1, "rules": "four-suits", "fair": True}
    if Measure.CARDS in measures_of(kind):
        yield "solution", midway | {"goal": "cards"}
        yield "solution", late | {"goal": "rank:K", "target": 1, "shortest": True}
    for measure in (Measure.SCORE, Measure.WINNING_SCORE):
        if measure in measures_of(kind):
            yield "solution", late | {"goal": measure.value}


@cache
def native_answers(*, is_thorough):
    """Each request, with the reply that the server gives. Every browser runs the same kernels, so
    only one need try each trait of a game and each preset's tables."""
    games = VARIED_GAMES if is_thorough else MAIN_GAMES | FEW_GAMES
    return [
        (["searches", route, body], {"status": 200, "body": _as_sent(route, body)})
        for name, kind in games.items()
        for route, body in searches_of(name, kind, is_thorough)
    ]


def _as_sent(route, body):
    return json.loads(json.dumps(answer(route, body, Budget())))
