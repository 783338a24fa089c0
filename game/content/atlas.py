"""Every map that a player can choose: the shipped ones, and those in the user's folder."""

from pathlib import Path

from game.content.campaign.boards import is_board, shipped_boards
from game.content.filing import files_in
from game.content.folders import maps_folder
from game.content.maps import shipped_maps


def users_maps(*, campaign: bool) -> list[Path]:
    """A file too broken to tell goes with the tables, where reading it shows what is wrong."""
    return [path for path in files_in(maps_folder(), ".tmx", ".tmj") if is_board(path) == campaign]


def shipped_id(path: Path) -> str | None:
    shipped = (*shipped_maps().items(), *shipped_boards().items())
    return next((id for id, each in shipped if each == path.resolve()), None)
