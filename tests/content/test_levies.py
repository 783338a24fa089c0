"""Any scenario can be played with any faction."""

from functools import cache

import pytest

from game.content.factions import shipped_factions
from game.content.maps import read_map
from game.content.playable import TABLES
from game.content.scenarios import shipped_scenarios
from game.content.tabletop import terms
from game.content.tabletop.sides import Pick
from game.modes.registry import open_scenario
from game.rules.goals import Slay
from tests.support.pairings import Pairing, check_begins, check_ends

FACTIONS = list(shipped_factions())
SCENARIOS = [scenario.id for scenario in shipped_scenarios() if scenario.ruleset in TABLES]
RAID = """
ruleset = "battle"
name = "Raid"
briefing = "The {Crab} come for {Old Fox} of the {Crane}."
map = "village"
goals = [{ by = "slay", side = "attacker", piece = "Old Fox" }]
attacker = "crab-host"
places.defender."Old Fox" = { x = 6, y = 18, facing = 90 }

[defender]
name = "Crane Pickets"
faction = "crane"
units = [
    { name = "Old Fox", piece = "general" },
    { name = "Pickets", piece = "yari-ashigaru", models = 12, copies = 2 },
    { piece = "samurai-cavalry" },
    { piece = "ashigaru-archers" },
]
"""
_read_once = cache(read_map)


@pytest.fixture(autouse=True)
def maps_are_read_once(monkeypatch):
    monkeypatch.setattr(terms, "read_map", _read_once)


@pytest.fixture
def raid(write):
    def raid(attacker=None, defender=None, old="", new=""):
        picks = [Pick(name) if isinstance(name, str) else name for name in (attacker, defender)]
        return TABLES["battle"].load(str(write("raid.toml", RAID.replace(old, new, 1))), factions=picks)

    return raid


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_faction_can_take_either_side(scenario):
    """The enemy is another in each scenario, and in some is the faction itself."""
    written, shift = open_scenario(scenario)[1], SCENARIOS.index(scenario) % len(FACTIONS)
    for number, faction in enumerate(FACTIONS):
        check_begins(Pairing(scenario, faction, FACTIONS[number - shift]), written)


@pytest.mark.parametrize("scenario", ["battle/haunted-shrine", "horde/baggage-raid", "skirmish/night-raid"])
def test_every_faction_plays_to_the_end(scenario, tmp_path):
    for seed, pair in enumerate(zip(FACTIONS[::2], FACTIONS[1::2], strict=True)):
        check_ends(Pairing(scenario, *pair), seed, tmp_path / "save.json", "rush")


def test_a_scenarios_own_factions_leave_it_as_written(raid):
    assert raid("crab", "crane") == raid()


def test_a_ready_made_army_gives_way_to_its_like(raid):
    assert raid("lion").armies[0] == TABLES["battle"].armies.load("lion-host")


def test_armies_that_were_matched_piece_for_piece_both_give_way():
    setup = TABLES["battle"].load("battle/open-field", factions=(Pick("lion"), None))
    assert [army.name for army in setup.armies] == ["Host of the Lion", "Host of the Crab"]
    assert all(army.trait for army in setup.armies)


def test_a_ready_made_army_that_would_tilt_the_game_is_passed_over(raid):
    written, army = (raid(pick, old="crab-host", new="crab-vanguard").armies[0] for pick in (None, "lion"))
    assert 1.05 < TABLES["battle"].armies.load("lion-host").koku / written.koku < 1.15
    assert army.name == "Lion Levy"
    assert abs(army.koku - written.koku) < 10


def test_a_levy_keeps_each_lines_part_and_place(raid):
    written, setup = raid().armies[1], raid(defender="lion")
    levy = setup.armies[1]
    parts = [
        [(u.profile.personality, u.profile.mounted, bool(u.profile.bow), u.place) for u in army.units[1:]]
        for army in (written, levy)
    ]
    assert parts[0] == parts[1]
    heir = levy.units[0]
    assert (heir.profile.personality, heir.place) == (True, written.units[0].place)
    assert {unit.profile.faction for unit in levy.units} == {"lion", None}
    assert (levy.name, setup.goals) == ("Lion Pickets", (Slay(0, heir.name),))
    assert setup.briefing == f"The Crab come for {heir.name} of the Lion."


def test_a_kept_piece_serves_whoever_plays(raid):
    setup = raid(None, "shadowlands", "attacker =", 'keep = ["old fox"]\nattacker =')
    assert setup.armies[1].units[0] == raid().armies[1].units[0]
    assert {unit.profile.faction for unit in setup.armies[1].units[1:]} - {None} == {"shadowlands"}


def test_a_mirror_tells_its_sides_apart(raid):
    setup = raid("crane", "crane")
    assert setup.briefing == "The attacking Crane come for Old Fox of the defending Crane."


def test_a_levy_stays_within_the_points(raid):
    written = raid().armies[0].koku
    for faction in "lion", "shadowlands":
        assert raid(faction, None, "attacker =", f"points = {written}\nattacker =").armies[0].koku <= written


def test_another_of_the_factions_armies_may_be_asked_for(raid, refusal):
    assert raid(Pick("crab", "crab-rearguard")).armies[0].name == "Crab Rearguard"
    assert "no army of the Crab" in refusal(raid, Pick("crab", "crane-host"))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("{Old Fox}", "{Old Fax}", "briefing: there is no faction or piece called 'Old Fax'"),
        ("attacker =", 'keep = ["Old Fax"]\nattacker =', "keep[1]: there is no piece called 'Old Fax'"),
    ],
)
def test_a_misspelt_name_is_refused(raid, refusal, old, new, words):
    assert f"{words}. Did you mean 'Old Fox'?" in refusal(raid, None, None, old, new)
