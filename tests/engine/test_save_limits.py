"""A save from a stranger may have been edited to hold anything."""

import json
import math
from functools import cache, reduce
from operator import getitem

import pytest

from game.engine.dice import SeededDice, roll_on
from game.engine.errors import BadInput
from game.engine.match import Match
from game.engine.saves import encoder
from game.modes.registry import EQUAL_SIDES, open_save, open_scenario
from game.rules.battle.pools import save_pool
from game.rules.skirmish import traits

TABLES = "battle", "horde", "skirmish"
STAR = [[20 + 9 * math.cos(i * 2.4), 12 + 9 * math.sin(i * 2.4)] for i in range(600)]
ANSWER = {"side": 0, "asked": "", "answer": 0}


@cache
def fresh(ruleset):
    mode, setup = open_scenario(EQUAL_SIDES[ruleset])
    return encoder(Match.begin(mode.ruleset, setup), ("human", "human"))()


@pytest.fixture
def edited(tmp_path):
    def edited(ruleset, place, change):
        data = json.loads(fresh(ruleset))
        parent = reduce(getitem, place[:-1], data)
        parent[place[-1]] = change(parent[place[-1]])
        (path := tmp_path / "edited.json").write_text(json.dumps(data))
        return path

    return edited


@pytest.fixture
def refused(edited):
    def refused(*edit):
        with pytest.raises(BadInput) as caught:
            open_save(edited(*edit))
        return str(caught.value)

    return refused


@pytest.mark.parametrize(
    ("place", "change", "words"),
    [
        (("log",), lambda _: [0] * 100_001, "over 100,000 answers"),
        (("log",), lambda _: [ANSWER] * 5001, "over 5,000 answers past its snapshot"),
        (("log",), lambda _: [ANSWER | {"answer": json.loads("[" * 40 + "]" * 40)}], "nest over 32 deep"),
        (("log",), lambda _: [ANSWER | {"answer": [math.nan]}], "is not JSON"),
        (("log",), lambda _: [0] * 1_500_001, "far more than any save"),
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


def test_too_many_fixed_places(refused):
    def placed(units):
        return [units[0] | {"models": 1, "place": {"x": 5, "y": 30, "facing": 0}}] * 201

    assert "over 200 pieces with fixed places" in refused("battle", ("setup", "armies", 0, "units"), placed)


def test_no_edit_asks_for_thousands_of_dice(edited):
    def laden(key, thing):
        return lambda profile: profile | {key: [thing] * 200}

    place = "setup", "armies", 0, "units", 0, "profile"
    battle = open_save(edited("battle", place, laden("equipment", {"name": "Plate", "save": 10})))[1]
    match = battle.resume()[0]
    while not match.state.present(0):
        roll_on(match, SeededDice(1))
        match.answer(next(match.request.candidates()))
    assert save_pool(match.state, 0).rolled == 60
    for what, most in ("dice", 10), ("at", 99):
        game = open_save(edited("skirmish", place, laden("gives", {"what": what, "by": 99})))[1]
        assert traits.total(game.position.snapshot, 0, what) == most
