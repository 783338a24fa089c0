"""Battle as the engine sees it."""

from game.engine.errors import Refusal
from game.engine.ruleset import Outcome, Ruleset
from game.rules import giants
from game.rules.battle.deployment import placed
from game.rules.battle.orders import ORDERS
from game.rules.battle.rounds import step
from game.rules.battle.setup import Setup
from game.rules.battle.state import ATTACKER, DEFENDER, Battle, Unit
from game.rules.limits import vet_table
from game.table.formations import Block
from game.table.shapes import circle


def begin(setup: Setup) -> Battle:
    """Raises ValueError if a unit cannot stand at its fixed place."""
    attackers = len(setup.armies[0].units)
    units = [
        Unit(id, ATTACKER if id < attackers else DEFENDER, muster.models, muster.profile.honour)
        for id, muster in enumerate(setup.musters)
    ]
    battle = Battle(setup, units)
    for id, muster in enumerate(setup.musters):
        if muster.profile.personality and muster.models != 1:
            raise ValueError(f"{muster.name} is a personality, and must be one model.")
        if muster.profile.giant and not muster.profile.personality:
            raise ValueError(f"{muster.name} is a giant, and must be a personality.")
        if muster.place:
            try:
                formation = placed(battle, id, muster.place, muster.files, in_zone=False)
            except Refusal as refusal:
                raise ValueError(f"{muster.name} cannot stand at its place. {refusal}") from None
            battle.change(id, status="fielded", formation=formation)
    return battle


def concede(battle: Battle, side: int) -> None:
    battle.outcome = Outcome(1 - side, "accepted the enemy's surrender")


def vet(battle: Battle) -> None:
    vet_table(battle)
    fresh = begin(battle.setup).units
    if [(unit.id, unit.side) for unit in battle.units] != [(unit.id, unit.side) for unit in fresh]:
        raise ValueError("its units are not those of its armies")
    if not (
        0 <= battle.round <= battle.setup.rounds and (battle.round == 0) == (battle.phase == "deployment")
    ):
        raise ValueError("its round is not one of its scenario's")
    for unit in battle.units:
        if not _sound(battle, unit):
            raise ValueError(f"the record of {battle.name(unit.id)} contradicts itself")
    giants.vet(battle, [muster.profile.giant for muster in battle.setup.musters])
    known = {spell.id for muster in battle.setup.musters for spell in muster.spells}
    for enchantment in battle.enchantments:
        target = enchantment.target
        placed_well = enchantment.point if target is None else target < len(fresh) and battle.present(target)
        if enchantment.spell not in known or not placed_well:
            raise ValueError(f"the spell '{enchantment.spell}' has no caster or no target")
    for unit in battle.fielded():
        if not all(battle.ground.holds(circle(place, 0)) for place in battle.formation(unit.id).places):
            raise ValueError(f"{battle.name(unit.id)} is off the table")
    if battle.outcome and battle.outcome.winner not in (None, ATTACKER, DEFENDER):
        raise ValueError("its winner is not one of its sides")


def _sound(battle: Battle, unit: Unit) -> bool:
    ids, formation = range(len(battle.units)), unit.formation
    if unit.leader is not None and not (unit.leader in ids and battle.units[unit.leader].host == unit.id):
        return False
    if unit.host is not None and not (unit.host in ids and battle.units[unit.host].leader == unit.id):
        return False
    if unit.host is not None and not _may_lead(battle, unit, battle.units[unit.host]):
        return False
    if (unit.status == "fielded", unit.status == "leading") != (formation is not None, unit.host is not None):
        return False
    if battle.present(unit.id) and not 0 < battle.strength(unit.id)[0] <= battle.strength(unit.id)[1]:
        return False
    if formation is None:
        return unit.leader is None and not unit.downed and (unit.status != "waiting" or battle.round == 0)
    return (
        formation.count == unit.models + (unit.leader is not None)
        and isinstance(formation, Block) == battle.profile(unit.id).ranked
        and not (isinstance(formation, Block) and formation.files > formation.count)
        and len(set(unit.downed) & set(range(formation.count))) == len(unit.downed)
    )


def _may_lead(battle: Battle, leader: Unit, host: Unit) -> bool:
    hero, followers = battle.profile(leader.id).personality, not battle.profile(host.id).personality
    return hero and followers and not battle.profile(leader.id).giant and leader.side == host.side


BATTLE = Ruleset("battle", Setup, Battle, ORDERS, begin, step, concede, vet)
