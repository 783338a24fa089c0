import pytest

from game.engine.requests import Pass
from game.rules.battle import pools
from game.rules.battle.events import BladesCrossed, DuelEnded, HonourTested
from game.rules.battle.orders import Accept, Challenge, Focus, Refuse, Strike
from tests.support.battles import UP, Game, profile, unit

GENERAL, CHAMPION = 1, 3
HANDS = "duel 9 7 5 3 1", "duel 8 6 4 2 1 1"
"""As they lie, the general scores five hits and the champion two."""
ALL_SAVED = "save 9 9 9 9 9"


def led_melee(phase="void", champion=None, **terms):
    return Game(
        [unit("samurai", 24, 20, bowed=True), unit("general", leads=0)],
        [unit("ronin", 24, 20), unit(champion or "champion", leads=2)],
        phase=phase,
        **terms,
    )


def duel(game=None, hands=HANDS):
    game = game or led_melee()
    game.give(Challenge(GENERAL, CHAMPION))
    game.give(Accept(), *hands)
    return game


def test_a_challenge_needs_two_personalities_in_one_melee():
    game = Game(
        [unit("samurai", 24, 20), unit("general", leads=0)],
        [unit("ronin", 24, 20), unit("champion", 24, 22.5), unit("general", 5, 5)],
        phase="void",
    )
    assert "same melee" in game.refusal(Challenge(GENERAL, 2))
    assert "same melee" in game.refusal(Challenge(GENERAL, 4))
    assert not game.decision.allows(Challenge(0, CHAMPION))
    assert game.decision.allows(Challenge(GENERAL, CHAMPION))


def test_both_roll_fire_plus_void_and_the_challenged_chooses_first():
    game = duel()
    assert game.asking == (1, "focus")
    assert game.decision.other.dice.faces == (9, 7, 5, 3, 1)


def test_after_a_strike_the_other_may_focus_one_last_time_and_all_dice_are_compared():
    game = duel()
    game.give(Strike())
    game.give(Focus(4), "focus 2", "save 9 9 9", ALL_SAVED, "honour 8")
    assert [blow.hits for blow in game.last(BladesCrossed).blows] == [5, 1]
    assert game.unit(CHAMPION).status == "lost"


def test_they_focus_in_turn_until_either_has_done_so_as_often_as_its_void():
    game = duel()
    game.give(Focus(0), "focus 9")
    assert "your own dice" in game.refusal(Focus(5))
    game.give(Focus(4), "focus 1")
    game.give(Focus(1), "focus 9", "save 9 9 9", ALL_SAVED)
    assert game.last(BladesCrossed).blows[1].dice.faces == (9, 9, 4, 2, 1, 1)


def test_a_duellist_with_no_void_can_only_strike():
    game = duel(led_melee(champion=profile("champion", void=0)), (HANDS[0], "duel 1 1 1 1"))
    assert (game.asking, game.decision.last) == ((0, "focus"), True)


def test_a_ten_on_a_focus_adds_a_die():
    game = duel()
    game.give(Focus(5), "focus 10", "bonus 3")
    assert game.decision.other.dice.faces == (8, 6, 4, 2, 1, 10, 3)


@pytest.mark.parametrize(
    ("saves", "winner", "honours"),
    [("8 1 1 1 1", None, (4, 2)), ("8 8 1 1 1", GENERAL, (5, 2)), ("1 1 1 1 1", CHAMPION, (4, 3))],
)
def test_whoever_deals_more_wounds_wins_and_gains_a_point_of_honour(saves, winner, honours):
    game = duel()
    game.give(Strike())
    game.give(Strike(), "save 10 9 9", "bonus 9", f"save {saves}")
    assert game.last(DuelEnded).winner == winner
    assert (game.unit(GENERAL).honour, game.unit(CHAMPION).honour) == honours


def test_a_unit_whose_leader_dies_tests_honour_as_for_one_casualty():
    game = duel()
    game.give(Strike())
    game.give(Strike(), "save 1 1 1", ALL_SAVED, "honour 7", "flight 2 1")
    assert (game.last(HonourTested).casualties, game.unit(2).fleeing, game.unit(2).models) == (1, True, 6)


def test_a_personality_takes_part_in_one_challenge_a_round_made_or_answered():
    game = duel(hands=("duel 1 1 1 1 1", "duel 1 1 1 1 1 1"))
    game.give(Strike())
    game.give(Strike(), "save 10 9 9", "bonus 9", ALL_SAVED)
    assert (game.battle.round, game.battle.phase) == (2, "fire")
    assert not game.unit(CHAMPION).challenged


def test_a_leader_who_refuses_goes_to_the_rear_and_lends_nothing_until_the_melee_ends():
    game = led_melee()
    game.give(Challenge(GENERAL, CHAMPION))
    game.give(Refuse())
    assert game.battle.spot(CHAMPION) == pytest.approx(24 + 17.5j)
    assert pools.honour_pool(game.battle, 2).rolled == 1
    fight = "melee 1 1 1 1 1 1 1", "melee 5 5 5 1 1 1 1", "save 1 1 1 1"
    game.roll(*fight, "honour 1 1 1 1 1 1 1", "flight 3 1")
    assert not game.unit(CHAMPION).shamed


def test_a_lone_personality_who_refuses_rolls_no_dice_in_the_next_fire_phase():
    game = Game([unit("champion", 24, 20)], [unit("general", 24, 19)], phase="void")
    game.give(Challenge(0, 1))
    game.give(Refuse())
    game.roll("melee 1 1 1 1 1 1 1 1 1", ALL_SAVED)
    assert (game.unit(0).wounds, game.unit(1).shamed) == (0, False)


def beaten_samurai(**terms):
    game = led_melee("fire", **terms)
    fight = "melee 1 1 1 1 1 1 1", "melee 5 5 5 1 1 1 1 1 1", "save 8 8 1 1", "honour 1 1 1 1 1 1 1"
    game.roll(*fight, *["flight 3 1"] * (not game.battle.rules.duel_before_flight))
    return game


def test_without_duel_before_flight_a_beaten_unit_runs_at_once():
    assert beaten_samurai(duel_before_flight=False).unit(0).fleeing


def test_with_duel_before_flight_it_runs_at_the_end_of_void():
    game = beaten_samurai()
    assert (game.unit(0).wavering, game.unit(0).fleeing) == (True, False)
    game.give(Pass())
    game.give(Pass())
    game.roll("flight 3 1")
    assert (game.unit(0).fleeing, game.unit(0).honour) == (True, 1)


@pytest.mark.parametrize(("saves", "runs"), [(ALL_SAVED, False), ("save 8 1 1 1 1", True)])
def test_with_duel_before_flight_it_does_not_run_if_its_personality_wins(saves, runs):
    game = duel(beaten_samurai())
    game.give(Strike())
    game.give(Strike(), "save 10 9 9", "bonus 9", saves)
    assert game.asking == (0, "flight" if runs else "melee")


def test_nobody_waits_for_a_duel_unless_both_sides_have_a_personality():
    game = Game([unit("goblins", 24, 20, UP)], [unit("general", 24, 19.5)], phase="fire")
    game.roll("melee 1 1 1", "melee 5 5 5 1 1 1 1", "save 1", "flight 1 1 1")
    assert game.unit(0).fleeing
