"""Tiled's JSON files (.tmj, .tsj, .tj), turned into the tree that their XML twins would give."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.content.maps.nodes import MAX_NODES, SAVE_AGAIN, Node
from game.content.names import quoted
from game.engine.errors import BadInput

_ITEM_TAGS = {"tilesets": "tileset", "tiles": "tile", "objects": "object"}
_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "group": "group"}
_Json = dict[str, Any]


def parse_json(path: Path, text: str, tag: str) -> Node:
    if text.count("{") > MAX_NODES:
        raise BadInput(path, f"it has over {MAX_NODES:,} elements", "Use fewer objects.")
    try:
        data = json.loads(text)
        return _node(path, str(data.get("type", tag)), data, "")
    except json.JSONDecodeError as error:
        problem = f"this is not a whole Tiled file ({error.msg})"
        raise BadInput(path, problem, SAVE_AGAIN, f"line {error.lineno}") from None
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError):
        raise BadInput(path, "this JSON is not laid out as Tiled writes it", SAVE_AGAIN) from None


def _node(path: Path, tag: str, data: _Json, within: str) -> Node:
    attributes = {key: str(value) for key, value in data.items() if isinstance(value, str | int | float)}
    label = data.get("name") or data.get("id")
    named = label is not None and tag not in ("property", "map")
    node = Node(tag, attributes, path, f"{tag} {quoted(label)}" if named else within)
    node.children = [*_members(node, data), *_tile_data(node, data), *_shape(node, data)]
    return node


def _members(node: Node, data: _Json) -> Iterator[Node]:
    properties = data.get("properties", [])
    if isinstance(properties, dict):
        properties = [{"name": name, "value": value} for name, value in properties.items()]
    rows = [_node(node.path, "property", row, node.place) for row in properties]
    yield Node("properties", {}, node.path, node.place, rows)
    for key, tag in _ITEM_TAGS.items():
        items = _old_tiles(data) if key == "tiles" else data.get(key, [])
        yield from (_node(node.path, tag, item, node.place) for item in items)
    for layer in data.get("layers", []):
        yield _node(node.path, _LAYER_TAGS.get(layer["type"], "imagelayer"), layer, node.place)
    if "object" in data:
        yield _node(node.path, "object", data["object"], node.place)
    if "tileset" in data:
        yield _node(node.path, "tileset", data["tileset"], node.place)


def _old_tiles(data: _Json) -> list[_Json]:
    """Before Tiled 1.2, tiles and their properties were two tables keyed by id."""
    tiles, properties = data.get("tiles", {}), data.get("tileproperties", {})
    if isinstance(tiles, list):
        return tiles
    return [{**tiles.get(i, {}), "id": i, "properties": properties.get(i, [])} for i in tiles | properties]


def _tile_data(node: Node, data: _Json) -> Iterator[Node]:
    if node.tag == "chunk":
        node.text = _cells(data["data"])
    elif node.tag == "layer":
        attributes = {"encoding": node.get("encoding") or "csv", "compression": node.get("compression")}
        chunks = [_node(node.path, "chunk", chunk, node.place) for chunk in data.get("chunks", [])]
        yield Node("data", attributes, node.path, node.place, chunks, _cells(data.get("data", "")))


def _cells(cells: str | list[int]) -> str:
    return cells if isinstance(cells, str) else ",".join(map(str, cells))


def _shape(node: Node, data: _Json) -> Iterator[Node]:
    for tag in ("polygon", "polyline"):
        if tag in data:
            points = " ".join(f"{point['x']},{point['y']}" for point in data[tag])
            yield Node(tag, {"points": points}, node.path, node.place)
    for tag in ("ellipse", "capsule", "point", "text"):
        if data.get(tag):
            yield Node(tag, {}, node.path, node.place)
