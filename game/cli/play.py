"""`gunbai play`: straight into a game."""

from argparse import Namespace

from game.cli import options
from game.cli.opening import Opened, add_game, open_game
from game.cli.output import warn
from game.cli.parser import Parser
from game.engine.dice import fresh_seed
from game.engine.errors import BadInput
from game.modes.players import seated


def configure(parser: Parser) -> None:
    add_game(parser)
    about = "one for each side (default: human,captain, or those that the file names)"
    parser.add_argument("--players", type=options.names, metavar="A,B", help=about)
    parser.add_argument("--seed", type=options.seed, metavar="N", help="for the dice (default: a fresh one)")


def run(arguments: Namespace) -> None:
    game = open_game(arguments)
    players = (
        seated(game.mode, arguments.players, game.seats) if arguments.players else _own(game, arguments.game)
    )
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    warn(game.mode.reference.warnings(game.match.state.setup))
    from game.ui import launch

    launch.play(game.mode, game.match, players, seed, game.notice, game.save)


def _own(game: Opened, source: str) -> tuple[str, ...]:
    try:
        return seated(game.mode, game.players, game.seats)
    except BadInput as error:
        raise BadInput(source, error.problem, "Choose others with --players.", "players") from None
