"""A map's objects, with their templates applied and their shapes in inches."""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.maps.layers import Frame, Layer
from game.content.maps.nodes import Node
from game.content.maps.sources import Sources, Tile
from game.content.names import quoted, slug

MAX_OBJECTS = 2000
MAX_POINTS = 100_000
_TOO_MANY_POINTS = f"the shapes have over {MAX_POINTS:,} points", "Draw them with fewer."
_SHAPES = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
_ROUND_SIDES = 48
# A polygon this much larger than its ellipse has the same area.
_SAME_AREA = math.sqrt(math.tau / _ROUND_SIDES / math.sin(math.tau / _ROUND_SIDES))


class Object(NamedTuple):
    node: Node
    name: str
    """Its `terrain` property, or else its class, or else its layer's `terrain` or `class` property."""
    properties: dict[str, str]
    shape: str
    points: list[complex]


def check_count(root: Node, layers: Sequence[Layer]) -> None:
    count = sum(1 for layer in layers for _ in layer.node.all("object"))
    if count > MAX_OBJECTS:
        problem = f"the map has {count:,} objects, and the limit is {MAX_OBJECTS:,}"
        raise root.error(problem, "Merge small shapes, or paint that ground with tiles.")


def read_objects(sources: Sources, layers: Sequence[Layer], frame: Frame) -> Iterator[Object]:
    """Those that are visible and have a class, and, unnamed, the shapes that have none."""
    points = 0
    for layer in layers:
        for node in layer.node.all("object"):
            # Tiled shows no line numbers, but lists objects by layer and ID.
            if node.get("id").isdigit() and layer.node.get("name"):
                node.place += f" (ID {node.get('id')[:9]} on the layer {quoted(layer.node.get('name'))})"
            if found := _object(sources, node, layer, frame):
                points += len(found.points)
                if points > MAX_POINTS:
                    raise node.error(*_TOO_MANY_POINTS)
                yield found


def _object(sources: Sources, written: Node, layer: Layer, frame: Frame) -> Object | None:
    node, base, owner = _with_template(sources, written)
    if not node.visible:
        return None
    tile = sources.tile(node.whole("gid"), owner, node) if node.whole("gid") else None
    name, properties = sources.meaning(base, written)
    # An object that is given another class than its tile's takes only the picture from it.
    if tile and (not name or slug(sources.meaning(tile.node)[0]) in ("", slug(name))):
        name, properties = sources.meaning(tile.node, base, written)
    shape = next((child for child in reversed(node.children) if child.tag in _SHAPES), None)
    if not (name or tile) and (name := _from_its_layer(node, shape, layer)):
        properties = sources.meaning(layer.node, base, written)[1]
    if not name:
        return Object(node, "", {}, "", []) if not tile and _has_size(node, shape) else None
    if shape and shape.tag == "text":
        return None
    origin = layer.offset + complex(node.number("x"), node.number("y"))
    turn = cmath.rect(1, math.radians(node.number("rotation")))
    local = _tile_corners(node, tile) if tile else _outline(node, shape)
    points = [frame.inches(origin + point * turn) for point in local]
    return Object(node, name, properties, shape.tag if shape and not tile else "rectangle", points)


def _has_size(node: Node, shape: Node | None) -> bool:
    """A click with Tiled's rectangle or ellipse tool leaves a shape of no size, which is easy to miss."""
    tag = shape.tag if shape else "rectangle"
    boxed = tag != "text" and node.number("width") and node.number("height")
    return tag in ("polygon", "polyline") or bool(boxed)


def _from_its_layer(node: Node, shape: Node | None, layer: Layer) -> str:
    if terrain := layer.node.properties.get("terrain"):
        return terrain if _has_size(node, shape) else ""
    return layer.node.properties.get("class", "")


def _with_template(sources: Sources, node: Node) -> tuple[Node, Node | None, Node]:
    """The whole object, its template's, and the file through whose tilesets its tile is counted."""
    if "template" not in node.attributes:
        return node, None, sources.map
    template = sources.template(node)
    base = template.first("object")
    if base is None:
        raise template.error("this template holds no object")
    attributes = base.attributes | {"x": "0", "y": "0"} | node.attributes
    merged = Node(node.tag, attributes, node.path, node.place, base.children + node.children)
    return merged, base, sources.map if "gid" in node.attributes else template


def _corners(width: float, height: float) -> list[complex]:
    return [0j, complex(width, 0), complex(width, height), complex(0, height)]


def _tile_corners(node: Node, tile: Tile) -> list[complex]:
    own_width, own_height = (_tile_size(tile, way) for way in ("width", "height"))
    width, height = node.number("width") or own_width, node.number("height") or own_height
    shift = 0j
    if (offset := tile.tileset.first("tileoffset")) and own_width and own_height:
        shift = complex(offset.number("x") * width / own_width, offset.number("y") * height / own_height)
    align = tile.tileset.get("objectalignment").replace("unspecified", "") or "bottomleft"
    across = 0 if "left" in align else 1 if "right" in align else 0.5
    down = 0 if "top" in align else 1 if "bottom" in align else 0.5
    return [corner + shift - complex(across * width, down * height) for corner in _corners(width, height)]


def _tile_size(tile: Tile, way: str) -> float:
    """In a collection of images, each tile has its image's size, or that of a part of it."""
    if tile.node and (image := tile.node.first("image")):
        return tile.node.number(way) or image.number(way) or tile.tileset.number(f"tile{way}")
    return tile.tileset.number(f"tile{way}")


def _outline(node: Node, shape: Node | None) -> list[complex]:
    width, height = node.number("width"), node.number("height")
    if shape is None:
        return _corners(width, height)
    if shape.tag == "ellipse":
        return _rounded(width, height, complex(width, height) / 2)
    if shape.tag == "capsule":
        return _rounded(width, height, min(width, height) * (0.5 + 0.5j))
    if shape.tag == "point":
        return [0j]
    if shape.get("points").count(",") > MAX_POINTS:
        raise node.error(*_TOO_MANY_POINTS)
    pairs = [pair.partition(",") for pair in shape.get("points").split(maxsplit=MAX_POINTS)]
    if not pairs:
        raise node.error(f"the {shape.tag} {quoted(node.get('name'))} has no points", "Delete it.")
    return [complex(shape.parsed("a point", x), shape.parsed("a point", y)) for x, _, y in pairs]


def _rounded(width: float, height: float, radii: complex) -> list[complex]:
    points = []
    for step in range(_ROUND_SIDES):
        way = cmath.rect(_SAME_AREA, (step + 0.5) * math.tau / _ROUND_SIDES)
        x = radii.real if way.real < 0 else width - radii.real
        y = radii.imag if way.imag < 0 else height - radii.imag
        points.append(complex(x + way.real * radii.real, y + way.imag * radii.imag))
    return points
