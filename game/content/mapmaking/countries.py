"""The kinds of country. Each lays its ways and objectives first, and fills in round them."""

from random import Random

from shapely import Polygon

from game.content.mapmaking import features as put
from game.content.mapmaking import ways
from game.content.mapmaking.curves import (
    blob,
    corners,
    disc,
    eased,
    largest,
    middle,
    oblong,
    ragged,
    rounded,
    turned,
)
from game.content.mapmaking.land import Land
from game.table.terrain import Terrain


def _shuffled(rng: Random, *kinds: str) -> list[str]:
    return rng.sample(kinds, len(kinds))


def _flank(land: Land, low: float = 0.48, high: float = 0.58) -> float:
    return land.right * land.rng.uniform(low, high)


def plain(land: Land) -> None:
    rng, road = land.rng, ways.highway(land)
    land.objective(0)
    if rng.random() < 0.5:
        lane = ways.crossroad(land)
        put.roadside_fence(land, lane, _flank(land, 0.3, 0.5), 6)
    else:
        ways.byway(land, road)
    put.wayside(land, road, "jizo", 3.2)
    put.farm(land)
    put.hill(land)
    put.fringe(land, _shuffled(rng, "woods", "paddy", "blossom", rng.choice(("pond", "paddy"))))
    put.copse(land)
    put.copse(land, 0.7)
    put.meadow(land)
    put.strew(land, ("shrub", "shrub", "rock"), 26)


def hills(land: Land) -> None:
    rng = land.rng
    if rng.random() < 0.5:
        crown = blob(rng, 0, 7.5 * land.unit, land.front * 0.42, turned(rng, 25), even=True)
        land.lay_once(Terrain.HILL, crown)
        land.objective(0)
        land.ornament("torii", -1.6j)
        land.ornament("lantern", -1.8 - 0.6j, 1.8 - 0.6j)
        ways.road_through(land, complex(_flank(land, 0.48, 0.52), 0), 1j * turned(rng, 12), 3)
    else:
        road = ways.highway(land, 4.5)
        land.objective(0)
        put.wayside(land, road, "jizo", 3.2)
        centre = complex(_flank(land), rng.uniform(-1.5, 1.5))
        land.lay(Terrain.HILL, blob(rng, centre, 6.4 * land.unit, 4.2 * land.unit, turned(rng, 50)))
        land.objective(centre)
    put.hill(land, 0.9)
    put.fringe(land, _shuffled(rng, "woods", "rocks", "hill", "blossom"))
    put.copse(land, styles=("pine", "maple"))
    put.hill(land, 0.7)
    put.crag(land)
    put.meadow(land)
    put.strew(land, ("rock", "rock", "shrub"), 36)


def forest(land: Land) -> None:
    rng, road = land.rng, ways.highway(land, 5)
    land.objective(0)
    land.keep_clear(disc(0, land.lane * 0.8))
    if rng.random() < 0.6:
        glade = complex(_flank(land), rng.uniform(-2.5, 2.5))
        land.objective(glade)
        land.lay(Terrain.OPEN, blob(rng, glade, 3.2, 2.6), ("flowers",))
        land.ornament("jizo", glade + 1.5 - 1j, -glade - 1.5 - 1j)
    else:
        ways.byway(land, road)
    land.ornament("torii", road(land.front * 0.55), road(-land.front * 0.55))
    put.wood(land)
    put.fringe(
        land, _shuffled(rng, "woods", "woods", "blossom", "woods", rng.choice(("pond", "woods"))), 1.25
    )
    for size in 1.4, 1:
        put.copse(land, size)
    put.meadow(land)
    put.strew(land, ("shrub", "shrub", "shrub", "rock"), 50)


def river(land: Land) -> None:
    rng, water, flank = land.rng, ways.River(land), _flank(land, 0.5, 0.6)
    if rng.random() < 0.65:
        (water.bridge if rng.random() < 0.8 else water.ford)(0)
        water.ford(flank)
        end = complex(rng.uniform(-6, 6) * land.unit, land.bottom + 1.5)
        half = eased([0, water.across(0) * land.front * 0.6, complex(end.real, land.front + 1), end])
        land.road([*(-point for point in reversed(half)), *half[1:]], ways.HIGHWAY)
    else:
        water.ford(0)
        water.bridge(flank)
        ways.road_through(land, water.course(flank), water.across(flank), 6)
    land.objective(0)
    land.objective(water.course(flank))
    land.ornament("boat", water.course(rng.choice((-1, 1)) * (land.right + flank + land.lane / 2) / 2))
    for x in flank / 2, -flank / 2, land.right * 0.9, -land.right * 0.88:
        land.ornament("reeds", water.course(x) + water.across(x) * rng.choice((-0.5, 0.5)) * water.breadth(x))
    if rng.random() < 0.6:
        put.farm(land)
    put.hill(land, 0.8)
    put.fringe(land, [rng.choice(("woods", "paddy")), "marsh", rng.choice(("paddy", "blossom")), "woods"])
    put.copse(land, 0.9)
    put.copse(land, 0.7)
    put.meadow(land)
    put.strew(land, ("shrub", "shrub", "rock"), 26)


def village(land: Land) -> None:
    rng, road, street = land.rng, ways.highway(land, 2.2), ways.crossroad(land, 2)
    far = _flank(land, 0.62, 0.68)
    land.objective(0)
    land.objective(street(far))
    land.lay_once(Terrain.OPEN, blob(rng, 0, land.right * 0.42, land.lane * 0.9, even=True), "yard")
    houses: list[Polygon | None] = []
    for side in 1j, -1j:
        along = land.lane / 2 + rng.uniform(2.6, 3.2)
        while along < far - 3.5:
            way = ways.heading_of(street, along)
            centre = street(along) + way * side * (min(land.lane, 5.5) / 2 + rng.uniform(1.5, 1.9))
            if abs(centre.real - road(centre.imag).real) > land.lane / 2 + 2.2:
                houses.append(put.house(land, centre, way * turned(rng, 8)))
                if rng.random() < 0.6:
                    back = (
                        (-2.2 + 0j, 2 + 0j) if rng.random() < 0.5 else (-2 + 0j, 2.8 + 0j, 2.8 - side * 1.3)
                    )
                    put.hedge(
                        land,
                        [centre + way * (side * 2.5 + point) for point in back],
                        rng.choice(("", "wall")),
                    )
                along += rng.uniform(3.6, 4.2)
            along += 0.8
    put.yard(land, [walls for walls in houses if walls])
    land.ornament("well", 2.2 - 2j)
    put.wayside(land, road, "lantern", land.front * 0.7, both=True)
    land.ornament("torii", street(rng.choice((-1, 1)) * (land.right - 3)))
    put.fringe(land, _shuffled(rng, "paddy", "paddy", "woods", "blossom"), 1.15)
    put.copse(land, 0.8, ("sakura", "maple"))
    put.copse(land, 0.6, ("sakura", "bamboo"))
    put.meadow(land)
    put.strew(land, ("shrub", "shrub", "bales"), 20)


def mountain_pass(land: Land) -> None:
    rng, road = land.rng, ways.highway(land, 4.5)
    land.objective(0)
    land.keep_clear(disc(0, land.lane * 1.2))
    tip = complex(land.right * rng.uniform(0.5, 0.58), land.front * rng.uniform(-0.35, 0.35))
    foot = complex(land.right, land.front * rng.uniform(-0.3, 0.3))
    spur = blob(rng, tip + 3 * land.unit, 7 * land.unit, land.front * 0.46, turned(rng, 25))
    mountain = (spur | blob(rng, foot, 6 * land.unit, land.bottom * 0.8)).buffer(9).buffer(-9)
    mountain = rounded(ragged(rng, largest(mountain.buffer(-1)), 2) - land.kept_clear.buffer(0.6), 1)
    land.lay(Terrain.ROUGH, mountain, ("rubble",))
    land.lay(Terrain.CLIFF, rounded(mountain.buffer(-1.2 * land.unit), 0.7))
    land.ornament("torii", road(-land.front * 0.5), road(land.front * 0.5))
    put.wayside(land, road, "jizo", 2.5)
    put.fringe(land, ("woods", "woods", "woods", "blossom"), 1.25)
    put.hill(land, 0.8)
    put.copse(land, styles=("pine", "maple"))
    put.copse(land, 0.7, ("pine",))
    put.meadow(land)
    put.strew(land, ("rock", "rock", "shrub"), 50)


def lake(land: Land) -> None:
    rng, way = land.rng, turned(land.rng, 30)
    long, short = land.right * rng.uniform(0.22, 0.3), land.front * rng.uniform(0.36, 0.46)
    water = blob(rng, 0, long, short, way, even=True)
    land.lay_once(Terrain.WATER, water)
    shore = rng.choice(corners(water))
    land.lay(Terrain.ROUGH, blob(rng, shore, 3.6 * land.unit, 2.2 * land.unit, way), ("marsh",))
    land.ornament("boat", way * long * 0.4)
    land.ornament("torii", -way * long * 0.35)
    land.ornament("reeds", *rng.sample(corners(water), 6))
    landing = complex(water.bounds[2] + land.lane / 2 + 2 * land.unit, rng.uniform(-1, 1))
    ways.road_through(land, landing, 1j * turned(rng, 10), 4)
    land.objective(landing)
    land.ornament("lantern", landing + 2, -landing - 2)
    put.farm(land)
    put.fringe(land, _shuffled(rng, "woods", "paddy", "marsh", "blossom"))
    put.copse(land, 0.9)
    put.hill(land, 0.7)
    put.meadow(land)
    put.strew(land, ("shrub", "shrub", "rock"), 26)


def shrine(land: Land) -> None:
    """A walled court with a hall at each end, and a gate towards each side."""
    rng, road = land.rng, ways.highway(land, 1.2)
    way, gate = turned(rng, 7), land.lane / 2 + 1
    x, y = gate + rng.uniform(4.6, 6) * land.unit**0.5, land.front * rng.uniform(0.5, 0.58)
    land.objective(0)
    court = oblong(0, 2 * x, 2 * y, way)
    land.lay_once(Terrain.OPEN, court, "yard")
    land.lay(Terrain.BUILDING, oblong(way * (x - 2.1), 3, min(5, y * 0.95), way), ("shrine",))
    breach = complex(-x, y * rng.uniform(0.3, 0.6))
    land.fence([way * point for point in (complex(gate, y), complex(x, y), complex(x, -y * 0.1))], "wall")
    land.fence([way * point for point in (complex(-gate, y), complex(-x, y), breach)], "wall")
    land.lay(Terrain.ROUGH, blob(rng, way * (breach - 0.7 - 1j), 1.5, 1.2), ("rubble",))
    land.keep_clear(court)
    land.ornament("torii", road(y), road(-y))
    put.wayside(land, road, "lantern", y * 0.5, both=True)
    put.wayside(land, road, "lantern", (y + land.front) / 2, both=True)
    if rng.random() < 0.5 and (knoll := put.hill(land, 0.9)):
        land.ornament("jizo", middle(knoll), -middle(knoll))
    put.fringe(land, _shuffled(rng, "woods", "pond", "blossom", "woods"), 1.1)
    for size in 1.1, 0.9, 0.7:
        put.copse(land, size, ("sakura", "sakura", "maple"))
    put.meadow(land)
    put.strew(land, ("shrub", "shrub", "rock", "jizo"), 26)
