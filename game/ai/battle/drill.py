"""What any player does without thinking."""

from collections.abc import Iterator

from game.engine.requests import Order, Pass
from game.rules.battle.activation import Activation
from game.rules.battle.honour import ChooseFacing
from game.rules.battle.orders import ClearDust, Rally, Reform
from game.rules.battle.readiness import turns_to_face
from game.rules.battle.state import Battle
from game.table.formations import Block, gap_between
from game.table.shapes import bearing


def routine(decision: Activation) -> Iterator[Order]:
    """Clear the dust, rally, and turn on an enemy at the flank."""
    battle = decision.battle
    for id in decision.units:
        body = battle.body(id)
        if body.shattered:
            yield ClearDust(id)
        elif body.fleeing:
            yield Rally(id)
        elif battle.phase == "water" and battle.in_melee(id):
            yield from turns_to_face(battle, id)


def nearest_enemy(battle: Battle, id: int) -> int | None:
    own, enemies = battle.formation(id), (unit.id for unit in battle.fielded(1 - battle.units[id].side))
    return min(enemies, key=lambda enemy: gap_between(own, battle.formation(enemy)), default=None)


def face_the_enemy(decision: ChooseFacing) -> Order:
    battle, id = decision.battle, decision.unit
    block, enemy = battle.formation(id), nearest_enemy(battle, id)
    if enemy is None or not isinstance(block, Block):
        return Pass()
    facing = round(bearing(battle.spot(enemy) - battle.spot(id)))
    facings = [*(facing + turn for turn in (0, -20, 20, -40, 40)), block.facing + 180]
    return next(filter(decision.allows, (Reform(id, f % 360, block.files) for f in facings)), Pass())
