import json

import pytest

from game.content.folders import MAPS
from game.content.playable import ROSTERS, TABLES
from game.content.scenarios import shipped_scenarios
from game.engine.errors import BadInput
from game.engine.match import Match
from game.modes.mode import DEFAULT_OPPONENT, HUMAN, Choices, Stock
from game.modes.players import computers, seated
from game.modes.registry import MODES, open_scenario

each_mode = pytest.mark.parametrize("mode", MODES.values(), ids=MODES)


@pytest.mark.parametrize("listing", shipped_scenarios(), ids=lambda listing: listing.id)
def test_a_shipped_scenario_opens_and_describes_itself(listing):
    mode, setup = open_scenario(listing.id)
    state = Match.begin(mode.ruleset, setup).state
    facts = json.loads(json.dumps(mode.reference.describe(setup) | mode.reference.trace(state)))
    assert (mode.ruleset.id, facts["name"]) == (listing.ruleset, listing.name)
    assert "bases" in facts or "chits" in facts


@each_mode
def test_a_mode_has_the_default_opponent_and_the_yardsticks(mode):
    assert {DEFAULT_OPPONENT, "random", "rush", "hold"} <= set(mode.players)


@each_mode
def test_shelves_have_what_a_list_needs(mode):
    id = mode.ruleset.id
    stock = Stock(ROSTERS[id].shipped(), TABLES[id].armies.shipped() if id in TABLES else {})
    for shelf in mode.reference.shelves.values():
        rows = json.loads(json.dumps(shelf(stock)))
        assert all({"id", "name", "faction", "summary"} <= row.keys() for row in rows)
        assert len({row["id"] for row in rows}) == len(rows)


def test_no_two_rulesets_share_a_question():
    names = [question.name for mode in MODES.values() for question in mode.reference.questions]
    assert len(names) == len(set(names))


@each_mode
def test_a_human_needs_a_window(mode):
    assert seated(mode, (" Human", "RUSH")) == (HUMAN, "rush")
    with pytest.raises(BadInput, match="without a window"):
        computers(mode, ("rush", "Human"))


def test_rules_apply_in_order():
    rules = ("preset", "as-drafted"), ("tactics", True)
    _, setup = open_scenario("battle/open-field", Choices(rules=rules))
    assert (setup.rules.tactics, setup.rules.duel_before_flight) == (True, False)


@pytest.mark.parametrize(("typed", "cap"), [("7", 7), ("0", 0), ("none", "none"), ("None", "none")])
def test_a_rule_may_be_a_number(typed, cap):
    _, setup = open_scenario("horde/open-field", Choices(rules=[("margin_cap", "2"), ("margin_cap", typed)]))
    assert setup.rules.margin_cap == cap


def test_another_kind_of_file_is_named_for_what_it_is():
    with pytest.raises(BadInput, match="this map is not a scenario"):
        open_scenario(str(MAPS / "hill.tmx"))
