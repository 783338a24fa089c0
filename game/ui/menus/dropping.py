"""Opening a file that was dropped on the window."""

from pathlib import Path

from game.content.kinds import kind_of
from game.engine.errors import BadInput
from game.ui import games
from game.ui.app import App
from game.ui.builder.armies import open_army
from game.ui.custom.scene import open_map
from game.ui.menus.scenarios import ScenarioScene, listed_under


def open_file(app: App, path: Path) -> None:
    kind = kind_of(path)
    if kind == "save":
        games.resume(app, path)
    elif kind == "scenario":
        app.show(ScenarioScene(app, listed_under(path), scenario_file=path))
    elif kind == "army":
        open_army(app, path)
    elif kind == "map":
        open_map(app, path)
    else:
        raise BadInput(
            path, f"this is a file of the kind '{kind}'", "Drop a scenario, a map, an army or a save."
        )
