"""The window being painted, and the small patches of it on which washes are laid."""

import math
import zlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pygame
from shapely import Polygon

from game.art.brush import Colour, Field, ramp, wash
from game.art.ground.lattice import CELLS, Flags, Lattice, Window, chance
from game.art.ground.layers import Layer, enclosed
from game.art.ground.survey import Bounds, Plot, rings, survey
from game.art.outlines import Points
from game.art.sculpt import Sprite
from game.table.terrain import Map, Terrain

PATCH_PIXELS = 320
"""Fields of about this side stay in the processor's cache."""


class Spots(NamedTuple):
    """Scattered places, north to south, each with a fixed random number from 0 to 1."""

    places: Points
    rolls: Field

    def where(self, keep: Flags) -> "Spots":
        return Spots(self.places[keep], self.rolls[keep])

    def variants(self, count: int) -> Iterator[tuple[complex, int]]:
        return zip(self.places.tolist(), ((self.rolls * 9973).astype(int) % count).tolist(), strict=True)


class Canvas:
    def __init__(self, layout: Map, surface: pygame.Surface, ppi: int, window: Window) -> None:
        self.layout, self.surface, self.ppi, self.window = layout, surface, ppi, window
        self.lattice = Lattice(window, (layout.width, layout.height))
        self.survey = survey(layout)
        self.plots = self.survey.within(self.lattice.bounds)
        self.broad = self.lattice.noise(
            10 + zlib.crc32(layout.name.encode(errors="replace")) % 5000, 5, 2, 0.7, 0.25
        )
        self.fine = self.lattice.noise(2, 1.1, 0.4, 0.17)
        self._layers: dict[tuple[Polygon, ...], Layer] = {}

    def bounds(self, margin: float) -> Bounds:
        x, y, w, h = self.window
        return x - margin, y - margin, x + w + margin, y + h + margin

    def shapes(self, *terrains: Terrain, style: str | None = None) -> list[Polygon]:
        return [plot.shape for plot in self.plots if plot.terrain in terrains and style in (None, plot.style)]

    def showing(self, terrain: Terrain, margin: float = 1) -> list[Plot]:
        return [plot for plot in self.survey.within(self.bounds(margin)) if plot.terrain == terrain]

    def layer(self, shapes: Sequence[Polygon]) -> Layer:
        key = tuple(shapes)
        if key not in self._layers:
            self._layers[key] = Layer(self.lattice, shapes)
        return self._layers[key]

    def patches(self, wanted: Flags | None = None) -> Iterator["Patch"]:
        """Patches that cover the wanted cells of the lattice, and little else."""
        for block in self._blocks(self.window):
            if wanted is None:
                yield Patch(self, block)
                continue
            cells = self.lattice.cells(wanted, block)
            columns, rows = (np.flatnonzero(cells.any(axis)) // CELLS for axis in (1, 0))
            if len(columns):
                left, top, right, bottom = int(columns[0]), int(rows[0]), int(columns[-1]), int(rows[-1])
                yield Patch(self, (block[0] + left, block[1] + top, right - left + 1, bottom - top + 1))

    def patches_over(self, shape: Polygon) -> Iterator["Patch"]:
        left, top, right, bottom = shape.bounds
        x, y = math.floor(left), math.floor(top)
        x, y, w, h = pygame.Rect(x, y, math.ceil(right) - x, math.ceil(bottom) - y).clip(self.window)
        return (Patch(self, block) for block in self._blocks((x, y, w, h)))

    def _blocks(self, window: Window) -> Iterator[Window]:
        x, y, w, h = window
        side = max(1, PATCH_PIXELS // self.ppi)
        for top in range(y, y + h, side):
            for left in range(x, x + w, side):
                yield left, top, min(side, x + w - left), min(side, y + h - top)

    def scatter(self, salt: int, spacing: float, jitter: float = 0.5, margin: float = 0.8) -> Spots:
        """A shaken honeycomb of places in the window and within `margin` inches of it."""
        left, top, right, bottom = self.bounds(margin)
        pitch = spacing * 0.87
        j, i = np.mgrid[
            int(top // pitch) - 1 : int(bottom // pitch) + 2,
            int(left // spacing) - 1 : int(right // spacing) + 2,
        ]
        shake = chance(i, j, salt * 3) - 0.5 + 1j * (chance(i, j, salt * 3 + 1) - 0.5)
        places = (i + j % 2 / 2 + shake * 2 * jitter) * spacing + 1j * j * pitch
        x, y = places.real, places.imag
        return Spots(places, chance(i, j, salt * 3 + 2)).where(
            (left < x) & (x < right) & (top < y) & (y < bottom)
        )

    def scatter_in(self, layer: Layer, salt: int, spacing: float, inset: float, jitter: float = 0.5) -> Spots:
        spots = self.scatter(salt, spacing, jitter)
        return spots.where(self.lattice.at(layer.edge, spots.places) > inset)

    def stamp(self, sprite: Sprite, place: complex) -> None:
        pixel = place * self.ppi + sprite.corner
        x, y = math.floor(pixel.real + 0.5001), math.floor(pixel.imag + 0.5001)
        self.surface.blit(sprite.image, (x - self.window[0] * self.ppi, y - self.window[1] * self.ppi))

    def sees(self, place: complex, margin: float) -> bool:
        left, top, right, bottom = self.bounds(margin)
        return left < place.real < right and top < place.imag < bottom


class Patch:
    """A few inches of the canvas. Its fields have one value to a pixel."""

    def __init__(self, canvas: Canvas, window: Window) -> None:
        self.canvas, self.window, self.ppi = canvas, window, canvas.ppi
        self.pixel = 1 / self.ppi
        x, y, w, h = (inches * self.ppi for inches in window)
        self.corner = x - canvas.window[0] * self.ppi, y - canvas.window[1] * self.ppi
        self.x: Field = ((np.arange(x, x + w) + 0.5) / self.ppi).astype("f4")[:, None]
        self.y: Field = ((np.arange(y, y + h) + 0.5) / self.ppi).astype("f4")[None, :]

    def lift(self, field: Field) -> Field:
        return self.canvas.lattice.lift(field, self.window, self.ppi)

    @cached_property
    def broad(self) -> Field:
        return self.lift(self.canvas.broad)

    @cached_property
    def fine(self) -> Field:
        return self.lift(self.canvas.fine)

    def along(self, origin: complex, direction: complex) -> Field:
        """How far each pixel lies from `origin` in a direction."""
        return ((self.x.T - origin.real) * direction.real + (self.y.T - origin.imag) * direction.imag).T

    def covered(self, shape: Polygon) -> Flags:
        outlines = rings([shape])
        ends = np.concatenate([np.roll(outline, -1) for outline in outlines])
        return enclosed(np.concatenate(outlines), ends, self.x[:, 0].astype(float), self.y[0].astype(float))

    def above(self, field: Field, level: float = 0) -> Field:
        """Where a field measured in inches exceeds a level, anti-aliased."""
        return ramp(field, level - self.pixel * 0.6, level + self.pixel * 0.6)

    def stroke(self, field: Field, level: float, width: float | Field) -> Field:
        """A line along one level of a field measured in inches. Below a pixel wide, it fades."""
        cover = ramp(width * 0.5 - abs(field - level), -self.pixel * 0.6, self.pixel * 0.6)
        faded: Field = np.minimum(cover, np.maximum(width * self.ppi, 0), dtype="f4")
        return faded

    def wash(self, colour: Colour, alpha: Field) -> None:
        wash(self.canvas.surface, colour, alpha, self.corner)
