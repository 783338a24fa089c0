"""Writing a custom game, and its map, into the user's folder."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.content.campaign.scenarios import homelands
from game.content.custom.references import lasting, scenario_path
from game.content.custom.table_plan import Site, TablePlan
from game.content.custom.war_plan import Realm, WarPlan
from game.content.filing import file_stem, files_in, unused_path, write_toml
from game.content.folders import maps_folder
from game.content.mapmaking import Sketch, write_map
from game.content.maps import read_map
from game.engine.errors import BadInput

Plan = TablePlan | WarPlan


def reread(plan: Plan) -> Plan:
    """With its map as the file now has it; raises BadInput."""
    if isinstance(plan, WarPlan):
        realm = Realm.of(plan.site.source)
        return (
            plan
            if realm == plan.site
            else replace(plan, site=realm).seating(min(len(plan.clans), max(2, homelands(realm.board))))
        )
    return replace(plan, site=Site.of(plan.site.source))


def map_path(name: str) -> Path:
    return maps_folder().absolute() / f"{file_stem(name)}.tmx"


def save_map(plan: TablePlan, sketch: Sketch, path: Path) -> TablePlan:
    """The plan, now on the file. It replaces whatever is at `path`."""
    write_map(path, sketch)
    return replace(plan, site=Site.of(path))


def save_scenario(plan: Plan, name: str, players: Sequence[str]) -> Plan:
    """The plan as it was saved. It replaces whatever is at `scenario_path(name)`, but never a map."""
    plan = replace(reread(plan), title=name)
    if isinstance(plan, TablePlan) and isinstance(sketch := plan.site.source, Sketch):
        if saved := _saved_already(plan.site, sketch.name):
            plan = replace(plan, site=Site(saved, plan.site.layout))
        else:
            plan = save_map(plan, sketch, unused_path(maps_folder().absolute(), sketch.name, ".tmx"))
    write_toml(scenario_path(name), plan.contents(lasting, players))
    return plan


def _saved_already(site: Site, name: str) -> Path | None:
    for path in files_in(maps_folder().absolute(), ".tmx"):
        with suppress(BadInput):
            if path.stem.startswith(file_stem(name)) and read_map(path) == site.layout:
                return path
    return None


def files_elsewhere(plan: Plan) -> list[str]:
    """Those that a saved plan needs which are neither shipped nor in the user's folder."""
    names: set[str] = set()

    def note(path: Path) -> str:
        names.add(name := lasting(path))
        return name

    plan.contents(note)
    return sorted(name for name in names if Path(name).is_absolute())
