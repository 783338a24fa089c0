"""The numbers in a tile layer, however Tiled packed them."""

import base64
import os
import struct
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.maps.nodes import Node
from game.content.maps.sources import FLIP_BITS
from game.content.names import quoted
from game.engine.files import MAX_FILE_BYTES

_BYTES_A_TILE = 4
_MAX_CHUNKS = 10_000
_ANY_HEADER = zlib.MAX_WBITS | 32


class Chunk(NamedTuple):
    """A block of tile ids, and the column and row of its top left corner."""

    x: int
    y: int
    gids: NDArray[np.uint32]


def _blocks(layer: Node, root: Node) -> Iterator[tuple[Node, Node, int, int]]:
    for data in layer.all("data"):
        if data.first("chunk"):
            for chunk in data.all("chunk"):
                yield data, chunk, chunk.whole("width", None), chunk.whole("height", None)
        elif data.text.strip() or data.cells or not is_infinite(root):
            yield (
                data,
                data,
                layer.whole("width", root.whole("width")),
                layer.whole("height", root.whole("height")),
            )


def is_infinite(root: Node) -> bool:
    return root.get("infinite").lower() in ("1", "true")


def check_unpacked_size(layers: list[Node], root: Node) -> None:
    """Judged by the sizes that the layers declare, so before anything is unpacked."""
    size = blocks = 0
    for layer in layers:
        for _, block, width, height in _blocks(layer, root):
            if (blocks := blocks + 1) > _MAX_CHUNKS:
                raise layer.error(f"the layers are in over {_MAX_CHUNKS:,} chunks", "Use fewer layers.")
            if width < 1 or height < 1:
                raise block.error(f"a layer is {width} x {height} tiles")
            size += width * height * _BYTES_A_TILE
            if size > MAX_FILE_BYTES:
                raise layer.error("the layers unpack to more than the limit of 16 MB", "Use fewer layers.")


def chunks_of(layer: Node, root: Node) -> Iterator[Chunk]:
    name = quoted(layer.get("name"))
    for data, block, width, height in _blocks(layer, root):
        try:
            count, unpack = _packed(data, block, width * height)
            if count != width * height:
                raise block.error(f"layer {name} has {count:,} tiles where {width} x {height} are needed")
            gids = np.fromiter(unpack(), np.uint32, count)
        except (TypeError, ValueError, OverflowError, zlib.error, struct.error):
            raise block.error(f"the tiles of layer {name} are damaged") from None
        gids &= np.uint32(0xFFFF_FFFF ^ FLIP_BITS)
        yield Chunk(
            layer.whole("x") + block.whole("x"),
            layer.whole("y") + block.whole("y"),
            gids.reshape(height, width),
        )


def _packed(data: Node, block: Node, room: int) -> tuple[int, Callable[[], Sequence[Any]]]:
    """How many tiles there are, which is known before they are unpacked, and how to unpack them."""
    encoding, compression, text = data.get("encoding"), data.get("compression"), block.text.strip()
    if block.cells or not encoding:
        return len(block.cells or ()), lambda: block.cells or ()
    if encoding not in ("csv", "base64") or compression not in ("", "zlib", "gzip"):
        remedy = "In Tiled's Map Properties, set Tile Layer Format to CSV or Base64 (zlib compressed)."
        raise data.error(f"tiles stored as {quoted(compression or encoding)} cannot be read", remedy)
    if encoding == "csv":
        return text.rstrip(",").count(",") + 1, lambda: _unpacked(text.rstrip(","), encoding)
    cells = base64.b64decode(text)
    cells = _inflated(block, cells, room * _BYTES_A_TILE) if compression else cells
    return len(cells) // _BYTES_A_TILE, lambda: _unpacked(base64.b64encode(cells).decode(), encoding)


def _unpacked(text: str, encoding: str) -> list[int]:
    # Importing pytmx imports pygame, which is slow and would greet the terminal.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from pytmx.pytmx import unpack_gids

    gids: list[int] = unpack_gids(text, encoding)
    return gids


def _inflated(block: Node, data: bytes, size: int) -> bytes:
    """pytmx would inflate without any limit."""
    packed = zlib.decompressobj(_ANY_HEADER)
    cells = packed.decompress(data, size + 1)
    if len(cells) > size:
        raise block.error("a layer unpacks to more tiles than it has room for (the limit is 16 MB a file)")
    if not packed.eof:
        raise ValueError("cut short")
    return cells
