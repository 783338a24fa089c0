"""Tiled's JSON files (.tmj, .tsj, .tj), turned into the tree that their XML twins would give."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.content.maps.nodes import SAVE_AGAIN, Allowance, Node
from game.content.names import quoted
from game.engine.errors import BadInput

_ITEM_TAGS = {
    "tilesets": "tileset",
    "tiles": "tile",
    "objects": "object",
    "propertyTypes": "objecttype",
    "members": "property",
}
_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "group": "group"}
_Json = dict[str, Any]


def parse_json(path: Path, text: str, tag: str, allowance: Allowance) -> Node:
    brackets = text.count("{") + text.count("[")
    allowance.read(path, len(text), max(2 * brackets, text.count(":") // 2, text.count(",") // 9))
    try:
        data = json.loads(text)
        return _Tree(path, allowance).node(str(data.get("type", tag)), data, "", 1)
    except json.JSONDecodeError as error:
        problem = f"this is not a whole Tiled file ({error.msg})"
        raise BadInput(path, problem, SAVE_AGAIN, f"line {error.lineno}") from None
    except RecursionError:
        raise BadInput(path, "its values are nested too deeply", SAVE_AGAIN) from None
    except (AttributeError, KeyError, TypeError, ValueError):
        raise BadInput(path, "this JSON is not laid out as Tiled writes it", SAVE_AGAIN) from None


class _Tree:
    def __init__(self, path: Path, allowance: Allowance) -> None:
        self.path, self.allowance = path, allowance

    def node(self, tag: str, data: _Json, within: str, depth: int) -> Node:
        attributes = {key: str(value) for key, value in data.items() if isinstance(value, str | int | float)}
        label = attributes.get("name") or attributes.get("id")
        named = label is not None and tag not in ("property", "map")
        node = Node(tag, attributes, self.path, f"{quoted(tag)[1:-1]} {quoted(label)}" if named else within)
        self.allowance.admit(node, depth)
        members = (self.node(*member, node.place, depth + 1) for member in _members(data))
        rows = [self.node("property", row, node.place, depth + 1) for row in _properties(data)]
        node.children = [Node("properties", {}, self.path, node.place, rows), *members, *_shape(node, data)]
        if tag == "chunk":
            _fill(node, data["data"])
        elif tag == "layer":
            chunks = [self.node("chunk", chunk, node.place, depth + 1) for chunk in data.get("chunks", [])]
            packing = {"encoding": node.get("encoding") or "csv", "compression": node.get("compression")}
            node.children.append(Node("data", packing, self.path, node.place, chunks))
            _fill(node.children[-1], data.get("data") or "")
        return node


def _properties(data: _Json) -> Iterator[_Json]:
    properties: _Json | list[_Json] = data.get("properties", [])
    if isinstance(properties, dict):
        return ({"name": name, "value": value} for name, value in properties.items())
    return iter(properties)


def _members(data: _Json) -> Iterator[tuple[str, _Json]]:
    for key, tag in _ITEM_TAGS.items():
        yield from ((tag, item) for item in (_old_tiles(data) if key == "tiles" else data.get(key, [])))
    for layer in data.get("layers", []):
        yield _LAYER_TAGS.get(layer["type"], "imagelayer"), layer
    yield from ((tag, data[tag]) for tag in ("object", "tileset") if tag in data)
    if offset := data.get("tileoffset"):
        yield "tileoffset", offset
    if "imagewidth" in data:
        yield "image", {"width": data["imagewidth"], "height": data["imageheight"]}


def _old_tiles(data: _Json) -> list[_Json]:
    """Before Tiled 1.2, tiles and their properties were two tables keyed by id."""
    tiles, properties = data.get("tiles", {}), data.get("tileproperties", {})
    if isinstance(tiles, list):
        return tiles
    return [{**tiles.get(i, {}), "id": i, "properties": properties.get(i, [])} for i in tiles | properties]


def _fill(block: Node, cells: object) -> None:
    if isinstance(cells, str):
        block.text = cells
    elif isinstance(cells, list):
        block.cells = cells
    else:
        raise TypeError("neither packed nor listed")


def _shape(node: Node, data: _Json) -> Iterator[Node]:
    for tag in ("polygon", "polyline"):
        if tag in data:
            points = " ".join(f"{point['x']},{point['y']}" for point in data[tag])
            yield Node(tag, {"points": points}, node.path, node.place)
    for tag in ("ellipse", "capsule", "point", "text"):
        if data.get(tag):
            yield Node(tag, {}, node.path, node.place)
