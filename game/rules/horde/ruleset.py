"""Horde as the engine sees it."""

from game.engine.errors import Refusal
from game.engine.ruleset import Outcome, Ruleset
from game.rules import giants
from game.rules.horde.casualties import breaking_point
from game.rules.horde.deployment import placed
from game.rules.horde.fatigue import fatigue_limit
from game.rules.horde.orders import ORDERS
from game.rules.horde.rounds import step
from game.rules.horde.setup import Setup
from game.rules.horde.state import Horde, Mob
from game.rules.limits import vet_table
from game.table.shapes import circle


def begin(setup: Setup) -> Horde:
    """Raises ValueError if a mob cannot stand at its fixed place."""
    attackers = len(setup.armies[0].units)
    mobs = [Mob(id, 0 if id < attackers else 1, muster.models) for id, muster in enumerate(setup.musters)]
    horde = Horde(setup, mobs)
    for id, muster in enumerate(setup.musters):
        if muster.profile.giant and muster.models != 1:
            raise ValueError(f"{muster.name} is a giant, and must be one model.")
        if muster.place:
            try:
                horde.change(id, status="fielded", formation=placed(horde, id, muster.place, in_zone=False))
            except Refusal as refusal:
                raise ValueError(f"{muster.name} cannot stand at its place. {refusal}") from None
    return horde


def concede(horde: Horde, side: int) -> None:
    horde.outcome = Outcome(1 - side, "accepted the enemy's surrender")


def vet(horde: Horde) -> None:
    vet_table(horde)
    armies = horde.setup.armies
    sides = [side for side, army in enumerate(armies) for _ in army.units]
    if [(mob.id, mob.side) for mob in horde.units] != list(enumerate(sides)):
        raise ValueError("its mobs are not those of its armies")
    if not 0 <= horde.round <= horde.setup.rounds:
        raise ValueError("its round is not one of its scenario's")
    for mob in horde.units:
        if not _sound(horde, mob):
            raise ValueError(f"the record of {horde.name(mob.id)} contradicts itself")
    standing = {mob.id: mob.side for mob in horde.fielded()}
    if not all({standing.get(a), standing.get(b)} == {0, 1} for a, b in horde.fights):
        raise ValueError("it has a fight that is not between two enemies on the table")
    giants.vet(horde, [muster.profile.giant for muster in horde.setup.musters])
    if horde.outcome and horde.outcome.winner not in (None, 0, 1):
        raise ValueError("its winner is not one of its sides")
    begin(horde.setup)


def _sound(horde: Horde, mob: Mob) -> bool:
    formation, (left, full) = mob.formation, horde.strength(mob.id)
    if formation is None:
        waiting = mob.status == "waiting" and not horde.round and left == full
        return not mob.downed and (waiting or mob.status in ("lost", "broke through"))
    return (
        mob.status == "fielded"
        and formation.count == mob.models
        and breaking_point(horde, mob.id) > 0
        and left <= full
        and mob.fatigue <= fatigue_limit(horde, mob.id)
        and len(set(mob.downed) & set(range(formation.count))) == len(mob.downed)
        and all(horde.ground.holds(circle(place, 0)) for place in formation.places)
    )


HORDE = Ruleset("horde", Setup, Horde, ORDERS, begin, step, concede, vet)
