import pytest

from game.rules.battle.setup import BattleRules


def test_a_rule_is_set_as_a_person_would_type_it():
    rules = (
        BattleRules().changed(" Deep-Ranks", "Yes").changed("missile_ring", "WATER").changed("tactics", False)
    )
    assert rules == BattleRules(deep_ranks=True, missile_ring="water", tactics=False)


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
