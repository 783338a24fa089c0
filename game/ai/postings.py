"""Why a piece is deployed where it is, on any table."""

from typing import Literal

from game.ai.motives import objective_name
from game.ai.wayfinding import chart_of
from game.table.formations import Formation, gap_between
from game.table.shapes import dot
from game.table.table import Table
from game.table.terrain import IMPASSABLE, SLOW, Terrain
from game.table.zones import far_edge

Part = Literal["foot", "bow", "fast", "giant", "kept", "scout"]
"""What a piece is for. One that is `kept` is too frail or too precious for the first clash."""
_VIEW = 12
_WING = 0.17
"""The share of a zone's width, from its middle, at which a wing begins."""


def _station(table: Table, side: int, at: complex) -> str:
    """Left and right are as on the screen."""
    x0, y0, x1, y1 = table.ground.zones[side].bounds
    sideways = abs(far_edge(table.ground, side).real) > 0.5
    share = (at.imag - y0) / (y1 - y0) if sideways else (at.real - x0) / (x1 - x0)
    if not abs(share - 0.5) > _WING:
        return "in the centre"
    return f"on the {(('left', 'right'), ('top', 'bottom'))[sideways][share > 0.5]} wing"


def posted(table: Table, side: int, name: str, place: Formation, part: Part) -> str:
    ground, at = table.ground, place.anchor
    ahead, station = far_edge(ground, side), _station(table, side, at)
    view, terrain = chart_of(ground).line(at, at + ahead * _VIEW), ground.terrain_at(at)
    going = {
        part.terrain for start in place.places for part in ground.stretches(start, start + ahead * _VIEW)
    }
    enemies = [piece for piece in table.pieces.values() if piece.side != side]
    nearest = min(enemies, key=lambda piece: gap_between(place, piece.formation), default=None)
    aims = [(piece.formation.anchor, piece.name) for piece in enemies]
    aims += [(complex(*xy), objective_name(ground, complex(*xy))) for xy in ground.map.objectives]
    opposite = min(aims, key=lambda aim: abs(dot(aim[0] - at, ahead * 1j)), default=(0j, "the enemy's zone"))[
        1
    ]
    if part == "scout" and not all(ground.in_zone(side, shape) for shape in place.shapes):
        station = "ahead of your zone" + ", in the woods" * (terrain is Terrain.WOODS)
        why = f"Scouts start hidden, and from here can stalk {nearest.name if nearest else opposite}"
    elif part == "kept":
        why = "it is better kept out of the first clash, with friends close by"
    elif part == "bow" and terrain is Terrain.HILL:
        why = f"from the hill it can shoot over friends, towards {opposite}"
    elif part == "bow":
        why = f"it {'has a clear view' if view.clear else 'can move up for a shot'} towards {opposite}"
    elif part == "giant" and going.isdisjoint(IMPASSABLE):
        why = f"a giant needs a lane of its own, and this one leads towards {opposite}"
    elif part == "fast" and "wing" in station:
        why = f"its speed has room there, to get round the line towards {opposite}"
    else:
        way = (
            "with good going" if going.isdisjoint({*IMPASSABLE, *SLOW, Terrain.FENCE}) else "for the advance"
        )
        why = f"it takes its place in the line, {way} towards {opposite}"
    return f"Deploy {name} {station}: {why}."
