"""Horde's own content obeys its rules."""

import msgspec
import pytest
from shapely.affinity import rotate

from game.content.factions import shipped_factions
from game.content.horde import load_scenario, shipped_armies, shipped_roster
from game.content.maps.regions import GRID
from game.content.scenarios import shipped_scenarios
from game.engine.match import Match
from game.lab.games import play_on
from game.modes.horde import MODE
from game.rules.goals import Breakthrough, Rout, Slay, Survive
from game.rules.horde.profiles import STICK, STICKS
from game.rules.horde.ruleset import begin
from game.rules.horde.setup import Setup
from game.table.formations import gap_between

NAMES = [s.id.removeprefix("horde/") for s in shipped_scenarios() if s.ruleset == "horde"]
MOBS = {
    "goblins": (30, "medium", 2, 3, 1, {}),
    "zombies": (15, "slow", 3, 3, 2, {"hardy": True}),
    "orc-ninjas": (6, "fast", 5, 5, 2, {}),
    "ashigaru": (16, "medium", 3, 4, 1, {}),
    "archers": (12, "medium", 3, 2, 1, {"shoot": 3, "range": 6}),
    "samurai": (10, "medium", 5, 5, 2, {}),
    "riders": (6, "fast", 5, 4, 2, {"counts_as": 2, "base": 1.5}),
    "generals-guard": (5, "medium", 5, 5, 3, {"morale": 2}),
    "baggage-train": (4, "slow", 2, 2, 2, {"morale": 1, "base": 1.5}),
    "sorcerers-circle": (3, "medium", 2, 2, 2, {"cast": 3, "range": 5}),
    "golem": (1, "slow", 4, 5, 4, {"wounds": 6, "counts_as": 2, "base": 3}),
    "oni-titan": (1, "medium", 5, 5, 3, {"wounds": 10, "counts_as": 2, "base": 4}),
}


@pytest.fixture(scope="module")
def setups():
    return {name: load_scenario(f"horde/{name}") for name in NAMES}


@pytest.mark.parametrize("id", MOBS)
def test_mobs_have_the_rulebooks_figures(id):
    found = msgspec.to_builtins(shipped_roster().pieces[id])
    for key in ("id", "name", "figure", "leader", "koku", "koku_per_model"):
        found.pop(key, None)
    *columns, other = MOBS[id]
    assert found == dict(zip(("models", "speed", "dice", "melee", "defence"), columns, strict=True)) | other


def test_armies_cost_the_same_and_have_morale_for_a_full_wild():
    armies = shipped_armies().values()
    assert {army.faction.id for army in armies} == set(shipped_factions())
    assert all(abs(army.koku - 940) <= 10 for army in armies)
    for army in armies:
        assert 8 <= len(army.units) <= 11
        assert sum(mob.profile.morale for mob in army.units) >= 3


@pytest.mark.parametrize("name", NAMES)
def test_a_setup_has_short_names_and_morale_and_survives_being_saved(setups, name):
    setup = setups[name]
    assert all(len(mob.name) <= 18 for mob in setup.musters)
    assert all(any(mob.profile.morale for mob in army.units) for army in setup.armies)
    assert msgspec.json.decode(msgspec.json.encode(setup), type=Setup) == setup


@pytest.mark.parametrize("name", NAMES)
def test_only_the_open_field_is_deployed_by_the_players(setups, name):
    assert {mob.place is None for mob in setups[name].musters} == {name == "open-field"}


@pytest.mark.parametrize("name", NAMES)
def test_zones_are_deep_and_clear(setups, name):
    ground = setups[name].ground
    for zone in ground.zones:
        assert not zone.buffer(-4.5).is_empty
        assert zone.intersection(ground.impassable).area < 0.01 * zone.area


def test_the_open_field_is_fair(setups):
    setup = setups["open-field"]
    crane, crab = ([(mob.profile, mob.models) for mob in army.units] for army in setup.armies)
    assert crane == crab
    assert "golem" in [profile.id for profile, _ in crane]
    assert (setup.map.width, setup.map.height, setup.map.objectives) == (60, 40, ((30, 20),))
    for area, twin in [*((area, area) for area in setup.ground.areas.values()), setup.ground.zones]:
        assert area.symmetric_difference(rotate(twin, 180, origin=(30, 20))).buffer(-GRID).is_empty


def test_the_open_fields_zones_hold_its_armies(setups):
    match = Match.begin(MODE.ruleset, setups["open-field"])
    play_on(MODE, match, ["captain"] * 2, 1, "open-field", MODE.reference.deploying)
    assert {mob.status for mob in match.state.units} == {"fielded"}


def test_the_tides_titan_can_fight_in_the_second_round(setups):
    horde = begin(setups["the-tide"])
    [titan] = (mob for mob in horde.fielded(0) if horde.profile(mob.id).giant)
    reach = (2 * STICKS[horde.profile(titan.id).speed] + 1) * STICK
    assert min(gap_between(titan.formation, enemy.formation) for enemy in horde.fielded(1)) < reach


def test_the_escort_wins_by_getting_the_train_away_and_not_by_waiting(setups):
    setup = setups["baggage-raid"]
    train, *escort = setup.armies[1].units
    assert set(setup.goals) == {Slay(0, train.name), Survive(0), Breakthrough(1, train.koku)}
    assert sum(mob.koku for mob in escort) < train.koku
    assert setup.map.width - train.place.x < 0.75 * setup.rounds * STICKS[train.profile.speed] * STICK


def test_the_hunt_is_for_the_titan(setups):
    setup = setups["titan-hunt"]
    [titan] = (mob.name for mob in setup.armies[1].units if mob.profile.id == "oni-titan")
    assert set(setup.goals) == {Slay(0, titan), Survive(1)}


def test_the_last_stand_has_over_a_thousand_figures(setups):
    setup = setups["last-stand"]
    assert sum(mob.models for mob in setup.musters) > 1000
    assert (setup.rounds, setup.goals) == (6, (Rout(), Survive(1)))
