"""Skirmish's own content obeys its rules."""

import csv
from collections import Counter
from pathlib import Path
from typing import get_args

import msgspec
import pytest
import shapely
from shapely.affinity import affine_transform

from game.content.factions import shipped_factions
from game.content.maps.regions import GRID
from game.content.names import slug
from game.content.skirmish import load_scenario, shipped_armies, shipped_roster
from game.rules.goals import Breakthrough, Slay
from game.rules.skirmish import stats, traits
from game.rules.skirmish.challenges import CHALLENGE_RANGE, yojimbo_for
from game.rules.skirmish.profiles import Bow, Element
from game.rules.skirmish.ruleset import begin
from game.rules.skirmish.seeing import unseen
from game.rules.skirmish.setup import Setup
from game.rules.skirmish.vocabulary import Deed, Trigger

NAMES = "bridge-duel", "open-field", "night-raid", "escort"
PROFILES = list(csv.DictReader(Path(__file__).with_name("skirmish-profiles.csv").read_text().splitlines()))
CALLINGS = {"elemental path": "spells", "kiho": "kiho"}


@pytest.fixture(scope="module")
def setups():
    return {name: load_scenario(f"skirmish/{name}") for name in NAMES}


@pytest.mark.parametrize("row", PROFILES, ids=lambda row: row["name"])
def test_the_common_profiles(row):
    roster = shipped_roster()
    piece = roster.pieces[slug(row["name"])]
    assert (piece.name, piece.type, piece.faction) == (row["name"], row["type"], None)
    for stat in ("mov", "ini", "at", "st", "df", "rs", "aim", "cou", "dis", "cost"):
        assert getattr(piece, stat) == int(row[stat] or 0)
    bow = row["bow"] and Bow(tuple(map(float, row["bow"].split("/"))), int(row["bow_st"]))
    assert piece.bow == (bow or None)
    abilities = [roster.abilities[rank.ability] for rank in piece.abilities]
    assert "; ".join(map(traits.title, abilities, (rank.x for rank in piece.abilities))) == row["abilities"]
    given = {each.what for source in (piece, *abilities) for each in source.gives}
    callings = [calling for calling, what in CALLINGS.items() if what in given]
    assert "; ".join((*piece.options, *callings)) == row["options"]
    assert piece.bushi == (piece.id not in ("shugenja", "monk", "ninja"))


def test_the_powers_use_every_deed_and_trigger():
    powers = shipped_roster().powers.values()
    assert {type(deed) for power in powers for deed in power.deeds} == set(get_args(Deed))
    assert {power.trigger for power in powers} == {None, *get_args(Trigger)}


def test_a_powers_text_gives_its_range_and_amounts():
    for power in shipped_roster().powers.values():
        amounts = [power.range, *(abs(each.by) for each in power.gives if abs(each.by) > 1)]
        assert all(f"{amount:g}" in power.text for amount in amounts if amount), power.id


def own(shelf, faction):
    return [entry for entry in shelf.values() if entry.faction == faction]


@pytest.mark.parametrize("clan", sorted(shipped_factions().keys() - {"shadowlands"}))
def test_a_clan_has_its_characters_units_gunso_cards_and_items(clan):
    roster = shipped_roster()
    kinds = Counter(piece.type == "character" for piece in own(roster.pieces, clan))
    assert (kinds[True], kinds[False], roster.pieces[f"{clan}-gunso"].faction) == (5, 6, clan)
    assert [len(own(roster.section(section), clan)) for section in ("cards", "items")] == [4, 3]


def test_what_is_open_to_all():
    roster = shipped_roster()
    assert sum(piece.type == "character" for piece in own(roster.pieces, None)) == 3
    assert [len(own(roster.section(section), None)) for section in ("cards", "items", "kiho")] == [19, 11, 4]
    spells = Counter(spell.element for spell in roster.section("spells").values())
    assert spells == dict.fromkeys(get_args(Element), 3)


def test_each_faction_has_two_warbands_of_one_size_each_with_a_tactician():
    armies = shipped_armies().values()
    assert {f"{id}-{kind}" for id in shipped_factions() for kind in ("patrol", "retinue")} <= {
        *shipped_armies()
    }
    for army in armies:
        assert 380 <= army.koku <= 400
        assert any(card.tactics for card in army.units)


def test_every_piece_and_power_is_in_some_warband_or_scenario(setups):
    roster = shipped_roster()
    armies = [*shipped_armies().values(), *(army for setup in setups.values() for army in setup.armies)]
    cards = [card for army in armies for card in army.units]
    assert roster.pieces.keys() - {card.profile.id for card in cards} == set()
    taken = {id for card in cards for id in (*card.tactics, *(power.id for power in card.kit))}
    assert roster.powers.keys() - taken == roster.section("conditions").keys()


@pytest.mark.parametrize("name", NAMES)
def test_a_setup_is_small_and_survives_being_saved(setups, name):
    setup = setups[name]
    assert (setup.map.width, setup.map.height, setup.rounds) == (32, 24, 8 if name == "escort" else 6)
    assert max(map(len, setup.names)) <= 16
    assert "night" not in [card.id for card in setup.deck]
    assert msgspec.json.decode(msgspec.json.encode(setup), type=Setup) == setup


@pytest.mark.parametrize(("name", "width"), [(name, 4 if name == "escort" else 2) for name in NAMES])
def test_a_wide_way_joins_the_zones(setups, name, width):
    ground = setups[name].ground
    way = shapely.box(0, 0, 32, 24).difference(ground.impassable.buffer(width / 2))
    assert any(all(part.intersects(zone) for zone in ground.zones) for part in shapely.get_parts(way))


def test_the_champions_at_the_bridge_are_a_walk_from_a_challenge(setups):
    game = begin(setups["bridge-duel"])
    crane, crab = (next(game.fielded(side)).id for side in (0, 1))
    assert all(model.formation for model in game.units)
    assert CHALLENGE_RANGE < game.apart(crane, crab) < CHALLENGE_RANGE + stats.value(game, crane, "mov")
    assert unseen(game, crane, crab) is None
    assert yojimbo_for(game, crab)


def test_the_open_field_is_fair(setups):
    setup = setups["open-field"]
    crane, crab = ([msgspec.structs.replace(card, name="") for card in a.units] for a in setup.armies)
    assert crane == crab
    assert setup.map.objectives == ((16, 12),)
    for area, twin in [*((area, area) for area in setup.ground.areas.values()), setup.ground.zones]:
        turned = affine_transform(twin, [-1, 0, 0, -1, 32, 24])
        assert area.symmetric_difference(turned).area <= GRID * area.length


def test_the_raid_is_by_night(setups):
    game = begin(setups["night-raid"])
    assert {traits.least(game, model.id, "sight_limit") for model in game.units} == {20}


def test_nobody_breaks_through_without_the_envoy(setups):
    setup = setups["escort"]
    envoy, *escort = setup.armies[0].units
    assert {Breakthrough(0, envoy.cost), Slay(1, envoy.name)} <= set(setup.goals)
    assert sum(card.koku for card in escort) < envoy.cost
