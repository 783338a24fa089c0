"""A save from a stranger may have been edited to hold anything."""

import json
import math
from functools import cache, reduce
from operator import getitem

import pytest

from game.engine.errors import BadInput
from game.engine.match import Match
from game.engine.saves import encoder
from game.modes.registry import EQUAL_SIDES, open_save, open_scenario

TABLES = "battle", "horde", "skirmish"
STAR = [[20 + 9 * math.cos(i * 2.4), 12 + 9 * math.sin(i * 2.4)] for i in range(600)]
ANSWER = {"side": 0, "asked": "", "answer": 0}


@cache
def fresh(ruleset):
    mode, setup = open_scenario(EQUAL_SIDES[ruleset])
    return encoder(Match.begin(mode.ruleset, setup), ("human", "human"))()


@pytest.fixture
def refused(tmp_path):
    def refused(ruleset, place, change):
        data = json.loads(fresh(ruleset))
        parent = reduce(getitem, place[:-1], data)
        parent[place[-1]] = change(parent[place[-1]])
        (path := tmp_path / "edited.json").write_text(json.dumps(data))
        with pytest.raises(BadInput) as caught:
            open_save(path)
        return str(caught.value)

    return refused


@pytest.mark.parametrize(
    ("place", "change", "words"),
    [
        (("log",), lambda _: [0] * 200_001, "over 200,000 answers"),
        (("log",), lambda _: [ANSWER] * 5001, "over 5,000 answers past its snapshot"),
        (("log",), lambda _: [ANSWER | {"answer": json.loads("[" * 40 + "]" * 40)}], "nest over 32 deep"),
        (("log",), lambda _: [ANSWER | {"answer": [math.nan]}], "a number that no game could give"),
        (("log",), lambda _: [0] * 2_500_001, "far more than any save"),
        (("snapshot", "score"), lambda _: [10**400, 0], "a number that no game could give"),
        (("setup", "name"), lambda _: "a" * 4001, "over 4,000 characters"),
        (("setup", "goals"), lambda goals: goals[:1] * 201, "201 goals in one list"),
        (("setup", "map", "width"), lambda _: 201, "<= 200"),
        (("setup", "map", "objectives"), lambda _: [[1, 1]] * 2001, "over 2,000 objectives"),
        (("setup", "map", "zones", 0), lambda zone: zone * 101, "1 to 100 deployment zones"),
        (("setup", "map", "zones", 0), lambda _: [], "1 to 100 deployment zones"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_limit(refused, place, change, words):
    assert words in refused("battle", place, change)


@pytest.mark.parametrize("ruleset", EQUAL_SIDES)
def test_tangled_ground_is_refused_before_it_is_surveyed(refused, ruleset):
    place = "setup", "map" if ruleset in TABLES else "board", "regions", 0, "outline"
    assert "too intricate" in refused(ruleset, place, lambda _: STAR)


@pytest.mark.parametrize("ruleset", TABLES)
def test_too_many_models(refused, ruleset):
    def swollen(units):
        largest = max(units, key=lambda unit: unit.get("models", 1))
        return [largest] * (3000 // largest["models"] + 1)

    assert "over the limit of 3,000" in refused(ruleset, ("setup", "armies", 0, "units"), swollen)
