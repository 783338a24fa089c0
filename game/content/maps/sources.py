"""The files that make up a map: the map itself, its tilesets and its object templates."""

from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple

from game.content.folders import MAPS
from game.content.maps.classes import class_defaults
from game.content.maps.json_format import parse_json
from game.content.maps.nodes import Allowance, Node, parse_xml
from game.content.names import existing, quoted, slug
from game.engine.files import read_text

FLIP_BITS = 0xF000_0000
_MAX_LINKS = 500


class Tile(NamedTuple):
    tileset: Node
    node: Node | None
    """Tiled writes nothing for a tile that has no class or properties."""


class Sources:
    """Reads each file once, and only when the map uses something in it."""

    def __init__(self, path: Path) -> None:
        self._files: dict[tuple[Path, str], Node] = {}
        self._links: dict[tuple[Path, str, str], Node] = {}
        self._tiles: dict[int, dict[int, Node]] = {}
        self._tilesets: dict[int, list[tuple[int, Node]]] = {}
        self._sizes: dict[int, int] = {}
        self._allowance = Allowance()
        self.map = self._read(path, "map")
        self._defaults = class_defaults(path, Allowance())

    def _read(self, path: Path, tag: str) -> Node:
        text = read_text(path)
        if text.lstrip().startswith("{"):
            root = parse_json(path, text, tag, self._allowance)
        else:
            root = parse_xml(path, text, self._allowance)
        if root.tag != tag:
            raise root.error(f"this holds a {quoted(root.tag)}, not a {tag}", f"Give a {tag} saved by Tiled.")
        self._sizes[id(root)] = len(text)
        return root

    def template(self, instance: Node) -> Node:
        root = self.linked(instance, "template", "template")
        self._allowance.read(self.map.path, self._sizes[id(root)])
        return root

    def meaning(self, *nodes: Node | None) -> tuple[str, dict[str, str]]:
        """The `terrain` property or else the class, and the properties. Later nodes amend earlier ones."""
        present = [node for node in nodes if node]
        name = next(filter(None, (node.class_name for node in reversed(present))), "")
        properties = dict(self._defaults.get(slug(name), {}))
        for node in present:
            properties |= node.properties
        properties = {key: value for key, value in properties.items() if value}
        return properties.get("terrain") or name, properties

    def linked(self, node: Node, attribute: str, tag: str) -> Node:
        """The root of the file that one of a node's attributes names."""
        link = node.path, node.get(attribute), tag
        if link not in self._links:
            if len(self._links) >= _MAX_LINKS:
                raise node.error(f"the map uses over {_MAX_LINKS} tilesets and templates", "Merge some.")
            path = _locate(node, node.get(attribute), tag)
            key = path.resolve(), tag
            if key not in self._files:
                self._files[key] = self._read(path, tag)
            self._links[link] = self._files[key]
        return self._links[link]

    def tile(self, gid: int, root: Node, user: Node) -> Tile:
        """The tile that `user` names, counted through the tilesets of the map or template `root`."""
        gid &= ~FLIP_BITS
        if id(root) not in self._tilesets:
            numbered = ((tileset.whole("firstgid", 1), tileset) for tileset in root.all("tileset"))
            self._tilesets[id(root)] = sorted(numbered, key=lambda pair: pair[0])
        tilesets = self._tilesets[id(root)]
        if index := bisect_right(tilesets, gid, key=lambda pair: pair[0]):
            first, tileset = tilesets[index - 1]
            if "source" in tileset.attributes:
                tileset = self.linked(tileset, "source", "tileset")
            if id(tileset) not in self._tiles:
                self._tiles[id(tileset)] = {tile.whole("id"): tile for tile in tileset.all("tile")}
            node = self._tiles[id(tileset)].get(gid - first)
            if node or gid - first < (tileset.whole("tilecount") or gid + 1):
                return Tile(tileset, node)
        raise user.error(f"tile {gid} is in none of the tilesets", "Erase or repaint that tile in Tiled.")


def _locate(node: Node, name: str, what: str) -> Path:
    # A copy of the template map still reads when the game's own tileset was left behind.
    own = MAPS / name.replace("\\", "/").rpartition("/")[2]
    path = existing(name, node.path.absolute().parent)
    if path := path or (existing(own.name, MAPS) if own.name.startswith("gunbai-") else None):
        return path
    shown = name if len(name) < 60 else f"...{name[-55:]}"
    remedy = f"Put it back in that place, or open the map in Tiled and locate the {what}."
    raise node.error(f"the {what} {quoted(shown)} is missing", remedy)
