"""`gunbai learn`: a ruleset's lesson."""

from argparse import Namespace

from game.cli.parser import Parser
from game.content.names import pick
from game.modes.registry import MODES


def configure(parser: Parser) -> None:
    parser.add_argument("ruleset", nargs="?", metavar="RULESET", help=f"{', '.join(MODES)} (default: choose)")


def run(arguments: Namespace) -> None:
    ruleset = arguments.ruleset and pick(
        arguments.ruleset, {id: id for id in MODES}, "ruleset", "gunbai learn"
    )
    from game.ui import launch

    launch.learn(ruleset)
