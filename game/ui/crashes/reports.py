"""A crash report: one JSON file that holds the fault, the game, and the way from the one to the other."""

import platform
import traceback
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import pygame
from msgspec import Meta, Raw, Struct

from game.content.filing import unused_path
from game.content.folders import crashes_folder
from game.content.version import version
from game.engine.errors import BadInput
from game.engine.files import read_text, write_atomically
from game.engine.match import Entry
from game.engine.saves import encoder
from game.ui.app import App
from game.ui.crashes.black_box import MOST_INPUTS, Input
from game.ui.play.sitting import Sitting
from game.ui.settings import Settings

Pixels = Annotated[int, Meta(ge=1, le=8000)]


class Crash(Struct, frozen=True):
    format: Literal["gunbai-crash"]
    system: str
    traceback: list[str]
    size: tuple[Pixels, Pixels]
    settings: Settings
    inputs: Annotated[list[Input], Meta(max_length=MOST_INPUTS)]
    """Since the game's last answer or, with no game, since the title screen."""
    seed: int
    fatal: Entry | None = None
    """The order or roll on which the rules failed. The game is as it was just before."""
    game: Raw = Raw(b"null")


def write_report(app: App, error: BaseException) -> Path:
    system = f"Gunbai {version()}, Python {platform.python_version()}, pygame-ce {pygame.version.ver}"
    system += f", {platform.platform()}"
    lines = "".join(traceback.format_exception(error)).encode(errors="replace").decode().splitlines()
    box = app.black_box
    crash = Crash("gunbai-crash", system, lines, app.surface.size, app.settings, list(box.inputs), box.seed)
    if isinstance(app.scene, Sitting):
        session = app.scene.session
        game = Raw(encoder(session.match, session.players, session.notes)())
        crash = msgspec.structs.replace(crash, fatal=session.match.fatal, game=game)
    path = unused_path(crashes_folder(), f"crash {datetime.now():%Y-%m-%d %H%M%S}", ".json")
    write_atomically(path, msgspec.json.format(msgspec.json.encode(crash), indent=1) + b"\n")
    return path


def read_report(path: Path) -> Crash:
    try:
        return msgspec.json.decode(read_text(path), type=Crash)
    except (msgspec.MsgspecError, RecursionError, ValueError) as error:
        problem = f"this is not a whole crash report ({error})"
        raise BadInput(path, problem, "Give a file from the crashes folder.") from None
