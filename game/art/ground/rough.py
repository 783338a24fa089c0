"""Rough ground: rice paddies, marsh and rubble."""

import numpy as np

from game.art.brush import Field, ramp
from game.art.ground import plants, stones
from game.art.ground.canvas import Canvas, Patch
from game.art.ground.lattice import chance
from game.table.terrain import Terrain

PLOT_DEPTH = 1.8
CROPS = ((0.0, 0.52, "#9dbcab"), (0.52, 0.7, "#d4bb6c"), (0.7, 1.0, "#9db070"))


def paint_paddies(canvas: Canvas) -> None:
    shapes = canvas.shapes(Terrain.ROUGH, style="paddy")
    if not shapes:
        return
    paddies = canvas.layer(shapes)
    xs, ys = canvas.lattice.xs[:, None], canvas.lattice.ys[None, :]
    across = xs - ys * 0.15 + canvas.lattice.noise(3, 3.5) * 0.7
    down = ys + xs * 0.16 + canvas.lattice.noise(4, 3.5) * 0.7
    for patch in canvas.patches(paddies.edge > -0.3):
        _plots(patch, patch.lift(paddies.edge), patch.lift(across), patch.lift(down))


def _plots(patch: Patch, edge: Field, x: Field, y: Field) -> None:
    row = np.floor(y / PLOT_DEPTH)
    v = y - row * PLOT_DEPTH
    length = 3 + np.sin(row * 2.3) * 0.8
    column = np.floor(x / length + row * 0.37)
    u = x + (row * 0.37 - column) * length
    bund = np.minimum(np.minimum(np.minimum(v, PLOT_DEPTH - v), np.minimum(u, length - u)), edge - 0.07)
    plot, crop = patch.above(bund, 0.06), chance(column.T.astype(int), row.T.astype(int), 9).T
    patch.wash("#cbbf88", patch.above(edge))
    for low, high, colour in CROPS:
        patch.wash(colour, plot * ((low <= crop) & (crop < high)))
    patch.wash("#eef0d8", plot * ramp(patch.broad + patch.fine * 0.3, -0.2, 0.8) * 0.4)
    rice = ramp(np.cos(v * 21) * 0.6 + np.cos(x * 36) * 0.4 + patch.fine * 0.25, 0.3, 0.8)
    patch.wash("#4b6b3a", rice * ramp(bund, 0.12, 0.2) * min(0.58, patch.ppi / 45))
    patch.wash("#3d4a2e", plot * ramp(bund, 0.17, 0.05) * 0.45 + patch.stroke(edge, 0, 0.035) * 0.5)


def paint_marsh(canvas: Canvas) -> None:
    shapes = canvas.shapes(Terrain.ROUGH, style="marsh")
    if not shapes:
        return
    marsh = canvas.layer(shapes)
    wetness = canvas.lattice.noise(5, 0.5, 0.25) * 0.6 + 0.03 - ramp(marsh.edge, 0.45, 0) * 0.35
    for patch in canvas.patches(marsh.edge > -0.3):
        edge, wet = patch.lift(marsh.edge), patch.lift(wetness)
        inside = patch.above(edge)
        patch.wash("#929a66", inside * 0.85)
        patch.wash("#6c6a42", inside * np.maximum(ramp(wet, -0.16, 0.02), ramp(edge, 0.25, 0)) * 0.4)
        patch.wash("#94b5a6", inside * patch.above(wet, 0.02))
        patch.wash("#dbe8d2", inside * ramp(wet, 0.08, 0.4) * 0.6)
        patch.wash("#3d4a2e", inside * patch.stroke(wet, 0.02, 0.014) * 0.35)
        patch.wash("#3d4a2e", patch.stroke(edge, 0, 0.03 + patch.fine * 0.05) * 0.55)
    spots = canvas.scatter_in(marsh, 10, 0.62, 0.16)
    for place, variant in spots.where(canvas.lattice.at(wetness, spots.places) < 0.03).variants(5):
        canvas.stamp(plants.reeds(variant, canvas.ppi, 0.42), place + 0.1j)


def paint_rubble(canvas: Canvas) -> None:
    shapes = canvas.shapes(Terrain.ROUGH, style="rubble")
    if not shapes:
        return
    rubble = canvas.layer(shapes)
    for patch in canvas.patches(rubble.edge > -0.3):
        edge = patch.lift(rubble.edge)
        inside = patch.above(edge)
        patch.wash("#bfb69a", inside * 0.9)
        patch.wash("#857c66", inside * np.maximum(ramp(patch.fine, 0, 0.7), ramp(edge, 0.25, 0)) * 0.35)
        patch.wash("#4d4738", patch.stroke(edge, 0, 0.022 + patch.fine * 0.05) * 0.5)
    for place, variant in canvas.scatter_in(rubble, 11, 0.4, 0.15).variants(6):
        canvas.stamp(stones.grit(variant, canvas.ppi, "#8a846f"), place)
    spots = canvas.scatter_in(rubble, 12, 0.62, 0.18, jitter=0.4)
    for place, variant in spots.where(spots.rolls < 0.85).variants(8):
        canvas.stamp(stones.rocks(variant, canvas.ppi, 0.4 + variant * 0.065), place)
