"""The ground that a map's tile layers lay."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
import shapely
from numpy.typing import NDArray

from game.content.maps.grids import Chunk, check_unpacked_size, chunks_of, is_infinite
from game.content.maps.layers import Frame, Layer
from game.content.maps.nodes import Node
from game.content.maps.regions import Patch, Sheet
from game.content.maps.sources import Sources
from game.content.maps.vocabulary import Surface, surface
from game.table.intricacy import within_limit
from game.table.terrain import MAX_INCHES

Painted = tuple[Layer, list[Chunk]]
Bounds = tuple[int, int, int, int]
_MAX_LAYERS = 250
_MAX_KINDS_OF_TILE = 50_000
_COST_OF_A_SHIFT = 10
"""A layer that lies askew on the others is cut out as shapes, which is this many times slower."""


def read_tiles(sources: Sources, layers: Sequence[Layer]) -> tuple[Frame, Iterator[Sheet]]:
    root = sources.map
    if not is_infinite(root):
        _check_size(root, root.whole("width", None), root.whole("height", None))
    if len(layers) > _MAX_LAYERS:
        raise root.error(
            f"the map has {len(layers):,} tile layers, and the limit is {_MAX_LAYERS}", "Merge some."
        )
    check_unpacked_size([layer.node for layer in layers], root)
    painted: list[Painted] = []
    bounds: Bounds | None = None
    for layer in layers:
        painted.append((layer, []))
        for chunk in chunks_of(layer.node, root):
            painted[-1][1].append(chunk)
            if is_infinite(root) and chunk.gids.any():
                bounds = _widened(root, bounds, chunk)
    frame = _frame(root, bounds)
    return frame, _sheets(sources, frame, painted)


def _check_size(root: Node, width: int, height: int) -> None:
    if not (1 <= width <= MAX_INCHES and 1 <= height <= MAX_INCHES):
        problem = f"the map is {width} x {height} tiles, and the limit is {MAX_INCHES} x {MAX_INCHES}"
        raise root.error(problem, "One tile is one inch: use Map > Resize Map in Tiled (48 x 36 is usual).")


def _frame(root: Node, painted: Bounds | None) -> Frame:
    tile = complex(root.number("tilewidth", None), root.number("tileheight", None))
    if min(tile.real, tile.imag) < 1:
        raise root.error("the map's tiles have no size", "Set a tile width and height in Map Properties.")
    left, top, right, bottom = 0, 0, root.whole("width", None), root.whole("height", None)
    if painted:
        x0, y0, x1, y1 = painted
        if x0 < 0 or y0 < 0 or x1 > right or y1 > bottom:
            left, top, right, bottom = x0, y0, x1, y1
    _check_size(root, right - left, bottom - top)
    return Frame(complex(left, top), right - left, bottom - top, tile)


def _widened(root: Node, bounds: Bounds | None, chunk: Chunk) -> Bounds:
    """To take in the chunk's tiles. Too large a map is refused here, before the rest is unpacked."""
    rows, columns = np.nonzero(chunk.gids)
    x0, y0 = chunk.x + int(columns.min()), chunk.y + int(rows[0])
    x1, y1 = chunk.x + int(columns.max()) + 1, chunk.y + int(rows[-1]) + 1
    if bounds:
        x0, y0, x1, y1 = min(x0, bounds[0]), min(y0, bounds[1]), max(x1, bounds[2]), max(y1, bounds[3])
    _check_size(root, x1 - x0, y1 - y0)
    return x0, y0, x1, y1


def _sheets(sources: Sources, frame: Frame, painted: Sequence[Painted]) -> Iterator[Sheet]:
    """Layers that lie square on each other are flattened as arrays, which is far quicker than as shapes."""
    palette, corners = _Palette(sources), 0
    grids: list[tuple[NDArray[np.uint8], complex]] = []
    for offset, stack in groupby(painted, key=lambda pair: pair[0].offset):
        grid = np.zeros((frame.height, frame.width), dtype=np.uint8)
        for layer, chunks in stack:
            laid = palette.coded(_assembled(frame, chunks), layer.node)
            grid = np.where(laid, laid, grid)
        if grid.any():
            turns = int(np.count_nonzero(np.diff(np.diff(grid.astype(int), axis=0), axis=1)))
            corners = within_limit(corners + turns * (_COST_OF_A_SHIFT if grids else 1))
            grids.append((grid, frame.inches(offset) + frame.origin))
    for grid, shift in grids:
        yield _traced(grid, palette.codes, shift)


class _Palette:
    """A small number for each surface that the tiles lay, and 0 for none."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._of_gid = {0: 0}
        self.codes: dict[Surface, int] = {}

    def coded(self, gids: NDArray[np.uint32], layer: Node) -> NDArray[np.uint8]:
        used, where = np.unique(gids, return_inverse=True)
        for gid in sorted({*used.tolist()} - self._of_gid.keys()):
            if len(self._of_gid) > _MAX_KINDS_OF_TILE:
                raise layer.error(f"the map uses over {_MAX_KINDS_OF_TILE:,} different tiles", "Use fewer.")
            found = _surface(self._sources, gid, layer)
            self._of_gid[gid] = self.codes.setdefault(found, len(self.codes) + 1) if found else 0
        codes = np.array([self._of_gid[gid] for gid in used.tolist()], dtype=np.uint8)
        return codes[where].reshape(gids.shape)


def _assembled(frame: Frame, chunks: Sequence[Chunk]) -> NDArray[np.uint32]:
    gids = np.zeros((frame.height, frame.width), dtype=np.uint32)
    for chunk in chunks:
        x, y = chunk.x - int(frame.origin.real), chunk.y - int(frame.origin.imag)
        part = chunk.gids[max(0, -y) : max(0, frame.height - y), max(0, -x) : max(0, frame.width - x)]
        x, y = max(0, x), max(0, y)
        gids[y : y + part.shape[0], x : x + part.shape[1]] = part
    return gids


def _surface(sources: Sources, gid: int, layer: Node) -> Surface | None:
    tile = sources.tile(gid, sources.map, layer).node
    if tile is None:
        return None
    name, properties = sources.meaning(tile)
    return surface(tile, name, properties.get("style", "")) if name else None


def _traced(grid: NDArray[np.uint8], codes: dict[Surface, int], shift: complex) -> Sheet:
    """Built from the edges between unlike tiles, which is many times quicker than uniting squares."""
    padded = np.pad(grid, 1)
    upright = np.argwhere(padded[1:-1, 1:] != padded[1:-1, :-1])[:, ::-1]
    level = np.argwhere(padded[1:, 1:-1] != padded[:-1, 1:-1])[:, ::-1]
    starts = np.concatenate([upright, level])
    ends = np.concatenate([np.add(upright, (0, 1)), np.add(level, (1, 0))])
    faces = shapely.get_parts(
        shapely.polygonize(np.asarray(shapely.linestrings(np.stack([starts, ends], 1))))
    )
    columns, rows = shapely.get_coordinates(shapely.point_on_surface(faces)).astype(int).T
    faces = shapely.transform(faces, lambda points: np.add(points, (shift.real, shift.imag)))
    owners = grid[rows, columns]
    present = {found: faces[owners == code] for found, code in codes.items() if code in owners}
    return {Patch(found): shapely.multipolygons(list(parts)) for found, parts in present.items()}
