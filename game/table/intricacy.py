"""How intricate ground may be. Geometry takes time by the square of it, so it is counted beforehand."""

from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np
import shapely
from numpy.typing import NDArray

from game.table.terrain import XY, Map, Outline, Region

MAX_CORNERS = 200_000
MAX_CROSSINGS = 20_000
MAX_MARKS = 2000
MAX_ZONES = 100
_MAX_NEAR_PAIRS = 3_000_000
_PAIRS_AT_ONCE = 200_000
Edges = NDArray[np.complex128]
"""A row for each, with its two ends."""
Bounds = NDArray[np.float64]
"""For each edge, its box's diagonal, which has the same bounds as the box and is quicker to make."""


class TooIntricate(ValueError):
    def __init__(self) -> None:
        limits = f"over {MAX_CORNERS:,} corners or {MAX_CROSSINGS:,} crossings, or a mass of close edges"
        super().__init__(f"the terrain is too intricate ({limits})")


def within_limit(corners: int) -> int:
    if corners > MAX_CORNERS:
        raise TooIntricate
    return corners


def edges_of(rings: Sequence[Sequence[XY]]) -> Edges:
    starts = np.fromiter(chain.from_iterable(chain.from_iterable(rings)), np.float64).view(np.complex128)
    sizes = np.array([len(ring) for ring in rings if len(ring)], dtype=np.intp)
    following, ends = np.arange(1, len(starts) + 1), np.cumsum(sizes)
    following[ends - 1] = ends - sizes
    return np.stack([starts, starts[following]], axis=1)


class Effort:
    """A tally of the edges that must be tried against each other, and of those that cross."""

    def __init__(self) -> None:
        self._pairs = self._crossings = 0

    def spend(self, edges: Edges, others: Edges | None = None, reach: float = 0) -> None:
        """On `edges` against `others`, or each other. Those within `reach` are tried. Raises TooIntricate."""
        alone, others = others is None, edges if others is None else others
        if not (len(edges) and len(others)):
            return
        mine, theirs = _bounds(edges, reach), _bounds(others, 0)
        boxes = np.asarray(shapely.linestrings(mine))
        tree = shapely.STRtree(boxes if alone and not reach else np.asarray(shapely.linestrings(theirs)))
        near = []
        for start, end in pairwise(_batches(mine, theirs)):
            ones, twos = tree.query(boxes[start:end])
            self._pairs += len(ones)
            if self._pairs > _MAX_NEAR_PAIRS:
                raise TooIntricate
            once = ones + start < twos if alone else slice(None)
            near.append((ones[once] + start, twos[once]))
        for ones, twos in near:
            one, other = edges.take(ones, axis=0), others.take(twos, axis=0)
            across = _straddles(one, other)
            self._crossings += int(_straddles(other[across], one[across]).sum())
            if self._crossings > MAX_CROSSINGS:
                raise TooIntricate


def _bounds(edges: Edges, margin: float) -> Bounds:
    ends = np.stack([edges.real, edges.imag], axis=-1)
    first, second = ends[:, 0], ends[:, 1]
    return np.stack([np.minimum(first, second) - margin, np.maximum(first, second) + margin], axis=1)


def _batches(mine: Bounds, theirs: Bounds) -> list[int]:
    """Where to cut `mine` so that no part has too many pairs: boxes that overlap do so along each axis."""
    along = [
        np.searchsorted(np.sort(theirs[:, 0, axis]), mine[:, 1, axis], "right")
        - np.searchsorted(np.sort(theirs[:, 1, axis]), mine[:, 0, axis])
        for axis in (0, 1)
    ]
    cuts = np.flatnonzero(np.diff(np.cumsum(np.minimum(*along)) // _PAIRS_AT_ONCE)) + 1
    return [0, *cuts.tolist(), len(mine)]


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
