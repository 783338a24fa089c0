"""Everything that is fixed before a game of Horde begins. A save carries all of it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from game.rules.factions import Faction
from game.rules.goals import Goal
from game.rules.horde.profiles import Models, Profile
from game.rules.house_rules import HouseRules, Value, about
from game.table.formations import Pose
from game.table.ground import Ground
from game.table.terrain import Map

ROUNDS = 10


class HordeRules(HouseRules, frozen=True):
    DRAFTED: ClassVar[Mapping[str, Value]] = {"mobs_break": False, "momentum": False}

    mobs_break: Annotated[
        bool, about("Mobs break", "A mob down to a quarter of its models scatters, and is lost.")
    ] = True
    activation_cap: Annotated[
        int,
        Meta(ge=1, le=99),
        about("Activation cap", "The most activations that a wild gives.", (2, 3, 4, 6)),
    ] = 3
    fatigue_limit: Annotated[
        int,
        Meta(ge=0, le=9),
        about("Fatigue limit", "The markers that a mob can hold. A hardy mob holds one more.", (1, 2, 3)),
    ] = 2
    margin_cap: Annotated[
        Annotated[int, Meta(ge=0, le=99)] | Literal["none"],
        about("Margin cap", "The most dice that outnumbering gives.", ("none", 1, 2, 3)),
    ] = "none"
    die_sides: Annotated[
        Literal[6, 8], about("Die sides", "Skills are rolled on dice with this many sides.")
    ] = 6
    momentum: Annotated[
        bool,
        about(
            "Momentum", "A bowling giant that would end among models runs on, up to four sticks, until clear."
        ),
    ] = True


class Muster(Struct, frozen=True, omit_defaults=True):
    """A mob as its army list has it. With a `place`, its leader begins there, already deployed."""

    name: str
    profile: Profile
    models: Models = 1
    place: Pose | None = None

    @property
    def koku(self) -> int:
        return self.profile.koku + self.profile.koku_per_model * self.models


class Army(Struct, frozen=True):
    name: str
    faction: Faction
    units: Annotated[tuple[Muster, ...], Meta(min_length=1)]

    @property
    def koku(self) -> int:
        return sum(unit.koku for unit in self.units)


class Setup(Struct, frozen=True, dict=True):
    """`armies` are the attacker's and the defender's."""

    id: str
    name: str
    briefing: str
    map: Map
    armies: tuple[Army, Army]
    goals: tuple[Goal, ...]
    rounds: Annotated[int, Meta(ge=1, le=100)] = ROUNDS
    rules: HordeRules = HordeRules()

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.map)

    @cached_property
    def musters(self) -> tuple[Muster, ...]:
        """Indexed by unit id: the attacker's list, then the defender's."""
        return self.armies[0].units + self.armies[1].units
