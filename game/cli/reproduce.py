"""`gunbai reproduce`: make the fault in a crash report happen again."""

import traceback
from argparse import Namespace
from pathlib import Path

from game.cli.output import say
from game.cli.parser import Parser
from game.engine.errors import BadInput


def configure(parser: Parser) -> None:
    parser.add_argument("report", type=Path, metavar="REPORT", help="a file from the crashes folder")


def run(arguments: Namespace) -> None:
    from game.ui.crashes.reports import read_report
    from game.ui.crashes.reproducing import reproduce

    crash = read_report(arguments.report)
    try:
        reproduce(crash, arguments.report)
    except BadInput:
        raise
    except Exception as error:
        for line in "".join(traceback.format_exception(error)).splitlines():
            say(line)
        problem = f"it led to a fault ({type(error).__name__})"
        raise BadInput(arguments.report, problem, "The traceback is on standard output.") from None
    say(f"{arguments.report}: no fault happened this time.")
