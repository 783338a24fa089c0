"""Fixed places: pieces that a scenario puts on the table itself."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from game.content.documents import inside
from game.content.names import pick
from game.content.terms import SIDES
from game.rules.battle.setup import Army
from game.table.formations import Pose
from game.table.terrain import Map

Places = Mapping[str, Pose]


def placed(
    path: Path, layout: Map, armies: tuple[Army, Army], places: tuple[Places, Places]
) -> tuple[Army, Army]:
    sides = []
    for side, army in enumerate(armies):
        units = {unit.name: unit for unit in army.units}
        for name, pose in places[side].items():
            unit = pick(name, units, "piece called", path, inside("places", SIDES[side]))
            units[unit.name] = replace(unit, place=pose)
        sides.append(replace(army, units=tuple(units.values())))
    return sides[0], sides[1]
