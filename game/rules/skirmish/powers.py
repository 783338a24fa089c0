"""Aiming a spell, kiho, feat, item or tactical card, and carrying it out."""

from collections.abc import Iterator

from game.engine.errors import Refusal
from game.engine.requests import report
from game.rules.skirmish import deeds, traits, vocabulary, wounds
from game.rules.skirmish.deeds import Aimed
from game.rules.skirmish.dice import Rolled
from game.rules.skirmish.events import PowerUsed
from game.rules.skirmish.orders import Use
from game.rules.skirmish.phrases import SORTS
from game.rules.skirmish.profiles import CM, Power
from game.rules.skirmish.seeing import enemy_named, find_scouts, reveal, unseen
from game.rules.skirmish.state import Charm, Skirmish
from game.table import sight
from game.table.formations import gap_to_point
from game.table.shapes import CONTACT, circle, xy


def aim(
    game: Skirmish, order: Use, power: Power, culprit: int | None = None, victim: int | None = None
) -> Aimed:
    """Raises Refusal if the power cannot be used so. A reaction is given those whom it interrupts."""
    aimed = _laid(game, order, power, culprit, victim)
    if power.only and aimed.target is not None and not traits.is_of(game, aimed.target, power.only):
        raise Refusal(f"{power.name} falls only on {SORTS[power.only].many}.")
    if vocabulary.Raise() in power.deeds and not deeds.graves(game, order.unit):
        raise Refusal("None of its Living Dead has been slain.")
    affected = tuple(id for id in aimed.affected if traits.is_of(game, id, power.only))
    return aimed._replace(affected=affected, culprit=culprit)


def _laid(game: Skirmish, order: Use, power: Power, culprit: int | None, victim: int | None) -> Aimed:
    user, side = order.unit, game.units[order.unit].side
    if (order.target is not None, order.point is not None) != (
        power.target in ("friend", "enemy"),
        power.target == "point",
    ):
        what = {"friend": "a friend", "enemy": "an enemy", "point": "a point"}.get(power.target, "nothing")
        raise Refusal(f"{power.name} is aimed at {what}.")
    if order.point is not None:
        point = _checked_point(game, user, power, complex(*xy(complex(*order.point))))
        return Aimed(user, power, point, _around(game, point, power.radius))
    if power.target in ("friends", "enemies", "everyone"):
        whose = {"friends": side, "enemies": 1 - side}.get(power.target)
        near = (m.id for m in game.fielded(whose) if not power.range or game.within(user, m.id, power.range))
        return Aimed(user, power, game.spot(user), tuple(near))
    target = {"self": user, "culprit": culprit, "victim": victim}.get(power.target, order.target)
    if target is None or not game.present(target):
        raise Refusal(f"{power.name} has nobody to fall on.")
    _check_model(game, user, power, target)
    affected = tuple(
        dict.fromkeys((target, *(_around(game, game.spot(target), power.radius) if power.radius else ())))
    )
    return Aimed(user, power, game.spot(target), affected, target)


def _around(game: Skirmish, point: complex, cm: float) -> tuple[int, ...]:
    return tuple(
        model.id for model in game.fielded() if gap_to_point(game.formation(model.id), point) <= cm * CM
    )


def _check_range(power: Power, cm: float) -> None:
    if cm > power.range + CONTACT / CM:
        raise Refusal(f"That is {cm:.0f} cm away, and {power.name} reaches {power.range:g}.")


def _checked_point(game: Skirmish, user: int, power: Power, point: complex) -> complex:
    if not game.ground.holds(circle(point, 0)):
        raise Refusal("That is off the table.")
    cm, limit = gap_to_point(game.formation(user), point) / CM, traits.least(game, user, "sight_limit")
    _check_range(power, cm)
    if limit is not None and cm > limit:
        raise Refusal(f"It cannot see further than {limit} cm.")
    if reason := sight.hindrance_to_point(game.table, game.piece(user), point):
        raise Refusal(reason)
    return point


def _check_model(game: Skirmish, user: int, power: Power, target: int) -> None:
    chosen = power.target in ("friend", "enemy")
    if power.target == "enemy":
        enemy_named(game, user, target)
    elif game.named(target).side != game.units[user].side and chosen:
        raise Refusal(f"{power.name} is aimed at a friend.")
    if chosen or power.range:
        _check_range(power, game.apart(user, target))
    if chosen and power.kind != "action" and (reason := unseen(game, user, target)):
        raise Refusal(reason)


def uses(game: Skirmish, id: int, power: Power) -> Iterator[Use]:
    """Orders worth checking: at each friend or enemy, or at points on and before each enemy."""
    if power.target == "point":
        for there in map(game.spot, game.enemies(id)):
            yield from (Use(id, power.id, point=xy(point)) for point in (there, (game.spot(id) + there) / 2))
    elif power.target in ("friend", "enemy"):
        side = game.units[id].side if power.target == "friend" else 1 - game.units[id].side
        yield from (Use(id, power.id, model.id) for model in game.fielded(side))
    else:
        yield Use(id, power.id)


async def take_aim(game: Skirmish, aimed: Aimed) -> bool:
    """Being targeted clears a model's dust. Returns whether the power still has its user and its target."""
    hostile = any(game.units[id].side != game.units[aimed.user].side for id in aimed.affected)
    if hostile and aimed.power.kind in ("spell", "item", "feat", "kiho"):
        await reveal(game, aimed.user)
    named = aimed.target is None or (
        game.present(aimed.target) and await wounds.clear_dust(game, aimed.target)
    )
    return named and game.present(aimed.user)


async def resolve(game: Skirmish, aimed: Aimed, rolled: Rolled | None) -> bool:
    """Reports the power, and carries it out unless its test failed. Returns whether it worked."""
    power = aimed.power
    await report(PowerUsed(aimed.user, power.id, xy(aimed.point), aimed.affected, rolled))
    if rolled and not rolled.passed:
        return False
    if power.rounds:
        _charm(game, aimed)
        await find_scouts(game)
    for deed in power.deeds:
        for id in filter(game.present, aimed.affected):
            await deeds.do(game, aimed, deed, id)
    return True


def _charm(game: Skirmish, aimed: Aimed) -> None:
    """The same power again on the same model only lasts longer."""
    power, until = aimed.power, max(1, game.round) + aimed.power.rounds - 1
    bearers = filter(game.present, aimed.affected) if power.gives or power.grants else ()
    fresh = [Charm(power.id, until, id) for id in bearers]
    fresh += [Charm(power.id, until, point=xy(aimed.point))] if vocabulary.Mist() in power.deeds else []
    renewed = {(charm.power, charm.target, charm.point) for charm in fresh}
    game.charm((*(c for c in game.charms if (c.power, c.target, c.point) not in renewed), *fresh))
