import json
import re
from pathlib import Path

import pytest

from game.cli.main import main
from game.lab import fixtures
from game.lab.field import entrant, faction_of, field_of, meeting, stress_armies
from game.modes.mode import AS_WRITTEN
from game.modes.registry import EQUAL_SIDES, open_scenario

NAME = "<script>&\"'侍"
EDITS = re.search(r"```toml\n(.*?)```", (Path(__file__).parents[2] / "docs/lab.md").read_text("utf-8"), re.S)[
    1
]


@pytest.fixture
def flags(tmp_path):
    return "--jobs", 1, "--journal", tmp_path / "journal.jsonl"


@pytest.fixture
def army(tmp_path):
    def army(id, ruleset="battle", models=3):
        path = tmp_path / f"{id}.toml"
        units = f'[{{ piece = "samurai", models = {models} }}]'
        name = json.dumps(f"{NAME} {id}")
        path.write_text(f'ruleset = "{ruleset}"\nname = {name}\nfaction = "lion"\nunits = {units}')
        return str(path)

    return army


@pytest.fixture
def balance(flags, tmp_path):
    def balance(ruleset, *field):
        usual = "--player", "rush", "--games", 1, "--out", tmp_path / "report.html", *flags
        return "balance", ruleset, "--field", ",".join(field), *usual

    return balance


def test_only_a_changed_armys_games_are_played_again(gunbai, balance, army):
    words = balance("battle", army("a"), army("b"), army("c"))
    first, again = gunbai.json(*words), gunbai.json(*words)
    assert (first.pop("run")["played"], again.pop("run")["played"]) == (6, 0)
    assert first == again
    assert [each["rate"]["games"] for each in first["armies"]] == [4, 4, 4]
    assert sum(each["rate"]["share"] for each in first["armies"]) == 1.5
    army("c", models=4)
    assert "Of 6 games, 4 have yet to be played" in gunbai.text(*words, "--so-far")


@pytest.mark.parametrize("ruleset", ["battle", "horde", "skirmish"])
def test_the_report_stands_alone_and_escapes_names(gunbai, balance, army, ruleset):
    sizes = (8, 4) if ruleset == "horde" else (3, 1)
    report = gunbai.json(*balance(ruleset, *map(army, "ab", (ruleset, ruleset), sizes)))
    page = Path(report["report"]).read_text(encoding="utf-8")
    assert "&lt;script&gt;&amp;&quot;&#x27;侍 a" in page
    assert "<svg" in page
    assert not re.search(r"<script|<link|src=|href=|url\(", page)
    assert [(piece["id"], piece["earned"] > 0) for piece in report["pieces"]] == [("samurai", True)]


def test_campaign_sets_clans_against_each_other(gunbai, balance):
    report = gunbai.json(*balance("campaign", "crab", "lion"))
    assert {each["id"]: list(each["against"]) for each in report["armies"]} == {
        "crab": ["lion"],
        "lion": ["crab"],
    }
    assert any(piece["earned"] > 0 for piece in report["pieces"])


def test_an_entered_army_alone_is_measured(gunbai, balance, army):
    report = gunbai.json(*balance("battle", army("a"), army("b")), "--enter", army("mine"))
    assert [(each["id"], list(each["against"])) for each in report["armies"]] == [("mine", ["a", "b"])]
    assert report["run"]["planned"] == 4


def test_a_scenario_as_written_is_won_as_simulate_says(gunbai, scenario, flags):
    words = "--as-written", "--scenario", scenario, "--player", "rush", "--games", 3, *flags
    [found] = gunbai.json("balance", "battle", *words)["scenarios"]
    simulated = gunbai.json("simulate", scenario, "--players", "rush,rush", "--games", 3)
    assert [side["rate"]["wins"] for side in found["sides"]] == simulated["wins_by_side"]
    assert found["course"]["rounds"]["mean"] == pytest.approx(simulated["rounds"] / 3)


@pytest.mark.parametrize("ruleset", ["battle", "horde", "skirmish"])
def test_the_field_has_every_faction_and_the_stress_armies_are_legal_and_as_dear(ruleset):
    field = field_of(ruleset)
    assert len({faction_of(ruleset, each) for each in field}) == 8
    assert list(stress_armies(ruleset)) == ["archers", "smallest-units"]
    for name in stress_armies(ruleset):
        _, setup = open_scenario(
            EQUAL_SIDES[ruleset], meeting(ruleset, entrant(ruleset, name), field[0], AS_WRITTEN)
        )
        assert setup.armies[0].koku == pytest.approx(setup.armies[1].koku, rel=0.08)


def test_a_failed_game_is_named_and_the_rest_are_reported(balance, army, monkeypatch, capsys):
    words, play = balance("battle", army("a"), army("b")), fixtures.play_recorded

    def fail_once(*arguments):
        monkeypatch.setattr(fixtures, "play_recorded", play)
        raise fixtures.BadInput("a game", "it broke", "Report it.")

    monkeypatch.setattr(fixtures, "play_recorded", fail_once)
    assert main([*map(str, words)]) == 1
    out, err = capsys.readouterr()
    assert "Of 2 games, 1 failed" in out
    assert "it broke" in err


def test_a_rule_that_never_applies_changes_nothing(gunbai, scenario, army, flags):
    words = "--armies", f"{army('a')},{army('b')}", "--players", "rush,rush", "--games", 2, *flags
    text = gunbai.text("compare", scenario, "--rule", "missile_morale=true", *words)
    assert "Ending exactly alike: 2" in text
    assert "never came into play" in text


def test_an_edited_roster_is_compared_with_the_game_as_simulated(gunbai, scenario, flags, tmp_path):
    (edits := tmp_path / "edits.toml").write_text(EDITS)
    words = scenario, "--players", "rush,rush", "--games", 3
    report = gunbai.json("compare", *words, "--roster", edits, *flags)
    assert report["identical"] < report["games"] == 3
    before = {each["id"]: round(3 * each["before"]) for each in report["events"] if each["before"]}
    assert before == gunbai.json("simulate", *words)["events"]


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ("balance batle", 1, "Did you mean 'battle'?"),
        ("balance battle --player human", 1, "--player"),
        ("balance battle --field crab", 1, "nobody to play"),
        ("balance battle --field crab,,lion", 2, "commas"),
        ("balance battle --enter missing.toml", 1, "missing.toml"),
        ("balance battle --scenario horde/open-field", 1, "horde"),
        ("balance battle --as-written --stress", 2, "keeps its own armies"),
        ("balance battle --field crab,lion --so-far", 1, "none of these games"),
        ("balance campaign --stress", 1, "no armies"),
        ("compare battle/open-field", 2, "nothing to compare"),
        ("compare battle/open-field --rule tactics=true", 1, "the game is the same"),
        ("compare battle/open-field --rule tactic=false", 1, "tactics"),
        ("compare battle/open-field --roster missing.toml", 1, "missing.toml"),
    ],
)
def test_bad_input(gunbai, flags, words, code, message):
    assert message in gunbai.error(*words.split(), *flags, code=code)


def test_another_file_is_never_taken_for_a_journal(gunbai, army):
    path = Path(army("a"))
    before = path.read_bytes()
    assert "not a journal" in gunbai.error("balance", "campaign", "--field", "crab,lion", "--journal", path)
    assert path.read_bytes() == before
