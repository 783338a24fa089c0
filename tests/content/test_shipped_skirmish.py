"""Skirmish's own content obeys its rules."""

import csv
from pathlib import Path
from typing import get_args

import msgspec
import pytest
import shapely
from shapely.affinity import affine_transform

from game.content.maps.regions import GRID
from game.content.names import slug
from game.content.skirmish import load_scenario, shipped_armies, shipped_roster
from game.rules.goals import Breakthrough, Slay
from game.rules.skirmish import stats, traits
from game.rules.skirmish.challenges import CHALLENGE_RANGE, yojimbo_for
from game.rules.skirmish.profiles import Bow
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


def test_each_warband_has_a_tactician_a_mage_and_bows():
    for army in shipped_armies().values():
        assert 300 <= army.koku <= 400
        assert any(card.tactics for card in army.units)
        assert any(card.profile.pow for card in army.units)
        assert any(card.bow for card in army.units)


def test_the_scenarios_field_every_common_profile(setups):
    fielded = {card.profile.name for setup in setups.values() for card in setup.musters}
    assert fielded >= {row["name"] for row in PROFILES}


@pytest.mark.parametrize("name", NAMES)
def test_a_setup_is_small_and_survives_being_saved(setups, name):
    setup = setups[name]
    assert (setup.map.width, setup.map.height, setup.rounds) == (32, 24, 6)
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
