"""How intricate ground may be. Geometry takes time by the square of it, so it is counted beforehand."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
import shapely
from numpy.typing import NDArray

from game.table.terrain import XY, Map, Outline, Region

MAX_CORNERS = 200_000
MAX_CROSSINGS = 20_000
MAX_MARKS = 2000
MAX_ZONES = 100
_MAX_NEAR_PAIRS = 3_000_000
_PAIRS_AT_ONCE = 2_000_000
Edges = NDArray[np.complex128]
"""A row for each, with its two ends."""


class TooIntricate(ValueError):
    def __init__(self) -> None:
        limits = f"over {MAX_CORNERS:,} corners or {MAX_CROSSINGS:,} crossings, or a mass of close edges"
        super().__init__(f"the terrain is too intricate ({limits})")


def within_limit(corners: int) -> int:
    if corners > MAX_CORNERS:
        raise TooIntricate
    return corners


def edges_of(rings: Sequence[Sequence[XY]]) -> Edges:
    starts = [complex(*point) for ring in rings for point in ring]
    ends = [complex(*point) for ring in rings for point in chain(ring[1:], ring[:1])]
    return np.array([starts, ends], dtype=np.complex128).T


class Effort:
    """A tally of the edges that must be tried against each other, and of those that cross."""

    def __init__(self) -> None:
        self._pairs, self._crossings = 0, 0.0

    def spend(self, edges: Edges, others: Edges | None = None, reach: float = 0) -> None:
        """On `edges` against `others`, or each other. Those within `reach` are tried. Raises TooIntricate."""
        share, others = (0.5, edges) if others is None else (1, others)
        tree, boxes = shapely.STRtree(_boxes(others, 0)), _boxes(edges, reach)
        batch = max(1, _PAIRS_AT_ONCE // max(1, len(others)))
        for start in range(0, len(edges), batch):
            mine, theirs = tree.query(boxes[start : start + batch])
            self._pairs += len(mine)
            if self._pairs > _MAX_NEAR_PAIRS:
                raise TooIntricate
            one, other = edges[start + mine], others[theirs]
            self._crossings += share * int((_straddles(one, other) & _straddles(other, one)).sum())
            if self._crossings > MAX_CROSSINGS:
                raise TooIntricate


def _boxes(edges: Edges, margin: float) -> NDArray[np.object_]:
    """A diagonal has the same bounds as its box, and is quicker to make."""
    ends = np.stack([edges.real, edges.imag], axis=-1)
    diagonals = np.stack([ends.min(axis=1) - margin, ends.max(axis=1) + margin], axis=1)
    return np.asarray(shapely.linestrings(diagonals))


def _straddles(edges: Edges, lines: Edges) -> NDArray[np.bool_]:
    """Whether each edge has its ends on opposite sides of its line."""
    sides = ((edges - lines[:, :1]) * np.conj(lines[:, 1:] - lines[:, :1])).imag
    return np.asarray(sides[:, 0] * sides[:, 1] < -1e-12)


def rings_of(regions: Sequence[Region]) -> list[Outline]:
    return [ring for region in regions for ring in (region.outline, *region.holes)]


def vet_outlines(rings: Sequence[Sequence[XY]]) -> None:
    """Raises TooIntricate."""
    within_limit(sum(max(len(ring), 4) for ring in rings))
    Effort().spend(edges_of(rings))


def vet_map(layout: Map) -> None:
    """Raises ValueError if it is past the limits within which any map is quick to survey."""
    if len(layout.objectives) + len(layout.ornaments) > MAX_MARKS:
        raise ValueError(f"the map has over {MAX_MARKS:,} objectives and ornaments")
    if not all(1 <= len(zone) <= MAX_ZONES for zone in layout.zones):
        raise ValueError(f"a side must have from 1 to {MAX_ZONES} deployment zones")
    vet_outlines([*rings_of(layout.regions), *layout.zones[0], *layout.zones[1]])
