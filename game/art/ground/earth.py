"""Bare earth: roads, yards and the trodden ground round buildings."""

import numpy as np

from game.art.brush import ramp
from game.art.ground import stones
from game.art.ground.canvas import Canvas
from game.art.ground.lattice import soften, steepness
from game.table.terrain import Terrain


def paint_yards(canvas: Canvas) -> None:
    yards, houses = canvas.shapes(Terrain.OPEN, style="yard"), canvas.shapes(Terrain.BUILDING)
    if not yards and not houses:
        return
    trodden = canvas.layer(houses).room + 0.6
    worn = soften(np.maximum(trodden, canvas.layer(yards).room) if yards else trodden, 1, 2)
    worn = worn + canvas.fine * 0.22 + canvas.broad * 0.15
    for patch in canvas.patches(worn > -0.4):
        earth = patch.lift(worn)
        bare = ramp(earth, -0.12, 0.08)
        patch.wash("#d9c9a2", bare * 0.88)
        patch.wash("#ab9468", bare * ramp(patch.broad - patch.fine * 0.5, -0.3, 1) * 0.4)
    spots = canvas.scatter(4, 1.1)
    for place, variant in spots.where(canvas.lattice.at(worn, spots.places) > 0.1).variants(6):
        canvas.stamp(stones.grit(variant, canvas.ppi, "#b3a07a"), place)


def paint_roads(canvas: Canvas) -> None:
    # Fords count, so that a road runs into the water instead of rounding off before it.
    shapes = canvas.shapes(Terrain.ROAD, Terrain.BRIDGE, Terrain.FORD)
    if not shapes:
        return
    roads = canvas.layer(shapes)
    slope = steepness(roads.depth)
    for patch in canvas.patches(roads.edge > -0.3):
        edge, depth = patch.lift(roads.edge), patch.lift(roads.depth)
        inside = ramp(edge, -0.07, 0.07)
        patch.wash("#ecdcae", inside * 0.95)
        patch.wash("#b8935a", inside * ramp(depth + patch.fine * 0.25, 0.55, -0.1) * 0.42)
        patch.wash("#6d5a38", patch.stroke(edge, -0.02, 0.022 + patch.fine * 0.05) * 0.5)
        gentle = patch.lift(slope)
        ruts = patch.stroke((depth - 0.45) / gentle, 0, 0.04 + patch.fine * 0.09)
        ruts += patch.stroke((depth - 0.33) / gentle, 0, 0.005 - patch.fine * 0.07)
        patch.wash("#a88452", ruts.clip(0, 1) * inside * ramp(gentle, 0.15, 0.4) * 0.42)
    for place, variant in canvas.scatter_in(roads, 5, 1.3, 0.25).variants(6):
        canvas.stamp(stones.grit(variant, canvas.ppi, "#c4ab78"), place)
