"""A Tiled file as a tree whose every node knows where it was written."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.parsers import expat

from game.content.names import quoted, slug
from game.engine.errors import BadInput
from game.engine.files import MAX_FILE_BYTES

SAVE_AGAIN = "Open it in Tiled and save it again, or restore it from a copy."
MAX_NODES = 100_000
MAX_DEPTH = 100
_MAX_MARKUP = 500_000
_MAX_ATTRIBUTES = 100
_MAX_PROPERTIES = 1000
_LONGEST_WORD = 200
_LARGEST = 2**32
_SIMPLIFY = "Use at most 2,000 objects, smaller tilesets and the CSV tile layer format."


@dataclass(slots=True)
class Node:
    tag: str
    attributes: dict[str, str]
    path: Path
    place: str
    children: list["Node"] = field(default_factory=list)
    text: str = ""
    cells: list[Any] | None = None
    """The tile ids of a layer that lists them one by one, as they were written."""
    _properties: dict[str, str] | None = None
    _firsts: "dict[str, Node] | None" = None

    def error(self, problem: str, remedy: str = SAVE_AGAIN) -> BadInput:
        return BadInput(self.path, problem, remedy, self.place)

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")

    def all(self, tag: str) -> Iterator["Node"]:
        return (child for child in self.children if child.tag == tag)

    def first(self, tag: str) -> "Node | None":
        if self._firsts is None:
            self._firsts = {child.tag: child for child in reversed(self.children)}
        return self._firsts.get(tag)

    def number(self, name: str, default: float | None = 0.0) -> float:
        if name in self.attributes:
            return self.parsed(name, self.attributes[name])
        if default is None:
            raise self.error(f"the {self.tag} has no {name}")
        return default

    def whole(self, name: str, default: int | None = 0) -> int:
        number = self.number(name, default)
        if number != int(number):
            raise self.error(f"{name} is {quoted(self.get(name))}, which is not a whole number")
        return int(number)

    def parsed(self, name: str, text: str) -> float:
        try:
            number = float(text) if len(text) <= _LONGEST_WORD else math.nan
        except ValueError:
            number = math.nan
        if not abs(number) < _LARGEST:
            raise self.error(f"{name} is {quoted(text)}, which is not a usable number", "Write one like 2.5.")
        return number

    @property
    def visible(self) -> bool:
        return slug(self.get("visible")) not in ("0", "false")

    @property
    def class_name(self) -> str:
        """Tiled 1.9 wrote `class`; every other version writes `type`."""
        return _word(self.get("type")) or _word(self.get("class"))

    @property
    def properties(self) -> dict[str, str]:
        """Empty ones too, since they cancel a template's, a tile's or a class's."""
        if self._properties is None:
            rows = [row for group in self.all("properties") for row in group.all("property")]
            if len(rows) > _MAX_PROPERTIES:
                raise self.error(f"this {self.tag} has over {_MAX_PROPERTIES:,} properties", "Remove some.")
            self._properties = {slug(row.get("name")): _word(row.get("value") or row.text) for row in rows}
        return self._properties


def _word(text: str) -> str:
    return text[:_LONGEST_WORD].strip()


class Allowance:
    """What a map and the files that it names may come to, all together."""

    def __init__(self) -> None:
        self._letters = self._markup = self._nodes = 0

    def read(self, path: Path, letters: int, markup: int = 0) -> None:
        """`markup` is a count of brackets, which takes far less time than parsing them."""
        self._letters += letters
        self._markup += markup
        if self._letters > 2 * MAX_FILE_BYTES:
            problem = "with its tilesets, and its templates at each use, the map comes to over 32 MB"
            raise BadInput(path, problem, "Use fewer or smaller ones.")
        if self._markup > _MAX_MARKUP:
            problem = f"the map is far past the limit of {MAX_NODES:,} elements, or has too many tiles"
            raise BadInput(path, problem, _SIMPLIFY)

    def admit(self, node: Node, depth: int) -> None:
        self._nodes += 1
        if self._nodes > MAX_NODES:
            raise node.error(f"the map has over {MAX_NODES:,} elements", _SIMPLIFY)
        if depth > MAX_DEPTH:
            raise node.error(f"its elements nest over {MAX_DEPTH} deep", "Use fewer groups within groups.")
        if len(node.attributes) > _MAX_ATTRIBUTES:
            raise node.error(f"an element has over {_MAX_ATTRIBUTES} attributes")


class _Builder:
    def __init__(self, path: Path, first_line: int, allowance: Allowance) -> None:
        self.path, self.first_line, self.allowance = path, first_line, allowance
        self.open: list[tuple[Node, list[str]]] = [(Node("", {}, path, ""), [])]
        self.in_cell = False
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = lambda text: self.open[-1][1].append(text)
        self.parser.EntityDeclHandler = self.parser.AttlistDeclHandler = self.declaration

    @property
    def place(self) -> str:
        return f"line {self.first_line + self.parser.CurrentLineNumber}"

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        parent = self.open[-1][0]
        if self.in_cell:
            raise parent.error("a tile of this layer holds another element")
        if tag == "tile" and parent.tag in ("data", "chunk"):
            if parent.cells is None:
                parent.cells = []
            parent.cells.append(attributes.get("gid", 0))
            self.in_cell = True
            return
        node = Node(tag, attributes, self.path, self.place)
        self.allowance.admit(node, len(self.open))
        parent.children.append(node)
        self.open.append((node, []))

    def end(self, _tag: str) -> None:
        if self.in_cell:
            self.in_cell = False
        else:
            node, text = self.open.pop()
            node.text = "".join(text)

    def declaration(self, *_details: object) -> None:
        """A few lines of these can unpack to gigabytes, and Tiled never writes any."""
        problem = "it declares an XML entity or attribute list, which a map may not"
        raise BadInput(self.path, problem, "Remove the DOCTYPE.", self.place)


def parse_xml(path: Path, text: str, allowance: Allowance) -> Node:
    allowance.read(path, len(text), max(text.count("<") - text.count("</"), text.count("=") * 2 // 3))
    body = text.lstrip()
    builder = _Builder(path, text.count("\n", 0, len(text) - len(body)), allowance)
    try:
        builder.parser.Parse(body, True)
    except expat.ExpatError as error:
        problem = f"this is not a whole Tiled file ({expat.ErrorString(error.code)})"
        raise BadInput(path, problem, SAVE_AGAIN, builder.place) from None
    return builder.open[0][0].children[0]
