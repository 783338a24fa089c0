from functools import cache

import numpy as np
import pygame
import pytest
import shapely
from shapely import affinity

from game.art.ground import ORNAMENTS, STYLES, paint_ground
from game.table.terrain import Map, Ornament, Region, Terrain


def table(width, height, *plots, ornaments=()):
    """A map of (terrain, style, shape) plots, the later covering the earlier."""
    regions, free = [], shapely.box(0, 0, width, height)
    for terrain, style, shape in reversed(plots):
        for part in shapely.get_parts(shape & free):
            if part.area > 1e-6:
                holes = tuple(tuple(ring.coords[:-1]) for ring in part.interiors)
                regions.append(Region(terrain, tuple(part.exterior.coords[:-1]), holes, style))
        free -= shape
    return Map("Test", width, height, tuple(regions), ((), ()), ornaments=tuple(ornaments))


def tiled(shape):
    left, top, right, bottom = map(int, shape.bounds)
    cells = [(x, y) for x in range(left - 1, right + 1) for y in range(top - 1, bottom + 1)]
    inside = [(x, y) for x, y in cells if shapely.contains_xy(shape, x + 0.5, y + 0.5)]
    return shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in inside])


def disc(x, y, radius):
    return shapely.Point(x, y).buffer(radius, quad_segs=6)


def strip(width, *path):
    return shapely.LineString(path).buffer(width / 2, cap_style="flat", join_style="mitre")


@cache
def sampler():
    """Every terrain, style and ornament, in tiles and in smooth shapes."""
    river = tiled(strip(3.6, (15, -2), (12, 8), (13, 18), (18, 27), (19, 38)))
    return table(
        48,
        36,
        (Terrain.HILL, "", tiled(disc(23, 5, 4.6))),
        (Terrain.HILL, "", affinity.scale(disc(41, 19, 5), 1.3, 1)),
        (Terrain.OPEN, "yard", shapely.box(1, 1, 9, 10)),
        (Terrain.OPEN, "flowers", disc(22, 19, 2)),
        (Terrain.ROAD, "", tiled(strip(2.2, (-1, 13), (24, 13), (33, 24), (33, 37)))),
        (Terrain.WATER, "", river),
        (Terrain.WATER, "", disc(41, 31, 3.8)),
        (Terrain.WATER, "", strip(0.8, (44, 31), (49, 27))),
        (Terrain.FORD, "", river & shapely.box(0, 20, 30, 24)),
        (Terrain.BRIDGE, "", shapely.box(10, 12, 15, 14)),
        (Terrain.BRIDGE, "", strip(2, (15.5, 32), (21.5, 30))),
        (Terrain.WOODS, "", tiled(disc(34, 3, 4.5))),
        (Terrain.WOODS, "bamboo", shapely.box(39, 0, 43, 5)),
        (Terrain.WOODS, "sakura", disc(45.5, 8, 2.4)),
        (Terrain.WOODS, "maple", disc(39.5, 9.5, 2.2)),
        (Terrain.WOODS, "pine", shapely.box(17, 9, 18, 10) | shapely.box(44, 1, 48, 4)),
        (Terrain.ROUGH, "", tiled(disc(4, 28, 5.5))),
        (Terrain.ROUGH, "marsh", disc(12.5, 30, 2.6)),
        (Terrain.ROUGH, "rubble", disc(25, 32, 2.5)),
        (Terrain.CLIFF, "", tiled(disc(32, 13, 3))),
        (Terrain.CLIFF, "", disc(29, 28, 1.1)),
        (Terrain.BUILDING, "", shapely.box(1, 1, 5, 4)),
        (Terrain.BUILDING, "tiled", shapely.box(6, 1, 10, 3) | shapely.box(8, 1, 10, 7)),
        (Terrain.BUILDING, "", strip(2.2, (2, 8), (5.5, 7))),
        (Terrain.BUILDING, "shrine", shapely.box(39, 17, 43, 20)),
        (Terrain.BUILDING, "tiled", shapely.Point(3, 18).buffer(1.6, quad_segs=2)),
        (Terrain.BUILDING, "", tiled(strip(3, (5, 17.5), (10, 17.5)) | shapely.box(7, 17, 9, 21))),
        (Terrain.FENCE, "", strip(0.3, (20, 23), (24, 24), (27, 22))),
        (Terrain.FENCE, "wall", strip(1, (21, 26.5), (26.5, 26.5), (26.5, 24))),
        (Terrain.FENCE, "", tiled(strip(0.9, (16, 15), (19, 18)))),
        ornaments=[Ornament(kind, 1.5 + index * 1.6, 34.8) for index, kind in enumerate(ORNAMENTS)],
    )


def pixels(layout, ppi, window=None):
    return pygame.surfarray.array3d(paint_ground(layout, ppi, window)).astype(int)


def centres(layout, ppi):
    return np.meshgrid(
        (np.arange(layout.width * ppi) + 0.5) / ppi,
        (np.arange(layout.height * ppi) + 0.5) / ppi,
        indexing="ij",
    )


def blue(picture):
    return picture[..., 2] > picture[..., 0] + 8


def red(picture):
    return (picture[..., 0] > 150) & (picture[..., 0] > picture[..., 1] * 1.9)


@cache
def whole_sampler():
    return pixels(sampler(), 12)


@pytest.mark.parametrize("window", [(0, 0, 3, 2), (47, 35, 1, 1), (-2, 34, 5, 4), (60, 60, 2, 2)])
def test_the_picture_is_opaque_and_the_size_of_the_window(window):
    picture = paint_ground(sampler(), 7, window)
    assert picture.size == (window[2] * 7, window[3] * 7)
    assert pygame.surfarray.array_alpha(picture).min() == 255


@pytest.mark.parametrize(("ppi", "window"), [(0, None), (8, (0, 0, 0, 3))])
def test_an_empty_picture_is_refused(ppi, window):
    with pytest.raises(ValueError, match="cannot paint"):
        paint_ground(sampler(), ppi, window)


def test_windows_join_invisibly():
    for x, w in ((0, 13), (13, 9), (22, 11), (33, 8), (41, 7)):
        for y, h in ((0, 13), (13, 11), (24, 12)):
            part = whole_sampler()[x * 12 : (x + w) * 12, y * 12 : (y + h) * 12]
            assert abs(pixels(sampler(), 12, (x, y, w, h)) - part).max() <= 4, (x, y)


def test_painting_again_gives_the_same_pixels():
    assert (pixels(sampler(), 12) == whole_sampler()).all()


def test_a_close_up_shows_the_same_things_in_the_same_places():
    close = pixels(sampler(), 48, (28, 0, 14, 16)).reshape(42, 16, 48, 16, 3).mean((1, 3))
    far = whole_sampler()[28 * 12 : 42 * 12, : 16 * 12].reshape(42, 4, 48, 4, 3).mean((1, 3))
    assert np.corrcoef(close[..., 0].ravel(), far[..., 0].ravel())[0, 1] > 0.97


SHAPES = {
    "staircase": tiled(strip(3, (-2, -1), (7, 6), (16, 9))),
    "one tile": shapely.box(4, 4, 5, 5),
    "island": shapely.box(1, 1, 11, 9) - shapely.box(4, 4, 5, 5) - disc(8, 5, 1.5),
    "brook": strip(0.7, (0, 2), (6, 7), (13, 3)),
    "spike": shapely.Polygon([(1, 1), (12, 5), (2, 4), (3, 9)]),
}


def strays(shape, layout, ppi):
    """The pixels more than a quarter inch inside a shape, and those as far outside it."""
    x, y = centres(layout, ppi)
    shape &= shapely.box(0, 0, layout.width, layout.height)
    return shapely.contains_xy(shape.buffer(-0.25), x, y), ~shapely.contains_xy(shape.buffer(0.25), x, y)


@pytest.mark.parametrize("name", SHAPES)
def test_water_is_painted_within_a_quarter_inch(name):
    layout = table(14, 10, (Terrain.WATER, "", SHAPES[name]))
    picture = pixels(layout, 24)
    within, beyond = strays(SHAPES[name], layout, 24)
    # The inked bank is neither blue nor as warm as dry ground.
    assert (picture[..., 0] - picture[..., 2])[within].max() < 8
    assert blue(picture)[within].mean() > 0.95
    assert not blue(picture)[beyond].any()


@pytest.mark.parametrize(
    "terrain", [Terrain.WOODS, Terrain.HILL, Terrain.ROUGH, Terrain.CLIFF, Terrain.BUILDING]
)
def test_terrain_covers_its_ground_and_keeps_to_it(terrain):
    shape = tiled(disc(7, 5, 3.3))
    layout = table(14, 10, (terrain, "", shape))
    change = abs(pixels(layout, 12) - pixels(table(14, 10), 12)).max(2)
    within, beyond = strays(shape, layout, 12)
    x, y = centres(layout, 12)
    assert (change[within] > 5).mean() > 0.9
    assert change[beyond & (x < 7) & (y < 5)].max() < 50, "only shadows, to the south-east, may reach farther"


@pytest.mark.parametrize("angle", [0, 30, 90, 135])
def test_rails_run_across_the_water_even_when_the_bridge_is_wider_than_long(angle):
    def turned(shape):
        return affinity.rotate(shape, angle, origin=(6, 6))

    river, deck = turned(shapely.box(5, -9, 7, 21)), turned(shapely.box(4.5, 3.5, 7.5, 8.5))
    layout = table(12, 12, (Terrain.WATER, "", river), (Terrain.BRIDGE, "", deck))
    x, y = centres(layout, 24)
    rails = red(pixels(layout, 24))
    downstream = (((x - 6) + 1j * (y - 6)) * np.exp(-1j * np.radians(angle))).imag[rails]
    assert (downstream > 0).sum() > 50 and (downstream < 0).sum() > 50
    assert abs(abs(downstream) - 2.5).max() < 0.25


@pytest.mark.parametrize("width", [0.25, 1])
def test_a_bent_fence_follows_the_middle_of_its_strip(width):
    path = (1, 1.5), (6.5, 1.5), (6.5, 7)
    layout = table(9, 8, (Terrain.FENCE, "", strip(width, *path)))
    x, y = centres(layout, 24)
    timber = pixels(layout, 24)[..., 1] < 95
    fence, middle = shapely.multipoints(np.column_stack([x[timber], y[timber]])), shapely.LineString(path)
    assert shapely.hausdorff_distance(fence, middle.segmentize(0.1)) < 0.45


def look(terrain, style):
    return pixels(table(5, 5, (terrain, style, shapely.box(1, 1, 4, 4))), 12).tobytes()


def test_every_terrain_and_style_has_its_own_look():
    looks = [
        look(terrain, style) for terrain in Terrain for style in STYLES[terrain] or [""] if style != "mixed"
    ]
    assert len(set(looks)) == len(looks)


@pytest.mark.parametrize("terrain", [terrain for terrain in Terrain if STYLES[terrain]])
def test_an_unknown_style_paints_as_the_default(terrain):
    assert look(terrain, "marzipan") == look(terrain, STYLES[terrain][0]) == look(terrain, "")


def test_known_ornaments_are_painted_and_others_skipped():
    def with_ornament(kind):
        return pixels(table(4, 4, ornaments=[Ornament(kind, 2, 2)]), 12).tobytes()

    bare = pixels(table(4, 4), 12).tobytes()
    assert len({bare, *map(with_ornament, ORNAMENTS)}) == len(ORNAMENTS) + 1
    assert with_ornament("pagoda") == bare


@pytest.mark.parametrize("terrain", Terrain)
def test_slivers_and_whole_tables_of_any_terrain_can_be_painted(terrain):
    sliver = shapely.Polygon([(1, 1), (2, 1.001), (1, 1.002)])
    for shape in (sliver, shapely.box(1, 1, 1.01, 1.01), shapely.box(0, 0, 3, 3)):
        assert paint_ground(table(3, 3, (terrain, "", shape)), 12).size == (36, 36)
