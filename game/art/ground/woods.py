"""Woods: an edged floor, and trees that keep within it."""

import numpy as np

from game.art.brush import ramp
from game.art.ground import plants, trees
from game.art.ground.canvas import Canvas, Spots
from game.art.ground.layers import Layer
from game.art.ground.survey import STYLES
from game.table.terrain import Terrain

LITTER = {"mixed": "#a08a4a", "pine": "#8c7c48", "maple": "#c98a48", "bamboo": "#b5bd78", "sakura": "#f0d3d2"}
SIZES = (0.45, 0.66, 0.86)
"""The radii of canopies."""


def paint_floor(canvas: Canvas) -> None:
    shapes = canvas.shapes(Terrain.WOODS)
    if not shapes:
        return
    woods = canvas.layer(shapes)
    for patch in canvas.patches(woods.edge > -0.3):
        edge = patch.lift(woods.edge)
        inside = patch.above(edge)
        patch.wash("#84956a", inside * 0.92)
        patch.wash("#3d5a40", inside * np.maximum(ramp(patch.fine, -0.1, 0.9), ramp(edge, 0.28, 0)) * 0.45)
        patch.wash("#22352a", patch.stroke(edge, 0.02, 0.05 + patch.fine * 0.035) * 0.75)
    spots = canvas.scatter_in(woods, 16, 0.6, 0.2)
    for (place, variant), style in zip(spots.variants(4), _styles(canvas, spots), strict=True):
        canvas.stamp(plants.litter(variant, canvas.ppi, LITTER[style]), place)
    fringe = settle(canvas, woods, canvas.scatter(17, 0.55, 0.3, 1.2), 0.18, 0.25)
    for place, variant in fringe.where(canvas.lattice.at(woods.edge, fringe.places) < 0.3).variants(4):
        canvas.stamp(trees.bush(variant, canvas.ppi, 0.13 + variant * 0.02), place)


def _styles(canvas: Canvas, spots: Spots) -> list[str]:
    """The style of the woods at each spot."""
    styles = [style for style in STYLES[Terrain.WOODS] if canvas.shapes(Terrain.WOODS, style=style)]
    stands = [canvas.layer(canvas.shapes(Terrain.WOODS, style=style)) for style in styles]
    owners = np.argmax([canvas.lattice.at(stand.exact, spots.places) for stand in stands], axis=0)
    return [styles[owner] for owner in owners]


def settle(canvas: Canvas, layer: Layer, spots: Spots, inset: float, pull: float) -> Spots:
    """The spots that lie `inset` within a layer, or can get there by moving `pull` inches."""
    lattice = canvas.lattice
    spots = spots.where(lattice.at(layer.room, spots.places) > inset - pull)
    places = spots.places
    for _ in range(3):
        short = np.clip(inset - lattice.at(layer.room, places), 0, pull)
        places = places + lattice.uphill(layer.room, places) * short * 0.8
    return Spots(places, spots.rolls).where(lattice.at(layer.room, places) > inset * 0.7)


def paint_trees(canvas: Canvas) -> None:
    shapes = canvas.shapes(Terrain.WOODS)
    if not shapes:
        return
    woods, lattice = canvas.layer(shapes), canvas.lattice
    spots = settle(canvas, woods, canvas.scatter(18, 1.48, 0.2, 2.8), 0.58, 0.93)
    room = lattice.at(woods.room, spots.places)
    sizes = np.searchsorted(SIZES[1:], np.minimum(room + 0.1, 0.7 + spots.rolls * 0.6)).tolist()
    styles = _styles(canvas, spots)
    autumn = (lattice.at(lattice.noise(6, 2.2), spots.places) + spots.rolls * 0.3 > 0.42).tolist()
    for (place, variant), size, style, red in zip(spots.variants(3), sizes, styles, autumn, strict=True):
        species = style if style != "mixed" else "maple" if red else "pine"
        if canvas.sees(place, 1.7):
            canvas.stamp(trees.tree(species, variant, SIZES[size], canvas.ppi), place)
