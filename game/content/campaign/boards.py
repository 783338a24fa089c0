"""Campaign maps: Tiled files whose objects are provinces and the links between them."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any, get_args

import shapely
from shapely.ops import polylabel

from game.content.campaign.borders import Claim, share_out
from game.content.folders import MAPS
from game.content.maps.marks import Marks, coordinates_of
from game.content.maps.objects import Object
from game.content.maps.reader import Drawing, laying_shapes, read_drawing
from game.content.maps.regions import outline_of, regions_of
from game.content.maps.vocabulary import CAMPAIGN_MARKS, MARKS, TERRAINS
from game.content.names import nearest, pick, quoted, slug, tidied
from game.engine.errors import BadInput
from game.rules.campaign.board import (
    INCOME,
    MAX_CLANS,
    MAX_PROVINCES,
    Board,
    Land,
    Link,
    Province,
    Way,
    vet_board,
)
from game.table.terrain import XY

BOARDS = MAPS / "campaign"
LONGEST_NAME = 24
_LANDS: dict[str, Land] = {land: land for land in get_args(Land)}
_WAYS: dict[str, Way] = {way: way for way in get_args(Way)}
_ANSWERS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_PROPERTIES = "kind", "income", "owner", "pit"
_MOST_BENDS = 100


def shipped_boards() -> dict[str, Path]:
    """The maps to play on, which the template is not."""
    return {path.stem: path for path in sorted(BOARDS.glob("*.tmx")) if path.stem != "template"}


def is_board(path: Path) -> bool:
    """False for a file that is no Tiled map at all, so that its own reader can say what is wrong."""
    try:
        return read_drawing(path).has_provinces
    except BadInput:
        return False


def read_board(path: Path, drawing: Drawing | None = None) -> Board:
    with laying_shapes(path):
        name, frame, tiles, objects, _ = drawing or read_drawing(path)
        marks = Marks(shapely.box(0, 0, frame.width, frame.height))
        drawn: dict[str, list[Object]] = {mark: [] for mark in CAMPAIGN_MARKS}
        for found in objects:
            if slug(found.name) in drawn:
                drawn[slug(found.name)].append(found)
            else:
                _check_class(found)
                marks.add(found)
        claims = _claims(path, drawn["province"])
        sheets = list(chain(tiles, marks.sheets))
        regions = regions_of(sheets, marks.table) if sheets else ()
        areas = share_out(claims, regions, marks.table)
        provinces = tuple(map(_province, claims, areas))
        links = _links(drawn["link"], provinces, areas)
        board = Board(name, frame.width, frame.height, provinces, links, regions)
        vet_board(board)
    _check_reach(board, claims)
    _check_starts(path, board, claims)
    return board


def describe_board(board: Board) -> dict[str, Any]:
    kinds, ways = Counter(p.kind for p in board.provinces), Counter(link.way for link in board.links)
    seats = sorted({p.owner for p in board.provinces if p.owner is not None})
    return {
        "width": board.width,
        "height": board.height,
        "provinces": {land: kinds[land] for land in _LANDS.values()},
        "links": {way: ways[way] for way in _WAYS.values()},
        "clans": len(seats),
        "homelands": [[p.name for p in board.provinces if p.owner == seat] for seat in seats],
        "pit": next((p.name for p in board.provinces if p.pit), None),
    }


def _check_class(found: Object) -> None:
    if (meant := nearest(found.name, [*CAMPAIGN_MARKS, *TERRAINS, *MARKS])) in CAMPAIGN_MARKS:
        raise found.node.error(f"there is no class {quoted(found.name)}", f"Did you mean '{meant}'?")


def _claims(path: Path, drawn: Sequence[Object]) -> list[Claim]:
    if len(drawn) < 2:
        remedy = f"Add points or polygons of class 'province', or start from {BOARDS / 'template.tmx'}."
        raise BadInput(path, f"a campaign map needs two provinces or more, and this has {len(drawn)}", remedy)
    if len(drawn) > MAX_PROVINCES:
        problem = f"the map has {len(drawn):,} provinces, and the limit is {MAX_PROVINCES}"
        raise BadInput(path, problem, "Merge or delete some.")
    claims: dict[str, Claim] = {}
    for found in drawn:
        written = found.node.get("name").strip() or found.properties.get("name", "")
        name = tidied(written)
        if not slug(name):
            raise found.node.error("this province has no name", "Fill in its Name in Tiled.")
        if len(name) > LONGEST_NAME:
            raise found.node.error(
                f"the name {quoted(name)} is too long", f"Use {LONGEST_NAME} letters or fewer."
            )
        if slug(name) in claims:
            raise found.node.error(f"two provinces are called {quoted(name)}", "Rename one of them.")
        _check_properties(found)
        claims[slug(name)] = Claim(found, name, _land(found, name) == "sea")
    return list(claims.values())


def _check_properties(found: Object) -> None:
    """Others are the author's own business, unless they look like slips."""
    for name in found.properties:
        if (meant := nearest(name, _PROPERTIES)) and meant not in found.properties:
            raise found.node.error(f"there is no property {quoted(name)}", f"Did you mean '{meant}'?")


def _land(found: Object, name: str) -> Land:
    if "kind" not in found.properties:
        remedy = f"Give it a custom property 'kind', one of: {', '.join(_LANDS)}."
        raise found.node.error(f"{quoted(name)} has no kind", remedy)
    return pick(found.properties["kind"], _LANDS, "kind of province", found.node.path, found.node.place)


def _whole(claim: Claim, name: str, most: int, default: int) -> int:
    node, text = claim.found.node, claim.found.properties.get(name, str(default))
    number = node.parsed(name, text)
    if number not in range(most + 1):
        problem = f"the {name} of {quoted(claim.name)} is {quoted(text)}"
        raise node.error(problem, f"Give a whole number up to {most}, or 0 for none.")
    return int(number)


def _province(claim: Claim, area: shapely.Polygon) -> Province:
    node, kind = claim.found.node, _land(claim.found, claim.name)
    income, owner = _whole(claim, "income", 99, INCOME[kind]), _whole(claim, "owner", MAX_CLANS, 0)
    pit = pick(claim.found.properties.get("pit", "no"), _ANSWERS, "value for pit", node.path, node.place)
    if claim.sea and (income or owner or pit):
        problem = f"{quoted(claim.name)} is a sea, which can have no income, owner or pit"
        raise node.error(problem, "Remove that property, or change its kind.")
    centre = claim.point if claim.marked else _heart(area)
    return Province(
        claim.name, kind, income, centre, outline_of(area.exterior), owner - 1 if owner else None, pit
    )


def _heart(area: shapely.Polygon) -> XY:
    """The centroid, unless it is much nearer to the border than it need be."""
    deepest = polylabel(area, 0.05)
    roomy = area.contains(area.centroid.buffer(0.85 * area.boundary.distance(deepest)))
    heart = area.centroid if roomy else deepest
    return round(heart.x, 2), round(heart.y, 2)


def _links(
    drawn: Sequence[Object], provinces: Sequence[Province], areas: list[shapely.Polygon]
) -> tuple[Link, ...]:
    links: dict[frozenset[int], Link] = {}
    shapely.prepare(areas)
    for found in drawn:
        node, points = found.node, coordinates_of(found)
        if found.shape != "polyline" or not 2 <= len(points) <= _MOST_BENDS:
            remedy = "Draw it with Tiled's polygon tool, and press Enter to leave it open."
            raise node.error(f"this link is not a line of 2 to {_MOST_BENDS} points", remedy)
        a, b = (_end(found, point, areas) for point in (points[0], points[-1]))
        if a == b:
            problem = f"this link begins and ends in {quoted(provinces[a].name)}"
            raise node.error(problem, "Move one end into another province.")
        between = f"{quoted(provinces[a].name)} and {quoted(provinces[b].name)}"
        if frozenset((a, b)) in links:
            raise node.error(f"{between} are linked twice", "Delete one of the links.")
        _check_properties(found)
        way = _way(found, between, provinces[a].sea or provinces[b].sea)
        links[frozenset((a, b))] = Link(
            (a, b), way, tuple((round(x, 4), round(y, 4)) for x, y in points[1:-1])
        )
    return tuple(links.values())


def _end(found: Object, point: XY, areas: list[shapely.Polygon]) -> int:
    for id in shapely.intersects_xy(areas, *point).nonzero()[0]:
        return int(id)
    problem = f"this link ends in no province, at tile {point[0]:.0f}, {point[1]:.0f}"
    raise found.node.error(problem, "Move that end well inside one.")


def _way(found: Object, between: str, at_sea: bool) -> Way:
    node = found.node
    way = pick(
        found.properties.get("kind", "sea" if at_sea else "road"),
        _WAYS,
        "kind of link",
        node.path,
        node.place,
    )
    if at_sea and way != "sea":
        raise node.error(f"the {way} link between {between} touches a sea", "Set its kind to sea.")
    if way == "sea" and not at_sea:
        remedy = "Link each of them to a province of kind sea, or set its kind to road or river."
        raise node.error(f"the sea link between {between} touches no sea", remedy)
    return way


def _check_reach(board: Board, claims: Sequence[Claim]) -> None:
    most = max((board.distances(start, by_sea=True) for start in range(len(claims))), key=len)
    for id, claim in enumerate(claims):
        if id not in most:
            problem = f"{quoted(claim.name)} cannot be reached from {quoted(claims[min(most)].name)}"
            raise claim.found.node.error(problem, "Draw a line of class 'link' from it to a neighbour.")


def _check_starts(path: Path, board: Board, claims: Sequence[Claim]) -> None:
    seated = {province.owner for province in board.provinces if province.stronghold}
    pits = [claim for province, claim in zip(board.provinces, claims, strict=True) if province.pit]
    if len(pits) > 1:
        problem = f"both {quoted(pits[0].name)} and {quoted(pits[1].name)} have the pit"
        raise pits[1].found.node.error(problem, "Remove the property 'pit' from one of them.")
    for province, claim in zip(board.provinces, claims, strict=True):
        if province.owner is not None and province.owner not in seated:
            problem = f"owner {province.owner + 1} has {quoted(claim.name)}, but no town or castle"
            raise claim.found.node.error(problem, "Give that owner one to begin in.")
    for seat in range(max([1, *(seat for seat in seated if seat is not None)]) + 1):
        if seat not in seated:
            remedy = "Give towns or castles a property 'owner': 1 and 2, then 3 and 4 for more clans."
            raise BadInput(path, f"no town or castle has owner {seat + 1}", remedy)
