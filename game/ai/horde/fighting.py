"""The price of a strike that can be made now, from the exact odds and the place where it leaves the mob."""

from collections import Counter
from collections.abc import Iterable

from game.ai.horde import worth
from game.ai.horde.outlook import Option, Outlook, Sketch
from game.ai.horde.prospects import Prospects, holds
from game.engine.requests import Order
from game.rules import giants
from game.rules.distributions import mean
from game.rules.horde import forecast
from game.rules.horde.forecast import Harm
from game.rules.horde.state import Horde
from game.table.bowling import Model

SHARED_REPLY = 0.12
BODY = 0.03
"""A body to throw, as a share of the giant's koku."""
SILENCED = 1.0
"""The later shots that a melee costs archers or casters."""
DELAY = 2
"""The rounds that a fight costs a mob that is running for the edge."""


def hurt(outlook: Outlook, harm: Harm) -> float:
    """What it costs the mob. Dust that already lay on it would have taken its toll anyway."""
    horde, id = outlook.horde, harm.unit
    whole = outlook.mobs[id].fighter._replace(left=horde.strength(id)[0])
    return whole.cost(harm.losses) - worth.downing(whole, len(horde.units[id].downed))


def skittled(prospects: Prospects, downed: Iterable[Model], but: int | None = None) -> float:
    """Enemies downed, less friends. A mob with a gem stays shattered, and holds nothing this round."""
    outlook, value = prospects.outlook, 0.0
    for id, count in Counter(id for id, _ in downed if id != but).items():
        mob = outlook.mobs[id]
        cost = worth.downing(mob.fighter, count)
        if outlook.horde.units[id].side == outlook.side:
            value -= cost + mob.marked * prospects.stakes.objective * sum(
                holds(mob, at) for at in prospects.stakes.objectives
            )
        else:
            value += cost + mob.marked * prospects.dislodging(mob)
    return value


def toppling(outlook: Outlook, after: Horde, harm: Harm) -> float:
    """What a giant's fall may do to those round it."""
    if harm.finished < 0.05 or not after.profile(harm.unit).giant:
        return 0.0
    shadow, value = giants.shadow(after, harm.unit), 0.0
    for id, chance in shadow.units.items():
        models = sum(each for (unit, _), each in shadow.models.items() if unit == id) / chance
        cost = chance * worth.downing(outlook.mobs[id].fighter, round(models))
        value += -cost if after.units[id].side == outlook.side else cost
    return harm.finished * value


def striking(prospects: Prospects, order: Order, after: Horde, target: int) -> Option:
    """An attack by the mob as it stands in `after`, with the melee that follows."""
    outlook, mob = prospects.outlook, prospects.mob
    fight, enemy = forecast.fight(after, mob.id, target), outlook.mobs[target]
    dealt, there = hurt(outlook, fight.enemy), placed(prospects, after)
    value = outlook.weights.first_blow * (dealt - hurt(outlook, fight.own)) + toppling(
        outlook, after, fight.enemy
    )
    left = enemy.fighter._replace(left=after.strength(target)[0]).less(mean(fight.enemy.losses))
    mauled = enemy._replace(fighter=left)
    value += (1 - fight.enemy.finished) * _melee_to_come(prospects, there, mauled)
    value += fight.enemy.finished * prospects.holding(there._replace(foes=()))
    if mob.profile.giant and not (mob.carrying or enemy.profile.giant):
        value += BODY * after.muster(mob.id).koku
    for foe in (outlook.mobs[id] for id in there.foes):
        if not foe.foes:
            value += prospects.dislodging(foe) + outlook.weights.pinning * outlook.elsewhere(foe, mob.id)
    value += embroiled(prospects, there, but=target, stuck=1 - fight.enemy.finished)
    return Option(value, order, there, (fight.enemy, fight.own))


def releasing(prospects: Prospects) -> float:
    """What the enemies that a mob alone is holding could do once it withdrew."""
    outlook, mob, cost = prospects.outlook, prospects.mob, 0.0
    for foe in (outlook.mobs[id] for id in mob.foes):
        if foe.foes == (mob.id,):
            free = foe._replace(foes=())
            worst = max((outlook.menace(free, friend) for friend in prospects.friends), default=0.0)
            cost += outlook.weights.pinning * worst + prospects.dislodging(free)
    return cost


def placed(prospects: Prospects, after: Horde) -> Sketch:
    mob, id = prospects.mob, prospects.mob.id
    formation = after.formation(id)
    there = prospects.outlook.moved(mob, formation.anchor, after.units[id].fatigue - mob.fighter.fatigue)
    lost = prospects.outlook.horde.strength(id)[0] - after.strength(id)[0]
    return there._replace(
        fighter=there.fighter.less(lost), centre=formation.bounds.centre, foes=tuple(after.foes(id))
    )


def embroiled(prospects: Prospects, there: Sketch, but: int | None = None, stuck: float = 1) -> float:
    """What a place in a melee is worth."""
    mob, kind = prospects.mob, prospects.mission.kind
    value = sum(
        _melee_to_come(prospects, there, prospects.outlook.mobs[id]) for id in there.foes if id != but
    )
    if prospects.stakes.rounds_left:
        march = prospects.pull * mob.move
        if mob.range:
            value -= stuck * _silenced(prospects)
        elif kind == "hunt":
            value += march
        else:
            value += prospects.progress(there.leader)
        value -= DELAY * march * stuck * (kind == "run")
    return value - prospects.danger(there) - prospects.weariness(there) - prospects.obstruction(there)


def _silenced(prospects: Prospects) -> float:
    """The shots that archers or casters forgo after the next, which `Prospects.at` counts."""
    shots = [prospects.outlook.shot(prospects.mob, enemy) for enemy in prospects.enemies]
    return SILENCED * min(1.0, (prospects.stakes.rounds_left - 1) / 2) * sum(shots) / len(shots)


def _melee_to_come(prospects: Prospects, there: Sketch, enemy: Sketch) -> float:
    outlook, own = prospects.outlook, there.fighter
    reply = worth.blow(enemy.fighter, own)
    blows = min(worth.BLOWS - 1, 2 * prospects.stakes.rounds_left + (not enemy.marked))
    if not blows:
        return 0.0
    whole = -worth.melee(enemy.fighter, own, blows)
    if there.id in prospects.stakes.quarries:
        borne = reply.gain
    elif any(id != there.id for id in enemy.foes):
        borne = max(SHARED_REPLY * reply.gain, reply.gain - outlook.elsewhere(enemy, there.id))
    else:
        ready = (f for f in prospects.friends if not (f.marked or f.foes) and f.gap_to(enemy) <= f.reach)
        borne = reply.gain / (1 + outlook.weights.help * sum(friend.fighter.melee >= 0.5 for friend in ready))
    return outlook.weights.fights_on * (whole + reply.gain - borne)
