"""The words that mean something on a map."""

from collections.abc import Iterable
from typing import NamedTuple

from game.content.maps.nodes import Node
from game.content.names import nearest, pick, quoted, slug
from game.table.terrain import Terrain

TERRAINS = {terrain.value: terrain for terrain in Terrain}
MARKS = ("deploy", "objective", "ornament")
CAMPAIGN_MARKS = ("province", "link")
STYLES: dict[Terrain, tuple[str, ...]] = {
    Terrain.OPEN: ("yard", "flowers"),
    Terrain.WOODS: ("pine", "maple", "bamboo", "sakura"),
    Terrain.ROUGH: ("paddy", "marsh", "rubble"),
    Terrain.FENCE: ("wall",),
    Terrain.BUILDING: ("thatch", "tiled", "shrine"),
}
ORNAMENTS = ("torii", "lantern", "well", "rock", "bales", "shrub", "jizo", "boat", "reeds")
LINE_WIDTHS = {Terrain.FENCE: 0.3, Terrain.ROAD: 2.0, Terrain.WATER: 3.0, Terrain.FORD: 3.0}
_MEANT = {
    **{style: terrain.value for terrain, styles in STYLES.items() for style in styles},
    **dict.fromkeys(("forest", "tree", "trees"), "woods"),
    **dict.fromkeys(("river", "lake", "sea", "pond", "stream"), "water"),
    **dict.fromkeys(("grass", "plain", "field", "clear"), "open"),
    "house": "building",
    "swamp": "rough",
    "path": "road",
    "hedge": "fence",
    "mountain": "cliff",
}


class Surface(NamedTuple):
    terrain: Terrain
    style: str = ""


def surface(node: Node, name: str, style: str, also: Iterable[str] = ()) -> Surface:
    """`also` are the other words that could have been meant."""
    terrain = TERRAINS.get(slug(name))
    if terrain is None:
        meant = _MEANT.get(slug(name)) or nearest(name, [*TERRAINS, *also])
        remedy = f"Did you mean '{meant}'?" if meant else f"Clear it, or use one of: {', '.join(TERRAINS)}."
        raise node.error(f"there is no terrain {quoted(name)}", remedy)
    if not style:
        return Surface(terrain)
    styles = {known: known for known in STYLES.get(terrain, ())}
    return Surface(terrain, pick(style, styles, f"{terrain} style", node.path, node.place))
