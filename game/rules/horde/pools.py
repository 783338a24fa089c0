"""The dice that each roll takes, and where each die comes from."""

from collections.abc import Iterator

from game.rules.horde.abilities import Unawed, attack_dice, fatigue_dice
from game.rules.horde.dice import Kind, Modifier, Pool, slaughter_margin
from game.rules.horde.state import Horde
from game.table.cover import has_cover
from game.table.sight import on_hill


def numbers(horde: Horde, id: int) -> int:
    """What a mob counts as for the slaughter margin."""
    return horde.strength(id)[0] * horde.profile(id).counts_as


def margin(horde: Horde, id: int, enemy: int) -> int:
    """Before any ability of the enemy's takes it away again."""
    dice, cap = slaughter_margin(numbers(horde, id), numbers(horde, enemy)), horde.rules.margin_cap
    return dice if cap == "none" else min(dice, cap)


def _pool(horde: Horde, kind: Kind, id: int, skill: int, *modifiers: Modifier) -> Pool:
    counting = tuple(modifier for modifier in modifiers if modifier.dice)
    return Pool(kind, horde.units[id].side, id, skill, horde.rules.die_sides, counting)


def _own_dice(horde: Horde, id: int, rule: str) -> Modifier:
    return Modifier("Dice", horde.profile(id).dice, rule)


def _in_exchange(horde: Horde, id: int, enemy: int, melee: bool) -> Iterator[Modifier]:
    yield _own_dice(horde, id, "The exchange")
    theirs = horde.profile(enemy).ability
    if melee:
        name = f"Margin, {numbers(horde, id)} to {numbers(horde, enemy)}"
        yield Modifier(name, margin(horde, id, enemy), "Slaughter margin")
        if isinstance(theirs, Unawed):
            yield Modifier(theirs.name, -margin(horde, id, enemy), "Abilities")
    yield Modifier("Enemy's fatigue", fatigue_dice(theirs, horde.units[enemy].fatigue), "Fatigue")


def melee_pool(horde: Horde, id: int, target: int) -> Pool:
    profile, dice = horde.profile(id), list(_in_exchange(horde, id, target, melee=True))
    if ability := profile.ability:
        busy = any(foe != id for foe in horde.foes(target))
        more = attack_dice(ability, horde.units[id].fatigue, *horde.strength(id), busy)
        dice.append(Modifier(ability.name, more, "Abilities"))
    return _pool(horde, "melee", id, profile.melee, *dice)


def shoot_pool(horde: Horde, id: int, target: int) -> Pool:
    return _pool(horde, "shoot", id, horde.profile(id).shoot, *_in_exchange(horde, id, target, melee=False))


def defence_pool(horde: Horde, id: int, attacker: int, melee: bool = True) -> Pool:
    own, other = horde.formation(id), horde.formation(attacker)
    cover = has_cover(horde.table.going(horde.piece(id)), own, other)
    high = on_hill(horde.ground, own) and not on_hill(horde.ground, other)
    ground = Modifier("Cover", int(cover), "Terrain"), Modifier("High ground", int(high), "Terrain")
    dice = _in_exchange(horde, id, attacker, melee)
    return _pool(horde, "defence", id, horde.profile(id).defence, *dice, *ground)


def cast_pool(horde: Horde, id: int) -> Pool:
    return _pool(horde, "cast", id, horde.profile(id).cast, _own_dice(horde, id, "Casting"))


def throw_pool(horde: Horde, id: int) -> Pool:
    return _pool(horde, "throw", id, horde.profile(id).melee, Modifier("A body", 1, "Throwing"))


def survival_pool(horde: Horde, id: int) -> Pool:
    downed = Modifier("Downed models", len(horde.units[id].downed), "Dust")
    return _pool(horde, "survival", id, horde.profile(id).defence, downed)
