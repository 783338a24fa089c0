"""The ground sampled on a quarter-inch grid, a tile at a time as it is first needed."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import shapely
from numpy.typing import NDArray

from game.table.clearance import Mask, Points, Rims
from game.table.ground import Ground
from game.table.terrain import IMPASSABLE, PAVED, SLOW, Terrain

CELL = 0.25
_TILE = 32
"""In cells."""
_MOST_ROOM = 4.5
"""More than the largest base needs."""
_TILES: WeakKeyDictionary[Ground, dict[tuple[int, int], NDArray[np.float32]]] = WeakKeyDictionary()


class Survey(NamedTuple):
    """Indexed by x and then y. `room` is the distance to impassable ground or the table's edge."""

    points: Points
    room: NDArray[np.float32]
    slow: Mask
    fence: Mask
    paved: Mask


def terrain_mask(ground: Ground, kinds: frozenset[Terrain], points: Points) -> Mask:
    mask = np.zeros(points.shape, bool)
    for terrain, area in ground.areas.items():
        if terrain in kinds:
            mask |= shapely.intersects_xy(area, points.real, points.imag)
    return mask


def _grid(x: int, y: int, size: int) -> Points:
    return np.asarray((np.arange(x, x + size)[:, None] + 1j * np.arange(y, y + size)) * CELL)


def _tile(ground: Ground, across: int, down: int) -> NDArray[np.float32]:
    tiles = _TILES.setdefault(ground, {})
    if (across, down) not in tiles:
        points = _grid(across * _TILE, down * _TILE, _TILE)
        x, y = points.real, points.imag
        room = np.minimum.reduce([x, y, ground.width - x, ground.height - y]).clip(0, _MOST_ROOM)
        if room.any() and (walls := ground.walls_near(complex(points.mean()), _TILE * CELL / 2 + _MOST_ROOM)):
            nearest = Rims(walls).nearest(points.ravel()).reshape(points.shape)
            room = np.minimum(room, np.abs(points - nearest))
        kinds = IMPASSABLE, SLOW, frozenset({Terrain.FENCE}), PAVED
        closed, *masks = (terrain_mask(ground, kind, points) if room.any() else room > 0 for kind in kinds)
        tiles[across, down] = np.array([room * ~closed, *masks], np.float32)
    return tiles[across, down]


def survey(ground: Ground, x: int, y: int, size: int) -> Survey:
    """A square of cells, from the one at (x, y)."""
    across, down = (range(start // _TILE, (start + size - 1) // _TILE + 1) for start in (x, y))
    whole = np.concatenate(
        [np.concatenate([_tile(ground, i, j) for j in down], axis=2) for i in across], axis=1
    )
    room, slow, fence, paved = whole[:, x % _TILE : x % _TILE + size, y % _TILE : y % _TILE + size]
    return Survey(_grid(x, y, size), room, slow > 0, fence > 0, paved > 0)
