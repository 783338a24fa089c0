"""Who may be targeted: sight, Scouts, and Consciousness."""

from game.engine.errors import Refusal
from game.engine.requests import report
from game.rules.skirmish import traits
from game.rules.skirmish.events import Became
from game.rules.skirmish.state import Skirmish
from game.table import sight
from game.table.terrain import OPAQUE, Terrain

SCOUT_FOUND_AT = 10


def enemy_named(game: Skirmish, id: int, target: int) -> int:
    """Raises Refusal unless an order may name this model as its enemy."""
    if game.named(target).side == game.units[id].side:
        raise Refusal(f"{game.name(target)} is on your own side.")
    if game.units[target].hidden:
        raise Refusal(f"{game.name(target)} is hidden until it attacks, or an enemy comes within 10 cm.")
    return target


def _senses(game: Skirmish, id: int, target: int) -> bool:
    reach = traits.most(game, id, "consciousness")
    if not (reach and game.within(id, target, reach)):
        return False
    high = any(sight.on_hill(game.ground, game.formation(each)) for each in (id, target))
    between = {stretch.terrain for stretch in game.ground.stretches(game.spot(id), game.spot(target))}
    return between.isdisjoint(OPAQUE) and (high or Terrain.HILL not in between)


def unseen(game: Skirmish, id: int, target: int, by_sense: bool = True) -> str | None:
    """Why a model cannot see another, if it cannot."""
    if by_sense and _senses(game, id, target):
        return None
    if (limit := traits.least(game, id, "sight_limit")) is not None and not game.within(id, target, limit):
        return f"It cannot see further than {limit} cm."
    return sight.hindrance(game.table, game.piece(id), game.piece(target))


async def reveal(game: Skirmish, id: int) -> None:
    if game.units[id].hidden:
        game.change(id, hidden=False)
        await report(Became(id, "revealed"))


def spotted(game: Skirmish, id: int) -> bool:
    """Whether an enemy is too near for it to stay hidden."""
    reaches = ((enemy, traits.most(game, enemy, "consciousness")) for enemy in game.enemies(id))
    return any(game.within(enemy, id, max(SCOUT_FOUND_AT, reach)) for enemy, reach in reaches)


async def find_scouts(game: Skirmish) -> None:
    for scout in [model.id for model in game.fielded() if model.hidden and spotted(game, model.id)]:
        await reveal(game, scout)
