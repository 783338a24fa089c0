"""Custom games: planned, drawn by lot, saved, and read back."""

import json
import shutil
from dataclasses import replace

import pytest

from game.cli.main import main
from game.content.custom.forces import forces_of
from game.content.custom.lots import random_plan
from game.content.custom.notices import Weight, notices
from game.content.custom.references import scenario_path
from game.content.custom.saving import files_elsewhere, save_scenario
from game.content.custom.table_plan import Site, plan_of
from game.content.custom.war_plan import war_plan_of
from game.content.filing import write_toml
from game.content.folders import MAPS, armies_folder, home, maps_folder
from game.content.scenarios import heading_of
from game.content.tabletop.records import amended
from game.content.tabletop.sides import Pick
from game.modes.mode import Choices
from game.modes.registry import MODES, open_scenario
from game.rules.goals import Breakthrough, Hold, Rout, Slay, Survive

PLAYERS = "daimyo", "human"
CRAMPED = """<map orientation="orthogonal" width="12" height="12" tilewidth="1" tileheight="1"><objectgroup>
<object type="water" x="0" y="2" width="12" height="8"/></objectgroup></map>"""


def planned(scenario, **choices):
    mode, setup = open_scenario(scenario, Choices(**choices))
    if mode.ruleset.id == "campaign":
        return war_plan_of(scenario, setup), setup
    return plan_of(mode.ruleset.id, scenario, setup), setup


def read_back(plan, name="My Game"):
    save_scenario(plan, name, PLAYERS)
    return open_scenario(str(scenario_path(name)))[1]


def said(plan, weight):
    return " ".join(notice.words for notice in notices(plan, plan.setup()) if notice.weight == weight)


@pytest.mark.parametrize(
    "scenario",
    ["battle/oni-at-the-gate", "horde/baggage-raid", "skirmish/night-raid", "campaign/the-pit-opens"],
)
def test_a_scenario_with_places_a_roster_or_conditions_is_saved_unchanged(scenario):
    plan, setup = planned(scenario)
    assert read_back(plan) == amended(setup, id="my-game", name="My Game")


@pytest.mark.parametrize("ruleset", MODES)
def test_a_random_game_reads_back_as_it_was_set_up_even_from_a_moved_folder(
    ruleset, tmp_path_factory, monkeypatch
):
    plan = random_plan(ruleset, 5)
    plan = replace(plan, title="Ōmi 関ヶ原", rounds=5, rules=plan.rules.as_drafted())
    setup = plan.setup()
    assert not files_elsewhere(save_scenario(plan, plan.name, PLAYERS))
    monkeypatch.setenv("GUNBAI_HOME", str(shutil.move(home(), tmp_path_factory.mktemp("new") / "home")))
    assert open_scenario(str(scenario_path(plan.name)))[1] == setup
    assert heading_of(scenario_path(plan.name)).players == PLAYERS


def test_random_games_differ_and_each_is_even_with_nothing_to_warn_of():
    plans = [random_plan(ruleset, seed) for seed, ruleset in enumerate(("horde", "battle", "skirmish"))]
    assert len({plan.goals for plan in plans}) > 1
    for plan in plans:
        assert not said(plan, Weight.FAULT) + said(plan, Weight.WARNING)
        assert "even" in said(plan, Weight.REMARK)


def test_a_scenario_outlives_the_army_file_that_it_was_made_with():
    own = {"ruleset": "horde", "name": "My Few", "faction": "crab", "units": [{"piece": "ashigaru"}]}
    write_toml(path := armies_folder() / "few.toml", own)
    plan, _ = planned("horde/open-field")
    save_scenario(plan.bringing(1, forces_of(plan.table.armies, "crab")[-1]), "Few", PLAYERS)
    path.unlink()
    assert open_scenario(str(scenario_path("Few")))[1].armies[1].name == "My Few"


def test_another_factions_levy_is_carried_over_and_one_that_no_list_could_hold_gives_way():
    plan, setup = planned("skirmish/open-field", factions=(Pick("lion", "levy"), None))
    assert read_back(plan).armies == setup.armies
    plan, _ = planned("skirmish/escort", factions=(None, Pick("lion")))
    assert read_back(plan).armies[1].units == forces_of(plan.table.armies, "lion")[0].army.units


def test_an_army_may_fight_itself():
    plan, _ = planned("battle/open-field")
    names = [u.name for army in read_back(plan.bringing(1, plan.forces[0])).armies for u in army.units]
    assert len(set(names)) == len(names)


def test_what_is_impossible_is_a_fault_and_what_is_lopsided_a_warning(tmp_path):
    plan, _ = planned("battle/open-field")
    for goals, rounds, weight, words in (
        ((Slay(0, "Nobody"),), 8, Weight.FAULT, "The attacker cannot slay Nobody"),
        ((Breakthrough(1, 900),), 8, Weight.FAULT, "The defender has only 293 koku"),
        ((Breakthrough(1, 100),), 2, Weight.FAULT, "before round 3"),
        ((), 8, Weight.FAULT, "no way to win"),
        ((Rout(), Hold(), Survive(1)), 8, Weight.WARNING, "Objectives will count for little"),
        ((Survive(1),), 8, Weight.WARNING, "The attacker can win only by"),
    ):
        assert words in said(replace(plan, goals=goals, rounds=rounds), weight)
    host = next(force for force in forces_of(plan.table.armies, "crane") if force.army.koku == 320)
    assert "the defender has 27 koku more, or 9%" in said(plan.bringing(1, host), Weight.WARNING)
    (tmp_path / "cramped.tmx").write_text(CRAMPED)
    cramped = plan.on(Site.of(tmp_path / "cramped.tmx"))
    assert "Choose a larger map" in said(cramped, Weight.FAULT)
    assert "no way from the attacker's zone" in said(cramped, Weight.WARNING)
    assert "its middle is the one to hold" in said(cramped, Weight.REMARK)


def test_saving_never_replaces_a_map_and_does_not_write_one_twice():
    plan = random_plan("skirmish", 2)
    first = save_scenario(plan, "One", PLAYERS).site.source
    assert save_scenario(plan, "Two", PLAYERS).site.source == first
    first.write_text(CRAMPED)
    assert save_scenario(plan, "Three", PLAYERS).site.source != first
    assert first.read_text() == CRAMPED


def test_a_map_from_elsewhere_is_named_in_full(tmp_path_factory):
    folder = shutil.copytree(MAPS, tmp_path_factory.mktemp("elsewhere") / "maps")
    plan = planned("battle/open-field")[0].on(Site.of(folder / "hill.tmx"))
    assert read_back(plan).ground.map == plan.site.layout
    assert files_elsewhere(plan) == [(folder / "hill.tmx").as_posix()]


def test_the_command_line_lists_and_plays_what_was_saved(capsys):
    plan = save_scenario(replace(random_plan("skirmish", 1), rounds=1), "Mine", PLAYERS)
    (maps_folder() / "torn.tmx").write_text("<map><layer>")
    listed = {}
    for kind in "scenarios", "maps":
        assert main(["list", kind, "--rules", "skirmish", "--json"]) == 0
        out, err = capsys.readouterr()
        listed[kind] = json.loads(out)[-1]
    assert "torn.tmx" in err
    assert (listed["maps"]["id"], listed["scenarios"]["name"]) == (str(plan.site.source), "Mine")
    assert (
        main(["simulate", listed["scenarios"]["id"], "--games", "1", "--players", "rush,rush", "--json"]) == 0
    )
    assert json.loads(capsys.readouterr().out)["decisions"] > 10
