"""What a model's abilities, kit and charms give it, added up for one quantity at one moment."""

from collections.abc import Callable, Iterable, Mapping
from math import inf
from typing import NamedTuple

from msgspec import Struct

from game.rules.skirmish.circumstances import HOLDS
from game.rules.skirmish.profiles import Ability, Power
from game.rules.skirmish.setup import Muster, Setup
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.vocabulary import Gives, Quantity, Rank, Sort

_MOST, _MOST_DICE = 99, 10
OF_A_CHARACTER = Rank("counter-attack"), Rank("master-strike", 0)


class Modifier(Struct, frozen=True):
    """Part of a number: what gives it, and the rule that says so."""

    name: str
    by: int
    rule: str


class _Trait(NamedTuple):
    modifier: Modifier
    gives: Gives


class _Traits(NamedTuple):
    abilities: tuple[tuple[Ability, int | None], ...]
    by_quantity: Mapping[Quantity, list[_Trait]]
    kit: tuple[Power, ...]


_SORTS: Mapping[Sort, Callable[[Skirmish, int], bool]] = {
    "cavalry": lambda game, id: game.profile(id).size == "mounted",
    "infantry": lambda game, id: game.profile(id).size == "foot",
    "large": lambda game, id: game.profile(id).large,
    "tainted": lambda game, id: has(game, id, "tainted"),
    "mages": lambda game, id: game.profile(id).pow > 0,
    "characters": lambda game, id: game.profile(id).type == "character",
    "scouts": lambda game, id: has(game, id, "scout"),
    "ashigaru": lambda game, id: has(game, id, "ashigaru"),
    "marked": lambda game, id: has(game, id, "marked"),
    "dishonoured": lambda game, id: game.units[id].dishonoured,
    "beset": lambda game, id: game.present(id) and len(game.foes(id)) > 1,
}


def is_of(game: Skirmish, id: int, sort: Sort | None) -> bool:
    return sort is None or _SORTS[sort](game, id)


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
    profile, lasting = muster.profile, [*setup.conditions, *map(setup.powers.__getitem__, charms)]
    lost = {each.what for power in lasting for each in power.gives if each.by != "x" and each.by > 0}
    barred = ("item",) * ("no_items" in lost) + ("feat",) * ("no_abilities" in lost)
    kit = tuple(power for power in muster.kit if power.kind not in barred)
    powers = [*(power for power in kit if power.worn), *lasting]
    own = [*profile.abilities, *OF_A_CHARACTER * (profile.type == "character")]
    ranks = [] if "no_abilities" in lost else own
    abilities = ranked(setup.abilities, [*ranks, *(rank for power in powers for rank in power.grants)])
    sources: list[tuple[str, str, tuple[Gives, ...], int]] = [(profile.name, "Profiles", profile.gives, 0)]
    sources += [(title(ability, x), "Abilities", ability.gives, x or 0) for ability, x in abilities]
    sources += [(power.name, rule_for(power), power.gives, 0) for power in powers]
    by_quantity: dict[Quantity, list[_Trait]] = {}
    for name, rule, gives, x in sources:
        for each in gives:
            modifier = Modifier(name, x if each.by == "x" else each.by, rule)
            by_quantity.setdefault(each.what, []).append(_Trait(modifier, each))
    return _Traits(abilities, by_quantity, kit)


def rule_for(power: Power) -> str:
    return {"option": "Profiles", "item": "Items", "feat": "Feats", "kiho": "Kiho", "spell": "Magic"}.get(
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


def kit(game: Skirmish, id: int) -> list[Power]:
    """Less what is used up, and what a power has taken from it for now."""
    spent = game.units[id].spent
    return [
        p for p in _traits(game, id).kit if spent.count(p.id) < (1 if p.kind == "spell" else p.limit or inf)
    ]


def given(game: Skirmish, id: int, what: Quantity, foe: int | None = None) -> list[Modifier]:
    return [
        modifier
        for modifier, gives in _traits(game, id).by_quantity.get(what, ())
        if all(HOLDS[when](game, id) for when in gives.when)
        and (gives.against is None or (foe is not None and is_of(game, foe, gives.against)))
    ]


def minds_its_foe(game: Skirmish, id: int) -> bool:
    """Whether anything that it has depends on the sort of its opponent."""
    return any(trait.gives.against for each in _traits(game, id).by_quantity.values() for trait in each)


def bounded(amount: int, most: int = _MOST) -> int:
    """No warband comes near the bound, but an edited roster or save could ask for thousands of dice."""
    return max(-most, min(most, amount))


def total(game: Skirmish, id: int, what: Quantity, foe: int | None = None) -> int:
    amount = sum(modifier.by for modifier in given(game, id, what, foe))
    return bounded(amount, _MOST_DICE if what == "dice" else _MOST)


def has(game: Skirmish, id: int, what: Quantity, foe: int | None = None) -> bool:
    return total(game, id, what, foe) > 0


def least(game: Skirmish, id: int, what: Quantity) -> int | None:
    """For a limit or a number to roll, where two do not add up and the lower counts."""
    return min((modifier.by for modifier in given(game, id, what)), default=None)


def most(game: Skirmish, id: int, what: Quantity) -> int:
    return max((modifier.by for modifier in given(game, id, what)), default=0)
