"""Small battles, built in a few lines.

    game = Game([unit("samurai-archers", 24, 22)], [unit("goblins", 24, 10)], phase="air")
    game.give(Shoot(0, 1), "missile 9 8 3 1", "save 2")
    assert game.unit(1).models == 3

Ids count from 0 through the attacker's list and on through the defender's. The table is 48 x 36 with y
down. Unless told otherwise the attacker faces up it, and the defender down. A ranked unit's point is the
middle of its front edge, so two that are given the same point stand flush in melee.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content.battle import shipped_roster
from game.engine.match import Match, Position
from game.engine.requests import Pass
from game.rules.battle.leaders import with_leader
from game.rules.battle.profiles import Profile
from game.rules.battle.ruleset import BATTLE, begin
from game.rules.battle.setup import Army, BattleRules, Muster, Setup
from game.rules.battle.state import Battle, Phase, drawn_up
from game.rules.battle.vocabulary import Trait
from game.rules.factions import Faction, Stroke
from game.rules.goals import Goal, Side
from game.table.formations import Loose, Pose
from game.table.gathering import gather
from game.table.terrain import XY, Map, Outline, Region, Terrain
from tests.support.scripted import Scripted

UP, RIGHT, DOWN, LEFT = 0, 90, 180, 270
_CREST = (Stroke(((-1, 1), (0, -1), (1, 1))),)
FACTIONS = (
    Faction("red", "Red", "#cf3722", "#6e1512", "#f2b93b", "#c82616", "#ffe3a0", "#86522e", _CREST),
    Faction("blue", "Blue", "#2d66b8", "#1b3166", "#eef4fa", "#fbf8ee", "#1b4596", "#e4ddd0", _CREST),
)


class Placed(NamedTuple):
    muster: Muster
    point: complex | None
    facing: float | None
    leads: int | None
    state: dict[str, Any]


def profile(id: str, **changes: Any) -> Profile:
    return replace(shipped_roster().pieces[id], **changes)


def unit(
    piece: str | Profile,
    x: float | None = None,
    y: float = 0,
    facing: float | None = None,
    *,
    models: int = 6,
    files: int = 3,
    spells: Sequence[str] = (),
    leads: int | None = None,
    lost: int = 0,
    **state: Any,
) -> Placed:
    """With no point it `leads` the unit of that id, or waits to deploy. `state` sets fields of its Unit."""
    kind = profile(piece) if isinstance(piece, str) else piece
    models = 1 if kind.personality else models
    known = tuple(shipped_roster().spells[id] for id in spells)
    muster = Muster(kind.name, kind, models, min(files, models), known)
    point = None if x is None else complex(x, y)
    return Placed(muster, point, facing, leads, {"models": models - lost, **state})


def box(left: float, top: float, right: float, bottom: float) -> Outline:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def area(terrain: str, left: float, top: float, right: float, bottom: float) -> Region:
    return Region(Terrain(terrain), box(left, top, right, bottom))


def field(terrain: Sequence[Region] = (), objectives: Sequence[XY] = (), size: XY = (48, 36)) -> Map:
    """The attacker's zone is the bottom quarter, and the defender's the top."""
    width, height = int(size[0]), int(size[1])
    zones = (box(0, height * 0.75, width, height),), (box(0, 0, width, height * 0.25),)
    return Map("Field", width, height, tuple(terrain), zones, tuple(objectives))


def _pose(placed: Placed, side: int) -> Pose | None:
    facing = (UP, DOWN)[side] if placed.facing is None else placed.facing
    return None if placed.point is None else Pose.of(placed.point, facing)


def setup(
    attacker: Sequence[Placed],
    defender: Sequence[Placed],
    *,
    terrain: Sequence[Region] = (),
    objectives: Sequence[XY] = (),
    size: XY = (48, 36),
    goals: Sequence[Goal] = (),
    rounds: int = 8,
    fixed: bool = True,
    traits: Sequence[Trait | None] = (None, None),
    **house_rules: Any,
) -> Setup:
    """For `Match.begin`, so that the game can be replayed. Enemies may not start in contact."""
    red, blue = (
        Army(
            name,
            faction,
            tuple(replace(p.muster, place=_pose(p, side) if fixed else None) for p in army),
            traits[side],
        )
        for side, (name, faction, army) in enumerate(
            zip(("Red", "Blue"), FACTIONS, (attacker, defender), strict=True)
        )
    )
    layout, rules = field(terrain, objectives, size), BattleRules(**house_rules)
    return Setup("battle/test", "Test", "", layout, (red, blue), tuple(goals), rounds, rules)


def position(
    attacker: Sequence[Placed],
    defender: Sequence[Placed],
    *,
    phase: Phase = "water",
    turn: Side = 0,
    round: int = 1,
    **terms: Any,
) -> Battle:
    """A battle already under way. `terms` are those of `setup`, house rules included."""
    battle = begin(setup(attacker, defender, fixed=False, **terms))
    battle.phase, battle.turn, battle.round = phase, turn, 0 if phase == "deployment" else round
    everyone = list(enumerate([*attacker, *defender]))
    for id, placed in everyone:
        if pose := _pose(placed, battle.units[id].side):
            models = placed.state["models"]
            formation = drawn_up(replace(placed.muster, models=models), pose, placed.muster.files)
            battle.change(id, status="fielded", formation=formation, models=models)
    for id, placed in everyone:
        if isinstance(loose := battle.units[id].formation, Loose):
            battle.change(id, formation=gather(battle.table, battle.piece(id), loose, placed.state["models"]))
    for id, placed in everyone:
        if placed.leads is not None:
            battle.change(placed.leads, formation=with_leader(battle, id, placed.leads), leader=id)
            battle.change(id, status="leading", host=placed.leads)
    for id, placed in everyone:
        battle.change(id, **placed.state)
    for piece in battle.table.pieces.values():
        reason = battle.table.misfit(piece, piece.formation, fighting=True)
        assert reason is None, f"{piece.name} cannot stand there. {reason}"
    return battle


def match_at(battle: Battle) -> Match[Battle]:
    return Match(BATTLE, Position(battle.copy(), 0, ()))


class Game(Scripted):
    def __init__(self, attacker: Sequence[Placed], defender: Sequence[Placed], **terms: Any) -> None:
        super().__init__(match_at(position(attacker, defender, **terms)))

    @property
    def battle(self) -> Battle:
        return self.match.state

    def pass_until(self, phase: Phase, round: int | None = None) -> None:
        while self.battle.phase != phase or round not in (None, self.battle.round):
            self.give(Pass())
