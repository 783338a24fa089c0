"""A table being laid out. Whatever one side is given, the other is given too, turned half round."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal, NamedTuple

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.content.mapmaking.curves import corners, disc, largest, line, ragged, rounded, twin
from game.content.mapmaking.sketch import PIXELS, Mark
from game.table.terrain import IMPASSABLE, Terrain

_TRIES = 60
_DETAIL = 0.04
_ROUND_AN_OBJECTIVE = 2.2


class Scale(NamedTuple):
    """In inches. A `lane` lets the ruleset's widest usual piece through."""

    width: int
    height: int
    zone_width: int
    zone_depth: int
    lane: float


class Land:
    """Points are complex, in inches from the middle. The attacker's zone is at the bottom."""

    def __init__(self, scale: Scale, rng: Random) -> None:
        self.rng, self.lane = rng, scale.lane
        self.right, self.bottom = scale.width / 2, scale.height / 2
        self.front = self.bottom - scale.zone_depth
        """How far each zone is from the middle."""
        self.unit = scale.width / 48
        """By which hills and woods are larger on a larger table."""
        self.table = shapely.box(-self.right, -self.bottom, self.right, self.bottom)
        self.zone = shapely.box(-scale.zone_width / 2, self.front, scale.zone_width / 2, self.bottom)
        self.trees = (*rng.sample(("pine", "maple", "bamboo"), 2), rng.choice(("sakura", "sakura", "maple")))
        self.marks: list[Mark] = []
        self.objectives: list[complex] = []
        flanks = shapely.box(-self.right, self.front - 0.6, self.right, self.bottom + 3)
        self.camps = (camp := ragged(rng, self.zone, 2.2 * self.unit) & flanks) | twin(camp)
        """The zones, with an uneven verge, so that what grows up to one does not end in a straight line."""
        self.kept_clear = self.camps
        """Zones, roads, crossings and objectives."""
        self.taken = self.kept_clear
        self.blocked: BaseGeometry = Polygon()
        self.roads: BaseGeometry = Polygon()
        for side, zone in ("attacker", self.zone), ("defender", twin(self.zone)):
            self._mark("deploy", "polygon", corners(zone), side=side)

    def lay(self, terrain: Terrain, area: BaseGeometry, styles: Sequence[str] = ("",)) -> None:
        """A style is only paint, so the twins may differ in it."""
        area = largest(largest(area & self.table).simplify(_DETAIL))
        if not area.is_empty:
            for each in area, twin(area):
                self.lay_once(terrain, each, self.rng.choice(styles))

    def lay_once(self, terrain: Terrain, area: BaseGeometry, style: str = "") -> None:
        """For what is its own twin."""
        self._mark(terrain, "polygon", corners(area), style=style)
        if terrain in IMPASSABLE:
            self.blocked |= area
        elif terrain in (Terrain.FORD, Terrain.BRIDGE):
            self.blocked -= area
        if terrain is not Terrain.OPEN:
            self.taken |= area

    def road(self, points: Sequence[complex], width: float) -> None:
        own_twin = all(abs(a + b) < _DETAIL for a, b in zip(points, reversed(points), strict=True))
        for sign in (1,) if own_twin else (1, -1):
            self._mark(Terrain.ROAD, "polyline", [sign * point for point in points], width=f"{width:.1f}")
        self.keep_clear(paved := line(points).buffer(width / 2, quad_segs=2))
        self.roads |= paved | twin(paved)

    def fence(self, points: Sequence[complex], style: str = "") -> None:
        for sign in 1, -1:
            self._mark(Terrain.FENCE, "polyline", [sign * point for point in points], style=style)
        self.take(line(points).buffer(0.3, quad_segs=1))

    def objective(self, point: complex) -> None:
        point = complex(round(point.real * 4), round(point.imag * 4)) / 4
        for each in dict.fromkeys((point, -point)):
            self._mark("objective", "point", [each])
            self.objectives.append(each)
        self.keep_clear(disc(point, _ROUND_AN_OBJECTIVE))

    def ornament(self, kind: str, *points: complex) -> None:
        """No rule notices one, so it needs no twin."""
        for point in points:
            self._mark("ornament", "point", [point], kind=kind)

    def take(self, area: BaseGeometry) -> None:
        self.taken |= area | twin(area)

    def keep_clear(self, area: BaseGeometry) -> None:
        self.kept_clear |= area | twin(area)
        self.take(area)

    def anywhere(self, margin: float = 0) -> complex:
        x, y = self.right - margin, self.bottom - margin
        return complex(self.rng.uniform(-x, x), self.rng.uniform(-y, y))

    def midfield(self) -> complex:
        x, y = self.right - 3 * self.unit, self.front - 2
        return complex(self.rng.uniform(-x, x), self.rng.uniform(-y, y))

    def is_free(self, area: BaseGeometry, gap: float) -> bool:
        shapely.prepare(self.taken)
        return not (self.taken.dwithin(area, gap) or area.dwithin(twin(area), gap))

    def site(self, propose: Callable[[float], Polygon], gap: float, trim: float = 0) -> Polygon | None:
        """The first proposal for which there is room, if it gives up at most the share `trim` of itself.

        Later ones are asked for at a smaller share of the full size.
        """
        barred = self.taken.buffer(gap, quad_segs=2)
        for attempt in range(_TRIES):
            area = propose(1 - 0.4 * (attempt / _TRIES) ** 2)
            if (left := area - barred).area >= (1 - trim) * area.area - _DETAIL:
                left = rounded(left, 1) if trim else area
                if left.area >= (0.9 - trim) * area.area and not left.dwithin(twin(left), gap):
                    return left
        return None

    def can_be_crossed(self) -> bool:
        """Whether something a lane wide can get from a zone to the other, and onto each objective."""
        half = self.lane / 2 - _DETAIL
        for part in shapely.get_parts((self.table - self.blocked).buffer(-half)):
            if part.intersects(self.zone) and part.intersects(twin(self.zone)):
                return all(part.dwithin(disc(point, _DETAIL), half) for point in self.objectives)
        return False

    def _mark(
        self,
        kind: str,
        shape: Literal["polygon", "polyline", "point"],
        points: Sequence[complex],
        /,
        **properties: str,
    ) -> None:
        # Rounded about the middle, so that twins are rounded alike.
        x, y = round(self.right * PIXELS), round(self.bottom * PIXELS)
        pixels = dict.fromkeys((x + round(p.real * PIXELS), y + round(p.imag * PIXELS)) for p in points)
        given = tuple((name, value) for name, value in properties.items() if value)
        self.marks.append(Mark(str(kind), shape, tuple(pixels), given))
