"""Pieces in melee: which face is struck, and turning to face an attacker."""

from game.table.charging import lie_flush
from game.table.formations import FACE_TURN, Block, Face, Formation, near
from game.table.shapes import CONTACT, dot, gap, heading
from game.table.table import Piece, Table


def face_struck(attacker: Formation, target: Formation) -> Face:
    """The face that the attacker lies most squarely outside. A corner counts as the safer face."""
    if not isinstance(target, Block):
        return "front"
    striking = min(attacker.shapes, key=lambda s: round(min(gap(s, t) for t in target.shapes) / CONTACT))

    def outside(face: Face) -> float:
        outward, corner = heading(target.facing + FACE_TURN[face]), target.edge(face)[0]
        if striking.corners:
            return min(dot(point - corner, outward) for point in striking.corners)
        return dot(striking.centre - corner, outward) - striking.radius

    faces: tuple[Face, ...] = ("front", "right", "left", "rear")
    best = max(outside(face) for face in faces)
    return next(face for face in faces if outside(face) >= best - CONTACT)


def turn_to_face(table: Table, piece: Piece, block: Block, enemy: Formation) -> Block | None:
    """The block reformed with its front against an enemy on its flank or rear, and no new enemy touched."""
    fights = set(table.touching(piece.id))
    facing = block.facing + FACE_TURN[face_struck(enemy, block)]
    for files in dict.fromkeys((block.files, min(block.ranks, block.count), *range(block.files, 0, -1))):
        turned = block.reformed(facing, files)
        if isinstance(enemy, Block):
            faced = lie_flush(table, piece, turned, enemy, face_struck(block, enemy))
        else:
            faced = _front_against(turned, enemy)
        if not (faced and near(faced, enemy, CONTACT)) or table.misfit(piece, faced, fighting=True):
            continue
        if fights.issuperset(table.enemies_touching(piece, faced)):
            return faced
    return None


def _front_against(block: Block, enemy: Formation) -> Block:
    ahead = heading(block.facing)
    nearest = min(enemy.shapes, key=lambda shape: dot(shape.centre, ahead))
    aside = dot(nearest.centre - block.anchor, block.axis)
    overhang = aside - max(-block.width / 2, min(block.width / 2, aside))
    return block.moved(
        ahead * (dot(nearest.centre - block.anchor, ahead) - nearest.radius) + block.axis * overhang
    )
