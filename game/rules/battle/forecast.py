"""What an order would lead to, exactly, worked out from the same pools that the dice will be."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, product
from typing import NamedTuple

import numpy as np

from game.rules import giants
from game.rules.battle import odds
from game.rules.battle.casualties import capacity, losses_to_test, remove, survivor, take_hits, take_losses
from game.rules.battle.charges import charge_run
from game.rules.battle.dice import TEN, Dice, Modifier, Pool, melee_hits
from game.rules.battle.dust import hero_place, survival_number
from game.rules.battle.pools import (
    charge_pool,
    duel_pool,
    honour_pool,
    melee_pool,
    missile_pool,
    rally_pool,
    save_pool,
    spell_pool,
    throw_pool,
)
from game.rules.battle.profiles import Down, Spell
from game.rules.battle.shooting import range_to
from game.rules.battle.spell_effects import Casting, felled
from game.rules.battle.state import Battle
from game.rules.battle.traits import TRAITS, shrugged_off
from game.rules.distributions import Distribution, at_least, capped, certain, mixed, shifted
from game.table.bowling import Model
from game.table.charging import Run
from game.table.contact import face_struck


class Harm(NamedTuple):
    """What one unit stands to suffer. `casualties` counts models lost and wounds taken."""

    unit: int
    casualties: Distribution
    breaks: float
    """The chance that something of it is left, and fails its Honour test."""
    destroyed: float
    traits: tuple[tuple[str, Modifier], ...] = ()
    """The dice that traits give or deny it, by the kind of roll. A kind of "losses" is those shrugged off."""


class VolleyForecast(NamedTuple):
    pool: Pool
    inches: float
    harm: Harm


class MeleeForecast(NamedTuple):
    own_pool: Pool
    enemy_pool: Pool
    own: Harm
    enemy: Harm
    exact: bool
    """False where `breaks` is an upper bound: under `winner_holds` with more than two units, and where an
    enemy that takes Honour dice away may be dead before the test."""


class ChargeForecast(NamedTuple):
    run: Run
    pool: Pool
    needed: int
    reaches: float
    melee: MeleeForecast | None
    """None if the target is fleeing, and would be cut down."""


def _casualties(
    battle: Battle, id: int, hits: Distribution, attackers: tuple[int, ...], duel: bool = False
) -> Distribution:
    saves = odds.successes(save_pool(battle, id, attackers, duel).rolled)
    return capped(odds.after_saves(hits, saves), capacity(battle, id))


def _failing(battle: Battle, id: int, most: int) -> Distribution:
    """For each number of casualties, the chance that what is left fails its Honour test."""
    chances = np.zeros(most + 1)
    for count in range(1, most + 1) if not battle.units[id].fleeing else ():
        after = battle.copy()
        if test := losses_to_test(after, take_hits(after, id, count)):
            needed = test[1] - sum(shrugged_off(after, test[0]).values())
            chances[count] = 1 - at_least(odds.successes(honour_pool(after, test[0]).rolled), needed)
    return chances


def _harm(
    battle: Battle, id: int, by: tuple[int, ...], casualties: Distribution, tested: Distribution | None
) -> Harm:
    """`tested` is the part of each number's chance in which a test follows."""
    breaks = 0.0 if tested is None else float(tested @ _failing(battle, id, len(tested) - 1))
    pools = [save_pool(battle, id, by), *(() if tested is None else (honour_pool(battle, id),))]
    traits = [(pool.kind, dice) for pool in pools for dice in pool.modifiers if dice.rule == TRAITS]
    shrugs = {} if tested is None else shrugged_off(battle, id)
    traits += [("losses", Modifier(name, losses, 0, TRAITS)) for name, losses in shrugs.items()]
    return Harm(id, casualties, breaks, at_least(casualties, capacity(battle, id)), tuple(traits))


def volley(battle: Battle, id: int, target: int) -> VolleyForecast | None:
    pool, inches = missile_pool(battle, id, target), range_to(battle, id, target)
    if pool is None:
        return None
    casualties = _casualties(battle, target, odds.volley(pool.rolled, odds.needed(inches)), (id,))
    tested = casualties if battle.rules.missile_morale else None
    return VolleyForecast(pool, inches, _harm(battle, target, (id,), casualties, tested))


def likely_targets(battle: Battle, melee: tuple[int, ...]) -> dict[int, int]:
    """Until its owner chooses, a unit is taken to strike the enemy to its front."""

    def to_front(id: int) -> int:
        own = battle.formation(id)
        return min(battle.table.touching(id), key=lambda e: face_struck(battle.formation(e), own) != "front")

    return {id: to_front(id) for id in melee}


def melee(battle: Battle, id: int, target: int, chosen: Mapping[int, int] | None = None) -> MeleeForecast:
    """The next Fire phase for a unit and the enemy that it strikes, counting all others in their melee."""
    fighters = battle.table.melee_of(id)
    targets = {**likely_targets(battle, fighters), **(chosen or {}), id: target}
    pools = {fighter: melee_pool(battle, fighter, targets[fighter]) for fighter in fighters}
    lost, by = {}, {}
    for struck in (id, target):
        attackers = by[struck] = tuple(fighter for fighter in fighters if targets[fighter] == struck)
        hits = odds.melee_by_several(tuple(pools[a].size for a in attackers), pools[struck].size)
        lost[struck] = _casualties(battle, struck, hits, attackers)
    tested = dict(lost)
    if battle.rules.winner_holds and len(fighters) == 2:
        joint = _joint_losses(battle, pools[id], pools[target])
        tested = {id: np.tril(joint).sum(axis=1), target: np.triu(joint).sum(axis=0)}
    own, enemy = (_harm(battle, struck, by[struck], lost[struck], tested[struck]) for struck in (id, target))
    daunted = any(m.roll < 0 for struck in (id, target) for m in honour_pool(battle, struck).modifiers)
    exact = not daunted and (len(fighters) == 2 or not battle.rules.winner_holds)
    return MeleeForecast(pools[id], pools[target], own, enemy, exact)


def _joint_losses(battle: Battle, own: Pool, enemy: Pool) -> Distribution:
    """[own casualties, enemy casualties]."""
    hits = odds.exchange(enemy.size, own.size)

    def from_hits(id: int, attacker: int, count: int) -> Distribution:
        rows = np.zeros((count, capacity(battle, id) + 1))
        for hits, row in enumerate(rows):
            chances = _casualties(battle, id, certain(hits), (attacker,))
            row[: len(chances)] = chances
        return rows

    return (
        from_hits(own.unit, enemy.unit, hits.shape[0]).T
        @ hits
        @ from_hits(enemy.unit, own.unit, hits.shape[1])
    )


def charge(battle: Battle, id: int, target: int) -> ChargeForecast:
    """Raises Refusal if the charge cannot be made."""
    target = battle.body(target).id
    run, pool = charge_run(battle, id, target), charge_pool(battle, id)
    number, fight = odds.needed(run.distance), None
    if not battle.units[target].fleeing:
        fight = melee(after_charge(battle, id, run), id, target)
    return ChargeForecast(run, pool, number, odds.reaches(pool.size, number), fight)


def after_charge(battle: Battle, id: int, run: Run) -> Battle:
    after = battle.copy()
    after.change(id, formation=run.formation, charged=True, bowed=True)
    for enemy in after.table.touching(id):
        if after.units[enemy].fleeing:
            remove(after, enemy)
    return after


def casting(battle: Battle, id: int, spell: Spell) -> float:
    return odds.reaches(spell_pool(battle, id, spell).size, spell.number)


def spell_losses(battle: Battle, aimed: Casting) -> dict[int, Distribution]:
    """For each unit that a casting could down models of, how many it will have lost once the dust clears."""
    spell = aimed.spell
    totals = odds.total(spell_pool(battle, aimed.caster, spell).size)
    losses: dict[int, Distribution] = {}

    def extras(margin: int) -> list[int]:
        return [effect.extra(margin) for effect in spell.effects if isinstance(effect, Down)]

    for _, alike in groupby(range(len(totals) - spell.number), extras):
        margins = list(alike)
        chance = totals[spell.number :][margins].sum()
        for id, given in _failed_survivals(battle, aimed, margins[0]).items():
            losses.setdefault(id, np.zeros(battle.formation(id).count + 1))[: len(given)] += chance * given
    for chances in losses.values():
        chances[0] = 1 - chances[1:].sum()
    return {id: np.trim_zeros(chances, "b") for id, chances in losses.items()}


def _failed_survivals(battle: Battle, aimed: Casting, margin: int) -> dict[int, Distribution]:
    downs = (felled(battle, aimed, effect, margin) for effect in aimed.spell.effects)
    return dust_losses(battle, ((id, p) for down in downs for id, places in down.items() for p in places))


def dust_losses(battle: Battle, downed: Iterable[Model]) -> dict[int, Distribution]:
    """For each unit, how many of these models will fail their survival rolls."""
    failures: dict[int, Distribution] = {}
    for id, place in dict.fromkeys(downed):
        lost = max(0, survival_number(battle, id, place) - 1) / TEN
        failures[id] = np.convolve(failures.get(id, np.ones(1)), (1 - lost, lost))
    return failures


def _failures(battle: Battle, id: int, downed: Iterable[Model]) -> Distribution:
    return dust_losses(battle, downed).get(id, certain(0))


def _out_of_the_dust(battle: Battle, id: int) -> Iterator[tuple[float, int, Battle]]:
    """Each way that a unit's dust may clear: its chance, the casualties, and the game if the unit holds."""
    downed, hero = battle.units[id].downed, hero_place(battle, id)
    followers = _failures(battle, id, ((id, place) for place in downed if place != hero))
    wounded = _failures(battle, id, ((id, place) for place in downed if place == hero))
    for models, wounds in product(range(len(followers)), range(len(wounded))):
        after = battle.copy()
        after.change(id, downed=())
        take_losses(after, id, models, wounds)
        yield float(followers[models] * wounded[wounds]), models + wounds, after


def throwing(battle: Battle, id: int, target: int) -> tuple[float, Distribution]:
    """The chance of a hit, and what the target will have lost once all dust, old and new, has cleared."""
    chance = odds.reaches(throw_pool(battle, id).size, odds.needed(range_to(battle, id, target)))
    counts = (1 - chance, *[chance / giants.D3] * giants.D3)
    parts = []
    for likelihood, lost, after in _out_of_the_dust(battle, target):
        mark = survivor(after, battle.members(target))
        for count, share in enumerate(counts):
            more = (
                certain(0) if mark is None else _failures(after, mark, giants.struck(after, id, mark, count))
            )
            parts.append((likelihood * share, shifted(more, lost)))
    return chance, mixed(parts)


def rally(battle: Battle, id: int) -> float:
    return at_least(odds.successes(rally_pool(battle, id).rolled), 1)


class DuelForecast(NamedTuple):
    """If no more dice are changed."""

    wins: float
    loses: float
    slays: float
    dies: float


def duel(battle: Battle, own: Dice, other: Dice, focus: int | None = None) -> DuelForecast:
    """With the dice as they lie, or after one Focus on the die at index `focus`."""
    hands = [(1.0, own.faces)]
    if focus is not None:
        kept = own.faces[:focus] + own.faces[focus + 1 :]
        hands = [
            (chance / 9, (*kept, face, *[TEN] * count))
            for count, chance in enumerate(odds.tens(1))
            for face in range(1, TEN)
        ]
    outcomes: dict[tuple[int, int], float] = {}
    for chance, faces in hands:
        mine = sorted(faces, reverse=True)
        hits = melee_hits(mine, other.kept), melee_hits(other.kept, mine)
        outcomes[hits] = outcomes.get(hits, 0) + chance
    ids = own.pool.unit, other.pool.unit
    results = [np.array(_duel_result(battle, ids, hits)) * chance for hits, chance in outcomes.items()]
    return DuelForecast(*map(float, np.sum(results, axis=0)))


def before_duel(battle: Battle, id: int, opponent: int) -> tuple[Distribution, Distribution]:
    """Wounds dealt and wounds taken if both Strike at once."""
    own, other = duel_pool(battle, id, opponent).size, duel_pool(battle, opponent, id).size
    return (
        _casualties(battle, opponent, odds.melee(own, other), (id,), duel=True),
        _casualties(battle, id, odds.melee(other, own), (opponent,), duel=True),
    )


def _duel_result(battle: Battle, ids: tuple[int, int], hits: tuple[int, int]) -> DuelForecast:
    dealt, taken = (
        odds.after_saves(certain(count), odds.successes(save_pool(battle, struck, (by,), duel=True).rolled))
        for by, struck, count in zip(ids, ids[::-1], hits, strict=True)
    )
    joint = np.outer(dealt, taken)
    slays = at_least(dealt, capacity(battle, ids[1]))
    dies = at_least(taken, capacity(battle, ids[0]))
    return DuelForecast(float(np.tril(joint, -1).sum()), float(np.triu(joint, 1).sum()), slays, dies)
