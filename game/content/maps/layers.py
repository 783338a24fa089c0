"""The layers of a map that count, in the order in which they are drawn."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.maps.nodes import Node


class Layer(NamedTuple):
    node: Node
    offset: complex
    """In pixels, with the offsets of the groups that it is in."""


def visible_layers(parent: Node, offset: complex = 0j) -> Iterator[Layer]:
    for node in parent.children:
        if node.tag in ("group", "layer", "objectgroup") and node.visible:
            shifted = offset + complex(node.number("offsetx"), node.number("offsety"))
            if node.tag == "group":
                yield from visible_layers(node, shifted)
            else:
                yield Layer(node, shifted)


class Frame(NamedTuple):
    """The table within the map: its top left tile, its size in tiles, and a tile's size in pixels."""

    origin: complex
    width: int
    height: int
    tile: complex

    def inches(self, pixels: complex) -> complex:
        """Rounded, because the dust that a rotation leaves would split shapes that were drawn touching."""
        x, y = round(pixels.real / self.tile.real, 6), round(pixels.imag / self.tile.imag, 6)
        return complex(x, y) - self.origin
