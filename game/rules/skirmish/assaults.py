"""Coming to blows: charging, engaging, and a giant's bowl."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from game.engine.errors import Refusal
from game.engine.requests import report
from game.rules import giants
from game.rules.orders import Action
from game.rules.skirmish import reflexes, stats
from game.rules.skirmish.courage import faces_fear
from game.rules.skirmish.events import Became, Gait
from game.rules.skirmish.movement import afforded, move, walker
from game.rules.skirmish.orders import Bowl, Charge, Engage
from game.rules.skirmish.profiles import CM
from game.rules.skirmish.seeing import enemy_named, find_scouts, reveal, unseen
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.tactics import cancelled
from game.rules.skirmish.wounds import clear_dust
from game.table.formations import Loose, Pose
from game.table.routes import Route
from game.table.shapes import OVERLAP, bearing
from game.table.terrain import XY


def closing(game: Skirmish, id: int, path: Sequence[XY], target: int | None = None) -> Route:
    """A path that may end in contact, and then facing the enemy; raises Refusal. It is not yet afforded."""
    route, piece = walker(game, id).follow(path), game.piece(id)
    if reason := game.table.misfit(piece, route.formation, fighting=True):
        raise Refusal(reason)
    touched = game.table.enemies_touching(piece, route.formation)
    if target is not None and target not in touched:
        raise Refusal(f"It must end touching {game.name(target)}.")
    if not touched:
        return route
    end = route.formation.anchor
    facing = bearing(game.spot(touched[0] if target is None else target) - end)
    formation = Loose.of([end], facing, game.formation(id).radius)
    return route._replace(formation=formation, track=(*route.track, Pose.of(end, facing)))


def assault_route(game: Skirmish, order: Charge | Engage) -> Route:
    """Twice MOV. A charge needs sight, and gains nothing from a road."""
    id, target = order.unit, enemy_named(game, order.unit, order.target)
    if isinstance(order, Charge) and (reason := unseen(game, id, target)):
        raise Refusal(f"A charge needs sight. {reason}")
    route = closing(game, id, order.path, target)
    route = route._replace(paved=route.paved and isinstance(order, Engage))
    return afforded(route, 2 * stats.walk_inches(game, id))


def plan_assault(game: Skirmish, order: Charge | Engage) -> Action:
    assault_route(game, order)
    return partial(_assault, game, order)


async def _assault(game: Skirmish, order: Charge | Engage) -> None:
    id, target = order.unit, order.target
    game.note(id, "assault")
    await reveal(game, id)
    route = None
    if not (await cancelled(game, "assault", id, target) or game.units[id].routed):
        # A reaction may have slowed it, or moved either of them.
        with suppress(Refusal):
            route = assault_route(game, order)
    gait: Gait = "charge" if isinstance(order, Charge) else "engage"
    if route and await close_with(game, id, route, gait, target) and gait == "charge":
        await charge_home(game, id, target)


async def charge_home(game: Skirmish, id: int, target: int) -> None:
    """The target's feats, then the charger's unless it has been halted, and then the shock."""
    await reflexes.upon(game, target, "charged", id)
    if game.present(id) and game.units[id].now.charging is not None:
        await reflexes.upon(game, id, "charging", target)
    if game.present(target):
        await _shock(game, target)


async def close_with(game: Skirmish, id: int, route: Route, gait: Gait, target: int) -> bool:
    """Fear, the move, the dust, and the enemy's fear. Returns whether both are there and in contact."""
    for enemy in game.table.enemies_touching(game.piece(id), route.formation):
        await faces_fear(game, id, enemy)
    if game.units[id].routed:
        return False
    if gait == "charge":
        game.mark(id, charging=target)
        game.mark(target, charged=True)
    await move(game, id, route, gait, target)
    if gait == "charge":
        await giants.trample(game, id)
    await clear_dust(game, target)
    await _frighten(game, id)
    return game.present(target)


async def _frighten(game: Skirmish, id: int) -> None:
    for enemy in game.foes(id):
        await faces_fear(game, enemy, id)


def shocked(game: Skirmish, target: int) -> bool:
    """Whether those who have charged a model have as much Force as it has."""
    chargers = [foe for foe in game.foes(target) if game.units[foe].now.charging == target]
    return bool(chargers) and sum(stats.force(game, foe) for foe in chargers) >= stats.force(game, target)


async def _shock(game: Skirmish, target: int) -> None:
    if shocked(game, target) and not game.units[target].now.reeling:
        game.mark(target, reeling=True)
        await report(Became(target, "reeling"))


def bowling(game: Skirmish, order: Bowl) -> giants.Bowling:
    """In place of a run; raises Refusal."""
    id, inches = order.unit, 2 * stats.walk_inches(game, order.unit)
    if game.profile(id).giant and abs(complex(*order.point) - game.spot(id)) > inches + OVERLAP:
        raise Refusal(f"A bowl is aimed at a point within the giant's {inches / CM:g} cm run.")
    return giants.plan_bowl(game, id, order.point, inches, 0)


def plan_bowl(game: Skirmish, order: Bowl) -> Action:
    return partial(_bowl, game, order.unit, bowling(game, order))


async def _bowl(game: Skirmish, id: int, plan: giants.Bowling) -> None:
    game.note(id, "assault")
    await reveal(game, id)
    await giants.bowl(game, id, plan)
    await find_scouts(game)
    await _frighten(game, id)
