"""`gunbai render`: a picture of a position."""

import re
from argparse import Namespace
from pathlib import Path

from game.cli.opening import add_game, open_game
from game.cli.output import complain, say
from game.cli.parser import Parser, read_by
from game.content.names import quoted
from game.engine.files import write_atomically
from game.lab.games import play_on
from game.modes.mode import DEFAULT_OPPONENT

SMALLEST, LARGEST = (640, 360), (7680, 4320)
_SIZES = "from {}x{} to {}x{}".format(*SMALLEST, *LARGEST)
_SEED = 1


def configure(parser: Parser) -> None:
    add_game(parser)
    parser.add_argument("--out", type=_png, required=True, metavar="FILE.png", help="where to write it")
    about = f"in pixels, {_SIZES} (default: %(default)s)"
    parser.add_argument("--size", type=_size, default="1920x1080", metavar="WxH", help=about)


@read_by
def _png(text: str) -> Path:
    if not text.lower().endswith(".png"):
        raise ValueError(f"give a name that ends in .png, not {quoted(text)}")
    return Path(text)


@read_by
def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX\u00d7]\s*(\d{1,9})\s*", text)
    size = (int(found[1]), int(found[2])) if found else (0, 0)
    if not all(least <= pixels <= most for least, pixels, most in zip(SMALLEST, size, LARGEST, strict=True)):
        raise ValueError(f"give a size {_SIZES}, not {quoted(text)}")
    return size


def run(arguments: Namespace) -> None:
    mode, match, players, notice, save = open_game(arguments)
    if not save:
        play_on(
            mode, match, [DEFAULT_OPPONENT] * len(players), _SEED, arguments.game, mode.reference.deploying
        )
    from game.ui import launch

    write_atomically(arguments.out, launch.picture(mode, match, players, arguments.size))
    if notice:
        complain(f"{arguments.game}: {notice}")
    say(f"Wrote {arguments.out}")
