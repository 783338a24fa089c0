"""Skirmish's missions, charges and shots, as the reasons for a move are drawn from them."""

from functools import partial

from game.ai.motives import Errand, Exposure, Motives
from game.ai.skirmish.missions import Missions, frail
from game.ai.skirmish.outlook import Outlook, Sketch
from game.ai.skirmish.ways import Way
from game.rules.skirmish import movement, shooting, traits
from game.rules.skirmish.profiles import CM
from game.rules.skirmish.seeing import unseen
from game.rules.skirmish.state import Skirmish
from game.table.formations import Formation
from game.table.routes import ROAD_BONUS

_CONSIDERED = 5
_JUST_OUTSIDE = 5
"""In centimetres."""


def cm(inches: float) -> str:
    return f"{inches / CM:.0f} cm"


def _charges(game: Skirmish, model: Sketch, target: int) -> bool:
    if game.units[target].hidden or not game.within(model.id, target, 2 * model.walk * ROAD_BONUS / CM):
        return False
    return movement.planner(game, model.id, 2).into_contact(game.formation(target)) is not None


def _reaches(game: Skirmish, id: int, target: int) -> bool:
    """With an arrow or a spell."""
    muster = game.muster(id)
    ranges = [p.range for p in muster.kit if p.kind == "spell" and p.target in ("enemy", "point")]
    ranges += shooting.ranges(game, id)[-1:] if muster.bow and not traits.has(game, id, "no_shooting") else ()
    near = bool(ranges) and game.within(id, target, max(ranges))
    return near and not (game.units[target].hidden or unseen(game, id, target))


def _exposure(outlook: Outlook, own: Sketch, place: Formation) -> Exposure:
    game, id = outlook.game.copy(), own.id
    game.change(id, formation=place)
    enemies = outlook.nearest(own, len(outlook.enemies))
    free = [enemy for enemy in enemies if not (enemy.model.routed or set(enemy.foes) - {id})]
    fighters = [enemy for enemy in free if not frail(game, enemy.id)][:_CONSIDERED]
    prey = [] if frail(game, id) else enemies[:_CONSIDERED]
    chargers = [enemy.id for enemy in fighters if _charges(game, enemy, id)]
    coming = (e for e in fighters if e.ready and not (chargers or own.model.hidden))
    return Exposure(
        dict.fromkeys(chargers),
        dict.fromkeys(enemy.id for enemy in free if _reaches(game, enemy.id, id)),
        dict.fromkeys(enemy.id for enemy in prey if _charges(game, own, enemy.id)),
        dict.fromkeys(enemy.id for enemy in enemies if _reaches(game, id, enemy.id)),
        [enemy.id for enemy in coming if game.within(enemy.id, id, 2 * enemy.walk / CM + _JUST_OUTSIDE)],
    )


def motives(game: Skirmish, id: int) -> Motives:
    outlook = Outlook(game, game.units[id].side)
    own = outlook.all[id]
    kind, goal, _ = Missions(outlook).of(own)
    way, other = (
        Way(game, id, goal),
        next((enemy.id for enemy in outlook.enemies if enemy.spot == goal), None),
    )
    errand = Errand(kind, goal, other, lambda place: way.inches(place.anchor))
    return Motives(game.table, id, errand, outlook.stakes.objectives, partial(_exposure, outlook, own), cm)
