"""What the ground is worth in a fight."""

from game.table.formations import Block, Formation, near
from game.table.ground import Ground
from game.table.shapes import CONTACT
from game.table.sight import on_hill
from game.table.terrain import Terrain


def has_cover(ground: Ground, target: Formation, attacker: Formation) -> bool:
    """In woods, or touching a fence that the attack comes across."""
    if ground.terrain_at(target.anchor) is Terrain.WOODS:
        return True
    if not any(ground.touches_fence(shape) for shape in target.shapes):
        return False
    start, end = target.bounds.centre, attacker.bounds.centre
    reach = target.bounds.radius + 1
    return any(s.terrain is Terrain.FENCE and s.start <= reach for s in ground.stretches(start, end))


def has_high_ground(ground: Ground, attacker: Formation, target: Formation) -> bool:
    """Blocks that fight front to front share the point that places them, so in melee their middles count."""
    if Terrain.HILL in ground.areas and near(attacker, target, CONTACT):
        own, other = (
            ground.terrain_at(f.bounds.centre if isinstance(f, Block) else f.anchor)
            for f in (attacker, target)
        )
        return own is Terrain.HILL and other is not Terrain.HILL
    return on_hill(ground, attacker) and not on_hill(ground, target)
