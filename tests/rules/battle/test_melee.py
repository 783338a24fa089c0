import pytest

from game.rules.battle import pools
from game.rules.battle.events import Casualties, Clash, Fled, HonourTested, Moved, Saved
from game.rules.battle.orders import Attack, Charge
from game.rules.battle.setup import BattleRules
from tests.support.battles import LEFT, UP, Game, area, position, profile, unit

SAMURAI = unit("samurai", 24, 20)
"""From x = 22.5 to 25.5, and from y = 20 back to 22."""
ALL_SAVED = "save 9 9 9 9"


def hits(game):
    return [blow.hits for blow in game.last(Clash).blows]


def extras(battle, id, target):
    return [m.name for m in pools.melee_pool(battle, id, target).modifiers if m.rule == "Tactics"]


def test_a_die_that_is_higher_equal_or_unopposed_is_a_hit():
    game = Game([SAMURAI], [unit("yari-ashigaru", 24, 20)], phase="fire")
    game.roll("melee 9 6 4 1 1 1", "melee 8 6 1 1 1", ALL_SAVED, "save 9 9", "honour 9")
    assert hits(game) == [3, 1]
    assert (game.unit(0).models, game.unit(1).models) == (6, 5)


def test_blows_are_simultaneous_so_that_two_units_can_destroy_each_other():
    game = Game([unit("goblins", 24, 20, models=1)], [unit("goblins", 24, 20, models=1)], phase="fire")
    game.roll("melee 5 1 1", "melee 5 1 1", "save 1", "save 1")
    assert (game.unit(0).status, game.unit(1).status) == ("lost", "lost")


def test_a_bowed_unit_still_fights_and_a_charge_is_fought_in_the_same_round():
    game = Game([unit("samurai", 24, 24)], [unit("samurai", 24, 20, bowed=True)])
    game.give(Charge(0, 1), "charge 4 1")
    game.roll("melee 5 5 5 1 1 1 1", "melee 5 5 5 1 1 1", ALL_SAVED, ALL_SAVED)
    assert hits(game) == [3, 3]


def test_every_melee_is_fought_and_tested_before_anybody_runs():
    game = Game(
        [unit("goblins", 10, 20), unit("goblins", 30, 20)],
        [unit("goblins", 10, 20), unit("goblins", 30, 20)],
        phase="fire",
    )
    melee = "melee 5 1 1", "melee 1 1 1", "save 1"
    game.roll(*melee, *melee, "flight 1 1 1", "flight 1 1 1")
    told = [type(event) for event in game.events if isinstance(event, Clash | HonourTested | Fled)]
    assert told == [Clash, HonourTested, Clash, HonourTested, Fled, Fled]


def test_with_several_enemies_a_unit_rolls_once_strikes_one_and_saves_once():
    game = Game(
        [SAMURAI], [unit("goblins", 24, 20), unit("goblins", 24, 22, UP)], phase="fire", tactics=False
    )
    assert game.asking == (0, "target")
    assert "Choose an enemy" in game.refusal(Attack(0, 0))
    game.give(
        Attack(0, 2), "melee 6 2 2 1 1 1", "melee 7 1 1", "melee 6 1 1", ALL_SAVED, "save 1", "flight 1 1 1"
    )
    assert [(b.unit, b.target, b.hits) for b in game.last(Clash).blows] == [(0, 2, 3), (1, 0, 1), (2, 0, 1)]
    assert game.all(Saved)[0].hits == 2
    assert (game.unit(1).models, game.unit(2).models) == (6, 3)


def test_corner_contact_is_a_melee_and_counts_as_the_safer_face():
    front_corner, rear_corner = unit("goblins", 27, 20), unit("goblins", 27, 22, UP)
    battle = position([SAMURAI], [front_corner, rear_corner])
    assert battle.table.touching(0) == [1, 2]
    assert (extras(battle, 1, 0), extras(battle, 2, 0)) == ([], ["Flank"])
    game = Game([SAMURAI], [front_corner], phase="fire")
    game.roll("melee 1 1 1 1 1 1", "melee 9 1 1", ALL_SAVED, "save 8", "flight 1 1 1")
    assert hits(game) == [2, 1]


@pytest.mark.parametrize(("gap", "fights"), [(0.019, True), (0.021, False)])
def test_a_gap_of_a_fiftieth_of_an_inch_is_still_contact(gap, fights):
    game = Game([SAMURAI], [unit("goblins", 24, 20 - gap)], phase="fire")
    assert (game.asking == (0, "melee")) == fights


@pytest.mark.parametrize("tactics", [True, False])
@pytest.mark.parametrize(
    ("striker", "target", "terrain", "plain", "pool"),
    [
        pytest.param(unit("ronin", 24, 20, charged=True), SAMURAI, [], "7k3", "8k3", id="charged"),
        pytest.param(
            unit("ronin", 24, 20), SAMURAI, [area("hill", 20, 14, 28, 20.5)], "7k3", "8k3", id="hill"
        ),
        pytest.param(unit("ronin", 25.5, 21, LEFT), SAMURAI, [], "7k3", "8k3", id="flank"),
        pytest.param(unit("ronin", 24, 22, UP), SAMURAI, [], "7k3", "8k4", id="rear"),
        pytest.param(unit("ronin", 24, 22, UP, charged=True), SAMURAI, [], "7k3", "9k4", id="charged rear"),
        pytest.param(
            unit("yari-ashigaru", 24, 20), unit("samurai-cavalry", 24, 20), [], "5k2", "6k2", id="yari"
        ),
    ],
)
def test_tactics_add_dice_unless_the_house_rule_is_off(striker, target, terrain, plain, pool, tactics):
    game = Game([target], [striker], phase="fire", terrain=terrain, tactics=tactics)
    game.match.answer((1,) * game.match.request.count)
    game.match.answer((1,) * game.match.request.count)
    assert str(game.last(Clash).blows[1].dice.pool) == (pool if tactics else plain)


def test_yari_gain_nothing_against_cavalry_on_their_flank():
    battle = position([unit("yari-ashigaru", 24, 20)], [unit("samurai-cavalry", 25.5, 21, LEFT)])
    assert extras(battle, 0, 1) == []


def test_nobody_has_high_ground_in_a_melee_on_top_of_a_hill():
    battle = position([SAMURAI], [unit("ronin", 24, 20)], terrain=[area("hill", 20, 14, 28, 26)])
    assert (extras(battle, 0, 1), extras(battle, 1, 0)) == ([], [])


def test_loose_pieces_have_no_flank_or_rear():
    battle = position([unit("general", 24, 20)], [unit("ronin", 24, 20.5, UP)])
    assert extras(battle, 1, 0) == []


def test_cover_counts_in_melee_if_it_is_against_every_attacker():
    fence = [area("fence", 20, 19.9, 28, 20.1)]
    battle = position([SAMURAI], [unit("ronin", 24, 20), unit("ronin", 24, 22, UP)], terrain=fence)
    assert (pools.save_pool(battle, 0, (1,)).rolled, pools.save_pool(battle, 0, (1, 2)).rolled) == (5, 4)
    game = Game([SAMURAI], [unit("samurai", 24, 20)], phase="fire", terrain=[area("woods", 20, 14, 28, 26)])
    game.roll("melee 1 1 1 1 1 1", "melee 5 5 5 1 1 1", "save 9 9 9 1 1")
    assert game.last(Saved).dice.pool.modifiers[-1].name == "Cover"


def beaten_from_behind(*attackers):
    """The samurai lose their rear rank to the ronin, and hold."""
    game = Game([SAMURAI, *attackers], [unit("ronin", 24, 22, UP)], phase="fire", tactics=False)
    allies = ["melee 1 1 1"] * len(attackers)
    if attackers:
        game.match.answer(Attack(2, 0))
    game.roll("melee 1 1 1 1 1 1", *allies, "melee 5 5 5 1 1 1 1", "save 1 1 1 1", "honour 8 8 8")
    return game


def test_casualties_come_off_the_rear_rank_and_an_enemy_there_slides_in():
    game = beaten_from_behind()
    assert game.last(Casualties).models == 3
    assert (game.at(0), game.at(1)) == (24 + 20j, pytest.approx(24 + 21j, abs=0.002))
    assert game.last(Moved).gait == "slide"


def test_an_enemy_that_slides_in_keeps_hold_of_whoever_is_behind_it():
    game = beaten_from_behind(unit("goblins", 24, 24))
    assert game.battle.table.touching(2) == [0, 1]


def test_an_enemy_with_no_straight_way_in_steps_round_to_keep_contact():
    column, wall = unit("samurai", 24, 20, files=1, honour=9), area("building", 24.5, 20, 27, 25)
    game = Game([column], [unit("general", 25, 25.5)], phase="fire", terrain=[wall], tactics=False)
    game.roll("melee 1 1 1 1 1 1", "melee 5 5 5 1 1 1 1", "save 1 1 1 1", "honour 8 8 8 1 1 1 1 1 1 1")
    assert game.battle.in_melee(1)


def test_the_as_drafted_preset_fights_without_tactics_and_runs_without_waiting_for_a_duel():
    drafted = {rule.id: rule.as_drafted for rule in BattleRules.catalogue()}
    assert BattleRules(**drafted) == BattleRules().changed("preset", "as drafted")
    game = Game(
        [unit("samurai", 24, 20, charged=True), unit("general", leads=0)],
        [unit(profile("general", honour=0), 24, 19.5)],
        phase="fire",
        **drafted,
    )
    game.roll("melee 5 1 1 1 1 1 1", "melee 2 2 2 1 1 1 1", ALL_SAVED, "save 1 1 1 1 1", "flight 3 1")
    assert game.unit(2).fleeing
    assert game.battle.rules.reserve_charges
