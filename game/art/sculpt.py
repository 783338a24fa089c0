"""Model, the sculptor behind every sprite: parts with a colour and a height, lit after they are turned."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import ArrayLike

from game.art.brush import Colour, Field, blur, drop_shadow, mix, ramp
from game.art.outlines import Points, curve, oval, ribbon, turn
from game.art.palette import INK


class Sprite(NamedTuple):
    image: pygame.Surface
    corner: complex
    """Where the image's top-left lies, in pixels from the sprite's origin."""

    def draw(self, surface: pygame.Surface, at: complex = 0j) -> None:
        place = at + self.corner
        surface.blit(self.image, (round(place.real), round(place.imag)))


def centred(image: pygame.Surface) -> Sprite:
    return Sprite(image, -complex(*image.size) / 2)


def over(sprite: Sprite, halo: Sprite) -> Sprite:
    """One sprite on another, with the same origin."""
    rects = [s.image.get_rect(topleft=(s.corner.real, s.corner.imag)) for s in (sprite, halo)]
    bounds = rects[0].union(rects[1])
    both = Sprite(pygame.Surface(bounds.size, pygame.SRCALPHA), complex(*bounds.topleft))
    halo.draw(both.image, -both.corner)
    sprite.draw(both.image, -both.corner)
    return both


class Form(NamedTuple):
    spine: complex | Points
    z: float
    bulge: float
    cone: bool


class Part(NamedTuple):
    outline: Points
    colour: Colour
    form: Form | None


class Model:
    """Collects parts, bottom to top; `render` lights them.

    The geometry is rotated first and lit afterwards, so the sun stays north-west at any facing.
    """

    def __init__(self, facing: float = 0) -> None:
        self.parts: list[Part] = []
        self.origin = 0j
        self.axis = turn(facing)

    @contextmanager
    def at(self, origin: complex = 0j, angle: float = 0, scale: float = 1) -> Iterator[None]:
        saved = self.origin, self.axis
        self.origin, self.axis = self.origin + self.axis * origin, self.axis * turn(angle) * scale
        yield
        self.origin, self.axis = saved

    def place(self, points: ArrayLike) -> Points:
        placed: Points = self.origin + self.axis * np.asarray(points, complex)
        return placed

    def paint(self, outline: ArrayLike, colour: Colour) -> None:
        """Flat decoration on whatever lies below."""
        self.parts.append(Part(self.place(outline), colour, None))

    def line(self, path: ArrayLike, widths: ArrayLike, colour: Colour) -> None:
        points = np.asarray(path, complex)
        self.paint(ribbon(curve(points) if 2 < len(points) < 9 else points, widths), colour)

    def solid(
        self,
        outline: ArrayLike,
        colour: Colour,
        z: float,
        bulge: float = 0.05,
        cone: bool = False,
        spine: ArrayLike | None = None,
    ) -> None:
        """An inked part at height z that swells by `bulge` towards its spine (default: its middle)."""
        placed = self.place(outline)
        ridge = complex(placed.sum()) / len(placed) if spine is None else self.place(spine)
        self.parts.append(Part(placed, colour, Form(ridge, z, bulge, cone)))

    def ball(self, centre: complex, radius: float, colour: Colour, z: float) -> None:
        self.solid(oval(centre, radius), colour, z, min(0.2, radius * 0.8))

    def limb(self, path: ArrayLike, widths: ArrayLike, colour: Colour, z: float) -> None:
        spine = curve(path)
        bulge = float(np.asarray(widths).max()) * 0.35
        self.solid(ribbon(spine, widths), colour, z, bulge, spine=np.concatenate([spine, spine[::-1]]))

    def frame(self, ppi: float, margin: int) -> tuple[complex, tuple[int, int]]:
        """The top-left corner and the size, in pixels, of an image that holds every part."""
        every = np.concatenate([part.outline for part in self.parts]) * ppi
        corner = complex(int(every.real.min()) - margin, int(every.imag.min()) - margin)
        width, height = every.real.max() - corner.real, every.imag.max() - corner.imag
        return corner, (int(width) + margin, int(height) + margin)

    def render(
        self, ppi: float, shadow: float = 0.08, relief: float = 1.0, ink: float = 0.016, oversample: int = 3
    ) -> Sprite:
        """Bake to a Sprite at `ppi` pixels per unit. relief=0 gives flat, anti-aliased vector art."""
        corner, size = self.frame(ppi, 3 + int(shadow * ppi * 2.5))
        colours = pygame.Surface((size[0] * oversample, size[1] * oversample), pygame.SRCALPHA)
        scale, shift = ppi * oversample, corner * oversample
        for outline, colour, form in self.parts:
            points = pixels(outline * scale - shift)
            if form and ink:
                pygame.draw.lines(colours, mix(colour, INK, 0.85), True, points, round(2 * ink * scale) | 1)
            pygame.draw.polygon(colours, colour, points)
        if relief:
            _light(colours, self._heights(colours.size, scale, shift), scale, relief)
        image = shrink(colours, size)
        return Sprite(drop_shadow(image, shadow * ppi) if shadow else image, corner)

    def flat(self, ppi: float, ink: float = 0, oversample: int = 3) -> Sprite:
        return self.render(ppi, shadow=0, relief=0, ink=ink, oversample=oversample)

    def _heights(self, size: tuple[int, int], scale: float, shift: complex) -> Field:
        """Nested, shrinking copies of each outline build its dome."""
        heights = pygame.Surface(size, depth=32)
        for outline, _, form in self.parts:
            if form is None:
                continue
            edge, inward = outline * scale - shift, (form.spine - outline) * scale
            steps = int(min(40, max(1, abs(inward).max() / 1.5))) if form.bulge else 1
            for step in range(steps):
                t = step / steps
                rise = t if form.cone else (1 - (1 - t) ** 2) ** 0.5
                level = min(255, int(255 * (form.z + form.bulge * rise)))
                pygame.draw.polygon(heights, (level, 0, 0), pixels(edge + inward * t))
        field: Field = pygame.surfarray.array_red(heights).astype("f4") / 255
        return field


def pixels(points: ArrayLike) -> list[list[float]]:
    """Complex points as the pairs that pygame.draw takes."""
    pairs: list[list[float]] = np.ascontiguousarray(points, complex).view(float).reshape(-1, 2).tolist()
    return pairs


def _light(colours: pygame.Surface, height: Field, scale: float, relief: float) -> None:
    """A miniature painter's recipe: shade the far slopes, wash the recesses, drybrush the edges."""
    dx, dy = np.gradient(blur(height, scale * 0.014))
    sun = np.tanh((dx * 0.6 + dy * 0.8) * scale * 0.9) * relief
    above = np.roll(blur(height, scale * 0.04), (int(scale * 0.025), int(scale * 0.035)), (0, 1))
    recess = ramp(above - height, 0, 0.16) * relief
    gain, glint = 1 + 0.3 * sun, np.maximum(sun, 0) ** 3
    rgb = pygame.surfarray.pixels3d(colours)
    for channel, (depth, shine) in enumerate(((0.4, 44), (0.38, 40), (0.3, 30))):
        rgb[..., channel] = (rgb[..., channel] * (gain - recess * depth) + glint * shine).clip(0, 255)


def shrink(big: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Scale down with premultiplied alpha, or pale strokes get a dark, jagged fringe."""
    image = pygame.transform.smoothscale(big.premul_alpha(), size)
    rgb = pygame.surfarray.pixels3d(image)
    gain = np.float32(255) / np.maximum(pygame.surfarray.pixels_alpha(image), 1)
    for channel in range(3):
        rgb[..., channel] = np.minimum(255, rgb[..., channel] * gain)
    return image
