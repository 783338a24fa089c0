"""The strikes open to one mob, each checked and priced."""

from collections.abc import Iterator

from game.ai.horde import fighting, worth
from game.ai.horde.lanes import round_the_side
from game.ai.horde.outlook import Option, Sketch
from game.ai.horde.prospects import Prospects
from game.rules.distributions import certain
from game.rules.horde import forecast, proposals
from game.rules.horde.activation import Activation
from game.rules.horde.orders import Attack, BreakThrough, Cast, Rest, Shoot, Throw
from game.rules.horde.profiles import STICK
from game.rules.horde.state import Horde
from game.table.formations import gap_to_point

FEEBLE = 0.003
"""A first blow that is worth less than this share of the mob is not worth seeking a way for."""
ENGAGEMENTS = 3
"""The most targets that are tried for one mob."""
FORECASTS = {Shoot: forecast.volley, Cast: forecast.casting, Throw: forecast.throwing}


def standing(prospects: Prospects) -> Iterator[Option]:
    """An attack on each enemy in contact, or else a rest."""
    mob = prospects.mob
    for foe in mob.foes:
        yield fighting.striking(prospects, Attack(mob.id, foe), prospects.outlook.horde, foe)
    if not mob.foes:
        rested = mob._replace(fighter=mob.fighter.tired(-min(1, mob.fighter.fatigue)))
        yield Option(prospects.at(rested), Rest(mob.id), rested)


def exhaustion(prospects: Prospects, after: Horde) -> float:
    """The cost of the models that a mob has lost for want of room for a fatigue marker."""
    mob = prospects.mob
    return mob.fighter.cost(certain(prospects.outlook.horde.strength(mob.id)[0] - after.strength(mob.id)[0]))


def engagements(prospects: Prospects) -> Iterator[Option]:
    outlook, mob = prospects.outlook, prospects.mob
    horde = outlook.horde
    if mob.foes:
        return
    hopes = []
    for enemy in prospects.enemies:
        if mob.gap_to(enemy) <= mob.reach + 2 * STICK and _dares(prospects, enemy):
            gap = gap_to_point(horde.formation(enemy.id), mob.leader)
            gain = worth.blow(mob.fighter, enemy.fighter, bool(enemy.foes)).gain + prospects.dislodging(enemy)
            may_force = gain > mob.fighter.marker or (mob.profile.giant and mob.may_force)
            if gain > FEEBLE * mob.fighter.worth() and gap <= mob.reach + STICK * may_force:
                hope = (
                    outlook.onset(mob, enemy, prospects.screens)
                    + gain
                    - (gap > mob.reach) * mob.fighter.marker
                )
                hopes.append((hope, enemy, may_force))
    hopes.sort(key=lambda hope: -hope[0])
    approaches = proposals.Approaches(horde, mob.id)
    for _, enemy, may_force in hopes[:ENGAGEMENTS]:
        found = approaches.to(enemy.id, may_force)
        if mob.profile.giant and not found:
            found = round_the_side(approaches, enemy.id, may_force)
        if found:
            order, route = found
            after = forecast.after_move(horde, order, route.formation)
            if after.present(mob.id):
                trampled = [
                    (id, place)
                    for id in outlook.mobs
                    for place in after.units[id].downed[len(horde.units[id].downed) :]
                ]
                value = fighting.skittled(prospects, trampled, but=enemy.id) - exhaustion(prospects, after)
                yield fighting.striking(prospects, order, after, enemy.id).plus(value)


def _dares(prospects: Prospects, enemy: Sketch) -> bool:
    """Archers and casters keep out of a melee that they would lose, unless the game hangs on it."""
    mob, stakes = prospects.mob, prospects.stakes
    if not (mob.range and stakes.rounds_left) or stakes.quarries & {enemy.id, *enemy.foes}:
        return True
    return worth.outlasts(mob.fighter, enemy.fighter, 1 + stakes.rounds_left)


def shots(prospects: Prospects, activation: Activation) -> Iterator[Option]:
    """Arrows, spells and thrown bodies."""
    outlook, mob = prospects.outlook, prospects.mob
    able = {Shoot: mob.profile.shoot, Cast: mob.profile.cast, Throw: mob.carrying}
    if not any(able.values()):
        return
    staying = fighting.embroiled(prospects, mob) if mob.foes else prospects.at(mob)
    targets = [enemy for enemy in prospects.enemies if mob.may_shoot_at(enemy)]
    for kind in (kind for kind, can in able.items() if can):
        for enemy in targets:
            if activation.allows(order := kind(mob.id, enemy.id)):
                harm = FORECASTS[kind](outlook.horde, mob.id, enemy.id)
                value = fighting.hurt(outlook, harm) + fighting.toppling(outlook, outlook.horde, harm)
                shaken = 1 - harm.losses[0] if enemy.marked and kind is not Shoot else harm.finished
                yield Option(staying + value + shaken * prospects.dislodging(enemy), order, mob, (harm,))


def breakthroughs(prospects: Prospects, activation: Activation) -> Iterator[Option]:
    stakes, mob = prospects.stakes, prospects.mob
    if prospects.mission.kind == "run":
        needed = stakes.to_get_through(stakes.side)
        koku = stakes.horde.muster(mob.id).koku
        hardy = mob.may_force or mob.fighter.worth(1) > 0
        for order in (BreakThrough(mob.id, forced) for forced in (False, True)[: 1 + hardy]):
            if activation.allows(order):
                yield Option(stakes.armies[stakes.side] * min(1.0, koku / needed) + koku, order, mob)
                return
