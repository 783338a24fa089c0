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
from game.table.terrain import MAX_INCHES

Painted = tuple[Layer, list[Chunk]]


def read_tiles(sources: Sources, layers: Sequence[Layer]) -> tuple[Frame, Iterator[Sheet]]:
    root = sources.map
    if not is_infinite(root):
        _check_size(root, root.whole("width", None), root.whole("height", None))
    check_unpacked_size([layer.node for layer in layers], root)
    painted = [(layer, list(chunks_of(layer.node, root))) for layer in layers]
    frame = _frame(root, [chunk for _, chunks in painted for chunk in chunks])
    return frame, _sheets(sources, frame, painted)


def _check_size(root: Node, width: int, height: int) -> None:
    if not (1 <= width <= MAX_INCHES and 1 <= height <= MAX_INCHES):
        problem = f"the map is {width} x {height} tiles, and the limit is {MAX_INCHES} x {MAX_INCHES}"
        raise root.error(problem, "One tile is one inch: use Map > Resize Map in Tiled (48 x 36 is usual).")


def _frame(root: Node, chunks: Sequence[Chunk]) -> Frame:
    tile = complex(root.number("tilewidth", None), root.number("tileheight", None))
    if min(tile.real, tile.imag) < 1:
        raise root.error("the map's tiles have no size", "Set a tile width and height in Map Properties.")
    left, top, right, bottom = 0, 0, root.whole("width", None), root.whole("height", None)
    if is_infinite(root) and (bounds := [_painted_bounds(chunk) for chunk in chunks if chunk.gids.any()]):
        (x0, y0, _, _), (_, _, x1, y1) = np.min(bounds, axis=0).tolist(), np.max(bounds, axis=0).tolist()
        if x0 < 0 or y0 < 0 or x1 > right or y1 > bottom:
            left, top, right, bottom = x0, y0, x1, y1
    _check_size(root, right - left, bottom - top)
    return Frame(complex(left, top), right - left, bottom - top, tile)


def _painted_bounds(chunk: Chunk) -> tuple[int, int, int, int]:
    rows, columns = np.nonzero(chunk.gids)
    x0, y0, x1, y1 = int(columns.min()), int(rows.min()), int(columns.max()), int(rows.max())
    return chunk.x + x0, chunk.y + y0, chunk.x + x1 + 1, chunk.y + y1 + 1


def _sheets(sources: Sources, frame: Frame, painted: Sequence[Painted]) -> Iterator[Sheet]:
    """Layers that lie square on each other are flattened as arrays, which is far quicker than as shapes."""
    for offset, stack in groupby(painted, key=lambda pair: pair[0].offset):
        grid = np.zeros((frame.height, frame.width), dtype=np.uint8)
        codes: dict[Surface, int] = {}
        for layer, chunks in stack:
            gids = _assembled(frame, chunks)
            used, where = np.unique(gids, return_inverse=True)
            surfaces = (_surface(sources, gid, layer.node) for gid in used.tolist())
            coded = [codes.setdefault(found, len(codes) + 1) if found else 0 for found in surfaces]
            laid = np.array(coded, dtype=np.uint8)[where].reshape(grid.shape)
            grid = np.where(laid, laid, grid)
        if codes:
            yield _traced(grid, codes, frame.inches(offset) + frame.origin)


def _assembled(frame: Frame, chunks: Sequence[Chunk]) -> NDArray[np.uint32]:
    gids = np.zeros((frame.height, frame.width), dtype=np.uint32)
    for chunk in chunks:
        x, y = chunk.x - int(frame.origin.real), chunk.y - int(frame.origin.imag)
        part = chunk.gids[max(0, -y) : max(0, frame.height - y), max(0, -x) : max(0, frame.width - x)]
        x, y = max(0, x), max(0, y)
        gids[y : y + part.shape[0], x : x + part.shape[1]] = part
    return gids


def _surface(sources: Sources, gid: int, layer: Node) -> Surface | None:
    tile = sources.tile(gid, sources.map, layer).node if gid else None
    if tile is None:
        return None
    properties = tile.properties
    name = properties.get("terrain") or tile.class_name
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
    return {Patch(found): shapely.MultiPolygon(list(faces[owners == code])) for found, code in codes.items()}
