import json

import pytest

from tests.support.skirmish_sweep import ROSTER

SCENARIO = """
ruleset = "skirmish"
name = "A Scuffle"
map = "crossroads"
rounds = 1
attacker = { faction = "crane", units = [{ piece = "ronin", models = 2 }] }
defender = { faction = "shadowlands", units = [{ piece = "oni" }] }
"""


@pytest.fixture
def scuffle(tmp_path):
    (path := tmp_path / "scuffle.toml").write_text(SCENARIO)
    return path


def test_a_game_is_simulated_checked_verified_and_traced(gunbai, scuffle, tmp_path):
    options = "--games", 1, "--rule", "elites_challenge=true", "--record", tmp_path
    report = gunbai.json("simulate", scuffle, *options)
    facts = gunbai.json("check", save := tmp_path / "game-0001.json")
    assert (facts["ruleset"], facts["attacker"]["points"], facts["warning"]) == ("skirmish", 52, None)
    assert facts["house_rules"] == {"elites_challenge": True}
    assert report["digests"][0] in gunbai.text("replay", save, "--verify")
    lines = [json.loads(line) for line in gunbai.text("replay", save, "--trace").splitlines()]
    assert len(lines) == report["decisions"]
    assert (lines[0]["round"], lines[0]["phase"], lines[-1]["round"]) == (0, "deployment", 1)
    bases = [(base["unit"], base["side"], base["circle"][2]) for base in lines[1]["bases"]]
    assert bases == [(0, 0, 0.5), (1, 0, 0.5), (2, 1, 1.5)]


def test_render_deploys_first(gunbai, window, scuffle, tmp_path):
    gunbai.text("render", scuffle, "--out", tmp_path / "a.png")
    assert len(list(window.picture.call_args.args[1].state.fielded())) == 3


@pytest.mark.parametrize(
    ("kind", "id", "words"),
    [
        ("armies", "crab-patrol", "393 points"),
        ("pieces", "scout", "bow 10/20/30 cm, ST 3; Harassment, Scout; 21 points"),
        ("pieces", "veteran-samurai", "Master Strike/1"),
        ("abilities", "duelist", "+X in a duel"),
        ("cards", "caltrops", "Reaction card, tactics test against 13"),
        ("spells", "tongue-of-flame", "Fire spell"),
        ("kiho", "thunder-shout", "Kiho"),
        ("items", "bow", "Option, 8 points"),
        ("items", "shuriken", "once a game"),
    ],
)
def test_the_lists(gunbai, kind, id, words):
    rows = {row["id"]: row for row in gunbai.json("list", kind, "--rules", "skirmish")}
    assert words in rows[id]["summary"]
    assert "night" not in rows
    assert "koku" not in json.dumps(rows)


def test_the_lists_show_all_that_the_catalogue_sweep_tries_and_no_more(gunbai):
    def listed(*kinds):
        return {row["id"] for kind in kinds for row in gunbai.json("list", kind, "--rules", "skirmish")}

    assert (listed("pieces"), listed("abilities")) == (ROSTER.pieces.keys(), ROSTER.abilities.keys())
    powers = ROSTER.powers.keys() - ROSTER.section("conditions").keys()
    assert listed("feats", "cards", "spells", "kiho", "items") == powers


def test_the_odds_of_a_wound_depend_on_the_difference(gunbai):
    assert gunbai.json("odds", "wound", 99, 97) == gunbai.json("odds", "wound", 2, 0)
    assert gunbai.json("odds", "wound", 99, 0) == {"distribution": {"4": 1.0}, "mean": 4.0}
