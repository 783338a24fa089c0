"""One sentence for each of Captain's orders in Horde, with the odds that its preview shows."""

from typing import Any

from game.ai.hints import Hint
from game.ai.horde.motives import motives
from game.ai.motives import Motive, downing
from game.ai.postings import Part, posted
from game.engine.requests import Decision, Order
from game.rules.distributions import mean
from game.rules.goals import Slay
from game.rules.horde import forecast, movement, orders
from game.rules.horde.activation import Activation
from game.rules.horde.deployment import Deployment
from game.rules.horde.forecast import Fight, Harm
from game.rules.horde.pools import margin, throw_pool
from game.rules.horde.state import Horde
from game.rules.orders import UnitOrder
from game.rules.words import listed, percent

_WORTH_SAYING = 0.005


def explain(decision: Decision[Any], order: Order) -> Hint:
    if isinstance(decision, Deployment) and isinstance(order, orders.Deploy):
        horde, id, place = decision.horde, order.unit, decision.formation(order)
        sentence = posted(horde.table, decision.side, horde.name(id), place, _part(horde, id))
        return Hint(order, sentence, ghosts=((id, place),))
    assert isinstance(decision, Activation) and isinstance(order, UnitOrder)
    return _acting(decision.horde, order)


def _part(horde: Horde, id: int) -> Part:
    profile, side = horde.profile(id), horde.units[id].side
    hunted = any(
        isinstance(g, Slay) and g.side != side and g.piece == horde.name(id) for g in horde.setup.goals
    )
    if profile.giant or profile.morale or hunted:
        return "giant" if profile.giant else "kept"
    return "bow" if profile.range else "fast" if profile.speed == "fast" else "foot"


def _fate(horde: Horde, harm: Harm, against: str = "") -> str:
    giant = horde.profile(harm.unit).giant
    toll = f"it takes {mean(harm.losses):.1f} wounds" if giant else f"they lose {mean(harm.losses):.1f}"
    losses = f"{toll} on average{against}"
    end = "it is slain" if giant else "they scatter" if horde.rules.mobs_break else "they are wiped out"
    return f"{percent(harm.finished)} {end}, and {losses}" if harm.finished >= _WORTH_SAYING else losses


def _fight(horde: Horde, fight: Fight) -> str:
    dice = margin(horde, fight.own.unit, fight.enemy.unit)
    numbers = f", with {dice} more {'die' if dice == 1 else 'dice'} for numbers" if dice else ""
    return _fate(horde, fight.enemy, f" to your {mean(fight.own.losses):.1f}") + numbers


def _engaging(horde: Horde, order: orders.Engage) -> Hint:
    id, target, route = order.unit, order.target, movement.engagement(horde, order)
    after = forecast.after_move(horde, order, route.formation)
    helping = "".join(f", to help {horde.name(friend)}" for friend in horde.foes(target)[:1])
    doing = "Force march to engage" if order.forced else "Engage"
    odds = _fight(after, forecast.fight(after, id, target))
    sentence = f"{doing} {horde.name(target)} with {horde.name(id)}{helping}: {odds}."
    return Hint(
        order, sentence, (id,), (target,), tuple(p.point for p in route.track), ((id, route.formation),)
    )


def _moving(horde: Horde, order: orders.Move | orders.Withdraw) -> Hint:
    id, route, foes = order.unit, movement.walker(horde, order.unit).walk(order.path), horde.foes(order.unit)
    verb = "Withdraw" if foes else "Force march" if order.forced else "Move"
    first = [Motive(f"break off from {listed(map(horde.name, foes))}", tuple(foes))] if foes else []
    return motives(horde, id).move(order, f"{verb} {horde.name(id)}", route, first)


def _bowling(horde: Horde, order: orders.Bowl) -> Hint:
    id, plan = order.unit, movement.bowling(horde, order)
    harms = [
        h
        for h in forecast.dust_losses(horde, plan.downed)
        if horde.units[h.unit].side != horde.units[id].side
    ]
    sentence = (
        f"Bowl {horde.name(id)}{', at a forced march,' * order.forced} "
        f"{downing(horde.table, id, [each for each, _ in plan.downed])}, "
        f"and they lose {sum(mean(harm.losses) for harm in harms):.1f} on average"
        f"{', before it stops among them to fight' * plan.held}."
    )
    path = tuple(pose.point for pose in plan.route.track)
    return Hint(order, sentence, (id,), tuple(h.unit for h in harms), path, ((id, plan.route.formation),))


def _striking(horde: Horde, order: orders.Attack | orders.Shoot | orders.Cast | orders.Throw) -> str:
    id, target = order.unit, order.target
    name, enemy = horde.name(id), horde.name(target)
    match order:
        case orders.Attack():
            return f"Attack {enemy} with {name}: {_fight(horde, forecast.attack(horde, id, target))}."
        case orders.Shoot():
            return f"Shoot {enemy} with {name}: {_fate(horde, forecast.volley(horde, id, target))}."
        case orders.Cast():
            return f"Have {name} cast at {enemy}: {_fate(horde, forecast.casting(horde, id, target))}."
    chance, harm = percent(throw_pool(horde, id).chance), forecast.throwing(horde, id, target)
    return f"Have {name} throw the body at {enemy}: {chance} to hit; in all, {_fate(horde, harm)}."


def _acting(horde: Horde, order: UnitOrder) -> Hint:
    id, name = order.unit, horde.name(order.unit)
    match order:
        case orders.Move() | orders.Withdraw():
            return _moving(horde, order)
        case orders.Engage():
            return _engaging(horde, order)
        case orders.Bowl():
            return _bowling(horde, order)
        case orders.Attack() | orders.Shoot() | orders.Cast() | orders.Throw():
            return Hint(order, _striking(horde, order), (id,), (order.target,))
        case orders.Rest():
            shedding = ", and shed a fatigue marker" * bool(horde.units[id].fatigue)
            return motives(horde, id).stay(order, f"Rest {name}{shedding}")
        case orders.BreakThrough():
            why = f"that is {horde.muster(id).koku} koku towards the breakthrough"
            return Hint(order, f"Take {name} off the far edge: {why}.", (id,))
    why = "it can take no order until the downed have rolled to get up"
    return Hint(order, f"Clear the dust from {name}: {why}.", (id,))
