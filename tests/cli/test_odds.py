import json
from pathlib import Path

import pytest

ROWS = [
    row for path in sorted(Path(__file__).parent.glob("*-odds.json")) for row in json.loads(path.read_text())
]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["odds"])
def test_the_reference_odds(gunbai, row):
    odds = gunbai.json("odds", *row["odds"].split())
    assert odds["distribution"] == pytest.approx(row["distribution"], abs=1e-7)
    assert odds["mean"] == pytest.approx(row["mean"], abs=1e-6)


@pytest.mark.parametrize("roll", ["charge", "volley"])
def test_part_of_an_inch_needs_the_next_whole_number(gunbai, roll):
    assert gunbai.json("odds", roll, 3, 7.2) == gunbai.json("odds", roll, 3, 8)
    assert gunbai.json("odds", roll, 3, 7.2) != gunbai.json("odds", roll, 3, 7)


@pytest.mark.parametrize(
    "words", ["melee 0k0 5k2", "volley 0 1", "charge 0 1", "charge 50 1000", "exchange 0 5 3 2"]
)
def test_the_hopeless(gunbai, words):
    assert gunbai.json("odds", *words.split()) == {"distribution": {"0": 1.0}, "mean": 0.0}


def test_a_skill_above_the_dies_sides_always_hits(gunbai):
    assert gunbai.json("odds", "exchange", 3, 8, 2, 0) == {"distribution": {"6": 1.0}, "mean": 6.0}


def test_json_may_come_before_the_roll(gunbai):
    assert json.loads(gunbai.text("odds", "--json", "charge", 2, 8))["mean"] == 0.51


def test_the_chart(gunbai):
    _, fails, reaches, mean = gunbai.text("odds", "charge", 2, 11).splitlines()
    assert fails.split() == ["0", "81.00%", "100.00%", "█" * 40]
    assert reaches.split() == ["1", "19.00%", "19.00%", "█" * 9]
    assert mean == "Mean: 0.190"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("", "ROLL"),
        ("mele 5k2 5k2", "Did you mean 'melee'?"),
        ("melee 5 5k2", "such as 5k2"),
        ("melee 2k5 5k2", "write 2k2"),
        ("melee 51k2 5k2", "at most 50"),
        ("melee 5k2 20k16", "at most 15"),
        ("successes 1000000000", "from 0 to 50"),
        ("successes -1", "from 0 to 50"),
        ("successes 2.5", "whole number"),
        ("exchange 3 4", "required: DICE, DEFENCE"),
        ("exchange 51 4 3 2", "from 0 to 50"),
        ("exchange 3 9 3 2", "MELEE: give a whole number from 0 to 8"),
        ("exchange 3 4 3 2 --sides 10", "--sides: give 6 or 8"),
        ("volley 4 nan", "from 0 to 1,000"),
        ("charge 4 inf", "from 0 to 1,000"),
        ("charge 4 -2", "from 0 to 1,000"),
    ],
)
def test_refusals(gunbai, words, said):
    assert said in gunbai.error("odds", *words.split(), code=2)
