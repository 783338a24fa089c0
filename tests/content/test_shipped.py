"""The game's own content obeys its rules."""

import re

import msgspec
import pytest
import shapely
from shapely.affinity import affine_transform

from game.content.battle import load_scenario, shipped_armies, shipped_roster
from game.content.factions import shipped_factions
from game.content.folders import MAPS
from game.content.maps import describe_map, read_map, shipped_maps
from game.content.maps.vocabulary import STYLES
from game.content.scenarios import shipped_scenarios
from game.rules.battle.ruleset import begin
from game.rules.battle.setup import Setup
from game.rules.goals import Slay
from game.table.formations import gap_between
from game.table.terrain import Terrain

IDS = ["battle/open-field", "battle/river-crossing", "battle/village", "battle/hill"]
ONI_IDS = ["battle/oni-at-the-gate", "battle/haunted-shrine"]
PIECES = {
    "Yari Ashigaru": ("2 1 1 1 0 0", "yari, light armour, house banner"),
    "Yotsu Toritaka": ("2 4 2 3 2 2", "naginata, heavy armour, steed"),
    "Ashigaru Archers": ("2 1 1 1 0 0", "daikyu, knife, house banner"),
    "Samurai Archers": ("2 2 2 2 1 2", "daikyu, katana, light armour"),
    "Samurai": ("2 2 1 2 1 2", "katana, heavy armour, house banner"),
    "Samurai Cavalry": ("2 2 1 2 1 2", "yari, light armour, steed"),
    "Ronin": ("2 3 1 2 1 1", "katana, light armour"),
    "Scouts": ("3 1 2 1 0 1", "hankyu, knife"),
    "Goblins": ("3 1 1 1 0 0", "knife"),
    "Shugenja": ("2 2 2 2 3 2", "knife"),
}
WEAPONS = {
    "yari": "4k2",
    "naginata": "3k3",
    "katana": "4k3",
    "no-dachi": "5k3",
    "tetsubo": "2k4",
    "knife": "2k1",
}
SPELLS = {
    "Falling Embers": ("fire", 22, 18),
    "Kindled Steel": ("fire", 18, 12),
    "Heaving Ground": ("earth", 24, 15),
    "Stone Skin": ("earth", 16, 12),
    "Swift Current": ("water", 18, 12),
    "Mending Rain": ("water", 20, 8),
    "Gale": ("air", 20, 18),
    "Veil of Mist": ("air", 16, 18),
    "Still Mind": ("void", 16, 12),
    "Unravel": ("void", 20, 24),
}


@pytest.fixture(scope="module")
def setups():
    return {name: load_scenario(name) for name in IDS + ONI_IDS}


def test_pieces_have_the_rulebooks_figures():
    found = {
        p.name: (
            f"{p.water} {p.fire} {p.air} {p.earth} {p.void} {p.honour}",
            ", ".join(item.name.lower() for item in p.equipment),
        )
        for p in shipped_roster().pieces.values()
    }
    assert {name: found[name] for name in PIECES} == PIECES


def test_equipment_and_spells_have_the_rulebooks_figures():
    roster = shipped_roster()
    kit = roster.equipment
    assert {name: f"{item.roll}k{item.keep}" for name, item in kit.items() if item.keep} == WEAPONS
    assert (kit["daikyu"].missile, kit["hankyu"].missile) == (2, 1)
    assert (kit["light-armour"].save, kit["heavy-armour"].save) == (1, 2)
    assert (kit["house-banner"].honour, kit["steed"].water) == (1, 2)
    assert {s.name: (s.ring, s.number, s.range) for s in roster.spells.values() if not s.faction} == SPELLS


def test_a_base_price_is_about_seventy_percent_of_six_models():
    for piece in shipped_roster().pieces.values():
        assert piece.personality or 0.6 <= piece.koku / (piece.koku + 6 * piece.koku_per_model) <= 0.8


@pytest.mark.parametrize("faction", shipped_factions())
def test_each_faction_has_two_units_and_two_personalities(faction):
    own = [piece.personality for piece in shipped_roster().pieces.values() if piece.faction == faction]
    assert min(own.count(True), own.count(False)) >= 2


def test_clan_armies_are_rounded_and_use_every_spell():
    armies = [army for army in shipped_armies().values() if army.faction.id != "shadowlands"]
    for army in armies:
        profiles = [unit.profile for unit in army.units]
        assert 270 <= army.koku <= 330
        assert 8 <= len(army.units) <= 10
        assert all(len(unit.name) <= 18 for unit in army.units)
        assert {unit.files for unit in army.units if unit.profile.ranked} <= {3, 4}
        assert {p.shugenja for p in profiles if p.personality} == {False, True}
        assert any(p.ranked and p.bow for p in profiles)
        # With scouts as well as two shugenja, the Phoenix win too often.
        assert any(p.loose for p in profiles) or army.faction.id == "phoenix"
    assert {spell.name for army in armies for unit in army.units for spell in unit.spells} == set(SPELLS)


def test_the_order_of_the_menu():
    horde = ["the-tide", "open-field", "baggage-raid", "titan-hunt", "last-stand"]
    expected = [ONI_IDS[0], *IDS, ONI_IDS[1], *(f"horde/{name}" for name in horde)]
    expected += [f"skirmish/{name}" for name in ("bridge-duel", "open-field", "night-raid", "escort")]
    expected += [f"campaign/{name}" for name in ("two-clans", "four-clans", "the-pit-opens")]
    assert [listing.id for listing in shipped_scenarios()] == expected


def test_no_two_scenarios_share_a_name():
    names = [listing.name for listing in shipped_scenarios()]
    assert len(set(names)) == len(names)


def test_briefings_are_one_short_paragraph():
    for listing in shipped_scenarios():
        assert "\n" not in listing.briefing
        assert 0 < len(listing.briefing.split()) <= 60


def test_the_first_scenario_has_ranks_skirmishers_and_a_giant_a_move_and_a_charge_away(setups):
    battle = begin(setup := setups[ONI_IDS[0]])
    assert all(unit.place for army in setup.armies for unit in army.units)
    profiles = [unit.profile for unit in setup.armies[0].units]
    assert any(p.ranked for p in profiles)
    assert any(p.loose for p in profiles)
    oni = battle.formation([p.giant for p in profiles].index(True))
    assert min(gap_between(oni, unit.formation) for unit in battle.fielded(1)) <= 10


def test_the_shrines_quarry_is_its_giant(setups):
    setup = setups[ONI_IDS[1]]
    [oni] = (unit.name for unit in setup.armies[1].units if unit.profile.giant)
    assert Slay(0, oni) in setup.goals


@pytest.mark.parametrize("name", IDS + ONI_IDS)
def test_a_setup_survives_being_saved(setups, name):
    assert setups[name].id == name
    assert msgspec.json.decode(msgspec.json.encode(setups[name]), type=Setup) == setups[name]


def test_the_open_field_is_fair(setups):
    setup = setups["battle/open-field"]
    crane, crab = ([(u.profile, u.models, u.files, u.spells) for u in army.units] for army in setup.armies)
    assert crane == crab
    assert setup.map.objectives == ((24, 18),)
    for area, twin in [*((area, area) for area in setup.ground.areas.values()), setup.ground.zones]:
        assert area.symmetric_difference(affine_transform(twin, [-1, 0, 0, -1, 48, 36])).area < 1e-9


@pytest.mark.parametrize("name", IDS)
def test_zones_are_clear_and_twenty_inches_apart(setups, name):
    ground = setups[name].ground
    assert 20 <= ground.zones[0].distance(ground.zones[1]) <= 22
    assert not any(zone.intersects(ground.impassable) for zone in ground.zones)


@pytest.mark.parametrize(("name", "width"), [("battle/river-crossing", 5.99), ("battle/village", 5.5)])
def test_each_objective_lies_on_a_wide_way_between_the_zones(setups, name, width):
    ground = setups[name].ground
    for x, _ in setups[name].map.objectives:
        way = shapely.box(x - 4, 0, x + 4, 36).difference(ground.impassable.buffer(width / 2))
        assert any(all(part.intersects(zone) for zone in ground.zones) for part in shapely.get_parts(way))


@pytest.mark.parametrize("name", shipped_maps())
def test_the_tiles_under_a_maps_objects_change_nothing(write, name):
    path = shipped_maps()[name]
    without = re.sub(r"<layer .*?</layer>", "", path.read_text(), flags=re.S)
    assert describe_map(read_map(write(path.name, without))) == describe_map(read_map(path))


def test_the_template_can_be_painted_with_every_terrain_and_style(write):
    cells = ",".join(str(gid if gid <= 24 else 1) for gid in range(1, 48 * 36 + 1))
    text = re.sub(r'(?<="csv">)[^<]*', cells, (MAPS / "template.tmx").read_text())
    painted = {(region.terrain, region.style) for region in read_map(write("mine.tmx", text)).regions}
    known = {(terrain, style) for terrain in Terrain for style in ("", *STYLES.get(terrain, ()))}
    assert painted == known - {(Terrain.OPEN, "")}
