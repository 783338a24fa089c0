"""Open ground: pale washes, tufts of grass and wild flowers."""

from game.art.brush import ramp
from game.art.ground import plants
from game.art.ground.canvas import Canvas
from game.art.palette import MEADOW, OCHRE
from game.table.terrain import Terrain


def paint_meadow(canvas: Canvas) -> None:
    green = ramp(canvas.broad, -0.75, 0.7) * 0.7 + 0.05
    puddles = canvas.broad + canvas.fine * 0.08
    for patch in canvas.patches():
        patch.wash(MEADOW, patch.lift(green))
        # Pigment dries darkest at the edge of a puddle.
        pool = patch.lift(puddles)
        patch.wash("#6d8d68", ramp(pool, 0.24, 0.26) * (0.19 - 0.12 * ramp(pool, 0.26, 0.44)))
        patch.wash(OCHRE, ramp(pool, -0.3, -0.32) * (0.3 - 0.19 * ramp(pool, -0.32, -0.52)))


def paint_grass(canvas: Canvas) -> None:
    spots = canvas.scatter(1, 1.0)
    lushness = canvas.lattice.at(canvas.broad, spots.places)
    for place, variant in spots.where(spots.rolls < 0.2 + lushness * 0.25).variants(4):
        canvas.stamp(plants.tuft(variant, canvas.ppi, "#6a8050", 0.28), place)
    for place, variant in spots.where(spots.rolls > 0.96 + lushness * 0.12).variants(3):
        canvas.stamp(plants.tuft(variant, canvas.ppi, "#a98a48", 0.4), place)
    if beds := canvas.shapes(Terrain.OPEN, style="flowers"):
        blooms = canvas.scatter_in(canvas.layer(beds), 2, 0.5, 0.05)
        drift = canvas.lattice.at(canvas.fine, blooms.places)
        for place, variant in blooms.where(blooms.rolls < 0.65 + drift).variants(8):
            canvas.stamp(plants.flowers(variant, canvas.ppi), place)
