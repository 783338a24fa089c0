"""Buildings, seen as hipped roofs. Each pixel belongs to the eave from which it is the lowest climb."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from game.art.brush import Field, mix, ramp
from game.art.ground.canvas import Canvas, Patch
from game.art.ground.lattice import chance, downsun, soften
from game.art.ground.panels import panels
from game.art.ground.survey import points, polygons, rings
from game.art.outlines import Points, box
from game.art.palette import GOLD, INK, SHADOW
from game.art.sculpt import Model, Sprite
from game.table.terrain import Terrain

TONES = {"thatch": "#b9965a", "tiled": "#6c7985", "shrine": "#5f9484"}
SUNLIGHT, SHADE = "#fff0c0", "#231c22"
HIGHEST = 4.0
"""A roof is flat beyond this climb, so that distant eaves need not be considered."""


class Eave(NamedTuple):
    start: complex
    direction: complex
    length: float
    pitch: float
    flares: tuple[float, float]
    """How fast its face widens past each end, which it does only at an inside corner."""


class Slopes(NamedTuple):
    height: Field
    along: Field
    """Distance along the eave below."""
    sun: Field
    hip: Field
    """How far from the nearest hip or ridge."""


@lru_cache(maxsize=512)
def _eaves(shape: Polygon) -> list[Eave]:
    eaves = []
    for corners in rings(polygons(shape.simplify(0.03))):
        sides = np.roll(corners, -1) - corners
        flares = np.tan(np.clip(-np.angle(sides / np.roll(sides, 1)), 0, 2.6) / 2).tolist()
        for index, side in enumerate(sides.tolist()):
            # Steeper ends give an oblong house a longer ridge.
            oblong = len(sides) == 4 and not shape.interiors
            gable = oblong and abs(side) < abs(sides[index - 1]) + (0.01 if index % 2 else -0.01)
            flare = flares[index], flares[(index + 1) % len(sides)]
            eaves.append(
                Eave(complex(corners[index]), side / abs(side), abs(side), 1.5 if gable else 1, flare)
            )
    return eaves


def _climb(eave: Eave, along: Field, inward: Field) -> Field:
    """The height of an eave's face, or HIGHEST where that face does not reach."""
    before, after = (flare or 1.0 for flare in eave.flares)
    reached = (
        (inward > -0.01) & (along > -before * inward - 0.003) & (along < eave.length + after * inward + 0.003)
    )
    return np.where(reached, inward * eave.pitch, np.float32(HIGHEST))


def _slopes(patch: Patch, eaves: list[Eave]) -> Slopes:
    flat = patch.along(0j, 1 + 0j)
    height, second = np.full_like(flat, HIGHEST), np.full_like(flat, HIGHEST * 2)
    below, sun = flat, np.zeros_like(flat)
    x, y, w, h = patch.window
    for eave in eaves:
        offset = (complex(x + w / 2, y + h / 2) - eave.start) / eave.direction
        if abs(offset - min(max(offset.real, 0), eave.length)) > HIGHEST * 4 + w + h:
            continue
        along = patch.along(eave.start, eave.direction)
        climb = _climb(eave, along, patch.along(eave.start, eave.direction * 1j))
        light = (eave.direction * 1j / (0.6 + 0.8j)).real
        # Two eaves in line share one face, with no hip between them.
        climb[(abs(climb - height) < 1e-3) & (abs(sun - light) < 1e-3)] = HIGHEST
        lowest = climb < height
        np.copyto(below, along, where=lowest)
        np.copyto(sun, light, where=lowest)
        second = np.minimum(second, np.maximum(climb, height))
        height = np.minimum(height, climb)
    return Slopes(height, below, sun, np.where(height < HIGHEST, second - height, np.float32(1)))


def paint_buildings(canvas: Canvas) -> None:
    showing = canvas.showing(Terrain.BUILDING, 1.5)
    if not showing:
        return
    solid = ramp(canvas.layer(canvas.shapes(Terrain.BUILDING)).exact, -0.08, 0.08)
    shadow = soften(downsun(solid, 2) * 0.7 + solid * 0.3, 1)
    for patch in canvas.patches(soften(shadow, 1) > 0):
        patch.wash(SHADOW, patch.lift(shadow).clip(0, 1) * 0.55)
    for plot in showing:
        for patch in canvas.patches_over(plot.shape):
            _roof(patch, plot.shape, plot.style)
        for ridge in _ridges(plot.shape):
            for place, angle, length in panels(canvas, ridge, 1.5):
                canvas.stamp(_ridge(plot.style, angle, length, canvas.ppi), place)
            for end in ridge.tolist() if plot.style != "thatch" else ():
                angle = round(float(np.angle(ridge[1] - ridge[0], deg=True)))
                canvas.stamp(_finial(plot.style, angle, canvas.ppi), end)


def _roof(patch: Patch, shape: Polygon, style: str) -> None:
    slopes = _slopes(patch, _eaves(shape))
    roof = ramp(slopes.height, 0, patch.pixel) * patch.covered(shape)
    patch.wash(TONES[style], roof)
    light = slopes.sun * 0.42 + ramp(slopes.height, 0, 1.5) * 0.14 - 0.07 + patch.fine * 0.06
    light += (_straw if style == "thatch" else _tiles)(patch, slopes) * min(1, patch.ppi / 32)
    patch.wash(SUNLIGHT, roof * light.clip(0, 1))
    patch.wash(SHADE, roof * (-light).clip(0, 1))
    if style == "thatch":
        patch.wash("#5a4630", roof * ramp(slopes.hip, 0.1, 0) * 0.45)
    else:
        patch.wash(mix(TONES[style], INK, 0.62), roof * patch.above(-slopes.hip, -0.13))
        patch.wash(mix(TONES[style], SUNLIGHT, 0.15), roof * patch.stroke(slopes.hip, 0, 0.09) * 0.7)
    if style == "shrine":
        patch.wash(GOLD, roof * patch.stroke(slopes.height, 0.14, 0.05))
        patch.wash("#c9503a", roof * patch.above(-slopes.height, -0.11))
    patch.wash(INK, roof * patch.above(-slopes.height, -0.045) * 0.75)


def _straw(patch: Patch, slopes: Slopes) -> Field:
    """Courses of thatch, each shading the ragged top of the one below."""
    stalk = np.floor(slopes.along * 24 + 0.013).astype(int)
    courses = slopes.height / 0.34 + chance(stalk, np.zeros(1, int), 20) * 0.22
    course = np.floor(courses)
    streaks = chance(stalk, course.astype(int), 21) - 0.5
    light: Field = streaks * 0.2 + 0.08 - (courses - course) ** 3 * 0.3
    return light


def _tiles(patch: Patch, slopes: Slopes) -> Field:
    """Rounded ribs running up the slope, across overlapping courses."""
    ribs = np.cos(slopes.along * (2 * np.pi / 0.19))
    courses = ramp(np.cos(slopes.height * (2 * np.pi / 0.22) + ribs), 0.6, 1)
    light: Field = ribs * 0.1 - ramp(ribs, -0.4, -1) * 0.16 - courses * min(0.12, patch.ppi / 600)
    return light


@lru_cache(maxsize=512)
def _ridges(shape: Polygon) -> list[Points]:
    """The level lines where opposite faces meet. A roof without any has a peak."""
    eaves = _eaves(shape)
    longest = sorted(eaves, key=lambda eave: -eave.length)[:16]
    found = [_ridge_between(a, b, eaves, shape) for a, b in combinations(longest, 2)]
    ridges = [ridge for ridge in found if ridge is not None]
    if ridges or shape.interiors or not shape.contains(shape.centroid):
        return ridges
    return [points(shape.centroid) + np.array([-0.1, 0.1]) * longest[0].direction]


def _ridge_between(a: Eave, b: Eave, eaves: list[Eave], shape: Polygon) -> Points | None:
    half = ((b.start - a.start) / a.direction).imag / 2
    if abs(a.direction + b.direction) > 0.02 or not 0.2 < half < HIGHEST:
        return None
    line = a.start + a.direction * (np.arange(-half, a.length + half, 0.04) + half * 1j)
    offsets = [(line - eave.start) / eave.direction for eave in eaves]
    climbs = [_climb(eave, at.real, at.imag) for eave, at in zip(eaves, offsets, strict=True)]
    highest = np.maximum(climbs[eaves.index(a)], climbs[eaves.index(b)])
    level = (highest < np.min(climbs, axis=0) + 0.04) & (highest < HIGHEST)
    level &= shapely.contains_xy(shape, line.real, line.imag)
    runs = np.split(np.arange(len(line)), np.flatnonzero(np.diff(level)) + 1)
    run = max((run for run in runs if level[run[0]]), key=len, default=runs[0][:0])
    return line[run[[0, -1]]] if len(run) > 6 else None


@lru_cache(maxsize=96)
def _ridge(style: str, angle: int, length: float, ppi: int) -> Sprite:
    model = Model(angle)
    width, colour = (0.3, "#5f4a32") if style == "thatch" else (0.2, mix(TONES[style], INK, 0.45))
    outline = box(0, length + 0.12, width)
    model.solid(outline, colour, 0.3, width * 0.35, spine=outline.real)
    count = max(1, round(length / 0.36))
    for x in (np.arange(count) + 0.5) * length / count - length / 2 if style != "tiled" else ():
        model.limb([x - 0.23j, x + 0.23j], *((0.065, "#dcc590") if style == "thatch" else (0.11, GOLD)), 0.45)
    return model.render(ppi, shadow=0.07, relief=0.6, ink=0.01)


@lru_cache(maxsize=64)
def _finial(style: str, angle: int, ppi: int) -> Sprite:
    model = Model(angle)
    if style == "shrine":
        for lean in (-0.12, 0.12):
            model.limb([-lean - 0.42j, lean + 0.42j], 0.08, GOLD, 0.3)
    else:
        model.solid(box(0, 0.15, 0.26), GOLD, 0.3, 0.04)
    return model.render(ppi, shadow=0.07, relief=0.6, ink=0.01)
