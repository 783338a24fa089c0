import pytest

from game.cli.list import KINDS
from game.cli.main import main
from game.content.custom.table_plan import Site
from game.content.folders import ASSETS, MAPS
from game.content.maps.reader import read_drawing


@pytest.mark.parametrize("kind", KINDS)
def test_each_list_has_ids_and_names_in_both_forms(gunbai, kind):
    rows, table = gunbai.json("list", kind), gunbai.text("list", kind)
    assert rows
    assert all(row["id"] in table and row["name"] in table for row in rows)


@pytest.mark.parametrize("kind", ["pieces", "spells", "items"])
def test_general_entries_have_no_faction(gunbai, kind):
    assert None in [row["faction"] for row in gunbai.json("list", kind)]


def test_a_list_keeps_to_one_faction(gunbai):
    rows = gunbai.json("list", "pieces")
    for typed, faction in ("Lion", "lion"), ("general", None):
        own = gunbai.json("list", "pieces", "--faction", typed)
        assert own == [row for row in rows if row["faction"] == faction] != []
    assert "Did you mean 'lion'?" in gunbai.error("list", "pieces", "--faction", "loin")
    assert "belong to no faction" in gunbai.error("list", "maps", "--faction", "lion", code=2)


def test_on_a_terminal_a_list_is_grouped_and_wrapped(gunbai, monkeypatch):
    monkeypatch.setattr("game.cli.list.on_a_terminal", lambda: True)
    monkeypatch.setenv("COLUMNS", "80")
    rows, text = (form("list", "spells", "--rules", "skirmish") for form in (gunbai.json, gunbai.text))
    assert text.startswith("Skirmish: General")
    assert max(map(len, text.splitlines())) <= 80
    assert all(f"{row['id']} {row['summary']}" in " ".join(text.split()) for row in rows)


def test_battle_has_no_cards(gunbai):
    assert gunbai.json("list", "cards", "--rules", "battle") == []
    assert gunbai.text("list", "cards", "--rules", "battle") == "There are no cards in Battle.\n"


def test_an_unknown_ruleset(gunbai):
    assert "Did you mean 'battle'?" in gunbai.error("list", "maps", "--rules", "batle")


@pytest.mark.parametrize(
    ("path", "kind", "key", "value"),
    [
        (MAPS / "open-field.tmx", "map", "width", 48),
        (ASSETS / "factions/crab.toml", "faction", "name", "Crab"),
        (ASSETS / "battle/armies/crane-host.toml", "army", "faction", "crane"),
        (ASSETS / "battle/rosters/crab.toml", "roster", "ruleset", "battle"),
        ("battle/open-field", "scenario", "name", "Open Field"),
        (ASSETS / "horde/armies/shadowlands-horde.toml", "army", "faction", "shadowlands"),
        (ASSETS / "horde/rosters/general.toml", "roster", "ruleset", "horde"),
        ("horde/the-tide", "scenario", "rounds", 10),
        (ASSETS / "skirmish/armies/crab-patrol.toml", "army", "points", 393),
        (ASSETS / "skirmish/rosters/cards.toml", "roster", "ruleset", "skirmish"),
        ("skirmish/night-raid", "scenario", "rounds", 6),
    ],
)
def test_check_says_what_it_read(gunbai, path, kind, key, value):
    facts, text = gunbai.json("check", path), gunbai.text("check", path)
    assert (facts["kind"], facts[key]) == (kind, value)
    assert f"a valid {kind}" in text
    assert str(value) in text


def test_check_gives_a_maps_terrain_zones_and_objectives(gunbai):
    facts = gunbai.json("check", MAPS / "hill.tmx")
    assert facts["terrain"]["hill"] > 0
    assert {side: len(box) for side, box in facts["zones"].items()} == {"attacker": 4, "defender": 4}
    assert {len(point) for point in facts["objectives"]} == {2}


def test_check_reads_a_save(gunbai, recorded):
    report, save = recorded
    facts = gunbai.json("check", save)
    assert (facts["kind"], facts["players"], facts["warning"]) == ("save", ["rush", "random"], None)
    assert facts["digest"] == report.digests[0]


def test_check_warns_of_an_altered_save(gunbai, altered):
    assert "does not match its digest" in gunbai.text("check", altered(digest="0"))


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.toml", "units = [", "not valid TOML"),
        ("a.toml", "", "not a map, roster"),
        ("a.json", '{"format": ', "line 1"),
        ("a.tmx", "<map", "a.tmx"),
        ("a.html", "<!DOCTYPE html><html><meta charset=utf-8>", "this is a web page"),
    ],
)
def test_check_names_a_bad_file(gunbai, tmp_path, name, text, said):
    (tmp_path / name).write_text(text)
    message = gunbai.error("check", tmp_path / name, "--json")
    assert message.startswith(str(tmp_path / name))
    assert said in message


def test_check_knows_a_picture_from_text_in_another_encoding(gunbai, tmp_path):
    assert "a picture" in gunbai.error("check", MAPS / "gunbai-terrain.png")
    (tmp_path / "a.toml").write_text('name = "Café"', "latin-1")
    assert "Save it as UTF-8" in gunbai.error("check", tmp_path / "a.toml")


def test_check_wants_a_file(gunbai, tmp_path):
    assert "no faction file" in gunbai.error("check", tmp_path)
    assert "no such file" in gunbai.error("check", tmp_path / "lost.tmx")


RIVER = (
    '<map width="48" height="36" tilewidth="1" tileheight="1"><objectgroup>'
    '<object type="water" y="17" width="48" height="2"/></objectgroup></map>'
)


def test_every_way_into_a_map_warns_of_a_river_with_no_crossing(gunbai, capsys, window, scenario, tmp_path):
    (path := tmp_path / "river.tmx").write_text(RIVER)
    (warning,) = gunbai.json("check", path)["warnings"]
    assert f"Warning: {warning}" in gunbai.text("check", path)
    for command in (["play"], ["simulate", "--games", "1", "--players", "hold,hold", "--json"]):
        assert main([*command, str(scenario), "--map", str(path)]) == 0
        assert capsys.readouterr().err == f"Warning: {warning}\n"


def test_a_clan_is_told_by_ruleset(gunbai):
    rows = [line.split() for line in gunbai.text("check", ASSETS / "factions/crane.toml").splitlines()]
    assert ["Horde", "pieces", "kenshinzen"] in rows


def test_a_shape_with_no_class_is_warned_of(gunbai, tmp_path):
    forgotten = '<object id="7" x="4" y="4" width="6" height="6"/>'
    harmless = (
        '<object id="8" width="6" height="6" visible="0"/><object id="9" x="1" y="1"/>'
        '<object id="10" width="6" height="2"><text>A note</text></object>'
    )
    layer = f'<objectgroup name="Woods">{forgotten}{harmless}</objectgroup></map>'
    (path := tmp_path / "a.tmx").write_text(RIVER.replace("water", "ford").replace("</map>", layer))
    (warning,) = gunbai.json("check", path)["warnings"]
    assert "ID 7 on the layer 'Woods') has no class and is ignored." in warning
    assert Site.of(path).file_warnings == (warning,)


def test_no_shipped_map_has_a_shape_with_no_class():
    assert {read_drawing(path).warnings for path in MAPS.rglob("*.tmx")} == {()}
