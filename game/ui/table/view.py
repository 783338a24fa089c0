"""Drawing on the table in inches: lines, washes, sprites and labels."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from itertools import pairwise

import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.art.palette import PAPER
from game.art.sculpt import Sprite
from game.table.shapes import turn
from game.ui.canvas import Canvas, Colour
from game.ui.table.camera import Camera
from game.ui.table.sprites import Bake, Sprites, faded
from game.ui.widgets import tag, tag_rect


def _dashed_ring(inches: float, colour: Colour, width: int, _: float, ppi: int) -> Sprite:
    radius = inches * ppi
    middle = complex(1, 1) * (radius + width)
    image = pygame.Surface((2 * middle.real, 2 * middle.imag), pygame.SRCALPHA)
    image.fill((*pygame.Color(colour)[:3], 0))
    for degrees in range(0, 360, 15):
        start, end = (middle + turn(degrees + along) * radius for along in (0, 9))
        pygame.draw.aaline(image, colour, (start.real, start.imag), (end.real, end.imag), width)
    return Sprite(image, -middle)


def rings(area: BaseGeometry) -> list[list[complex]]:
    """The lines that a shapely geometry is made of."""
    parts = shapely.get_parts(area)
    lines = [*shapely.get_rings(parts), *(part for part in parts if isinstance(part, shapely.LineString))]
    return [[complex(x, y) for x, y in line.coords] for line in lines]


class View:
    """Widths are in layout units, so that lines are as bold at any zoom."""

    def __init__(self, canvas: Canvas, camera: Camera, sprites: Sprites) -> None:
        self.canvas, self.camera, self.sprites, self.surface = canvas, camera, sprites, canvas.surface
        self.origin, self.ppi, self.clock = camera.origin, camera.ppi, canvas.clock
        self._called: list[pygame.FRect] = []
        sprites.suit(self.surface.size)
        sprites.begin_frame(camera.ppi, camera.detail)

    def pixel(self, point: complex) -> tuple[float, float]:
        at = self.origin + point * self.ppi
        return at.real, at.imag

    def layout(self, point: complex) -> tuple[float, float]:
        x, y = self.pixel(point)
        return x / self.canvas.scale, y / self.canvas.scale

    def inches(self, layout_units: float) -> float:
        return layout_units * self.canvas.scale / self.ppi

    def sees(self, point: complex, radius: float) -> bool:
        (x, y), reach = self.pixel(point), radius * self.ppi
        return -reach < x < self.surface.width + reach and -reach < y < self.surface.height + reach

    def put(self, sprite: Sprite, point: complex) -> None:
        sprite.draw(self.surface, self.origin + point * self.ppi)

    def stamp(
        self,
        name: Hashable,
        bake: Bake,
        point: complex,
        facing: float = 0,
        turning: bool = False,
        opacity: float = 1,
    ) -> None:
        self.put(faded(self.sprites.get(name, facing, bake, turning), opacity), point)

    def line(self, points: Sequence[complex], colour: Colour, width: float = 1.5) -> None:
        pixels, thickness = [self.pixel(point) for point in points], self.canvas.px(width)
        for start, end in pairwise(pixels):
            pygame.draw.aaline(self.surface, colour, start, end, thickness)

    def dashes(self, points: Sequence[complex], colour: Colour, width: float = 1.5, dash: float = 7) -> None:
        length, gone = self.inches(dash), 0.0
        for a, b in pairwise(points):
            span = abs(b - a)
            for index in range(int(gone / length / 2), int((gone + span) / length / 2) + 1) if span else ():
                start, end = max(0.0, 2 * index * length - gone), min(span, (2 * index + 1.2) * length - gone)
                if start < end:
                    self.line((a + (b - a) * start / span, a + (b - a) * end / span), colour, width)
            gone += span

    def ring(self, centre: complex, radius: float, colour: Colour, width: float = 1.5) -> None:
        pygame.draw.aacircle(
            self.surface, colour, self.pixel(centre), radius * self.ppi, self.canvas.px(width)
        )

    def dashed_ring(self, centre: complex, radius: float, colour: Colour) -> None:
        width = self.canvas.px(2)
        bake = partial(_dashed_ring, radius, colour, width)
        self.put(self.sprites.get(("ring", radius, colour, width), 0, bake, like=("ring", radius)), centre)

    def dot(self, centre: complex, radius: float, colour: Colour) -> None:
        pygame.draw.aacircle(self.surface, colour, self.pixel(centre), radius * self.canvas.scale)

    def solid(self, points: Sequence[complex], colour: Colour, rim: Colour | None = None) -> None:
        pygame.draw.polygon(self.surface, colour, [self.pixel(point) for point in points])
        self.line([*points, points[0]], rim or colour, 1.5 if rim else 0.5)

    def wash(self, outlines: Iterable[Sequence[complex]], colour: Colour, opacity: float) -> None:
        """Translucent polygons. An outline inside another is a hole in it if it runs the other way."""
        for_screen = [[self.pixel(point) for point in outline] for outline in outlines if len(outline) > 2]
        if not for_screen:
            return
        xs, ys = zip(*(point for outline in for_screen for point in outline), strict=True)
        box = pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
        if box := box.clip(self.surface.get_clip()):
            layer, tint = pygame.Surface(box.size, pygame.SRCALPHA), pygame.Color(colour)
            outer = _clockwise(for_screen[0])
            for outline in for_screen:
                tint.a = round(255 * opacity) if _clockwise(outline) == outer else 0
                pygame.draw.polygon(layer, tint, [(x - box.x, y - box.y) for x, y in outline])
            self.surface.blit(layer, box)

    def label(self, words: str, point: complex, colour: Colour = PAPER, size: float = 15) -> None:
        tag(self.canvas, words, self.layout(point), colour, size)

    def call_out(self, words: str, point: complex, colour: Colour, size: float) -> None:
        """A label that moves down until it is clear of the others of its kind in this frame."""
        rect = tag_rect(self.canvas, words, self.layout(point), size)
        while (earlier := rect.collidelist(self._called)) >= 0:
            rect.top = self._called[earlier].bottom + 2
        self._called.append(rect)
        tag(self.canvas, words, rect.center, colour, size)


def _clockwise(outline: Sequence[tuple[float, float]]) -> bool:
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*outline, outline[0]])) > 0
