"""Orders to one model: all that it might do is priced, and the best is taken."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from game.ai.skirmish import aiming, assaults
from game.ai.skirmish.aiming import Option
from game.ai.skirmish.manoeuvres import moves
from game.ai.skirmish.outlook import Outlook
from game.ai.skirmish.prospects import Prospects
from game.ai.skirmish.weights import Weights
from game.engine.requests import Decision, Order, Pass
from game.rules.skirmish import movement, odds, traits
from game.rules.skirmish.activation import Activation
from game.rules.skirmish.melee import Pursuit
from game.rules.skirmish.movement import FreeWalk
from game.rules.skirmish.orders import BreakThrough, Charge, Disengage, Pursue, Run, Shoot, Stay, Use, Walk
from game.rules.skirmish.readiness import deed_of, why_not

WITHOUT_THE_CHARGE = 0.1
"""The least that a charge loses by becoming an engagement, as a share of the model's cost."""


def _best(decision: Decision[Any], options: Iterable[Option], otherwise: Order) -> Order:
    ranked = (option.order for option in sorted(options, key=lambda option: -option.value))
    return next(filter(decision.allows, ranked), otherwise)


def _next(outlook: Outlook, ids: list[int]) -> int:
    """One that has begun must finish. Then bows, before a melee spoils their aim, and then the foremost."""

    def turn(id: int) -> tuple[bool, bool, float, float]:
        own = outlook.all[id]
        gap = min(map(own.gap_to, outlook.enemies), default=0.0)
        return (
            not own.model.now.did,
            outlook.game.muster(id).bow is None,
            own.price * outlook.weights.last_word,
            gap,
        )

    return min(ids, key=turn)


def activate(decision: Activation, weights: Weights) -> Order:
    outlook = Outlook(decision.game, decision.side, weights)
    id = _next(outlook, decision.units)
    aimed = aiming.from_here(outlook, decision, id)
    if why_not(decision.game, id, "walk") and why_not(decision.game, id, "disengage"):
        return _best(decision, aimed, Stay(id))
    prospects = Prospects(outlook, id)
    if prospects.own.foes:
        return _best(decision, aimed or _disengaging(prospects), Stay(id))
    if prospects.mission.kind == "run" and decision.allows(BreakThrough(id)):
        return BreakThrough(id)
    return _best(decision, _when_free(prospects, decision, aimed), Stay(id))


def _when_free(prospects: Prospects, decision: Activation, aimed: list[Option]) -> list[Option]:
    game, id, here = prospects.game, prospects.own.id, prospects.at(prospects.own.spot)
    plain = [Option(here, Stay(id)), *assaults.charges(prospects, decision), *assaults.bowls(prospects)]
    found = [Option(here + value, order) for value, order in aimed]
    floor = max(option.value for option in (*plain, *found))
    mobile = traits.has(game, id, "harassment") or any(isinstance(option.order, Use) for option in aimed)
    for move in moves(
        prospects, 1, here if mobile else floor, aiming.openings(prospects.outlook, prospects.own)
    ):
        plain.append(Option(move.value, Walk(id, move.path)))
        found.append(Option(move.value + 0.95 * move.opens, Walk(id, move.path)))
    if not why_not(game, id, "run"):
        floor = max(option.value for option in (plain if mobile else (*plain, *found)))
        plain += [Option(move.value, Run(id, move.path)) for move in moves(prospects, 2, floor)]
    best = max((*plain, *found), key=lambda option: option.value)
    return [*plain, *found, *_before_moving(prospects, aimed, plain, best)]


def _before_moving(
    prospects: Prospects, aimed: list[Option], plain: list[Option], best: Option
) -> Iterator[Option]:
    """Kiho, feats, action cards, spells and harassing shots: each leaves the model something more to do."""
    game, id = prospects.game, prospects.own.id
    for value, order in aimed:
        if isinstance(order, Shoot) and traits.has(game, id, "harassment"):
            after = max(option.value for option in plain if isinstance(option.order, Stay | Walk | Run))
            harassing = aiming.priced(prospects.outlook, replace(order, harassing=True))
            yield Option(harassing.value + after - 0.01, harassing.order)
        elif isinstance(order, Use) and (deed := deed_of(game.power(order.power))) == "cast":
            mage = traits.has(game, id, "warrior_mage")
            yield Option(
                value + max(o.value for o in plain if mage or isinstance(o.order, Stay | Walk)), order
            )
        elif isinstance(order, Use) and deed != "shoot":
            forgone = _charge_forgone(prospects, best) if deed == "tactic" else 0.0
            yield Option(value + best.value - forgone, order)


def _charge_forgone(prospects: Prospects, best: Option) -> float:
    """A leader that plays an action card can only engage, and so loses its shock and its charging feats."""
    if not isinstance(best.order, Charge):
        return 0.0
    engaging = assaults.striking(prospects, prospects.outlook.all[best.order.target], charging=False)
    return max(WITHOUT_THE_CHARGE * prospects.cost, best.value - engaging)


def _disengaging(prospects: Prospects) -> Iterator[Option]:
    outlook, own = prospects.outlook, prospects.own
    fighting, running = outlook.in_melee(own.id), prospects.mission.kind == "run"
    fighting += sum(assaults.pinning(prospects, outlook.all[foe]) for foe in own.foes)
    if fighting > -outlook.weights.steadfast * prospects.cost and not running:
        return
    chance = odds.passes(movement.disengage_trial(prospects.game, own.id))
    caught, here = outlook.in_melee(own.id, cowed=own.id), prospects.progress(own.spot)
    for move in moves(prospects, 1, -math.inf):
        # Its enemies are set free as well, and will make something of that.
        away = move.value - here + (prospects.pull * own.walk if running else 0.35 * fighting)
        value = chance * away + (1 - chance) * caught
        if value > fighting + outlook.weights.steadfast * prospects.cost:
            yield Option(value, Disengage(own.id, move.path))


def pursue(decision: Pursuit, weights: Weights) -> Order:
    prospects = Prospects(Outlook(decision.game, decision.side, weights), decision.unit)
    here = prospects.at(prospects.own.spot)
    found = [Option(here, Pass()), *assaults.pursuits(prospects, decision)]
    floor = max(option.value for option in found)
    found += [Option(move.value, Pursue(decision.unit, move.path)) for move in moves(prospects, 0.5, floor)]
    return _best(decision, found, Pass())


def walk_free(decision: FreeWalk, weights: Weights) -> Order:
    prospects = Prospects(Outlook(decision.game, decision.side, weights), decision.unit)
    here = prospects.at(prospects.own.spot)
    found = [Option(move.value, Walk(decision.unit, move.path)) for move in moves(prospects, 1, here)]
    return _best(decision, [Option(here, Pass()), *found], Pass())
