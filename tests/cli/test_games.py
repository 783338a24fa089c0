import json

import pytest
import shapely

from game.content.folders import MAPS
from game.engine.match import Match
from game.engine.saves import write_save
from game.modes.registry import open_save

RANDOM = "--players", "random,random"


def test_simulate_reports_as_json(gunbai, scenario):
    report = gunbai.json("simulate", scenario, "--games", 3, "--players", "Rush, random")
    assert sum(report["wins"]) + report["draws"] == report["games"] == len(set(report["digests"])) == 3
    assert report["events"]["game_ended"] == 3
    assert [think["player"] for think in report["think_ms"]] == ["rush", "random"]
    assert all(0 < think["p50"] <= think["p95"] <= think["max"] for think in report["think_ms"])


def test_simulate_sets_captain_against_captain_in_a_table(gunbai, scenario):
    assert gunbai.text("simulate", scenario, "--games", 1).count("\ncaptain ") == 2


def test_simulate_takes_a_map_armies_and_rules(gunbai, scenario, tmp_path):
    choices = "--map", MAPS / "hill.tmx", "--armies", "crab-host,crane-host"
    rules = "--rule", "tactics=on", "--rule", "preset=as-drafted"
    gunbai.text("simulate", scenario, *RANDOM, "--games", 1, *choices, *rules, "--record", tmp_path / "new")
    facts = gunbai.json("check", tmp_path / "new/game-0001.json")
    assert (facts["map"]["name"], facts["attacker"]["faction"]) == ("The Hill", "crab")
    assert (facts["house_rules"]["tactics"], facts["house_rules"]["reserve_charges"]) == (True, True)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--players", "captian,rush"], "Did you mean 'captain'?"),
        (["--players", "human,rush"], "gunbai play"),
        (["--rule", "tactic=true"], "did you mean tactics?"),
        (["--rule", "tactics=maybe"], "false or true"),
        (["--armies", "crab-hots,crab-host"], "Did you mean 'crab-host'?"),
        (["--map", "lost.tmx"], "lost.tmx: there is no such file"),
    ],
)
def test_simulate_refuses(gunbai, scenario, words, said):
    assert said in gunbai.error("simulate", scenario, *words, "--json")


def test_simulate_refuses_what_is_not_a_scenario_or_a_folder(gunbai, scenario, save):
    assert "this save is not a scenario" in gunbai.error("simulate", save)
    assert "cannot be recorded here" in gunbai.error("simulate", scenario, "--record", save)


def test_a_recorded_game_verifies(gunbai, recorded):
    report, save = recorded
    assert report.digests[0] in gunbai.text("replay", save, "--verify")


def test_an_altered_game_does_not(gunbai, altered):
    assert "altered.json, digest" in gunbai.error("replay", altered(digest="0"), "--verify")


def test_the_trace_has_a_line_a_decision_and_each_base(gunbai, recorded):
    report, save = recorded
    lines = [json.loads(line) for line in gunbai.text("replay", save, "--trace").splitlines()]
    assert len(lines) == report.decisions
    bases = lines[2]["bases"]
    squares = [shapely.Polygon(base["polygon"]).area for base in bases if "polygon" in base]
    assert squares == pytest.approx([1] * 20, abs=1e-4)
    assert [(b["unit"], b["side"], b["circle"][2]) for b in bases if "circle" in b] == [(1, 0, 0.5)] * 3
    assert [line["round"] for line in lines] == sorted(line["round"] for line in lines)


def test_replay_watches_by_default(gunbai, window, save):
    gunbai.text("replay", save)
    assert window.watch.call_args.args[1].path == save


def test_play_a_scenario(gunbai, window, scenario):
    gunbai.text("play", scenario, "--seed", 0, "--rule", "deep-ranks=yes")
    _, match, *rest = window.play.call_args.args
    assert rest == [("human", "captain"), 0, None, None]
    assert (match.log, match.state.rules.deep_ranks) == ((), True)


def test_play_without_a_seed_takes_a_fresh_one(gunbai, window, scenario, monkeypatch):
    monkeypatch.setattr("game.cli.play.fresh_seed", lambda: 77)
    gunbai.text("play", scenario, "--players", "hold,HUMAN")
    assert window.play.call_args.args[2:4] == (("hold", "human"), 77)


def test_play_a_save_with_its_own_players(gunbai, window, recorded):
    report, save = recorded
    gunbai.text("play", save)
    _, match, players, *_ = window.play.call_args.args
    assert (match.digest(), players) == (report.digests[0], ("rush", "random"))


def test_play_passes_on_the_warning_of_changed_rules(gunbai, window, save, tmp_path):
    mode, saved = open_save(save)
    path = tmp_path / "old.json"
    write_save(path, Match.begin(mode.ruleset, saved.setup), ("human", "hold"))
    stale = {"log": [{"side": 0, "asked": "forgotten", "answer": [1]}]}
    path.write_text(json.dumps(json.loads(path.read_bytes()) | stale))
    gunbai.text("play", path)
    assert "rules have changed" in window.play.call_args.args[4]


def test_play_refuses_before_opening_a_window(gunbai, window, save, altered):
    assert "Leave out --map" in gunbai.error("play", save, "--map", "hill")
    assert "Leave out --rule" in gunbai.error("play", save, "--rule", "tactics=no")
    assert "--players" in gunbai.error("play", altered(players=["shogun", "human"]))
    assert "two players" in gunbai.error("play", altered(players=[]))
    assert "Did you mean 'battle/open-field'?" in gunbai.error("play", "battle/open-feild")
    window.play.assert_not_called()


def test_render_deploys_a_scenario_first(gunbai, window, scenario, tmp_path):
    gunbai.text("render", scenario, "--out", tmp_path / "new/a.png")
    _, match, _, size = window.picture.call_args.args
    assert (size, match.state.round, len(list(match.state.fielded()))) == ((1920, 1080), 1, 3)
    assert (tmp_path / "new/a.png").read_bytes() == b"a picture"


def test_render_leaves_a_save_as_it_is(gunbai, window, recorded, tmp_path):
    report, save = recorded
    gunbai.text("render", save, "--out", tmp_path / "a.png", "--size", "640x360")
    _, match, players, size = window.picture.call_args.args
    assert (match.digest(), players, size) == (report.digests[0], ("rush", "random"), (640, 360))
