"""`treize check`."""

from argparse import Namespace

from treize.cli import arguments as shared
from treize.cli.output import complain, emit
from treize.core.errors import IllegalMove, counted
from treize.core.game import Game
from treize.formats.deal import Deal
from treize.formats.moves import play_text
from treize.formats.phrases import printable

NO_WIN = 1


def declare(parser: shared.Parser) -> None:
    shared.declare_game(parser)
    shared.declare_deals(parser)
    add = parser.add_argument
    text = "the moves, parted by spaces; FreeCell also takes the standard notation (1a 7b)"
    add("--moves", required=True, metavar='"MOVE ..."', help=text)
    shared.declare_rules(parser)


def run(arguments: Namespace) -> int:
    kind, rules = shared.game_and_rules(arguments)
    status = 0
    for given in shared.chosen_deals(arguments, kind, rules):
        deal = Deal.numbered(rules, given) if isinstance(given, int) else given
        if not _wins(deal.game(kind, rules), arguments.moves, deal):
            status = NO_WIN
    return status


def _wins(game: Game, moves: str, deal: Deal) -> bool:
    try:
        play_text(game, moves, deal.renamed)
    except IllegalMove as error:
        complain(f"{deal.place}: {error.message}")
        return False
    played = counted(len(game.moves), "move")
    outcome = f"won in {played}" if game.won else f"legal, but no win after {played}"
    emit(f"{printable(deal.place)}: {outcome}")
    return game.won
