import base64
import gzip
import json
import os
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
import shapely

from game.content.folders import MAPS
from game.content.maps import describe_map, find_map, read_map
from game.engine.errors import BadInput
from game.table.terrain import Ornament

REFERENCE = Path(__file__).parent / "reference"
EXPECTED = json.loads((REFERENCE / "expected.json").read_text())
TILESET = (
    '<tileset firstgid="1" tilecount="5"><tile id="0" type="open"/><tile id="1" type="woods"/>'
    '<tile id="2" class="hill"/><tile id="4" type="wodos"/></tileset>'
)
OPEN, WOODS, HILL, DECORATION, MISSPELT = 1, 2, 3, 4, 5
SQUARE = 'width="20" height="20"'


def tmx(*parts, size='width="20" height="20"', tile='tilewidth="10" tileheight="10"', tileset=TILESET):
    return f'<map orientation="orthogonal" {size} {tile}>\n{tileset}\n{"".join(parts)}</map>'


def layer(*gids, attributes=""):
    cells = ",".join(map(str, [*gids, *[0] * (400 - len(gids))]))
    return f'<layer {attributes}><data encoding="csv">{cells}</data></layer>'


def packed(cells, compression, attributes=""):
    text = base64.b64encode(cells).decode()
    return f'<layer {attributes}><data encoding="base64" compression="{compression}">{text}</data></layer>'


def thing(name, attributes=SQUARE, shape="", **properties):
    rows = "".join(f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
    body = f"<properties>{rows}</properties>{shape}"
    return f'<objectgroup><object type="{name}" {attributes}>{body}</object></objectgroup>'


def ground(layout):
    return {name: area for name, area in describe_map(layout)["terrain"].items() if area}


def bounds(layout):
    return shapely.MultiPoint([point for region in layout.regions for point in region.outline]).bounds


@pytest.fixture
def read(write):
    return lambda *parts, **options: read_map(write("field.tmx", tmx(*parts, **options)))


@pytest.mark.parametrize("name", EXPECTED)
def test_reference_maps(name, refusal):
    expected = EXPECTED[name]
    if "refused_naming" in expected:
        message = refusal(read_map, REFERENCE / name)
        assert all(word in message for word in [name, *expected["refused_naming"]])
        return
    found = describe_map(read_map(REFERENCE / name))
    assert found["terrain"] == dict.fromkeys(found["terrain"], 0) | expected["terrain"]
    for key in ("width", "height", "zones", "objectives"):
        assert found[key] == expected[key]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_map_saved_by_a_windows_editor_reads_the_same(write, encoding):
    text = (REFERENCE / "plain.tmx").read_text().replace("\n", "\r\n")
    assert read_map(write("plain.tmx", text.encode(encoding))) == read_map(REFERENCE / "plain.tmx")


CELLS = struct.pack("<400L", WOODS, HILL | 0xF000_0000, *[0] * 398)


@pytest.mark.parametrize(
    "tiles",
    [
        packed(CELLS, ""),
        packed(gzip.compress(CELLS), "gzip"),
        packed(zlib.compress(CELLS), "zlib"),
        f'<layer><data><tile gid="2"/><tile gid="3"/>{"<tile/>" * 398}</data></layer>',
    ],
    ids=["base64", "gzip", "zlib", "xml"],
)
def test_every_layer_format(read, tiles):
    assert ground(read(tiles)) == {"woods": 1, "hill": 1}


def test_later_layers_cover_earlier_ones_except_with_decoration_or_nothing(read):
    assert ground(read(layer(*[WOODS] * 4), layer(OPEN, HILL, DECORATION, 0))) == {"woods": 2, "hill": 1}


def test_objects_cover_tiles_whatever_the_order_of_layers(read):
    assert ground(read(thing("water"), layer(*[WOODS] * 3))) == {"water": 4, "woods": 1}


def test_an_open_object_cuts_a_clearing(read):
    (wood,) = read(thing("woods", 'width="60" height="60"'), thing("open", f'x="20" y="20" {SQUARE}')).regions
    assert shapely.Polygon(*wood.holes).bounds == (2, 2, 4, 4)


def test_hidden_things_are_not_even_checked(read):
    hidden = layer(MISSPELT, attributes='visible="0"'), thing("wodos", f'visible="0" {SQUARE}')
    assert ground(read(layer(WOODS), *hidden)) == {"woods": 1}


def test_offsets_add_up_through_groups(read):
    inner = layer(WOODS, attributes='offsetx="5"')
    assert bounds(read(f'<group offsetx="10" offsety="20">{inner}</group>')) == (1.5, 2, 2.5, 3)
    assert bounds(read(f'<group offsetx="10" offsety="20">{thing("hill")}</group>')) == (1, 2, 3, 4)


def test_a_shifted_layer_covers_part_of_a_tile(read):
    assert ground(read(layer(WOODS), layer(HILL, attributes='offsetx="5"'))) == {"woods": 0.5, "hill": 1}


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        (thing("hill", 'x="50" y="50" width="40" height="20" rotation="90"'), (3, 5, 5, 9)),
        (thing("hill", 'x="-10" y="190" width="40" height="40"'), (0, 19, 3, 20)),
        (thing("", f'gid="2" x="50" y="50" {SQUARE}'), (5, 3, 7, 5)),
        (thing("fence", 'x="10" y="50"', '<polyline points="0,0 40,0"/>'), (0.85, 4.85, 5.15, 5.15)),
        (thing("road", 'y="50"', '<polyline points="0,0 200,0"/>', width=3), (0, 3.5, 20, 6.5)),
        (thing("woods", "", '<polyline points="0,0 40,0 40,30 0,0"/>'), (0, 0, 4, 3)),
    ],
    ids=["rotated", "clipped", "tile object", "fence", "road", "closed polyline"],
)
def test_where_shapes_lie(read, shape, expected):
    assert bounds(read(shape)) == expected


def test_tiles_need_not_be_square(read):
    assert bounds(read(thing("hill"), tile='tilewidth="20" tileheight="5"')) == (0, 0, 1, 4)


def test_a_polygon_that_crosses_itself_keeps_both_halves(read):
    assert ground(read(thing("hill", "", '<polygon points="0,0 40,40 40,0 0,40"/>'))) == {"hill": 8}


@pytest.mark.parametrize(("name", "regions"), [("building", 2), ("woods", 1)])
def test_only_buildings_stay_apart_from_their_neighbours(read, name, regions):
    assert len(read(thing(name), thing(name, f'x="20" {SQUARE}')).regions) == regions


def test_styles_and_ornaments(read):
    layout = read(thing("Open", style=" Yard"), thing("ornament", 'x="30" y="45"', "<point/>", Kind="Torii "))
    assert [region.style for region in layout.regions] == ["yard"]
    assert layout.ornaments == (Ornament("torii", 3, 4.5),)


def test_notes_and_other_games_marks_are_ignored(read):
    notes = thing(""), thing("spawn", "", "<point/>"), thing("label", SQUARE, "<text>North</text>")
    assert ground(read(layer(WOODS), *notes)) == {"woods": 1}


def test_a_side_without_a_zone_has_its_usual_strip(read):
    assert describe_map(read(layer(OPEN)))["zones"] == {
        "attacker": [0, 14, 20, 20],
        "defender": [0, 0, 20, 6],
    }
    one = describe_map(read(layer(OPEN), thing("deploy", side="defender")))
    assert one["zones"] == {"attacker": [0, 14, 20, 20], "defender": [0, 0, 2, 2]}


def test_an_objective_is_the_centre_of_its_shape(read):
    assert read(layer(OPEN), thing("objective", f'x="10" {SQUARE}', "<ellipse/>")).objectives == ((2, 1),)


def test_an_infinite_map_that_outgrew_its_size_is_the_rectangle_round_its_tiles(read):
    chunks = '<chunk x="-4" y="-2" width="2" height="1">0,2</chunk>'
    chunks += '<chunk x="4" y="5" width="1" height="1">3</chunk>'
    tiles = f'<layer><data encoding="csv">{chunks}</data></layer>'
    layout = read(tiles, thing("objective", "", "<point/>"), size='width="20" height="20" infinite="1"')
    assert (layout.width, layout.height, layout.objectives) == (8, 8, ((3, 2),))
    assert ground(layout) == {"woods": 1, "hill": 1}


def test_a_json_tileset_named_as_windows_would(read, write):
    write("parts/ground.tsj", json.dumps({"type": "tileset", "tiles": [{"id": 1, "type": "cliff"}]}))
    tileset = '<tileset firstgid="1" source="parts\\Ground.TSJ"/>'
    assert ground(read(layer(2), tileset=tileset)) == {"cliff": 1}


def test_an_instance_amends_its_template(read, write):
    write("t.tx", f'<template>{TILESET}<object gid="2" {SQUARE}/></template>')
    assert ground(read(thing("", 'template="t.tx" y="50" width="50"'), tileset="")) == {"woods": 10}
    assert ground(read(thing("water", 'template="t.tx" y="50"'), tileset="")) == {"water": 4}


def test_templates_collections_groups_and_negative_chunks_together():
    layout = read_map(Path(__file__).parent / "awkward/awkward.tmx")
    found = [
        (r.terrain, r.style, *(round(x, 1) for x in shapely.Polygon(r.outline).bounds))
        for r in layout.regions
    ]
    assert found == [
        ("building", "", 14, 5.5, 18, 8.5),
        ("cliff", "", 5, 6.5, 7, 7.5),
        ("cliff", "", 10.5, 6, 11.5, 8),
        ("cliff", "", 20, 16.5, 22, 17.5),
        ("hill", "", 28, 24, 29, 25),
        ("road", "", 0, 0, 1, 1),
        ("rough", "", 12, 12, 16, 14),
        ("woods", "maple", 6, 12, 10, 14),
    ]


@pytest.mark.parametrize(
    ("alignment", "x", "y"),
    [
        *(("topleft", 10, 10), ("top", 8, 10), ("topright", 6, 10)),
        *(("left", 10, 9), ("center", 8, 9), ("right", 6, 9)),
        *(("bottomleft", 10, 8), ("bottom", 8, 8), ("bottomright", 6, 8), ("unspecified", 10, 8)),
    ],
)
def test_a_tile_object_hangs_and_turns_from_its_alignment(read, alignment, x, y):
    tileset = TILESET.replace("<tileset", f'<tileset objectalignment="{alignment}"')
    stamp = 'gid="2" x="100" y="100" width="40" height="20"'
    assert bounds(read(thing("", stamp), tileset=tileset)) == (x, y, x + 4, y + 2)
    assert bounds(read(thing("", f'{stamp} rotation="90"'), tileset=tileset)) == (18 - y, x, 20 - y, x + 4)


def test_a_tile_object_has_its_part_of_an_image_and_its_tilesets_offset(read):
    tile = '<tile id="0" type="hill" x="5" width="20" height="10"><image width="90" height="90"/></tile>'
    tileset = (
        f'<tileset firstgid="1" tilewidth="90" tileheight="90"><tileoffset x="10" y="5"/>{tile}</tileset>'
    )
    assert bounds(read(thing("", 'gid="1" y="50"'), tileset=tileset)) == (1, 4.5, 3, 5.5)
    assert bounds(read(thing("", 'gid="1" y="50" width="40"'), tileset=tileset)) == (2, 4.5, 6, 5.5)
    whole = tileset.replace(' x="5" width="20" height="10"', "").replace(
        '<image width="90"', '<image width="30"'
    )
    assert bounds(read(thing("", 'gid="1" y="95"'), tileset=whole)) == (1, 1, 4, 10)


def test_a_tile_object_of_another_class_takes_no_style_from_its_tile(read):
    tile = '<tile id="0" type="woods"><properties><property name="style" value="pine"/></properties></tile>'
    stamps = (thing(name, f'gid="1" x="{x}" y="50" {SQUARE}') for x, name in ((0, "water"), (50, "Woods")))
    layout = read(*stamps, tileset=f'<tileset firstgid="1">{tile}</tileset>')
    assert [(region.terrain, region.style) for region in layout.regions] == [("water", ""), ("woods", "pine")]


def test_class_and_list_properties_do_not_leak_their_members(read, write):
    member = '<properties><property name="terrain" value="water"/></properties>'
    rows = f'<property name="loot" type="class">{member}</property>'
    rows += '<property name="width" type="list"><item type="int" value="1"/></property>'
    assert ground(read(thing("hill", SQUARE, f"<properties>{rows}</properties>"))) == {"hill": 4}
    rows = [{"name": "loot", "value": {"terrain": "water"}}, {"name": "style", "value": [{"value": 1}]}]
    write("t.tj", json.dumps({"object": {"class": "hill", "width": 20, "height": 20, "properties": rows}}))
    assert ground(read(thing("", 'template="t.tj"'))) == {"hill": 4}


GROVE = [{"name": "terrain", "value": "woods"}, {"name": "style", "value": "pine"}]
PROJECTS = {
    "Tiled 1.9": ({"propertyTypes": [{"name": "Grove", "type": "class", "members": GROVE}]}, ""),
    "JSON types": ({"objectTypesFile": "types"}, json.dumps([{"name": "Grove", "properties": GROVE}])),
    "XML types": (
        {"objectTypesFile": "types"},
        '<objecttypes><objecttype name="Grove"><property name="terrain" default="woods"/>'
        '<property name="style" default="pine"/></objecttype></objecttypes>',
    ),
}


@pytest.mark.parametrize("name", PROJECTS)
def test_a_class_has_the_defaults_that_its_project_gives(write, name):
    write("mine.tiled-project", json.dumps(PROJECTS[name][0]))
    write("types", PROJECTS[name][1])
    groves = thing("Grove"), thing("Grove", f'x="50" {SQUARE}', style="maple")
    assert [region.style for region in read_map(write("maps/a.tmx", tmx(*groves))).regions] == [
        "maple",
        "pine",
    ]


def test_a_plain_shape_on_a_layer_of_the_template_is_that_layers_terrain(write):
    drawn = '<object width="64" height="64"/><object x="320" width="32" height="32" type="hill"/>'
    drawn += (
        '<object x="96"><point/></object><object x="96" width="32" height="32"><text>Note</text></object>'
    )
    text = (MAPS / "template.tmx").read_text().replace('name="Woods">', f'name="Woods">{drawn}')
    text = text.replace(
        'name="Water">', 'name="Water"><object y="320"><polyline points="0,0 1536,0"/></object>'
    )
    assert ground(read_map(write("mine.tmx", text))) == {"woods": 4, "hill": 1, "water": 48 * 3}


def on_the_template(layer, drawn):
    return (MAPS / "template.tmx").read_text().replace(f'name="{layer}">', f'name="{layer}">{drawn}')


def test_a_stray_click_on_a_layer_of_the_template_is_ignored(write):
    drawn = '<object x="96"/><object x="96"><ellipse/></object><object width="64" height="64"/>'
    assert ground(read_map(write("mine.tmx", on_the_template("Woods", drawn)))) == {"woods": 4}


def test_a_plain_point_on_the_templates_objectives_is_one(write):
    text = on_the_template("Objectives", '<object x="96" y="320"><point/></object>')
    assert read_map(write("mine.tmx", text)).objectives == ((3, 10), (24, 18))


def test_a_faulty_object_is_named_as_tiled_lists_it(write):
    text = on_the_template("Deployment", '<object id="9" width="64" height="64"/>')
    with pytest.raises(
        BadInput, match=r"\(ID 9 on the layer 'Deployment'\): this deployment zone has no side"
    ):
        read_map(write("mine.tmx", text))


def test_a_broken_project_is_passed_over(read, write):
    write("other.tiled-project", "{")
    assert ground(read(thing("hill"))) == {"hill": 4}


def test_accents_are_the_same_joined_or_apart(write):
    write("plaine\u0301.tsx", TILESET)
    named = '<properties><property name="name" value="O\u0304mi"/></properties>'
    tileset = '<tileset firstgid="1" source="plain\u00e9.tsx"/>'
    assert read_map(write("a.tmx", tmx(named, layer(WOODS), tileset=tileset))).name == "\u014cmi"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no pipes in the file system")
def test_a_pipe_is_never_opened(read, refusal, tmp_path):
    os.mkfifo(tmp_path / "pipe.tsx")
    os.mkfifo(tmp_path / "pipe.tiled-project")
    assert "'pipe.tsx' is missing" in refusal(
        read, layer(1), tileset='<tileset firstgid="1" source="pipe.tsx"/>'
    )
    assert "this is not a file" in refusal(read_map, tmp_path / "pipe.tsx")


def test_a_copied_map_finds_the_games_own_tileset(write):
    original = find_map("village")
    assert read_map(write("village.tmx", original.read_bytes())) == read_map(original)


@pytest.mark.parametrize(
    ("part", "words"),
    [
        (layer(MISSPELT), "line 2: there is no terrain 'wodos'. Did you mean 'woods'?"),
        (thing("forest"), "line 3: there is no terrain 'forest'. Did you mean 'woods'?"),
        (thing("objectve", "", "<point/>"), "Did you mean 'objective'?"),
        (thing("lava"), "use one of: open, bridge"),
        (thing("woods", style="mapel"), "no woods style 'mapel'. Did you mean 'maple'?"),
        (thing("woods", ""), "covers no ground"),
        (thing("hill", "", '<polyline points="0,0 9,9"/>'), "covers no ground"),
        (thing("road", "", '<polyline points="0,0 9,9"/>', width="wide"), "width is 'wide'"),
        (thing("road", "", '<polyline points="0,0 9,9"/>', width="-1"), "Give 0.1 to 200 inches"),
        (thing("hill", 'x="nan"'), "x is 'nan'"),
        (thing("deploy"), "has no side"),
        (thing("deploy", side="defendre"), "Did you mean 'defender'?"),
        (thing("deploy", f'x="900" {SQUARE}', side="attacker"), "zone is off the table"),
        (thing("objective", 'x="900"'), "objective is off the table"),
        (thing("ornament"), "has no kind"),
        (thing("ornament", kind="tori"), "Did you mean 'torii'?"),
        (thing("", 'template="gone.tx"'), "the template 'gone.tx' is missing"),
        (thing("", 'template="field.tmx"'), "this holds a 'map', not a template"),
        (layer(DECORATION), "no terrain is marked on any visible layer. In Tiled, give tiles a custom"),
        (layer(99), "tile 99 is in none of the tilesets"),
        (layer("x", attributes='name="Ground"'), "the tiles of layer 'Ground' are damaged"),
        (layer(*[1] * 401), "has 401 tiles where 20 x 20 are needed"),
        (packed(zlib.compress(CELLS)[:-6], "zlib"), "are damaged"),
        (packed(b"", "zstd"), "set Tile Layer Format to CSV"),
        ("<layer>", "line 3: this is not a whole Tiled file"),
    ],
    ids=lambda value: value[:30],
)
def test_each_fault_is_named(read, refusal, part, words):
    message = refusal(read, part)
    assert "field.tmx" in message
    assert words in message


def bars(count):
    upright = (thing("woods", f'x="{i}" width="0.5" height="200"') for i in range(count))
    level = (thing("hill", f'y="{i}" width="200" height="0.5"') for i in range(count))
    return "".join([*upright, *level])


def scribble(count):
    return thing(
        "hill", "", f'<polygon points="{" ".join(f"{i * 37 % 199},{i * i % 197}" for i in range(count))}"/>'
    )


def chequers(offset):
    cells = bytes(byte for i in range(40_000) for byte in (1 + (i + i // 200) % 2, 0, 0, 0))
    return packed(zlib.compress(cells), "zlib", f'offsetx="{offset}"')


ENTITIES = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]>'
FULL = 'width="200" height="200"'
OVER_A_LIMIT = {
    "the limit is 200 x 200": lambda: tmx(size='width="201" height="20"'),
    "2,001 objects, and the limit is 2,000": lambda: tmx(thing("hill") * 2001),
    "larger than the limit of 16 MB": lambda: tmx(" " * 2**24),
    "more tiles than it has room for": lambda: tmx(packed(zlib.compress(bytes(2**25), 1), "zlib")),
    "unpack to more than the limit of 16 MB": lambda: tmx(packed(b"", "zlib") * 105, size=FULL),
    "declares an XML entity": lambda: ENTITIES + tmx("&b;"),
    "nest over 100 deep": lambda: tmx("<group>" * 2000, "</group>" * 2000),
    "too intricate": lambda: tmx(bars(100)),
    "20,000 crossings": lambda: tmx(scribble(1000)),
    "far past the limit of 100,000 elements": lambda: tmx("<a/>" * 500_000),
    "has over 100,000 elements": lambda: tmx("<a/>" * 100_000),
    "over 100 attributes": lambda: tmx(thing("hill", " ".join(f'a{i}=""' for i in range(101)))),
    "over 1,000 properties": lambda: tmx(thing("hill", **{f"a{i}": 1 for i in range(1001)})),
    "251 tile layers": lambda: tmx(layer() * 251),
    "over 10,000 chunks": lambda: tmx(
        "<layer><data>", '<chunk width="1" height="1"/>' * 10_001, "</data></layer>"
    ),
    "over 100 deployment zones": lambda: tmx(thing("deploy", side="attacker") * 101),
    "no offsets on tile layers": lambda: tmx(chequers(0), chequers(5), size=FULL),
    "its elements nest over": lambda: '{"layers": [' + '{"type": "group", "layers": [' * 101 + "]}" * 102,
    "nested too deeply": lambda: '{"layers": ' + "[" * 10_000,
    "over 100,000 points": lambda: tmx(scribble(100_001)),
}


@pytest.mark.parametrize("words", OVER_A_LIMIT)
def test_limits(write, refusal, words):
    assert words in refusal(read_map, write("big.tmx", OVER_A_LIMIT[words]()))


def test_templates_and_tilesets_count_towards_the_limits(read, write, refusal):
    write("t.tx", f'<template><object type="hill" {SQUARE}/>{" " * 2**20}</template>')
    assert "comes to over 32 MB" in refusal(read, thing("", 'template="t.tx"') * 32)
    many = (thing("", f'template="{"./" * i}t.tx"') for i in range(501))
    write("t.tx", "<template><object/></template>")
    assert "over 500 tilesets and templates" in refusal(read, *many)


def test_a_map_at_the_limits_is_read(read):
    tiles = packed(zlib.compress(struct.pack("<L", WOODS) * 40_000), "zlib")
    hills = (thing("hill", f'x="{i % 50 * 20}" y="{i // 50 * 20}" {SQUARE}') for i in range(2000))
    assert ground(read(tiles, *hills, size=FULL)) == {"hill": 8000, "woods": 32_000}


def test_finding_maps(write, refusal):
    mine = write("maps/mine.tmx", "")
    assert find_map(" Open Field ").name == "open-field.tmx"
    assert find_map("maps/mine.tmx", beside=write("scenario.toml", "")) == mine
    assert "Did you mean 'village'?" in refusal(find_map, "vilage")
    assert "write 'hill'" in refusal(find_map, "hill.tmx")
    assert "gone.tmx: there is no such file" in refusal(find_map, "gone.tmx")


def test_pytmx_is_imported_late_and_in_silence():
    script = (
        "import sys, game.content.battle as battle; assert 'pytmx' not in sys.modules;"
        "battle.load_scenario('battle/hill'); assert 'pytmx' in sys.modules"
    )
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PYGAME")}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, env=environment)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
