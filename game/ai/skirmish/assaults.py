"""Charges, engagements, bowls and pursuits, priced by the melee that would follow."""

from collections.abc import Iterator
from contextlib import suppress

from game.ai.skirmish import powers, stakes
from game.ai.skirmish.aiming import Option
from game.ai.skirmish.outlook import Sketch
from game.ai.skirmish.prospects import Prospects
from game.engine.errors import Refusal
from game.rules.skirmish import assaults, forecast
from game.rules.skirmish.activation import Activation
from game.rules.skirmish.melee import Pursuit, pursuit_inches
from game.rules.skirmish.orders import Bowl, Charge
from game.rules.skirmish.readiness import why_not
from game.rules.victory import HOLDING_RANGE
from game.table.routes import ROAD_BONUS
from game.table.shapes import OVERLAP, unit, xy

PIN = 0.25
TARGETS = 6
ROUTES = 3
_ASIDE = 0.0, 1.0, -1.0


def _helpers(prospects: Prospects, target: Sketch) -> float:
    """What those of each side who can still join in would change, this round or at the start of the next."""
    outlook, own = prospects.outlook, prospects.own
    if target.foes:
        return 0.0
    alone, value = outlook.fight(target.id, [own.id]), 0.0
    spot = target.spot + unit(own.spot - target.spot) * (own.radius + target.radius)
    friends = [e for e in prospects.friends if not e.foes and e.gap_to(target) < 2 * e.walk - 0.5]
    if friend := min((e for e in friends if e.ready), key=target.gap_to, default=None):
        value += outlook.weights.help * max(0.0, outlook.fight(target.id, [own.id, friend.id]) - alone)
    free = (e for e in outlook.enemies if not (e.foes or e.model.routed or e.id == target.id))
    enemies = sorted(
        (e for e in free if own.gap_to(e, spot) < 2 * e.walk), key=lambda e: (not e.ready, -e.price)
    )
    if enemies:
        beset = min(0.0, outlook.fight(own.id, [target.id, *(e.id for e in enemies[:2])]) - alone)
        coming = sum(1 if e.ready else 0.4 * bool(prospects.stakes.rounds_left) for e in enemies)
        value += outlook.weights.beset * beset * coming / (coming + 0.5 + len(friends))
    return value


def pinning(prospects: Prospects, target: Sketch) -> float:
    """What it is worth that an enemy cannot get at our quarry, make for the far edge or hold an objective."""
    outlook, stakes, value = prospects.outlook, prospects.stakes, 0.0
    if set(target.foes) - {prospects.own.id}:
        return 0.0
    for ward in prospects.friends:
        if ward.id in stakes.quarries and target.gap_to(ward) <= 2 * target.walk + ward.walk:
            value += PIN * (0.1 * ward.price - min(0.0, outlook.fight(ward.id, [target.id])))
    if any(abs(target.spot - at) - target.radius < HOLDING_RANGE for at in stakes.objectives):
        value += 0.6 * stakes.objective
    if stakes.to_get_through(target.model.side):
        value += PIN * prospects.game.muster(target.id).cost
    return value


def striking(prospects: Prospects, target: Sketch, charging: bool) -> float:
    outlook, game, own = prospects.outlook, prospects.game, prospects.own
    set_off, halted = powers.upon_a_charge(outlook, own.id, target.id) if charging else (0.0, False)
    charging &= not halted
    value = outlook.joining(own.id, target.id, charging)
    if cows := forecast.routs(game, target.id, own.id):
        routed = outlook.joining(own.id, target.id, charging, cowed=target.id)
        value += cows * (routed - value + stakes.ROUT * game.muster(target.id).cost)
    beside = target.spot + unit(own.spot - target.spot) * (own.radius + target.radius)
    ahead = prospects.ahead(beside, (target.id,), value)
    later = min(outlook.weights.later_rounds * value, max(0.0, target.price - value) / 2)
    value += later * bool(prospects.stakes.rounds_left)
    value += (
        set_off
        + ahead
        + _helpers(prospects, target)
        + outlook.weights.zeal * prospects.cost * prospects.stakes.hurry
    )
    if charging and game.profile(own.id).giant and not game.profile(target.id).giant:
        trampled = outlook.downed([target.id])
        value += trampled * (1 - min(1.0, max(0.0, value) / target.price))
    if prospects.mission.kind in ("run", "hold"):
        value += prospects.progress(target.spot) - 2 * prospects.pull * own.walk
    else:
        value -= outlook.weights.kept_back * prospects.cost * prospects.frail
    value += pinning(prospects, target) - (
        outlook.weights.duel_forgone * prospects.rival[0] if prospects.rival else 0
    )
    quails = forecast.routs(game, own.id, target.id)
    return (
        value + quails * (prospects.progress(own.spot) - stakes.ROUT * prospects.cost - value)
        if quails
        else value
    )


def _in_reach(prospects: Prospects, inches: float) -> list[Sketch]:
    own = prospects.own
    seen = [e for e in prospects.outlook.nearest(own, 99) if not e.model.hidden and own.gap_to(e) <= inches]
    return sorted(seen, key=lambda enemy: enemy.id not in prospects.stakes.quarries)[:TARGETS]


def charges(prospects: Prospects, activation: Activation) -> Iterator[Option]:
    """Routes are sought only for the most promising."""
    game, own = prospects.game, prospects.own
    if why_not(game, own.id, "engage") or (prospects.mission.kind == "run" and prospects.frail):
        return
    paved = game.ground.paved((own.spot, own.spot + 0.01))
    targets = _in_reach(prospects, 2 * own.walk * (ROAD_BONUS if paved else 1))
    hopes = sorted(((striking(prospects, each, True), each) for each in targets), key=lambda hope: -hope[0])
    planner, best = prospects.planner(2), prospects.at(own.spot)
    for hope, target in hopes[: ROUTES + 1]:
        if hope > best and (order := activation.assault(planner, target.id)):
            value = hope if isinstance(order, Charge) else striking(prospects, target, False)
            best = max(best, value)
            yield Option(value, order)


def bowls(prospects: Prospects) -> Iterator[Option]:
    game, own, outlook = prospects.game, prospects.own, prospects.outlook
    if not game.profile(own.id).giant or why_not(game, own.id, "engage"):
        return
    for enemy in _in_reach(prospects, 2 * own.walk)[:ROUTES]:
        for aside in _ASIDE:
            way = unit(enemy.spot + unit(enemy.spot - own.spot) * 1j * aside - own.spot)
            with suppress(Refusal):
                plan = assaults.bowling(
                    game, order := Bowl(own.id, xy(own.spot + way * (2 * own.walk - OVERLAP)))
                )
                end, value = plan.route.formation, outlook.downed([id for id, _ in plan.downed])
                held = game.table.enemies_touching(game.piece(own.id), end)
                if value > 0 and held:
                    yield Option(value + striking(prospects, outlook.all[held[0]], False), order)
                elif value > 0:
                    there = prospects.at(end.anchor) + prospects.ahead(end.anchor)
                    yield Option(value + there - prospects.progress(end.anchor), order)


def pursuits(prospects: Prospects, decision: Pursuit) -> Iterator[Option]:
    """An enemy who has had its fight is only pinned until the next round."""
    for target in _in_reach(prospects, pursuit_inches(prospects.game, decision.unit) * ROAD_BONUS):
        if order := decision.onto(target.id):
            weight = 0.5 * bool(prospects.stakes.rounds_left) if target.model.now.fought else 1.5
            yield Option(weight * striking(prospects, target, False), order)
