"""Why a model in Skirmish should deploy, move, strike or stay, with the odds that its preview shows."""

from game.ai.hints import Hint
from game.ai.motives import Motive, downing
from game.ai.postings import Part, posted
from game.ai.skirmish import duel_reasons
from game.ai.skirmish.card_reasons import using
from game.ai.skirmish.melee_reasons import blows, fate
from game.ai.skirmish.missions import frail
from game.ai.skirmish.motives import motives
from game.ai.skirmish.stakes import is_quarry
from game.engine.requests import Order
from game.rules.orders import UnitOrder
from game.rules.skirmish import assaults, forecast, movement, odds, orders, powers, shooting
from game.rules.skirmish.activation import Activation
from game.rules.skirmish.deployment import Deployment, members, scouting
from game.rules.skirmish.melee import Pursuit, pursuit_route
from game.rules.skirmish.movement import FreeWalk
from game.rules.skirmish.readiness import why_not
from game.rules.skirmish.state import Skirmish
from game.rules.words import listed, percent
from game.table.formations import Loose
from game.table.routes import Route

_WORTH_SAYING = 0.005


def _part(game: Skirmish, card: int) -> Part:
    id = members(game, card)[0]
    if scouting(game, card) or game.profile(id).giant:
        return "giant" if game.profile(id).giant else "scout"
    if is_quarry(game, id) or (frail(game, id) and not game.muster(id).bow):
        return "kept"
    return "bow" if game.muster(id).bow else "foot"


def deployment(decision: Deployment, order: orders.Deploy) -> Hint:
    game, card, group = decision.game, order.card, decision.group(order)
    places = (Loose.of([place], group.facing, group.radius) for place in group.places)
    sentence = posted(game.table, decision.side, game.setup.musters[card].name, group, _part(game, card))
    return Hint(order, sentence, ghosts=tuple(zip(members(game, card), places, strict=True)))


def _along(order: UnitOrder, sentence: str, targets: tuple[int, ...], route: Route) -> Hint:
    path = tuple(pose.point for pose in route.track)
    return Hint(order, sentence, (order.unit,), targets, path, ((order.unit, route.formation),))


def _assault(game: Skirmish, order: orders.Charge | orders.Engage) -> Hint:
    id, target, route = order.unit, order.target, assaults.assault_route(game, order)
    after, routs = forecast.after_assault(game, order, route.formation), forecast.routs(game, target, id)
    helping = "".join(f", to help {game.name(friend)}" for friend in game.foes(target)[:1])
    fear = f"{percent(routs)} that Fear routs it, " if routs >= _WORTH_SAYING else ""
    doing = f"{type(order).__name__} {game.name(target)} with {game.name(id)}{helping}"
    return _along(order, f"{doing}: {fear}{blows(after, id, target)}.", (target,), route)


def _shot(game: Skirmish, order: orders.Shoot) -> Hint:
    id, target = order.unit, order.target
    harm, *strays = forecast.shot(game, order)
    sentence = (
        f"{'Harass' if order.harassing else 'Shoot'} {game.name(target)} with {game.name(id)}"
        f"{', and then move' * order.harassing}: {percent(odds.passes(shooting.shot_trial(game, order)))} "
        f"to hit, {fate(harm)}"
    )
    risks = "".join(f", though the arrow may stray to {game.name(stray.unit)}" for stray in strays)
    return Hint(order, f"{sentence}{risks}.", (id,), (target,))


def _bowl(game: Skirmish, order: orders.Bowl) -> Hint:
    id, plan = order.unit, assaults.bowling(game, order)
    downed = [each for each, _ in plan.downed]
    enemies = tuple(each for each in downed if game.units[each].side != game.units[id].side)
    worst = max((forecast.dust(game, each) for each in enemies), key=lambda harm: harm.dies)
    toll = f"{downing(game.table, id, downed)}, and for {game.name(worst.unit)} that is {fate(worst)}"
    return _along(order, f"Bowl {game.name(id)} {toll}.", enemies, plan.route)


def _moving(game: Skirmish, order: orders.Walk | orders.Run | orders.Disengage) -> Hint:
    id, route, foes = order.unit, movement.walker(game, order.unit).walk(order.path), game.foes(order.unit)
    doing = f"{type(order).__name__} {game.name(id)}"
    if not isinstance(order, orders.Disengage):
        return motives(game, id).move(order, doing, route)
    chance = percent(odds.passes(movement.disengage_trial(game, id)))
    escape = Motive(f"break off from {listed(map(game.name, foes))} ({chance} to get away)", tuple(foes))
    return motives(game, id).move(order, doing, route, [escape])


def _staying(game: Skirmish, order: Order, id: int) -> Hint:
    name, foes = game.name(id), game.foes(id)
    if foes:
        sentence = f"Keep {name} in the fight with {game.name(foes[0])}: {blows(game, id, foes[0])}."
        return Hint(order, sentence, (id,), (foes[0],))
    if why_not(game, id, "walk"):
        return Hint(
            order,
            f"End the activation of {name}: it has no move left, and nothing worth doing from here.",
            (id,),
        )
    return motives(game, id).stay(order, f"Keep {name} where it is")


def activation(decision: Activation, order: UnitOrder) -> Hint:
    game, id, name = decision.game, order.unit, decision.game.name(order.unit)
    match order:
        case orders.Walk() | orders.Run() | orders.Disengage():
            return _moving(game, order)
        case orders.Charge() | orders.Engage():
            return _assault(game, order)
        case orders.Shoot():
            return _shot(game, order)
        case orders.Bowl():
            return _bowl(game, order)
        case orders.Challenge():
            return duel_reasons.challenge(game, order)
        case orders.Use():
            return using(game, order, powers.aim(game, order, game.power(order.power)))
        case orders.Throw(_, target):
            chance = percent(odds.passes(shooting.throw_trial(game, id)))
            sentence = f"Have {name} throw the body at {game.name(target)}: {chance} to hit and down it."
            return Hint(order, sentence, (id,), (target,))
        case orders.BreakThrough():
            why = f"that is {game.muster(id).cost} points towards the breakthrough"
            return Hint(order, f"Run {name} off the far edge: {why}.", (id,))
    return _staying(game, order, id)


def extra_move(decision: Pursuit | FreeWalk, order: Order) -> Hint:
    game, id, name = decision.game, decision.unit, decision.game.name(decision.unit)
    if isinstance(order, orders.Walk):
        return _moving(game, order)
    if not isinstance(order, orders.Pursue):
        return motives(game, id).stay(order, f"Keep {name} where it is")
    route = pursuit_route(game, order)
    for target in game.table.enemies_touching(game.piece(id), route.formation):
        after = forecast.after_assault(game, orders.Engage(id, target, order.path), route.formation)
        sentence = f"Pursue into {game.name(target)} with {name}: {blows(after, id, target)}."
        return _along(order, sentence, (target,), route)
    return motives(game, id).move(order, f"Move {name}", route)
