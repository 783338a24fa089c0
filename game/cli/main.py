"""The `gunbai` command: chooses a command, and turns every failure into one message and an exit code."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.output import complain
from game.cli.parser import Parser, UsageError
from game.engine.errors import BadInput

# Each is a module of this package with `configure` and `run`, imported only when it is the one chosen.
COMMANDS = {
    "play": "go straight into a scenario or a saved game",
    "learn": "take a five-minute lesson in a ruleset",
    "demo": "show battles, and offer passers-by a short game (Ctrl+Shift+S to leave)",
    "list": "list the scenarios, maps, factions, armies, pieces and rules",
    "simulate": "play computer against computer, without a window",
    "odds": "give the exact odds of a roll",
    "check": "check a map, roster, army, scenario, clan or save, and say what was read",
    "replay": "watch, verify or print a saved game",
    "render": "draw a position as a PNG picture, without a display",
    "reproduce": "make the fault in a crash report happen again",
    "roster": "write an army's roster as a web page to print",
    "rules": "write a ruleset's quick reference as one page to print",
    "balance": "play every faction against every other, and write a report with charts",
    "compare": "play the same seeds with and without a house rule, and say what changed",
    "bench": "measure the game's speed against its targets",
}
FAILED, MISUSED, FAULT, INTERRUPTED, PIPE_CLOSED = 1, 2, 70, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    _tolerate_any_encoding()
    try:
        _run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _abandon_output()
        return PIPE_CLOSED
    except Exception as error:
        if os.environ.get("GUNBAI_DEBUG"):
            raise
        return _report(error)
    return 0


def _run(argv: Sequence[str]) -> None:
    try:
        _dispatch(argv)
    finally:
        # Left to the interpreter's exit, a failure to write would be reported with a traceback.
        if sys.stdout:
            sys.stdout.flush()


def _dispatch(argv: Sequence[str]) -> None:
    arguments = _parser(argv).parse_args(argv) if argv else None
    if arguments and arguments.version:
        from game.content.version import version

        print(f"gunbai {version()}")
    elif arguments and arguments.command:
        arguments.run(arguments)
    else:
        from game.ui import launch

        launch.menu()


def _parser(argv: Sequence[str]) -> Parser:
    parser = Parser(
        prog="gunbai",
        description="A samurai miniatures wargame. With no command, it opens the game.",
        epilog="`gunbai COMMAND --help` describes a command.",
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name in argv[:2]:
            module = import_module(f"game.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


def _report(error: Exception) -> int:
    if isinstance(error, BadInput):
        complain(str(error))
        return MISUSED if isinstance(error, UsageError) else FAILED
    if isinstance(error, OSError) and error.strerror:
        complain(f"{error.filename or 'gunbai'}: {error.strerror}. Check permissions and free space.")
        _abandon_output()
        return FAILED
    remedy = "Run it again with GUNBAI_DEBUG=1 to see where, and report that."
    complain(f"gunbai: there is a fault in the program ({type(error).__name__}: {error}). {remedy}")
    return FAULT


def _tolerate_any_encoding() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _abandon_output() -> None:
    """What could not be written is still in the buffer, and would fail again at exit."""
    if (stream := sys.__stdout__) and stream is sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
