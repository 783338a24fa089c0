import json

import pytest

SCENARIO = """
ruleset = "horde"
name = "A Scuffle"
map = "great-plain"
rounds = 2
attacker = { faction = "shadowlands", units = [{ piece = "zombies", models = 5, copies = 2 }] }
defender = { faction = "crab", units = [{ piece = "golem" }] }
"""


@pytest.fixture
def scuffle(tmp_path):
    (path := tmp_path / "scuffle.toml").write_text(SCENARIO)
    return path


def test_a_game_is_simulated_checked_verified_and_traced(gunbai, scuffle, tmp_path):
    rules = "--rule", "margin_cap=7", "--rule", "preset=as-drafted"
    report = gunbai.json("simulate", scuffle, "--games", 1, *rules, "--record", tmp_path)
    facts = gunbai.json("check", save := tmp_path / "game-0001.json")
    assert (facts["ruleset"], facts["attacker"]["models"], facts["warning"]) == ("horde", 10, None)
    assert (facts["house_rules"]["margin_cap"], facts["house_rules"]["mobs_break"]) == (7, False)
    assert report["digests"][0] in gunbai.text("replay", save, "--verify")
    lines = [json.loads(line) for line in gunbai.text("replay", save, "--trace").splitlines()]
    assert len(lines) == report["decisions"]
    assert [(line["round"], line["phase"]) for line in (lines[0], lines[-1])] == [
        (0, "deployment"),
        (2, "activation"),
    ]
    bases = [(base["unit"], base["side"], base["circle"][2]) for base in lines[2]["bases"]]
    assert bases == [(0, 0, 0.5)] * 5 + [(1, 0, 0.5)] * 5 + [(2, 1, 1.5)]


@pytest.mark.parametrize("rule", ["activation_cap=0", "margin_cap=-1", "margin_cap=100", "die_sides=7"])
def test_a_number_beyond_its_rules_limits(gunbai, scuffle, rule):
    name = rule.partition("=")[0]
    assert f"--rule {name}: {name} must be" in gunbai.error("simulate", scuffle, "--rule", rule)


def test_render_deploys_first(gunbai, window, scuffle, tmp_path):
    gunbai.text("render", scuffle, "--out", tmp_path / "a.png")
    horde = window.picture.call_args.args[1].state
    assert (horde.round, len(list(horde.fielded()))) == (1, 3)


def test_the_list_of_pieces(gunbai):
    rows = {row["id"]: row for row in gunbai.json("list", "pieces", "--rules", "horde")}
    assert "Shoot 3 at 6 sticks" in rows["archers"]["summary"]
    assert (rows["golem"]["wounds"], rows["ogres"]["faction"]) == (6, "shadowlands")
    assert gunbai.json("list", "spells", "--rules", "horde") == []
