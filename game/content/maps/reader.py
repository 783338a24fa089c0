"""Finding, reading and describing a map."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import shapely
from shapely.errors import GEOSException

from game.content.folders import MAPS
from game.content.maps.layers import Frame, visible_layers
from game.content.maps.marks import Marks
from game.content.maps.nodes import Node
from game.content.maps.objects import Object, check_count, read_objects
from game.content.maps.regions import Sheet, regions_of
from game.content.maps.sources import Sources
from game.content.maps.tiles import read_tiles
from game.content.maps.vocabulary import CAMPAIGN_MARKS, TERRAINS
from game.content.names import find, quoted, slug, tidied
from game.engine.errors import BadInput
from game.table.intricacy import TooIntricate, vet_map
from game.table.terrain import Map, Outline, Terrain

_LONGEST_NAME = 60
_HOW_TO_MARK = (
    "In Tiled, give tiles a custom property 'terrain', or draw shapes and set their class, "
    f"to one of: {', '.join(TERRAINS)}. Or start from {MAPS / 'template.tmx'}."
)


def shipped_maps() -> dict[str, Path]:
    """The maps to play on, which the template is not."""
    return {path.stem: path for path in sorted(MAPS.glob("*.tmx")) if path.stem != "template"}


def find_map(name_or_path: str, beside: Path | None = None) -> Path:
    """`beside` is the file that names the map, if one does."""
    return find(name_or_path, shipped_maps(), "map", beside, "map" if beside else "")


class Drawing(NamedTuple):
    """What a Tiled file shows, before its objects are given a meaning."""

    name: str
    frame: Frame
    tiles: Iterator[Sheet]
    objects: list[Object]
    warnings: tuple[str, ...]
    """Of shapes that mean nothing, which the map that is read from it cannot tell of."""

    @property
    def has_provinces(self) -> bool:
        return any(slug(found.name) == "province" for found in self.objects)


def read_drawing(path: Path) -> Drawing:
    sources = Sources(path)
    root = sources.map
    _check_orientation(root)
    layers = list(visible_layers(root))
    object_layers = [layer for layer in layers if layer.node.tag == "objectgroup"]
    check_count(root, object_layers)
    frame, tiles = read_tiles(sources, [layer for layer in layers if layer.node.tag == "layer"])
    objects = list(read_objects(sources, object_layers, frame))
    classless = [found.node for found in objects if not found.name]
    return Drawing(_name(root), frame, tiles, [found for found in objects if found.name], _ignored(classless))


def _ignored(shapes: list[Node]) -> tuple[str, ...]:
    if not shapes:
        return ()
    others = f", as are {len(shapes) - 1} more" if len(shapes) > 2 else ", as is 1 more" * (len(shapes) - 1)
    return (
        f"The shape at {shapes[0].place} has no class and is ignored{others}. "
        "In Tiled, set its class, or give its layer a 'terrain' property, or hide it.",
    )


@contextmanager
def laying_shapes(path: Path) -> Iterator[None]:
    """Blames the file for geometry that cannot be worked out."""
    try:
        yield
    except TooIntricate as error:
        remedy = "Use fewer shapes and points, fewer that cross, and no offsets on tile layers."
        raise BadInput(path, str(error), remedy) from None
    except GEOSException as error:
        problem = f"its shapes cannot be laid together ({error})"
        raise BadInput(path, problem, "Redraw any shape that is very thin or far off the map.") from None


def read_map(path: Path, drawing: Drawing | None = None) -> Map:
    """`drawing` spares reading the file again, if it has been read."""
    with laying_shapes(path):
        name, frame, tiles, objects, _ = drawing or read_drawing(path)
        marks = Marks(shapely.box(0, 0, frame.width, frame.height))
        for found in objects:
            if slug(found.name) in CAMPAIGN_MARKS:
                remedy = f"Play Campaign on it, or delete its {' and '.join(CAMPAIGN_MARKS)} objects."
                raise found.node.error("this is a campaign map, not a table to fight on", remedy)
            marks.add(found)
        sheets = chain(tiles, marks.sheets)
        if (first := next(sheets, None)) is None:
            raise BadInput(path, "no terrain is marked on any visible layer", _HOW_TO_MARK)
        regions = regions_of(chain([first], sheets), marks.table)
        objectives, ornaments = tuple(marks.objectives), tuple(marks.ornaments)
        layout = Map(name, frame.width, frame.height, regions, marks.deployment(), objectives, ornaments)
        # So that no game is begun whose save would be refused.
        vet_map(layout)
    return layout


def _check_orientation(root: Node) -> None:
    orientation = root.get("orientation") or "orthogonal"
    if slug(orientation) != "orthogonal":
        remedy = "In Tiled's Map Properties, set Orientation to Orthogonal."
        raise root.error(f"the map is {quoted(orientation)}, and only orthogonal maps can be played", remedy)


def _name(root: Node) -> str:
    name = root.properties.get("name") or slug(root.path.stem).replace("-", " ").title()
    return tidied(name)[:_LONGEST_NAME]


def describe_map(layout: Map) -> dict[str, Any]:
    areas = {terrain.value: 0.0 for terrain in Terrain if terrain is not Terrain.OPEN}
    for region in layout.regions:
        if region.terrain is not Terrain.OPEN:
            areas[region.terrain.value] += shapely.Polygon(region.outline, region.holes).area
    return {
        "width": layout.width,
        "height": layout.height,
        "terrain": {name: round(area, 2) for name, area in areas.items()},
        "zones": {"attacker": _bounds(layout.zones[0]), "defender": _bounds(layout.zones[1])},
        "objectives": [list(point) for point in layout.objectives],
    }


def _bounds(zone: tuple[Outline, ...]) -> list[float]:
    return list(shapely.MultiPoint([point for outline in zone for point in outline]).bounds)
