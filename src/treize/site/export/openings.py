"""The service's answers for a few new games, so that a table shows before Python has started."""

import json

from treize.coach.levels import Level
from treize.coach.tables import LEVELS_FILE
from treize.core.game import Game
from treize.service.request import Json
from treize.service.routes import answer
from treize.site.pages.game_files import file_of
from treize.solver.budget import Budget

# A newcomer's first game is the Easy deal that one of these picks.
STARTS = range(10_007, 1_000_000, 41_251)


def openings(kind: type[Game]) -> bytes:
    """Requests as the page words them, with their answers. Their reader is prepared.js."""
    game = {"game": kind.name, "rules": next(iter(kind.presets.values())).as_dict()}
    exchanges: list[Json] = []

    def ask(route: str, **fields: object) -> Json:
        body = game | fields
        reply = answer(route, body, Budget())
        exchanges.append({"route": route, "body": body, "answer": reply})
        return reply

    # Without a table of deals each would be a search, with no telling how long.
    for start in STARTS if file_of(kind, LEVELS_FILE) else ():
        ask("position", deal=ask("deal", start=start, level=Level.EASY.value)["deal"])
    return json.dumps(exchanges, separators=(",", ":")).encode()
