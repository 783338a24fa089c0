"""A Tiled file as a tree whose every node knows where it was written."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

from game.content.names import quoted, slug
from game.engine.errors import BadInput

SAVE_AGAIN = "Open it in Tiled and save it again, or restore it from a copy."
MAX_NODES = 500_000
MAX_DEPTH = 100
_LARGEST = 2**32


@dataclass(slots=True)
class Node:
    tag: str
    attributes: dict[str, str]
    path: Path
    place: str
    children: list["Node"] = field(default_factory=list)
    text: str = ""

    def error(self, problem: str, remedy: str = SAVE_AGAIN) -> BadInput:
        return BadInput(self.path, problem, remedy, self.place)

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")

    def all(self, tag: str) -> Iterator["Node"]:
        return (child for child in self.children if child.tag == tag)

    def first(self, tag: str) -> "Node | None":
        return next(self.all(tag), None)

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
            number = float(text)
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
        return self.get("type").strip() or self.get("class").strip()

    @property
    def properties(self) -> dict[str, str]:
        rows = (row for group in self.all("properties") for row in group.all("property"))
        found = {slug(row.get("name")): (row.get("value") or row.text).strip() for row in rows}
        return {name: value for name, value in found.items() if value}


class _Builder:
    def __init__(self, path: Path, first_line: int) -> None:
        self.path, self.first_line, self.count = path, first_line, 0
        self.open: list[tuple[Node, list[str]]] = [(Node("", {}, path, ""), [])]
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
        node = Node(tag, attributes, self.path, self.place)
        self.count += 1
        if self.count > MAX_NODES or len(self.open) > MAX_DEPTH:
            problem = f"it has over {MAX_NODES:,} elements, or they nest over {MAX_DEPTH} deep"
            raise node.error(problem, "Use fewer objects and groups, and the CSV tile layer format.")
        self.open[-1][0].children.append(node)
        self.open.append((node, []))

    def end(self, _tag: str) -> None:
        node, text = self.open.pop()
        node.text = "".join(text)

    def declaration(self, *_details: object) -> None:
        """A few lines of these can unpack to gigabytes, and Tiled never writes any."""
        problem = "it declares an XML entity or attribute list, which a map may not"
        raise BadInput(self.path, problem, "Remove the DOCTYPE.", self.place)


def parse_xml(path: Path, text: str) -> Node:
    body = text.lstrip()
    builder = _Builder(path, text.count("\n", 0, len(text) - len(body)))
    try:
        builder.parser.Parse(body, True)
    except expat.ExpatError as error:
        problem = f"this is not a whole Tiled file ({expat.ErrorString(error.code)})"
        raise BadInput(path, problem, SAVE_AGAIN, builder.place) from None
    return builder.open[0][0].children[0]
