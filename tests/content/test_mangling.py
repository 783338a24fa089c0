"""Whatever is done to a file, reading it gives a sound result or a clear refusal."""

import re
import shutil
from itertools import combinations
from pathlib import Path

import msgspec
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content import horde, skirmish
from game.content.battle import load_army, load_scenario, read_roster
from game.content.campaign.boards import BOARDS, read_board
from game.content.clans import read_clan
from game.content.folders import ASSETS
from game.content.kinds import kind_of
from game.content.maps import map_warnings, read_map
from game.content.playable import playable
from game.engine.errors import BadInput
from game.modes.registry import MODES, open_scenario
from game.table.terrain import Map
from tests.support.examples import examples

REFERENCE = Path(__file__).parent / "reference"
AWKWARD = Path(__file__).parent / "awkward"
WORDS = [
    *("", "0", "-1", "1", "3", "0.5", "201", "1e9", "1e-9", "1e999", "nan", "inf", "9" * 30, "9" * 5000),
    *("true", "null", "[]", "{}", "[[1]]", '""', '"x"', "1979-05-27", "[" * 2000, "{ a = 1 }", "[{}]"),
    *("\x00", "\n", "\\", "..", "/", "~x", "\u00e9", '"\\u0000"', '"\\ud800"', "a" * 300, "&amp;"),
    *("polygon", "polyline", "point", "ellipse", "gid", "template", "rotation", "offsetx", "group", "chunk"),
    *("fence", "building", "ornament", "zlib", "base64", "infinite", "source", "format", "units", "side"),
]
TOKEN = re.compile(r'(?:\d+,\s*){8,}|"[^"\s=]*"(?=[,:\n\]]| })|[\w.-]+')
EDITS = st.lists(
    st.tuples(st.sampled_from("wwwwwlcb"), st.integers(0, 9999), st.sampled_from(WORDS)),
    min_size=1,
    max_size=3,
)


def mangled(text, edits):
    """A word replaced, a line lost, the end cut off, or bytes put in."""
    for kind, position, word in edits:
        tokens, lines = list(TOKEN.finditer(text)), text.split("\n")
        at = position % (len(text) + 1)
        if kind == "w" and tokens:
            token = tokens[position % len(tokens)]
            text = text[: token.start()] + word + text[token.end() :]
        elif kind == "l":
            text = "\n".join(line for i, line in enumerate(lines) if i != position % len(lines))
        else:
            text = text[:at] + (word + text[at:] if kind == "b" else "")
    return text


def assert_sound(layout):
    areas = [shapely.Polygon(region.outline, region.holes) for region in layout.regions]
    assert all(
        area.is_valid and shapely.box(0, 0, layout.width, layout.height).covers(area) for area in areas
    )
    assert all(a.intersection(b).area < 1e-9 for a, b in combinations(areas, 2))
    assert all(round(x, 4) == x for x in shapely.get_coordinates(areas).ravel().tolist())
    assert all(layout.zones)
    assert all(warning.endswith(".") for warning in map_warnings(layout))
    assert msgspec.json.decode(msgspec.json.encode(layout), type=Map) == layout


def assert_clear(error):
    assert error.remedy
    assert "\n" not in str(error)
    assert len(str(error).encode()) < 1000


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return shutil.copytree(REFERENCE, tmp_path_factory.mktemp("mangled"), dirs_exist_ok=True)


@pytest.mark.parametrize("name", ["template.tmx", "zlib.tmx", "infinite.tmx", "json-format.tmj"])
@settings(max_examples=examples(60))
@given(EDITS)
def test_mangled_maps(folder, name, edits):
    path = folder / f"mangled-{name}"
    path.write_text(mangled((REFERENCE / name).read_text(), edits), "utf-8")
    try:
        assert_sound(read_map(path))
    except BadInput as error:
        assert_clear(error)


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    return shutil.copytree(AWKWARD, tmp_path_factory.mktemp("awkward"), dirs_exist_ok=True)


@pytest.mark.parametrize("name", ["awkward.tmx", "parts/props.tsx", "parts/rock.tx", "parts/grove.tj"])
@settings(max_examples=examples(25))
@given(EDITS)
def test_mangled_tilesets_and_templates(awkward, name, edits):
    (awkward / name).write_text(mangled((AWKWARD / name).read_text(), edits), "utf-8")
    try:
        assert_sound(read_map(awkward / "awkward.tmx"))
    except BadInput as error:
        assert_clear(error)
    finally:
        shutil.copy(AWKWARD / name, awkward / name)


@settings(max_examples=examples(25))
@given(EDITS)
def test_mangled_boards(folder, edits):
    path = folder / "board.tmx"
    path.write_text(mangled((BOARDS / "template.tmx").read_text(), edits), "utf-8")
    try:
        board = read_board(path)
    except BadInput as error:
        assert_clear(error)
    else:
        assert msgspec.json.decode(msgspec.json.encode(board), type=type(board)) == board


READERS = {
    "battle/rosters/general.toml": read_roster,
    "battle/rosters/spells.toml": read_roster,
    "battle/rosters/scorpion.toml": read_roster,
    "horde/rosters/lion.toml": horde.read_roster,
    "battle/armies/crane-host.toml": lambda path: load_army(str(path)),
    "battle/scenarios/hill.toml": lambda path: load_scenario(str(path)),
    "horde/rosters/general.toml": horde.read_roster,
    "horde/armies/shadowlands-horde.toml": lambda path: horde.load_army(str(path)),
    "horde/scenarios/titan-hunt.toml": lambda path: horde.load_scenario(str(path)),
    "skirmish/rosters/general.toml": skirmish.read_roster,
    "skirmish/rosters/scorpion.toml": skirmish.read_roster,
    "skirmish/armies/crane-retinue.toml": lambda path: skirmish.load_army(str(path)),
    "skirmish/scenarios/night-raid.toml": lambda path: skirmish.load_scenario(str(path)),
    "campaign/rosters/general.toml": MODES["campaign"].reference.readers["roster"],
    "campaign/scenarios/two-clans.toml": lambda path: open_scenario(str(path))[1],
    "factions/crane.toml": lambda path: playable(read_clan(path), str(path)).faction,
}


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=examples(30))
@given(EDITS)
def test_mangled_toml(folder, name, edits):
    path = folder / "mangled.toml"
    path.write_text(mangled((ASSETS / name).read_text("utf-8"), edits), "utf-8")
    try:
        assert kind_of(path)
        assert msgspec.json.encode(READERS[name](path))
    except BadInput as error:
        assert_clear(error)


PIXELS = st.integers(-20, 160) | st.floats(-20, 160)
SHAPES = st.tuples(
    st.sampled_from(["open", "woods", "hill", "building", "fence", "road"]),
    st.sampled_from(["polygon", "polyline"]),
    st.lists(st.tuples(PIXELS, PIXELS), min_size=3, max_size=6, unique=True),
)


@settings(max_examples=examples(60))
@given(st.lists(SHAPES, min_size=1, max_size=6))
def test_any_pile_of_shapes_gives_sound_regions(folder, shapes):
    objects = "".join(
        f'<object type="{name}"><{shape if name in ("fence", "road") else "polygon"} '
        f'points="{" ".join(f"{x},{y}" for x, y in points)}"/></object>'
        for name, shape, points in shapes
    )
    path = folder / "pile.tmx"
    path.write_text(
        f'<map width="20" height="20" tilewidth="7" tileheight="7"><objectgroup>{objects}</objectgroup></map>'
    )
    try:
        assert_sound(read_map(path))
    except BadInput as error:
        assert "covers no ground" in str(error)
