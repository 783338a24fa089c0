"""`gunbai demo`: the attract loop, for a booth."""

from argparse import Namespace

from game.cli.parser import Parser


def configure(parser: Parser) -> None:
    parser.add_argument("--windowed", action="store_true", help="do not fill the screen")


def run(arguments: Namespace) -> None:
    from game.ui import launch

    launch.demo(full_screen=not arguments.windowed)
