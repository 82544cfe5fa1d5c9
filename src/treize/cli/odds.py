"""`treize odds`."""

import json
from argparse import Namespace
from dataclasses import asdict

from treize.cli import arguments as shared
from treize.cli.output import emit
from treize.coach.odds import Odds, odds_of
from treize.core.errors import IllegalMove
from treize.core.game import Game
from treize.formats.deal import Deal
from treize.formats.moves import play_text
from treize.formats.phrases import printable
from treize.games.parts import fair_player_of
from treize.solver.search import checked_budget

NO_ESTIMATES = "under these rules there are no chances while cards are unseen"


def declare(parser: shared.Parser) -> None:
    shared.declare_game(parser)
    shared.declare_deals(parser)
    add = parser.add_argument
    add("--moves", default="", metavar='"MOVE ..."', help="those played so far, parted by spaces")
    shared.declare_limits(parser)
    add("--json", action="store_true", help="print a line of JSON for each deal")
    shared.declare_rules(parser)


def run(arguments: Namespace) -> int:
    kind, rules = shared.game_and_rules(arguments)
    budget = checked_budget(arguments.time_limit, arguments.memory_limit)
    for given in shared.chosen_deals(arguments, kind, rules):
        deal = Deal.numbered(rules, given) if isinstance(given, int) else given
        game = deal.game(kind, rules)
        try:
            play_text(game, arguments.moves)
        except IllegalMove as error:
            raise error.within(deal.place) from None
        found = odds_of(game, budget)
        emit(json.dumps(asdict(found)) if arguments.json else _text(game, deal.place, found))
    return 0


def _text(game: Game, place: str, found: Odds) -> str:
    rules = game.preset or ", ".join(f"{k}={v}" for k, v in game.rules.as_dict().items())
    heading = f"{printable(place)} ({game.name}, {rules}): {_summary(game, found)}"
    rows = (
        f"  {each.move:<8}" + ("undecided" if each.chance is None else f"{each.chance:>7.1%}")
        for each in found.moves
    )
    return "\n".join([heading, *rows])


def _summary(game: Game, found: Odds) -> str:
    if found.chance is None:
        estimates = fair_player_of(game.rules).ESTIMATES or not game.view.unseen
        cause = "no chance was worked out" if estimates else NO_ESTIMATES
        return f"undecided: {cause}" + (f"; try {found.move}" if found.move else "")
    chance = f"{found.chance:.1%} to win" + (", exactly" if found.exact else ", an estimate")
    if found.move:
        return f"{chance}; play {found.move}"
    return f"{chance}; " + ("already won" if game.won else "no move helps")
