"""One sentence for each of Captain's orders in Battle, with the odds that its preview shows."""

from typing import Any

from game.ai.battle import duel_reasons
from game.ai.battle.magic import best_cast
from game.ai.battle.motives import charges, motives, shots
from game.ai.battle.outlook import Outlook, role_of
from game.ai.battle.spell_reasons import casting
from game.ai.hints import Hint
from game.ai.motives import downing, objective_at, objective_name
from game.ai.postings import Part, posted
from game.engine.requests import Decision, Order
from game.rules.battle import forecast, iaijutsu, movement, orders
from game.rules.battle.activation import Activation
from game.rules.battle.deployment import Deployment, placed
from game.rules.battle.forecast import Harm, MeleeForecast
from game.rules.battle.giants import bowling
from game.rules.battle.honour import ChooseFacing
from game.rules.battle.iaijutsu import AnswerChallenge, FocusOrStrike
from game.rules.battle.melee import ChooseTarget
from game.rules.battle.spell_effects import ForwardMove
from game.rules.battle.state import Battle
from game.rules.distributions import at_least, mean
from game.rules.orders import UnitOrder
from game.rules.words import percent
from game.table.formations import Pose, gap_between
from game.table.routes import Route

_WORTH_SAYING = 0.005
_TEMPTING = 0.3
"""A pass must answer for a charge that is likelier than this."""


def explain(decision: Decision[Any], order: Order) -> Hint:
    match decision:
        case Deployment():
            return _deploying(decision.battle, order)
        case AnswerChallenge():
            return duel_reasons.answer(decision, order)
        case FocusOrStrike():
            return duel_reasons.focus_or_strike(decision, order)
        case ChooseFacing():
            return _facing(decision.battle, decision.unit, order)
        case Activation() | ChooseTarget() | ForwardMove() if isinstance(order, UnitOrder):
            return _acting(decision.battle, order)
        case ForwardMove():
            name = decision.battle.name(decision.unit)
            return motives(decision.battle, decision.unit).stay(order, f"Keep {name} where it is")
    assert isinstance(decision, Activation)
    return _passing(decision, order)


def _part(battle: Battle, id: int) -> Part:
    profile = battle.profile(id)
    if profile.giant or profile.personality:
        return "giant" if profile.giant else "kept" if profile.shugenja else "foot"
    return "fast" if profile.mounted else "bow" if role_of(profile) == "archer" else "foot"


def _deploying(battle: Battle, order: Order) -> Hint:
    if isinstance(order, orders.Join):
        return _joining(battle, order)
    assert isinstance(order, orders.Deploy)
    id, place = (
        order.unit,
        placed(battle, order.unit, Pose.of(complex(*order.point), order.facing), order.files),
    )
    sentence = posted(battle.table, battle.units[id].side, battle.name(id), place, _part(battle, id))
    return Hint(order, sentence, ghosts=((id, place),))


def _joining(battle: Battle, order: orders.Join) -> Hint:
    id, host = order.unit, order.host
    track = movement.walker(battle, id).follow(order.path).track if order.path else ()
    sentence = (
        f"Have {battle.name(id)} lead {battle.name(host)}: "
        "the unit gains a hero's sword and Honour, and its ranks shield the hero."
    )
    return Hint(order, sentence, (id,), (host,), tuple(pose.point for pose in track))


def _facing(battle: Battle, id: int, order: Order) -> Hint:
    name, here = battle.name(id), battle.formation(id)
    enemies = [unit.id for unit in battle.fielded(1 - battle.units[id].side)]
    nearest = tuple(sorted(enemies, key=lambda enemy: gap_between(here, battle.formation(enemy)))[:1])
    if not (nearest and isinstance(order, orders.Reform)):
        return Hint(order, f"Leave {name} as it is: it has no room to turn on an enemy.", (id,))
    sentence = f"Turn {name} back towards {battle.name(nearest[0])}: that is the nearest enemy."
    return Hint(order, sentence, (id,), nearest, ghosts=((id, movement.regrouped(battle, order)),))


def _ends(harm: Harm, exact: bool = True) -> list[str]:
    breaks = [f"{'' if exact else 'at most '}{percent(harm.breaks)} they break"]
    wiped_out = [f"{percent(harm.destroyed)} they are wiped out"]
    return breaks * (harm.breaks >= _WORTH_SAYING) + wiped_out * (harm.destroyed >= _WORTH_SAYING)


def _fight(fight: MeleeForecast) -> str:
    losses = (
        f"they lose {mean(fight.enemy.casualties):.1f} on average to your {mean(fight.own.casualties):.1f}"
    )
    ends = _ends(fight.enemy, fight.exact)
    return ", ".join([*ends, f"and {losses}"]) if ends else losses


def _stake(battle: Battle, id: int, target: int) -> str:
    """What a charge is for, beyond its blows."""
    objectives = Outlook(battle, battle.units[id].side).objectives
    if (held := objective_at(objectives, battle.formation(target))) is not None:
        return f", to deny them {objective_name(battle.ground, held)}"
    return "".join(f", to help {battle.name(friend)}" for friend in battle.table.touching(target)[:1])


def _charge(battle: Battle, order: orders.Charge) -> Hint:
    id, target = order.unit, order.target
    run, _, _, reaches, fight = forecast.charge(battle, id, target)
    odds = _fight(fight) if fight else "as they are fleeing they would be cut down"
    odds = odds if fight and _ends(fight.enemy) else f"and {odds}"
    stake = _stake(battle, id, target) if fight else ""
    sentence = (
        f"Charge {battle.name(target)} with {battle.name(id)}{stake}: {percent(reaches)} to reach, {odds}."
    )
    return Hint(
        order, sentence, (id,), (target,), tuple(p.point for p in run.home.track), ((id, run.formation),)
    )


def _bowl(battle: Battle, order: orders.Bowl) -> Hint:
    id, plan = order.unit, bowling(battle, order)
    losses = forecast.dust_losses(battle, plan.downed)
    enemies = tuple(each for each in losses if battle.units[each].side != battle.units[id].side)
    sentence = (
        f"Bowl {battle.name(id)} {downing(battle.table, id, [each for each, _ in plan.downed])}, "
        f"and they lose {sum(mean(losses[each]) for each in enemies):.1f} on average."
    )
    return Hint(
        order,
        sentence,
        (id,),
        enemies,
        tuple(p.point for p in plan.route.track),
        ((id, plan.route.formation),),
    )


def _moving(battle: Battle, order: orders.March | orders.Walk | orders.Reform) -> Hint:
    id, name = order.unit, battle.name(order.unit)
    if isinstance(order, orders.Reform):
        return motives(battle, id).move(order, f"Reform {name}", Route(movement.reformed(battle, order), ()))
    if isinstance(order, orders.Walk):
        route, doing = movement.walker(battle, id).walk(order.path), f"Move {name}"
    else:
        route, advance = (
            movement.marcher(battle, id).march(order.legs),
            sum(leg.advance for leg in order.legs),
        )
        doing = f"March {name}" if advance > 0 else f"Pull {name} back" if advance else f"Wheel {name}"
    return motives(battle, id).move(order, doing, route)


def _acting(battle: Battle, order: UnitOrder) -> Hint:
    id, name = order.unit, battle.name(order.unit)
    match order:
        case orders.March() | orders.Walk() | orders.Reform():
            return _moving(battle, order)
        case orders.Charge():
            return _charge(battle, order)
        case orders.Bowl():
            return _bowl(battle, order)
        case orders.Join():
            return _joining(battle, order)
        case orders.Cast():
            return casting(battle, order)
        case orders.Challenge():
            return duel_reasons.challenge(battle, order)
        case orders.Shoot() | orders.Throw() | orders.Attack() | orders.TurnToFace():
            return _striking(battle, order)
        case orders.Rally():
            sentence = f"Rally {name}: {percent(forecast.rally(battle, id))} that it stops fleeing."
        case orders.BreakThrough():
            koku = sum(battle.muster(member).koku for member in battle.members(id))
            sentence = f"Take {name} off the far edge: that is {koku} koku towards the breakthrough."
        case _:
            sentence = (
                f"Clear the dust from {name}: it can take no order until the downed have rolled to get up."
            )
    return Hint(order, sentence, (id,))


def _striking(battle: Battle, order: orders.Shoot | orders.Throw | orders.Attack | orders.TurnToFace) -> Hint:
    id, target = order.unit, order.target
    name, enemy, hint = battle.name(id), battle.name(target), Hint(order, "", (id,), (target,))
    if isinstance(order, orders.TurnToFace):
        sentence = f"Turn {name} to face {enemy}: it is being struck in the flank or rear."
        return hint._replace(sentence=sentence, ghosts=((id, movement.turned_to_face(battle, order)),))
    if isinstance(order, orders.Attack):
        return hint._replace(
            sentence=f"Strike {enemy} with {name}: {_fight(forecast.melee(battle, id, target))}."
        )
    if isinstance(order, orders.Throw):
        chance, losses = forecast.throwing(battle, id, target)
        odds = f"{percent(chance)} to hit, and they lose {mean(losses):.1f} on average"
        return hint._replace(sentence=f"Have {name} throw the body at {enemy}: {odds}.")
    shot = forecast.volley(battle, id, target)
    assert shot
    odds = ", ".join((f"{percent(at_least(shot.harm.casualties, 1))} to cause a loss", *_ends(shot.harm)))
    return hint._replace(sentence=f"Shoot {enemy} with {name}: {odds}.")


def _passing(decision: Activation, order: Order) -> Hint:
    """It answers for the most tempting thing that is left undone."""
    battle, units = decision.battle, decision.units
    name, first = battle.name, units[0]
    if battle.phase == "void":
        for id in units:
            for rival in iaijutsu.opponents(battle, id):
                return duel_reasons.no_challenge(battle, order, id, rival)
        return Hint(
            order, f"Pass: no spell of {name(first)} would do any good from where it stands.", (first,)
        )
    if battle.phase == "air":
        for id, target, chance in sorted(shots(battle, units), key=lambda shot: -shot[2]):
            sentence = (
                f"Pass: the best shot, {name(id)} at {name(target)}, is {percent(chance)} to cause a loss, "
                "and is worth less than the action that it would give up by bowing."
            )
            return Hint(order, sentence, (id,), (target,))
        return Hint(order, f"Pass: {name(first)} has no target worth giving up its move for.", (first,))
    outlook = Outlook(battle, decision.side)
    for id in units if battle.phase == "water" else ():
        if (
            battle.muster(id).spells
            and (cast := best_cast(outlook, id))
            and isinstance(cast.order, orders.Cast)
        ):
            spell = battle.spell(cast.order.spell).name
            return Hint(
                order, f"Pass: {name(id)} does better to stay unbowed, and cast {spell} in Void.", (id,)
            )
    fighters = [id for id in units if id in outlook.forces and outlook.forces[id].role == "fighter"]
    pairs = [
        (id, e.id) for id in fighters for e in outlook.enemies if decision.allows(orders.Charge(id, e.id))
    ]
    for id, target, chance in sorted(charges(battle, pairs), key=lambda charge: -charge[2]):
        if chance > _TEMPTING and (fight := forecast.charge(battle, id, target).melee):
            sentence = (
                f"Pass: the likeliest charge, {name(id)} on {name(target)}, is not worth it at "
                f"{percent(chance)} to reach, and {mean(fight.own.casualties):.1f} lost on average to their "
                f"{mean(fight.enemy.casualties):.1f}."
            )
            return Hint(order, sentence, (id,), (target,))
    body = battle.body(first).id
    return motives(battle, body).stay(order, f"Pass, and leave {name(body)} where it is")
