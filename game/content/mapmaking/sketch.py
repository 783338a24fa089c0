"""A map as the objects that one would draw in Tiled."""

from typing import Literal, NamedTuple

PIXELS = 32
"""To the inch, as in the template's tileset."""


class Mark(NamedTuple):
    """`kind` is its class in Tiled. Points are whole pixels, so that a file loses nothing of them."""

    kind: str
    shape: Literal["polygon", "polyline", "point"]
    points: tuple[tuple[int, int], ...]
    properties: tuple[tuple[str, str], ...] = ()


class Sketch(NamedTuple):
    name: str
    width: int
    height: int
    marks: tuple[Mark, ...]
