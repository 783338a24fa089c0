"""Everything that is fixed before a Skirmish begins. A save carries all of it."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from game.rules.factions import Faction
from game.rules.goals import Goal
from game.rules.house_rules import HouseRules, about
from game.rules.skirmish.profiles import Ability, Bow, Power, Profile
from game.table.formations import Pose
from game.table.ground import Ground
from game.table.terrain import Map

ROUNDS = 6
MAX_ON_A_CARD = 3


class SkirmishRules(HouseRules, frozen=True):
    elites_challenge: Annotated[
        bool, about("Elites challenge", "A Gunso or a Shugenja may issue challenges, as a character does.")
    ] = False


class Muster(Struct, frozen=True, omit_defaults=True):
    """A card, with its one to three like models. With a `place`, the first of them begins there.

    `kit` is each model's feats, options, items, kiho and spells. `tactics` are secret ids in the deck.
    """

    name: str
    profile: Profile
    models: Annotated[int, Meta(ge=1, le=MAX_ON_A_CARD)] = 1
    kit: tuple[Power, ...] = ()
    tactics: tuple[str, ...] = ()
    place: Pose | None = None

    @property
    def cost(self) -> int:
        """Of one model, whose profile pays for its feats. Cards count for neither victory nor duels."""
        return self.profile.cost + sum(power.cost for power in self.kit if power.kind != "feat")

    @property
    def koku(self) -> int:
        return self.cost * self.models

    @property
    def bow(self) -> Bow | None:
        return next((power.bow for power in self.kit if power.bow), self.profile.bow)

    @property
    def figure(self) -> str:
        weapon = next((power.weapon for power in self.kit if power.weapon), None)
        return f"{self.profile.figure}+{weapon}" if weapon else self.profile.figure


class Army(Struct, frozen=True):
    """A warband. `tactics_cost` is what its tactical cards cost in all."""

    name: str
    faction: Faction
    units: Annotated[tuple[Muster, ...], Meta(min_length=1)]
    tactics_cost: Annotated[int, Meta(ge=0)] = 0

    @property
    def koku(self) -> int:
        return sum(card.koku for card in self.units) + self.tactics_cost


class Setup(Struct, frozen=True, dict=True):
    """`deck` is every tactical card that either side could have bought. `conditions` lie on all, all game."""

    id: str
    name: str
    briefing: str
    map: Map
    armies: tuple[Army, Army]
    goals: tuple[Goal, ...]
    rounds: Annotated[int, Meta(ge=1, le=100)] = ROUNDS
    rules: SkirmishRules = SkirmishRules()
    abilities: tuple[Ability, ...] = ()
    deck: tuple[Power, ...] = ()
    conditions: tuple[Power, ...] = ()

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.map)

    @cached_property
    def musters(self) -> tuple[Muster, ...]:
        """Indexed by card: the attacker's list, then the defender's."""
        return self.armies[0].units + self.armies[1].units

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Indexed by model. Those who share a card are numbered."""
        return tuple(
            f"{card.name} {number + 1}" if card.models > 1 else card.name
            for card in self.musters
            for number in range(card.models)
        )

    @cached_property
    def powers(self) -> dict[str, Power]:
        carried = (power for card in self.musters for power in card.kit)
        return {power.id: power for power in (*carried, *self.deck, *self.conditions)}

    def buyable(self, side: int) -> list[Power]:
        return [card for card in self.deck if card.faction in (None, self.armies[side].faction.id)]
