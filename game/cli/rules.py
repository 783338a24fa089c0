"""`gunbai rules`: a ruleset's quick reference, as a page to print."""

from argparse import Namespace

from game.cli.options import html_file
from game.cli.output import say
from game.cli.parser import Parser
from game.content.names import pick
from game.modes.registry import MODES


def configure(parser: Parser) -> None:
    parser.add_argument("ruleset", metavar="RULESET", help=f"one of {', '.join(MODES)}")
    about = "where to write it (default: your printouts folder)"
    parser.add_argument("--out", type=html_file, metavar="FILE.html", help=about)


def run(arguments: Namespace) -> None:
    ruleset = pick(arguments.ruleset, {id: id for id in MODES}, "ruleset", "gunbai rules")
    from game.ui.rulebook.reference import write_reference

    say(f"Wrote {write_reference(ruleset, arguments.out)}")
