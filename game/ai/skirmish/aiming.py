"""Shots, throws, challenges and powers: those that a model can make now, and those a walk would open."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.skirmish import duelling, powers
from game.ai.skirmish.fighters import plain_trial
from game.ai.skirmish.outlook import Outlook, Sketch
from game.engine.requests import Order
from game.rules.giants import THROW_RANGE
from game.rules.skirmish import challenges, forecast, magic, odds, shooting, stats, traits
from game.rules.skirmish.activation import Activation
from game.rules.skirmish.deeds import Aimed
from game.rules.skirmish.orders import Challenge, Shoot, Throw, Use
from game.rules.skirmish.powers import aim
from game.rules.skirmish.profiles import CM, Power
from game.rules.skirmish.readiness import deed_of, why_not
from game.table.shapes import CONTACT, unit

TARGETS = 6
RIVALS = 3


class Option(NamedTuple):
    value: float
    order: Order


class Opening(NamedTuple):
    """What a model could gain from anywhere in sight of the target and within so many inches of it."""

    value: float
    target: Sketch
    reach: float


def priced(outlook: Outlook, order: Order) -> Option:
    """A spell comes back with its extra mana."""
    game = outlook.game
    match order:
        case Shoot():
            return Option(outlook.harm(forecast.shot(game, order)), order)
        case Challenge(id, target):
            return Option(duelling.challenge(game, id, target, outlook.weights), order)
        case Throw(id, target):
            hits, under = odds.passes(shooting.throw_trial(game, id)), shooting.splashed(game, id, target)
            falls = (outlook.downed([each], hits * (3 - at) / 3) for at, (each, _) in enumerate(under))
            return Option(sum(falls), order)
    assert isinstance(order, Use)
    value, mana = powers.use(outlook, aim(game, order, game.power(order.power)))
    return Option(value, replace(order, mana=mana))


def from_here(outlook: Outlook, activation: Activation, id: int) -> list[Option]:
    """Only those that do some good."""
    found = (priced(outlook, order) for order in activation.aimed(id))
    weights = outlook.weights
    return [
        Option(value * (weights.challenging if isinstance(order, Challenge) else weights.aimed), order)
        for value, order in found
        if value > 0
    ]


def arrows(outlook: Outlook, id: int, target: Sketch, harder: int) -> Iterator[Opening]:
    """One for each range of the bow. Cover is the caller's to count."""
    game = outlook.game
    if not game.muster(id).bow or traits.has(game, id, "no_shooting"):
        return
    friend = shooting.in_the_way(game, id, target.id)
    struck = [target.id] if friend is None or friend == id else [target.id, friend]
    hit = outlook.harm(
        [forecast.hit(game, each, 1 / len(struck), shooting.arrow(game, id, each)) for each in struck]
    )
    harder += traits.total(game, target.id, "concealment", id) - game.profile(target.id).large
    test, limit = plain_trial(stats.value(game, id, "aim")), traits.least(game, id, "sight_limit") or 999
    for (_, difficulty), cm in zip(shooting.BANDS, shooting.ranges(game, id), strict=True):
        yield Opening(hit * odds.passes(test, difficulty + harder), target, min(cm, limit) * CM)


def _castings(outlook: Outlook, own: Sketch, power: Power, enemies: list[Sketch]) -> Iterator[Opening]:
    friends = sorted((each for each in outlook.friends if each.id != own.id), key=own.gap_to)[:TARGETS]
    for target in {"friend": friends, "enemy": enemies, "point": enemies}.get(power.target, []):
        if own.gap_to(target) <= own.walk + power.range * CM and traits.is_of(
            outlook.game, target.id, power.only
        ):
            near = (
                e.id
                for e in outlook.all.values()
                if abs(e.spot - target.spot) - e.radius <= power.radius * CM
                and traits.is_of(outlook.game, e.id, power.only)
            )
            value, _ = powers.use(outlook, Aimed(own.id, power, target.spot, tuple(near), target.id))
            yield Opening(value, target, power.range * CM - target.radius * (power.target == "point"))


def _outbursts(outlook: Outlook, own: Sketch, power: Power, enemies: list[Sketch]) -> Iterator[Opening]:
    """For what falls on every enemy near its user, who is taken to come just within reach of one."""
    reach = power.range * CM
    prey = [enemy for enemy in enemies if traits.is_of(outlook.game, enemy.id, power.only)]
    for target in prey:
        if 0 < (short := own.gap_to(target) - reach) <= own.walk:
            spot = own.spot + unit(target.spot - own.spot) * (short + CONTACT)
            near = tuple(enemy.id for enemy in prey if own.gap_to(enemy, spot) <= reach)
            yield Opening(powers.use(outlook, Aimed(own.id, power, spot, near))[0], target, reach)


def openings(outlook: Outlook, own: Sketch) -> list[Opening]:
    """After a walk, best first."""
    game, id, found = outlook.game, own.id, list[Opening]()
    enemies = [enemy for enemy in outlook.nearest(own, 99) if not enemy.model.hidden]
    if not why_not(game, id, "shoot"):
        found += [opening for enemy in enemies[:TARGETS] for opening in arrows(outlook, id, enemy, 1)]
    if own.model.carrying is not None and not why_not(game, id, "throw"):
        free = (enemy for enemy in enemies[:TARGETS] if not enemy.foes)
        found += [Opening(priced(outlook, Throw(id, enemy.id)).value, enemy, THROW_RANGE) for enemy in free]
    for power in magic.usable(game, id):
        lacking = power.kind == "spell" and magic.why_no_cast(game, id, power)
        if not (power.kind == "action" or lacking or why_not(game, id, deed_of(power))):
            ways = _outbursts if power.target == "enemies" and power.range else _castings
            found += ways(outlook, own, power, enemies[:TARGETS])
    found = [each._replace(value=outlook.weights.aimed * each.value) for each in found]
    if challenges.may_challenge(game, id) and not why_not(game, id, "challenge"):
        reach = challenges.challenge_range(game, id) * CM
        free = (
            e for e in enemies if not (e.foes or e.model.now.challenged) and own.gap_to(e) <= own.walk + reach
        )
        rivals = [enemy for enemy in free if game.profile(enemy.id).type != "regular"][:RIVALS]
        for rival in rivals:
            value = duelling.challenge(game, id, rival.id, outlook.weights)
            found.append(Opening(outlook.weights.challenging * value, rival, reach))
    return sorted((each for each in found if each.value > 0), key=lambda opening: -opening.value)
