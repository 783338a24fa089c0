"""A sketch as a Tiled file, with the tileset beside it."""

import os
import tempfile
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.content.filing import unused_path
from game.content.folders import MAPS
from game.content.mapmaking.sketch import PIXELS, Mark, Sketch
from game.content.maps import read_map
from game.content.maps.vocabulary import MARKS
from game.engine.errors import BadInput
from game.engine.files import read_bytes, write_atomically
from game.table.terrain import Map

_TILESET, _TILES = "gunbai-terrain.tsx", "gunbai-terrain.png"
_GRASS = "#c3c98f"
_LAYERS = (
    ("Yards and meadows", "#e8d9a0", "open"),
    ("Hills", "#4f7a2e", "hill"),
    ("Rough ground", "#3f9c88", "rough"),
    ("Woods", "#14532d", "woods"),
    ("Roads", "#a9772f", "road"),
    ("Water", "#1f6fb5", "water"),
    ("Fords", "#7fc4d6", "ford"),
    ("Bridges", "#b8862b", "bridge"),
    ("Fences", "#6b3f12", "fence"),
    ("Cliffs", "#4a4540", "cliff"),
    ("Buildings", "#7a2f1f", "building"),
    ("Ornaments", "#c2409a", "ornament"),
    ("Deployment", "#ffffff", "deploy"),
    ("Objectives", "#ffc400", "objective"),
)
"""Later ones cover earlier ones."""


def write_map(path: Path, sketch: Sketch) -> None:
    _copy_tileset(path.parent)
    write_atomically(path, _tmx(sketch, with_tiles=True))


def copy_template(folder: Path, name: str, *, campaign: bool = False) -> Path:
    """Under a name that no file has yet."""
    template = read_bytes((MAPS / "campaign" if campaign else MAPS) / "template.tmx")
    _copy_tileset(folder)
    path = unused_path(folder, name, ".tmx")
    write_atomically(path, template.replace(f"../{_TILESET}".encode(), _TILESET.encode()))
    return path


@lru_cache(16)
def layout_of(sketch: Sketch) -> Map:
    """By way of the reader, so that a map is the same before and after it is saved."""
    try:
        with tempfile.TemporaryDirectory(prefix="gunbai-") as folder:
            path = Path(folder, "sketch.tmx")
            path.write_bytes(_tmx(sketch, with_tiles=False))
            return read_map(path)
    except OSError as error:
        problem = f"the map cannot be laid out ({error.strerror})"
        raise BadInput(sketch.name, problem, "Make room in the folder for temporary files.") from None


def _copy_tileset(folder: Path) -> None:
    """One that is there already may have been edited, and is kept."""
    for name in _TILES, _TILESET:
        if not os.path.lexists(folder / name):
            write_atomically(folder / name, read_bytes(MAPS / name))


def _tmx(sketch: Sketch, with_tiles: bool) -> bytes:
    size = {"width": sketch.width, "height": sketch.height}
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
    _set(root, **size, tilewidth=PIXELS, tileheight=PIXELS, infinite=0, backgroundcolor=_GRASS)
    _set(root, nextlayerid=len(_LAYERS) + 2, nextobjectid=len(sketch.marks) + 1)
    _add_properties(root, [("name", sketch.name)])
    if with_tiles:
        SubElement(root, "tileset", firstgid="1", source=_TILESET)
        ground = _set(SubElement(root, "layer", id="1", name="Ground"), **size)
        rows = ",\n".join([",".join("0" * sketch.width)] * sketch.height)
        SubElement(ground, "data", encoding="csv").text = f"\n{rows}\n"
    ids = count(1)
    for id, (name, colour, kind) in enumerate(_LAYERS, 2):
        layer = SubElement(root, "objectgroup", color=colour, id=str(id), name=name)
        _add_properties(layer, [("class" if kind in MARKS else "terrain", kind)])
        layer.extend([_object(mark, next(ids)) for mark in sketch.marks if mark.kind == kind])
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()


def _object(mark: Mark, id: int) -> Element:
    left, top = mark.points[0]
    element = _set(Element("object"), id=id, type=mark.kind, x=left, y=top)
    _add_properties(element, mark.properties)
    shape = SubElement(element, mark.shape)
    if mark.shape != "point":
        shape.set("points", " ".join(f"{x - left},{y - top}" for x, y in mark.points))
    return element


def _add_properties(owner: Element, properties: Iterable[tuple[str, str]]) -> None:
    if rows := [Element("property", name=name, value=value) for name, value in properties]:
        SubElement(owner, "properties").extend(rows)


def _set(element: Element, **attributes: object) -> Element:
    element.attrib |= {name: str(value) for name, value in attributes.items()}
    return element
