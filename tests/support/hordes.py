"""Small games of Horde, built in a few lines.

    game = Game([mob("samurai", 24, 24)], [mob("goblins", 24, 12)])
    game.engage(0, 1, "melee 1 2 3 6 6", "defence 1 6 6 6 6")
    assert game.unit(1).models == 28

Ids count from 0 through the attacker's list and on through the defender's. The table is 48 x 36 with y
down, and a mob's point is its leader's. The attacker is on turn, with three activations.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content.horde import shipped_roster
from game.engine.match import Match, Position
from game.rules.goals import Goal, Side
from game.rules.horde.deployment import placed
from game.rules.horde.profiles import Profile
from game.rules.horde.proposals import Approaches
from game.rules.horde.ruleset import HORDE, begin
from game.rules.horde.setup import Army, HordeRules, Muster, Setup
from game.rules.horde.state import Horde
from game.table.formations import Pose
from game.table.terrain import XY, Region
from tests.support.battles import FACTIONS, field
from tests.support.scripted import Scripted


class Placed(NamedTuple):
    muster: Muster
    point: complex | None
    lost: int
    state: dict[str, Any]


def profile(id: str, **changes: Any) -> Profile:
    return replace(shipped_roster().pieces[id], **changes)


def mob(
    piece: str | Profile,
    x: float | None = None,
    y: float = 0,
    *,
    models: int = 0,
    lost: int = 0,
    **state: Any,
) -> Placed:
    """With no point it waits to deploy. `state` sets fields of its Mob."""
    kind = profile(piece) if isinstance(piece, str) else piece
    return Placed(
        Muster(kind.name, kind, models or kind.models), None if x is None else complex(x, y), lost, state
    )


def hits(kind: str, count: int, dice: int) -> str:
    """A line of script in which `count` of the dice hit, whatever the skill."""
    return kind + " 1" * count + " 6" * (dice - count)


def _pose(entry: Placed, side: int) -> Pose | None:
    return None if entry.point is None else Pose.of(entry.point, 180 * side)


def setup(
    attacker: Sequence[Placed],
    defender: Sequence[Placed],
    *,
    terrain: Sequence[Region] = (),
    objectives: Sequence[XY] = (),
    size: XY = (48, 36),
    goals: Sequence[Goal] = (),
    rounds: int = 10,
    fixed: bool = True,
    **house_rules: Any,
) -> Setup:
    """For `Match.begin`, so that the game can be replayed."""
    red, blue = (
        Army(
            faction.name,
            faction,
            tuple(replace(p.muster, place=_pose(p, side) if fixed else None) for p in army),
        )
        for side, (faction, army) in enumerate(zip(FACTIONS, (attacker, defender), strict=True))
    )
    layout = field(terrain, objectives, size)
    return Setup(
        "horde/test", "Test", "", layout, (red, blue), tuple(goals), rounds, HordeRules(**house_rules)
    )


def position(
    attacker: Sequence[Placed],
    defender: Sequence[Placed],
    *,
    turn: Side = 0,
    activations: int = 3,
    round: int = 1,
    fights: Sequence[tuple[int, int]] = (),
    **terms: Any,
) -> Horde:
    """A game under way. The first of each of `fights` has engaged the second. `terms` are `setup`'s."""
    horde = begin(setup(attacker, defender, fixed=False, **terms))
    horde.round, horde.turn = round, turn
    everyone = list(enumerate([*attacker, *defender]))
    for id, entry in everyone:
        if pose := _pose(entry, horde.units[id].side):
            whole = placed(horde, id, pose, in_zone=False)
            formation = replace(whole, spots=whole.spots[: whole.count - entry.lost])
            horde.change(id, status="fielded", formation=formation, models=formation.count)
    for id, target in fights:
        found = Approaches(horde, id).to(target)
        assert found, f"{horde.name(id)} cannot reach {horde.name(target)}."
        horde.change(id, formation=found[1].formation)
        horde.fights += ((id, target),)
    for id, entry in everyone:
        horde.change(id, **entry.state)
    horde.activations = min(activations, len(horde.unmarked(turn)))
    return horde


def match_at(horde: Horde) -> Match[Horde]:
    return Match(HORDE, Position(horde.copy(), 0, ()))


class Game(Scripted):
    def __init__(self, attacker: Sequence[Placed], defender: Sequence[Placed], **terms: Any) -> None:
        super().__init__(match_at(position(attacker, defender, **terms)))

    @property
    def horde(self) -> Horde:
        return self.match.state

    def engage(self, id: int, target: int, *rolls: str) -> None:
        found = Approaches(self.horde, id).to(target)
        assert found, f"{self.horde.name(id)} cannot reach {self.horde.name(target)}."
        self.give(found[0], *rolls)
