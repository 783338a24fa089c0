"""A piece's place as one rectangle: rough, and quick enough to try hundreds of places in a decision."""

from typing import NamedTuple

from game.table.formations import Block, Face, Formation
from game.table.shapes import turn

_ROUND = 0.8
"""Half the side of the square that stands for a circle of radius one."""


class Footprint(NamedTuple):
    centre: complex
    axis: complex
    """One inch to its right; `axis * -1j` is one inch ahead."""
    half_width: float
    half_depth: float
    ranked: bool

    @classmethod
    def of(cls, formation: Formation) -> "Footprint":
        if isinstance(formation, Block):
            return cls(
                formation.bounds.centre, formation.axis, formation.width / 2, formation.depth / 2, True
            )
        half = formation.bounds.radius * _ROUND
        return cls(formation.bounds.centre, 1, half, half, False)

    @property
    def frontage(self) -> float:
        """The gap that it needs: loose models go through one at a time."""
        return 2 * self.half_width if self.ranked else 1.0

    @property
    def ahead(self) -> complex:
        return self.axis * -1j

    @property
    def front(self) -> complex:
        return self.centre + self.axis * -1j * self.half_depth if self.ranked else self.centre

    def at(self, front: complex, facing: float = 0.0) -> "Footprint":
        if not self.ranked:
            return self._replace(centre=front)
        axis = turn(facing)
        return Footprint(front + axis * 1j * self.half_depth, axis, self.half_width, self.half_depth, True)

    def nearest(self, point: complex) -> complex:
        centre, axis, width, depth, _ = self
        local = (point - centre) / axis
        x, y = local.real, local.imag
        x = width if x > width else -width if x < -width else x
        y = depth if y > depth else -depth if y < -depth else y
        return centre + axis * complex(x, y)

    def gap(self, other: "Footprint") -> float:
        here = self.nearest(other.nearest(self.centre))
        return abs(other.nearest(here) - here)

    def gap_to(self, point: complex) -> float:
        return abs(self.nearest(point) - point)

    def face_towards(self, point: complex) -> Face:
        local = (point - self.centre) / self.axis
        if not self.ranked:
            return "front"
        if abs(local.imag) - self.half_depth >= abs(local.real) - self.half_width:
            return "front" if local.imag < 0 else "rear"
        return "right" if local.real > 0 else "left"

    def faces(self, other: "Footprint") -> bool:
        return self.face_towards(other.centre) == "front" or (
            self.face_towards(other.nearest(self.front + self.ahead * 3)) == "front"
        )

    def intrusion(self, start: complex, end: complex, half_width: float) -> float:
        """How many inches it reaches into a lane from the side."""
        length = abs(end - start)
        if not length:
            return 0.0
        to_lane = length / (end - start)
        local = (self.centre - start) * to_lane
        if not 0 < local.real < length:
            return 0.0
        axis = self.axis * to_lane
        across = abs(axis.imag) * self.half_width + abs(axis.real) * self.half_depth
        return max(0.0, half_width + across - abs(local.imag))
