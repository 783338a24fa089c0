"""The numbers in a tile layer, however Tiled packed them."""

import base64
import os
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.maps.nodes import Node
from game.content.maps.sources import FLIP_BITS
from game.content.names import quoted
from game.engine.files import MAX_FILE_BYTES

_BYTES_A_TILE = 4
_ANY_HEADER = zlib.MAX_WBITS | 32


class Chunk(NamedTuple):
    """A block of tile ids, and the column and row of its top left corner."""

    x: int
    y: int
    gids: NDArray[np.uint32]


def _blocks(layer: Node, root: Node) -> Iterator[tuple[Node, Node, int, int]]:
    for data in layer.all("data"):
        if chunks := list(data.all("chunk")):
            yield from (
                (data, chunk, chunk.whole("width", None), chunk.whole("height", None)) for chunk in chunks
            )
        elif data.text.strip() or data.children or not is_infinite(root):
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
    size = 0
    for layer in layers:
        for _, block, width, height in _blocks(layer, root):
            if width < 1 or height < 1:
                raise block.error(f"a layer is {width} x {height} tiles")
            size += width * height * _BYTES_A_TILE
            if size > MAX_FILE_BYTES:
                raise layer.error("the layers unpack to more than the limit of 16 MB", "Use fewer layers.")


def chunks_of(layer: Node, root: Node) -> Iterator[Chunk]:
    name = quoted(layer.get("name"))
    for data, block, width, height in _blocks(layer, root):
        try:
            gids = np.array(_gids(data, block, width * height), dtype=np.uint32)
        except (ValueError, OverflowError, zlib.error, struct.error):
            raise block.error(f"the tiles of layer {name} are damaged") from None
        if len(gids) != width * height:
            raise block.error(f"layer {name} has {len(gids):,} tiles where {width} x {height} are needed")
        gids &= np.uint32(0xFFFF_FFFF ^ FLIP_BITS)
        yield Chunk(block.whole("x"), block.whole("y"), gids.reshape(height, width))


def _gids(data: Node, block: Node, count: int) -> list[int]:
    encoding, compression, text = data.get("encoding"), data.get("compression"), block.text.strip()
    if not encoding:
        return [tile.whole("gid") for tile in block.all("tile")]
    if encoding not in ("csv", "base64") or compression not in ("", "zlib", "gzip"):
        remedy = "In Tiled's Map Properties, set Tile Layer Format to CSV or Base64 (zlib)."
        raise data.error(f"tiles stored as {quoted(compression or encoding)} cannot be read", remedy)
    if encoding == "base64" and compression:
        text = _inflated(block, text, count * _BYTES_A_TILE)
    # Importing pytmx imports pygame, which is slow and would greet the terminal.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from pytmx.pytmx import unpack_gids

    gids: list[int] = unpack_gids(text.rstrip(","), encoding)
    return gids


def _inflated(block: Node, text: str, size: int) -> str:
    """pytmx would inflate without any limit."""
    packed = zlib.decompressobj(_ANY_HEADER)
    cells = packed.decompress(base64.b64decode(text), size + 1)
    if len(cells) > size:
        raise block.error("a layer unpacks to more tiles than it has room for (the limit is 16 MB a file)")
    if not packed.eof:
        raise ValueError("cut short")
    return base64.b64encode(cells).decode()
