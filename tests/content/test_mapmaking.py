"""Generated maps: fair, playable, and the same in a file."""

from itertools import cycle

import pytest
import shapely
from shapely import affinity

from game.content.campaign.boards import read_board
from game.content.mapmaking import COUNTRIES, SCALES, copy_template, generate, layout_of, write_map
from game.content.maps import read_map
from game.table.ground import Ground
from game.table.terrain import Terrain


def check_fair(ruleset, seed, country):
    layout, scale = layout_of(generate(ruleset, seed, country)), SCALES[ruleset]
    ground, middle = Ground(layout), (scale.width / 2, scale.height / 2)
    assert (layout.width, layout.height) == (scale.width, scale.height)
    for terrain, area in ground.areas.items():
        assert area.symmetric_difference(affinity.rotate(area, 180, middle)).area < 0.5, terrain
    assert ground.zones[0].equals(affinity.rotate(ground.zones[1], 180, middle))
    assert {(scale.width - x, scale.height - y) for x, y in layout.objectives} == set(layout.objectives)
    hindrances = [area for terrain, area in ground.areas.items() if terrain is not Terrain.ROAD]
    assert shapely.union_all(hindrances).intersection(ground.zones[0]).area < 0.5
    room = shapely.box(0, 0, scale.width, scale.height).difference(ground.impassable)
    lanes = shapely.get_parts(room.buffer(0.1 - scale.lane / 2))
    (through,) = (lane for lane in lanes if all(lane.intersects(zone) for zone in ground.zones))
    assert layout.objectives
    for point in map(shapely.Point, layout.objectives):
        assert room.contains(point)
        assert through.distance(point) <= scale.lane / 2


@pytest.mark.parametrize(("country", "ruleset"), list(zip(COUNTRIES, cycle(SCALES))))
def test_every_country_is_alike_for_both_sides_with_clear_zones_and_a_way_across(country, ruleset):
    check_fair(ruleset, 1, country)


def test_a_seed_gives_one_map_and_another_seed_another():
    assert generate("battle", 7) == generate("battle", 7)
    assert generate("battle", 7, "plain").marks != generate("battle", 8, "plain").marks


def test_a_saved_map_reads_back_the_same_and_has_its_tileset_beside_it(tmp_path):
    sketch = generate("skirmish", 3, "river")
    write_map(tmp_path / "river.tmx", sketch)
    assert read_map(tmp_path / "river.tmx") == layout_of(sketch)
    assert {path.name for path in tmp_path.iterdir()} == {
        "river.tmx",
        "gunbai-terrain.tsx",
        "gunbai-terrain.png",
    }


def test_templates_are_copied_without_touching_what_is_there(tmp_path):
    first = copy_template(tmp_path, "My map")
    tileset = tmp_path / "gunbai-terrain.tsx"
    tileset.write_text(edited := tileset.read_text() + "\n")
    second = copy_template(tmp_path, "My map", campaign=True)
    assert (first.name, second.name) == ("my-map.tmx", "my-map-2.tmx")
    assert tileset.read_text() == edited
    assert read_map(first).width == 48
    assert read_board(second).provinces


def test_what_is_drawn_on_a_layer_of_a_saved_map_is_that_layers_terrain(tmp_path):
    write_map(path := tmp_path / "mine.tmx", generate("skirmish", 1))
    drawn = 'name="Buildings"><object width="9000" height="9000"/>'
    path.write_text(path.read_text().replace('name="Buildings">', drawn))
    assert {region.terrain.value for region in read_map(path).regions} == {"building"}
