"""Everything that is fixed before a Battle begins. A save carries all of it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from game.rules.battle.profiles import Profile, Spell
from game.rules.battle.vocabulary import Edge, State, Stubborn, Trait, Word
from game.rules.factions import Faction
from game.rules.goals import Goal
from game.rules.house_rules import HouseRules, Value, about
from game.table.formations import Pose
from game.table.ground import Ground
from game.table.terrain import Map

MAX_MODELS_IN_UNIT = 40
Models = Annotated[int, Meta(ge=1, le=MAX_MODELS_IN_UNIT)]


class BattleRules(HouseRules, frozen=True):
    DRAFTED: ClassVar[Mapping[str, Value]] = {
        "tactics": False,
        "duel_before_flight": False,
        "reserve_charges": True,
        "momentum": False,
    }

    missile_ring: Annotated[
        Literal["air", "water"], about("Missile ring", "The ring that a piece shoots with.")
    ] = "air"
    missile_morale: Annotated[
        bool, about("Missile morale", "Casualties from shooting also force an Honour test.")
    ] = False
    tactics: Annotated[
        bool,
        about("Tactics", "Extra melee dice for charging, high ground, flank, rear, and yari against horse."),
    ] = True
    deep_ranks: Annotated[
        bool, about("Deep ranks", "Each full rank behind the first adds an Honour die, up to two.")
    ] = False
    winner_holds: Annotated[
        bool, about("Winner holds", "The side that lost fewer in a melee takes no Honour test.")
    ] = False
    duel_before_flight: Annotated[
        bool,
        about("Duel before flight", "Where heroes face each other, a beaten side stays to see the duel."),
    ] = True
    reserve_charges: Annotated[
        bool,
        about("Reserve charges", "Reserve moves may be charges, and may follow a failed charge or a rally."),
    ] = False
    momentum: Annotated[
        bool,
        about("Momentum", "A bowling giant that would end among models runs on, as far again, until clear."),
    ] = True


class Muster(Struct, frozen=True, omit_defaults=True):
    """A unit or personality as its army list has it. With a `place` it begins there, already deployed."""

    name: str
    profile: Profile
    models: Models = 1
    files: Models = 1
    spells: tuple[Spell, ...] = ()
    place: Pose | None = None

    @property
    def koku(self) -> int:
        return self.profile.koku + self.profile.koku_per_model * self.models


class Army(Struct, frozen=True):
    name: str
    faction: Faction
    units: Annotated[tuple[Muster, ...], Meta(min_length=1)]
    trait: Trait | None = None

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
    rounds: Annotated[int, Meta(ge=1, le=100)] = 8
    rules: BattleRules = BattleRules()

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.map)

    @cached_property
    def musters(self) -> tuple[Muster, ...]:
        """Indexed by unit id: the attacker's list, then the defender's."""
        return self.armies[0].units + self.armies[1].units

    @cached_property
    def words(self) -> tuple[tuple[tuple[str, Word], ...], ...]:
        """By unit id, each effect of its army's trait and its own ability, with that one's name."""
        traits = [(army.trait, unit.profile.ability) for army in self.armies for unit in army.units]
        return tuple(tuple((t.name, word) for t in both if t for word in t.effects) for both in traits)

    @cached_property
    def auras(self) -> tuple[tuple[int, str, Edge], ...]:
        """The effects that reach others, each with the unit that it comes from."""
        found = ((id, name, word) for id, words in enumerate(self.words) for name, word in words)
        return tuple((id, name, word) for id, name, word in found if isinstance(word, Edge) and word.within)

    @cached_property
    def states(self) -> frozenset[State]:
        """All that any trait in the game asks about."""
        words = [word for words in self.words for _, word in words]
        asked = [word.when for word in words if isinstance(word, Edge | Stubborn)]
        return frozenset().union(*asked, *(word.against for word in words if isinstance(word, Edge)))
