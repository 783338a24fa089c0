"""A spread of legal moves for a unit. Any other legal move may be ordered too."""

from collections.abc import Iterator
from random import Random

from game.rules.battle.movement import allowance, march_planner, walk_planner
from game.rules.battle.orders import March, Reform, Walk
from game.rules.battle.state import Battle
from game.table.formations import Block
from game.table.shapes import heading


def forward_moves(battle: Battle, id: int) -> Iterator[March | Walk]:
    """As far as it can go, in each of several directions."""
    if isinstance(battle.units[id].formation, Block):
        planner = march_planner(battle, id)
        for wheel in (0, -15, 15, -30, 30, -55, 55):
            lane = planner.lane((), planner.start, wheel)
            if lane and (plan := planner.along(lane, lane.room)):
                yield March(id, plan.legs)
    else:
        walks = walk_planner(battle, id)
        for turn in range(0, 360, 45):
            if walk := walks.straight(
                walks.start + heading(battle.formation(id).facing + turn) * walks.allowance
            ):
                yield Walk(id, walk.path)


def random_move(battle: Battle, id: int, rng: Random) -> March | Walk | Reform | None:
    """None if the one that it tried would not fit."""
    block = battle.units[id].formation
    if not isinstance(block, Block):
        walks = walk_planner(battle, id)
        walk = walks.straight(
            walks.start + heading(rng.uniform(0, 360)) * rng.uniform(0.5, 1.5) * walks.allowance
        )
        return Walk(id, walk.path) if walk else None
    chance, planner = rng.random(), march_planner(battle, id)
    if chance < 0.12:
        return Reform(id, rng.randrange(360), rng.randint(1, min(block.count, block.files + 2)))
    if chance < 0.2:
        plan = planner.back(rng.uniform(0, allowance(battle, id)))
    else:
        lane = planner.lane((), planner.start, rng.choice((0, rng.uniform(-45, 45))))
        plan = planner.along(lane, lane.room * min(1, rng.uniform(0, 2))) if lane else None
    return March(id, plan.legs) if plan else None
