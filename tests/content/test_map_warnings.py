import pytest
from msgspec.structs import replace

from game.content.maps import map_warnings, read_map, shipped_maps
from game.table.terrain import Map, Region, Terrain


def box(x0, y0, x1, y1):
    return (x0, y0), (x1, y0), (x1, y1), (x0, y1)


def field(*walls, terrain=Terrain.WATER, objectives=()):
    regions = tuple(Region(terrain, box(*wall)) for wall in walls)
    return Map("Field", 40, 30, regions, ((box(0, 24, 40, 30),), (box(0, 0, 40, 6),)), objectives)


def river(gap):
    return field((0, 14, 10, 16), (10 + gap, 14, 40, 16))


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        (river(0), "There is no way from the attacker's zone to the defender's."),
        (river(0.9), "There is no way"),
        (field((0, 12, 10, 14), (10, 14, 40, 16), terrain=Terrain.BUILDING), "There is no way"),
        (field((0, 14, 40, 14.05), terrain=Terrain.CLIFF), "There is no way"),
        (river(1), "No way between the zones is 2 inches wide"),
        (river(3.9), "No way between the zones is 4 inches wide"),
        (field((0, 0, 40, 7)), "The defender's zone has no ground to stand on."),
        (field((8, 20, 9, 30), (0, 19, 9, 20)), "Part of the attacker's zone, at 4, 27, has no way"),
        (
            field((10, 10, 20, 20), objectives=((15, 15), (30, 15))),
            "Neither side can reach the objective at 15, 15.",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_warning(layout, words):
    (warning,) = map_warnings(layout)
    assert warning.startswith(words)


def test_an_objective_beyond_a_river_is_one_sides_alone():
    _, *warnings = map_warnings(replace(river(0), objectives=((5, 20), (6, 22), (5, 15), (5, 2))))
    assert [warning.split(".")[0] for warning in warnings] == [
        "Only the attacker can reach the objective at 5, 20 (and 1 more)",
        "Only the defender can reach the objective at 5, 2",
    ]


@pytest.mark.parametrize(
    "layout",
    [
        river(4),
        field((0, 14, 40, 16), terrain=Terrain.FENCE),
        field((0, 14, 40, 16), terrain=Terrain.FORD),
        field((13, 13, 17, 17), objectives=((15, 15),)),
    ],
    ids=["a gap for a giant", "a fence", "a ford", "an objective held from the bank"],
)
def test_what_needs_no_warning(layout):
    assert map_warnings(layout) == ()


def test_a_maze_too_intricate_to_measure_is_still_found_to_be_shut():
    ponds = [(x / 2, y / 2, x / 2 + 0.2, y / 2 + 0.2) for x in range(80) for y in range(34, 52)]
    assert map_warnings(field(*ponds)) == ()
    assert "There is no way" in map_warnings(field((0, 14, 40, 16), *ponds))[0]


def test_no_shipped_map_has_a_warning():
    assert {
        name: found for name, path in shipped_maps().items() if (found := map_warnings(read_map(path)))
    } == {}
