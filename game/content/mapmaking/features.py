"""Hills, woods, fields and farms, each put where there is room for it."""

from collections.abc import Sequence

import shapely
from shapely import Polygon

from game.content.mapmaking.curves import blob, corners, disc, middle, oblong, rounded, turned, twin
from game.content.mapmaking.land import Land
from game.content.mapmaking.ways import Course, heading_of
from game.table.terrain import Terrain

_ROOFS = "thatch", "thatch", "thatch", "tiled"


def patch(land: Land, long: float, short: float, gap: float = 0.6, trim: float = 0.2) -> Polygon | None:
    """Room for an oval with about these radii, between the zones."""
    rng, size = land.rng, land.unit * land.rng.uniform(0.85, 1.15)

    def propose(share: float) -> Polygon:
        return blob(rng, land.midfield(), long * size * share, short * size * share, turned(rng, 40))

    return land.site(propose, gap, trim)


def hill(land: Land, size: float = 1) -> Polygon | None:
    if area := patch(land, 5 * size, 3.2 * size):
        land.lay(Terrain.HILL, area)
    return area


def copse(land: Land, size: float = 1, styles: Sequence[str] = ()) -> None:
    if area := patch(land, 3.3 * size, 2.2 * size, 0.8):
        land.lay(Terrain.WOODS, area, styles or land.trees)


def wood(land: Land) -> None:
    """It spreads up to the roads and clearings."""
    if area := patch(land, 7, 4.4, 0.9, trim=0.35):
        land.lay(Terrain.WOODS, area, land.trees[:2])


def meadow(land: Land) -> None:
    """Flowers hinder nobody, so they may grow in a zone."""
    for _ in range(3):
        area = blob(land.rng, land.anywhere(4), 3.4 * land.unit, 2.2 * land.unit, turned(land.rng))
        land.lay(Terrain.OPEN, rounded(area - (land.taken - land.camps), 1), ("flowers",))


def crag(land: Land) -> None:
    """Never so near another obstacle that a piece could be wedged between them."""
    if (area := patch(land, 2.6, 2, 0.8)) and not area.dwithin(land.blocked | twin(area), land.lane - 1):
        land.lay(Terrain.ROUGH, area, ("rubble",))
        land.lay(Terrain.CLIFF, blob(land.rng, middle(area), 1.6 * land.unit, 1.2 * land.unit) & area)


def fringe(land: Land, kinds: Sequence[str], depth: float = 1) -> None:
    """Frames the table: a run of woods, fields, ponds or rocks down each flank, in the order given."""
    rng = land.rng
    spans = [rng.uniform(1, 2.2) for _ in kinds]
    inch, top = 2 * land.bottom / sum(spans), -land.bottom
    for kind, span in zip(kinds, spans, strict=True):
        centre = complex(land.right + land.unit, top + span * inch / 2)
        top += span * inch
        cornered = abs(centre.imag) > land.bottom * 0.6
        reach = (rng.uniform(6.5, 10) if cornered else rng.uniform(4, 7.5)) * land.unit * depth
        centre += 1j * cornered * centre.imag * 0.15
        area = blob(rng, centre, reach, span * inch * rng.uniform(0.6, 0.8), turned(rng, 25))
        area = rounded(area - land.kept_clear.buffer(0.3) - land.taken.buffer(-0.15), 1.3)
        if (area & land.table).area > 6:
            _lay_fringe(land, kind, area)


def _lay_fringe(land: Land, kind: str, area: Polygon) -> None:
    if kind == "woods":
        land.lay(Terrain.WOODS, area, land.trees[:2])
    elif kind == "blossom":
        land.lay(Terrain.WOODS, area, land.trees[1:])
    elif kind == "hill":
        land.lay(Terrain.HILL, area)
    else:
        land.lay(Terrain.ROUGH, area, ({"pond": "marsh", "rocks": "rubble"}.get(kind, kind),))
        core = rounded(area.buffer(-1.3 * land.unit), 0.8)
        if kind in ("pond", "rocks") and (core & land.table).area > 4:
            land.lay(Terrain.WATER if kind == "pond" else Terrain.CLIFF, core)


def house(land: Land, centre: complex, way: complex, styles: Sequence[str] = _ROOFS) -> Polygon | None:
    walls = oblong(centre, land.rng.uniform(3.0, 4.4), land.rng.uniform(2.2, 2.9), way)
    if not (land.is_free(walls, 0.45) and land.table.covers(walls)):
        return None
    land.lay(Terrain.BUILDING, walls, styles)
    return walls


def yard(land: Land, houses: Sequence[Polygon]) -> None:
    """The trodden ground round some houses, and what is left lying on it."""
    ground = shapely.union_all(houses).buffer(3.5, quad_segs=4).buffer(-2.1, quad_segs=4)
    for part in shapely.get_parts(ground):
        land.lay(Terrain.OPEN, part, ("yard",))
    for walls in houses:
        for sign in 1, -1:
            point = land.rng.choice(corners(walls.buffer(0.7, join_style="mitre")))
            if not land.taken.intersects(disc(point, 0.3)) and land.table.covers(disc(point, 0.5)):
                land.ornament(land.rng.choice(("bales", "bales", "shrub", "well")), sign * point)


def farm(land: Land) -> None:
    """A house and perhaps its barn, out on a flank, with a fence behind."""
    rng = land.rng

    def propose(share: float) -> Polygon:
        x = land.right - rng.uniform(3, 4 + 14 * (1.05 - share) * land.unit)
        return disc(complex(x, rng.uniform(-land.front, land.front)), 3)

    if (plot := land.site(propose, 0.3)) is None:
        return
    centre, way = middle(plot), turned(rng, 20) * rng.choice((1, -1))
    built = house(land, centre, way), house(land, centre + way * complex(1.2, 4.3), way * 1j)
    yard(land, [walls for walls in built if walls])
    hedge(land, [centre + way * point for point in (-3.2 + 1j, -3.2 - 2.5j, 2.2 - 2.6j)])
    land.keep_clear(plot.buffer(-0.5).union(shapely.union_all(built)))


def hedge(land: Land, points: Sequence[complex], style: str = "") -> None:
    run = shapely.LineString([(point.real, point.imag) for point in points])
    if land.is_free(run, 0.3) and land.table.covers(run):
        land.fence(points, style)


def roadside_fence(land: Land, road: Course, start: float, length: float) -> None:
    aside = land.rng.choice((-1.9j, 1.9j))
    posts = (start + length * share for share in (0, 0.5, 1))
    hedge(land, [road(at) + heading_of(road, at) * aside for at in posts], land.rng.choice(("", "", "wall")))


def wayside(land: Land, road: Course, kind: str, at: float, both: bool = False) -> None:
    """An ornament on the verge, for each side."""
    for aside in (1.8j, -1.8j) if both else (1.8j,):
        point = road(at) + heading_of(road, at) * aside
        if not land.blocked.dwithin(disc(point, 0.1), 0.5):
            land.ornament(kind, point, -point)


def strew(land: Land, kinds: Sequence[str], count: int) -> None:
    features = (land.taken - land.camps) | land.roads
    for _ in range(round(count * land.unit**2)):
        if not features.intersects(disc(point := land.anywhere(1), 0.6)):
            land.ornament(land.rng.choice(kinds), point)
