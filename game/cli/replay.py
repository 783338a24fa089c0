"""`gunbai replay`: watch a saved game, verify it, or print it."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from msgspec import to_builtins

from game.cli.output import print_json, say
from game.cli.parser import Parser
from game.engine.requests import Order, Roll
from game.engine.saves import Save
from game.modes.mode import Facts, Mode
from game.modes.registry import open_save


def configure(parser: Parser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE", help="a saved or recorded game")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--verify", action="store_true", help="replay it without a window and check its digest")
    how.add_argument("--trace", action="store_true", help="print a line of JSON after each decision")


def run(arguments: Namespace) -> None:
    mode, save = open_save(arguments.save)
    if arguments.verify:
        save.verify()
        say(f"{save.path}: verified. Its {len(save.position.log):,} answers lead to digest {save.digest}")
    elif arguments.trace:
        for line in _trace(mode, save):
            print_json(line)
    else:
        from game.ui import launch

        launch.watch(mode, save)


def _trace(mode: Mode, save: Save) -> Iterator[Facts]:
    """A decision is resolved when the rolls that follow it have been made."""
    decision = None
    for match in save.replay():
        if match.log and isinstance(match.log[-1].answer, Order):
            decision = match.log[-1]
        if decision and (not isinstance(match.request, Roll) or len(match.log) == len(save.position.log)):
            asked = {"side": decision.side, "asked": decision.asked, "answer": to_builtins(decision.answer)}
            yield {"round": match.state.round, **asked, **mode.reference.trace(match.state)}
