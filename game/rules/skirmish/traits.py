"""What a model's abilities, kit and charms give it, added up for one quantity at one moment."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from game.rules.skirmish.profiles import Ability, Power
from game.rules.skirmish.setup import Muster, Setup
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.vocabulary import Condition, Gives, Quantity, Rank

OF_A_CHARACTER = Rank("counter-attack"), Rank("master-strike", 0)


class Modifier(Struct, frozen=True):
    """Part of a number: what gives it, and the rule that says so."""

    name: str
    by: int
    rule: str


class _Trait(NamedTuple):
    modifier: Modifier
    when: tuple[Condition, ...]


class _Traits(NamedTuple):
    abilities: tuple[tuple[Ability, int | None], ...]
    by_quantity: Mapping[Quantity, list[_Trait]]


_CONDITIONS: Mapping[Condition, Callable[[Skirmish, int, int | None], bool]] = {
    "charging": lambda game, id, _: game.units[id].now.charging is not None,
    "not_charging": lambda game, id, _: game.units[id].now.charging is None,
    "charged": lambda game, id, _: game.units[id].now.charged,
    "first_fight": lambda game, id, _: not game.units[id].now.fights,
    "first_wound": lambda game, id, _: not game.units[id].now.wound_rolls,
    "against_cavalry": lambda game, _, foe: foe is not None and game.profile(foe).size == "mounted",
    "against_large": lambda game, _, foe: foe is not None and game.profile(foe).large,
}


def title(ability: Ability, x: int | None) -> str:
    return ability.name if x is None else f"{ability.name}/{x}"


def ranked(catalogue: Iterable[Ability], ranks: Iterable[Rank]) -> tuple[tuple[Ability, int | None], ...]:
    """With those that they grant in turn. The same ability twice counts once, at its higher X."""
    known, waiting, found = (
        {ability.id: ability for ability in catalogue},
        list(ranks),
        dict[str, int | None](),
    )
    for rank in waiting:
        if rank.ability not in found:
            waiting += known[rank.ability].grants
        found[rank.ability] = max(rank.x, found.get(rank.ability), key=lambda x: -1 if x is None else x)
    return tuple((known[id], x) for id, x in found.items())


def _gather(setup: Setup, muster: Muster, charms: tuple[str, ...]) -> _Traits:
    profile = muster.profile
    powers = [
        *(power for power in muster.kit if power.worn),
        *setup.conditions,
        *map(setup.powers.__getitem__, charms),
    ]
    ranks = [*profile.abilities, *OF_A_CHARACTER * (profile.type == "character")]
    abilities = ranked(setup.abilities, [*ranks, *(rank for power in powers for rank in power.grants)])
    sources: list[tuple[str, str, tuple[Gives, ...], int]] = [(profile.name, "Profiles", profile.gives, 0)]
    sources += [(title(ability, x), "Abilities", ability.gives, x or 0) for ability, x in abilities]
    sources += [(power.name, rule_for(power), power.gives, 0) for power in powers]
    by_quantity: dict[Quantity, list[_Trait]] = {}
    for name, rule, gives, x in sources:
        for what, by, when in ((each.what, each.by, each.when) for each in gives):
            by_quantity.setdefault(what, []).append(
                _Trait(Modifier(name, x if by == "x" else by, rule), when)
            )
    return _Traits(abilities, by_quantity)


def rule_for(power: Power) -> str:
    return {"option": "Profiles", "item": "Items", "kiho": "Kiho", "spell": "Magic"}.get(
        power.kind, "Tactical cards"
    )


def _traits(game: Skirmish, id: int) -> _Traits:
    """Remembered with the set-up, for each card under each mix of charms."""
    key = game.units[id].card, tuple(charm.power for charm in game.charms if charm.target == id)
    known: dict[tuple[int, tuple[str, ...]], _Traits] = game.setup.__dict__.setdefault("traits", {})
    if key not in known:
        known[key] = _gather(game.setup, game.muster(id), key[1])
    return known[key]


def abilities(game: Skirmish, id: int) -> tuple[tuple[Ability, int | None], ...]:
    return _traits(game, id).abilities


def given(game: Skirmish, id: int, what: Quantity, foe: int | None = None) -> list[Modifier]:
    traits = _traits(game, id).by_quantity.get(what, ())
    return [
        trait.modifier for trait in traits if all(_CONDITIONS[when](game, id, foe) for when in trait.when)
    ]


def total(game: Skirmish, id: int, what: Quantity, foe: int | None = None) -> int:
    return sum(modifier.by for modifier in given(game, id, what, foe))


def has(game: Skirmish, id: int, what: Quantity, foe: int | None = None) -> bool:
    return total(game, id, what, foe) > 0


def least(game: Skirmish, id: int, what: Quantity) -> int | None:
    """For a limit or a number to roll, where two do not add up and the lower counts."""
    return min((modifier.by for modifier in given(game, id, what)), default=None)


def most(game: Skirmish, id: int, what: Quantity) -> int:
    return max((modifier.by for modifier in given(game, id, what)), default=0)
