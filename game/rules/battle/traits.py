"""What traits and abilities do to a unit's dice, its Honour tests and its bowing."""

from collections.abc import Iterator, Sequence

from game.rules.battle.circumstances import is_in
from game.rules.battle.dice import Modifier
from game.rules.battle.state import Battle
from game.rules.battle.vocabulary import MOST_KEPT, Edge, Moment, Ring, Stubborn, Unhurried
from game.table.formations import near

TRAITS = "Traits"
"""The rule that their dice cite."""
Named = tuple[str, Edge]


def own_edges(battle: Battle, id: int, moment: Moment | None = None) -> Iterator[Named]:
    """Those that a unit has, or that reach it from nearby, whether or not it is in the states they ask."""
    for name, edge in battle.words(id, Edge):
        if edge.to == "self" and moment in (None, edge.moment):
            yield name, edge
    side = battle.units[id].side
    for holder, name, edge in battle.setup.auras if battle.present(id) else ():
        meant = (battle.units[holder].side == side) == (edge.to == "friends")
        if meant and moment in (None, edge.moment) and _reaches(battle, holder, id, edge.within or 0):
            yield name, edge


def _reaches(battle: Battle, holder: int, id: int, inches: float) -> bool:
    if not battle.present(holder) or battle.units[holder].shamed or battle.body(holder).fleeing:
        return False
    return near(battle.formation(holder), battle.formation(id), inches)


def _acting(
    battle: Battle, id: int, moment: Moment, foes: Sequence[int], ring: Ring | None
) -> Iterator[Named]:
    """Like cover, dice against a kind of enemy count only if all the enemies in the roll are of that kind."""
    for name, edge in own_edges(battle, id, moment):
        opposed = not edge.against or (foes and all(is_in(battle, foe, edge.against) for foe in foes))
        if opposed and edge.ring in (None, ring) and is_in(battle, id, edge.when):
            yield name, edge
    for foe in foes:
        for name, edge in battle.words(foe, Edge):
            imposed = edge.to == "foe" and edge.moment == moment
            if imposed and is_in(battle, id, edge.when) and is_in(battle, foe, edge.against):
                yield name, edge


def trait_dice(
    battle: Battle,
    id: int,
    moment: Moment,
    others: Sequence[Modifier],
    foes: Sequence[int],
    ring: Ring | None,
) -> Iterator[Modifier]:
    """To add to the `others`. No effect counts twice, and none takes away a pool's last die."""
    rolled, kept = sum(m.roll for m in others), sum(m.keep for m in others)
    edges = dict.fromkeys(_acting(battle, id, moment, foes, ring))
    for name, edge in sorted(edges, key=lambda named: named[1].roll < 0):
        roll = max(edge.roll, min(0, 1 - rolled))
        keep = 0 if moment == "melee" and kept >= MOST_KEPT else edge.keep
        rolled, kept = rolled + roll, kept + keep
        yield Modifier(name, roll, keep, TRAITS)


def shrugged_off(battle: Battle, id: int) -> dict[str, int]:
    """The losses that a unit's Honour test does not count, by the trait that excuses them."""
    return {name: word.losses for name, word in battle.words(id, Stubborn) if is_in(battle, id, word.when)}


def unhurried(battle: Battle, id: int, action: str) -> str | None:
    """The trait, if any, that lets it both move and do this."""
    return next((name for name, word in battle.words(id, Unhurried) if word.action == action), None)
