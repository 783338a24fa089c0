"""Turns shapely's shapes into soft-edged paint, and walks along its lines."""

from collections.abc import Iterator

import numpy as np
import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.art.brush import Colour, Field, wash
from game.art.ground.survey import polygons
from game.art.outlines import Points

_MOST_SAMPLES = 6_000_000


def bounds_of(shape: BaseGeometry, within: pygame.Rect, margin: float = 1) -> pygame.Rect:
    """Never empty, so that a field of its size can be made."""
    left, top, right, bottom = shape.bounds if shape else (0, 0, 0, 0)
    bounds = pygame.Rect(left, top, right - left + 2, bottom - top + 2).inflate(2 * margin, 2 * margin)
    return bounds.clip(within) or pygame.Rect(within.topleft, (1, 1))


def mask(shape: BaseGeometry, rect: pygame.Rect) -> Field:
    """How much of each pixel of `rect` the shape covers."""
    over = int(min(3, max(1, (_MOST_SAMPLES / (rect.width * rect.height)) ** 0.5)))
    big = pygame.Surface((rect.width * over, rect.height * over), depth=8)
    # Largest first, since one part may lie in another's hole.
    for part in sorted(polygons(shape), key=lambda part: -part.envelope.area):
        for count, ring in enumerate((part.exterior, *part.interiors)):
            xy = (shapely.get_coordinates(ring) - rect.topleft) * over
            pygame.draw.polygon(big, 0 if count else 1, xy.tolist())
    samples = pygame.surfarray.pixels2d(big)
    covered = np.zeros(rect.size, "u1", "F")
    for x, y in np.ndindex(over, over):
        covered += samples[x::over, y::over]
    return covered * np.float32(1 / over**2)


def fill(surface: pygame.Surface, shape: BaseGeometry, colour: Colour, opacity: float = 1) -> None:
    rect = bounds_of(shape, surface.get_clip())
    wash(surface, colour, mask(shape, rect) * opacity, rect.topleft)


def lines_in(shape: BaseGeometry) -> list[shapely.LineString]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    lines = [part for part in parts if isinstance(part, shapely.LineString) and part.length > 0]
    return list(shapely.get_parts(shapely.line_merge(shapely.MultiLineString(lines)))) if lines else []


def along(line: shapely.LineString, distances: Field) -> Points:
    xy = shapely.get_coordinates(line)
    places = xy[:, 0] + 1j * xy[:, 1]
    walked = np.concatenate([[0], abs(np.diff(places)).cumsum()])
    return np.asarray(np.interp(distances, walked, places), complex)


def paces(line: shapely.LineString, stride: float) -> Iterator[tuple[complex, float]]:
    """Evenly spaced places on a line, each with the line's heading there in degrees."""
    count = max(1, round(line.length / stride))
    distances = (np.arange(count) + 0.5) * line.length / count
    headings = np.angle(along(line, distances + 0.3 * stride) - along(line, distances - 0.3 * stride), True)
    return zip(along(line, distances).tolist(), headings.tolist(), strict=True)


def brushed(line: shapely.LineString, width: float) -> Points:
    """The outline of a stroke that swells and thins as a loaded brush does."""
    spine = along(line, np.linspace(0, line.length, max(2, round(line.length / max(2, 1.5 * width)))))
    phase = spine / width
    swell = 1 + 0.25 * np.sin(0.21 * phase.real + 0.13 * phase.imag) + 0.16 * np.sin(0.37 * phase.imag)
    step = np.gradient(spine)
    side = 0.5j * width * swell * step / (abs(step) + 1e-9)
    return np.concatenate([spine + side, (spine - side)[::-1]])


def stroke_all(
    surface: pygame.Surface, shape: BaseGeometry, width: float, colour: Colour, opacity: float
) -> None:
    outlines = (brushed(line, width) for line in lines_in(shape))
    strokes = [shapely.Polygon(np.column_stack([each.real, each.imag])) for each in outlines]
    fill(surface, shapely.GeometryCollection(strokes), colour, opacity)
