import pytest

from game.rules.battle.setup import BattleRules
from game.rules.horde.setup import HordeRules


def test_a_rule_is_set_as_a_person_would_type_it():
    rules = (
        BattleRules().changed(" Deep-Ranks", "Yes").changed("missile_ring", "WATER").changed("tactics", False)
    )
    assert rules == BattleRules(deep_ranks=True, missile_ring="water", tactics=False)


def test_a_number_need_not_be_one_that_the_menu_offers():
    rules = HordeRules().changed("activation-cap", "11").changed("margin_cap", 0).changed("die_sides", "8")
    assert rules == HordeRules(activation_cap=11, margin_cap=0, die_sides=8)
    assert rules.changed("margin_cap", "None").margin_cap == "none"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("activation_cap", "0"),
        ("fatigue_limit", "-1"),
        ("die_sides", "7"),
        ("mobs_break", "2"),
        ("margin_cap", "²"),
    ],
)
def test_a_number_out_of_bounds_is_refused(name, value):
    with pytest.raises(ValueError, match=f"{name} must be"):
        HordeRules().changed(name, value)


def test_horde_as_drafted_has_no_breaking_and_no_momentum():
    assert HordeRules().changed("preset", "as-drafted") == HordeRules(mobs_break=False, momentum=False)


def test_a_preset_sets_every_rule():
    drafted = BattleRules(deep_ranks=True).changed("preset", "as_drafted")
    assert drafted == BattleRules(
        tactics=False, duel_before_flight=False, reserve_charges=True, momentum=False
    )
    assert drafted.changed("preset", "default") == BattleRules()


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("tactic", "on", "did you mean tactics"),
        ("zzz", "on", "they are missile_ring"),
        ("missile_ring", "fire", "must be air or water"),
        ("preset", "wild", "default or as-drafted"),
    ],
)
def test_a_mistake_says_what_would_do(name, value, message):
    with pytest.raises(ValueError, match=message):
        BattleRules().changed(name, value)
