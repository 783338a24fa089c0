"""Where armies begin: the fixed places that a scenario gives, and room in the zones for the rest."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.documents import inside
from game.content.names import pick
from game.content.terms import SIDES
from game.engine.errors import BadInput
from game.rules.battle.profiles import Profile
from game.rules.battle.setup import Army, Muster
from game.table.formations import Block, Formation, Loose, Pose
from game.table.gathering import gather
from game.table.ground import Ground
from game.table.table import Piece, Table
from game.table.terrain import Coordinate, Map

Armies = tuple[Army, Army]
_TOWARDS_THE_ENEMY = 0.0, 180.0


class Place(Struct, forbid_unknown_fields=True):
    x: Coordinate
    y: Coordinate
    facing: Annotated[float, Meta(ge=-360, le=360)] | None = None

    def pose(self, side: int) -> Pose:
        return Pose.of(
            complex(self.x, self.y), _TOWARDS_THE_ENEMY[side] if self.facing is None else self.facing
        )


def placed(path: Path, layout: Map, armies: Armies, places: tuple[Mapping[str, Place], ...]) -> Armies:
    attacker, defender = (_with_places(path, army, side, places[side]) for side, army in enumerate(armies))
    table = Table(Ground(layout), ())
    for side, army in enumerate((attacker, defender)):
        for unit in army.units:
            if unit.place:
                table = table.with_piece(_standing(path, table, side, unit, unit.place))
    return attacker, defender


def _with_places(path: Path, army: Army, side: int, places: Mapping[str, Place]) -> Army:
    units = {unit.name: unit for unit in army.units}
    for name, place in places.items():
        unit = pick(name, units, "piece called", path, inside("places", SIDES[side]))
        units[unit.name] = replace(unit, place=place.pose(side))
    return replace(army, units=tuple(units.values()))


def _base(profile: Profile) -> tuple[float, float]:
    """Width and depth."""
    if profile.large:
        return 2.0, 2.0
    if profile.mounted:
        return (1.0, 2.0) if profile.ranked else (1.5, 1.5)
    return 1.0, 1.0


def _standing(path: Path, table: Table, side: int, unit: Muster, pose: Pose) -> Piece:
    width, depth = _base(unit.profile)
    leader = Loose.of([pose.point], pose.facing, width / 2)
    formation: Formation = (
        Block(pose, unit.files, unit.models, width, depth) if unit.profile.ranked else leader
    )
    piece = Piece(len(table.pieces), side, unit.name, formation)
    reason = table.misfit(piece, formation)
    if reason is None:
        if whole := formation if unit.profile.ranked else gather(table, piece, leader, unit.models):
            return piece._replace(formation=whole)
        reason = "There is no room for all its models."
    problem = f"{unit.name} cannot stand at {pose.x:g}, {pose.y:g}"
    raise BadInput(path, problem, f"{reason} Choose another place.", inside("places", SIDES[side]))


def check_room(path: Path, layout: Map, armies: Armies) -> None:
    """Refuses a zone that could not hold its army's bases however they were packed."""
    ground = Ground(layout)
    for side, army in enumerate(armies):
        bases = [(unit.models, *_base(unit.profile)) for unit in army.units if not unit.place]
        needed = sum(models * width * depth for models, width, depth in bases)
        if needed > (room := ground.zones[side].difference(ground.impassable).area):
            problem = (
                f"{army.name} needs {needed:,.0f} square inches, "
                f"and the {SIDES[side]}'s zone on {layout.name} has {room:,.0f} to stand on"
            )
            raise BadInput(path, problem, "Enlarge the zone, or field a smaller army.", SIDES[side])
