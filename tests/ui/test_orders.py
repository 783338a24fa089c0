"""Every kind of order can be given from the window, and shows what it will do first."""

import pygame
import pytest

from game.rules.battle import forecast, orders
from game.rules.goals import Breakthrough
from game.rules.words import percent
from tests.support.battles import LEFT, area, position, unit

FAR_ENEMY = unit("samurai", 40, 4)
BYSTANDER = unit("yari-ashigaru", 6, 30)


def orders_given(hand):
    return [entry.answer for entry in hand.match.log if not isinstance(entry.answer, tuple)]


def test_a_move_takes_two_clicks(hand):
    hand.start(position([unit("samurai", 24, 24), BYSTANDER], [FAR_ENEMY]))
    hand.click(hand.on(0))
    hand.point(24 + 21j)
    assert '3.0" of 4"' in hand.words
    hand.click(24 + 21j)
    assert hand.battle.formation(0).anchor == pytest.approx(24 + 21j, abs=0.1)


def test_pointing_too_far_gives_the_nearest_legal_move(hand):
    hand.start(position([unit("samurai", 24, 24)], [FAR_ENEMY]))
    hand.click(24 + 8j)
    assert hand.battle.formation(0).anchor == pytest.approx(24 + 20j, abs=0.05)


def test_dragging_sets_the_facing(hand):
    hand.start(position([unit("samurai-cavalry", 24, 24)], [FAR_ENEMY]))
    hand.click(24 + 20j, drag_to=28 + 16j)
    assert hand.battle.formation(0).facing == pytest.approx(45, abs=0.1)
    assert abs(hand.battle.formation(0).anchor - (24 + 20j)) < 0.6


def test_shift_fixes_a_leg_and_plans_another(hand):
    hand.start(position([unit("samurai-cavalry", 24, 24)], [FAR_ENEMY]))
    hand.post(pygame.KEYDOWN, key=pygame.K_LSHIFT)
    hand.wait()
    hand.click(24 + 21j)
    assert not hand.match.log
    hand.post(pygame.KEYUP, key=pygame.K_LSHIFT)
    hand.click(26 + 18j)
    first, second = orders_given(hand)[0].legs
    assert first.advance == pytest.approx(3, abs=0.1)
    assert second.wheel > 20


def test_pointing_behind_moves_backward(hand):
    hand.start(position([unit("samurai", 24, 24)], [FAR_ENEMY]))
    hand.click(24 + 30j)
    assert hand.battle.formation(0).anchor == pytest.approx(24 + 26j, abs=0.05)


def test_a_reform_turns_and_changes_frontage(hand):
    hand.start(position([unit("samurai", 24, 24)], [FAR_ENEMY]))
    hand.press(pygame.K_r)
    hand.push("Wider")
    hand.click(32 + 25j)
    assert orders_given(hand) == [orders.Reform(0, 90, 4)]


def test_what_is_in_the_way_is_named_at_the_cursor(hand):
    hand.start(position([unit("samurai", 24, 24)], [FAR_ENEMY], terrain=[area("water", 0, 19, 48, 22)]))
    hand.point(24 + 20j)
    assert "Deep water is in the way." in hand.words


def test_an_illegal_charge_says_why_and_does_nothing(hand):
    hand.start(position([unit("samurai", 24, 24)], [unit("samurai", 24, 33)]))
    hand.click(hand.on(1))
    assert "outside the front arc" in hand.words
    assert not hand.match.log


def test_pointing_at_an_enemy_shows_the_exact_odds_of_a_charge(hand):
    hand.start(position([unit("samurai", 24, 24)], [unit("ronin", 24, 16), FAR_ENEMY]), "charge 8 2")
    hand.point(hand.on(1))
    fight = forecast.charge(hand.battle, 0, 1).melee
    assert '51% to reach 8"' in hand.words
    assert f"{percent(fight.enemy.breaks)} breaks" in hand.words
    assert f" {percent(fight.own.casualties[1]).rstrip('%')} 1 " in hand.words
    hand.click(hand.on(1))
    hand.settle()
    assert hand.battle.units[0].charged
    assert "Samurai charged Ronin." in hand.words


def test_a_shot_fills_the_tray_and_its_log_line_opens(hand):
    archers = position([unit("samurai-archers", 24, 22)], [unit("goblins", 24, 10)], phase="air")
    hand.start(archers, "missile 9 8 3 1", "save 2")
    hand.click(hand.on(1))
    hand.settle()
    assert hand.battle.units[1].models == 3
    hand.push("Samurai Archers shot at Goblins: 3 hits.")
    assert "+2 Daikyu (Equipment)" in hand.words
    assert "The rule: Shooting" in hand.words
    assert not hand.misprints()


def test_a_hero_joins_followers_and_leaves_them(hand):
    hand.start(position([unit("samurai", 24, 24), unit("shugenja", 28, 25)], [FAR_ENEMY]))
    hand.click(hand.on(1))
    hand.click(hand.on(0))
    assert hand.battle.units[0].leader == 1
    hand.start(position([unit("samurai", 24, 24), unit("shugenja", leads=0), BYSTANDER], [FAR_ENEMY]))
    hand.click(hand.on(0))
    hand.push("Leader leaves")
    hand.click(24 + 21.5j)
    assert hand.battle.units[0].leader is None
    assert hand.battle.formation(1).anchor == pytest.approx(24 + 21.5j, abs=0.1)


def test_a_unit_struck_in_the_flank_turns_to_face(hand):
    hand.start(position([unit("samurai", 24, 24)], [unit("ronin", 25.5, 25, LEFT), FAR_ENEMY]))
    hand.click(hand.on(1))
    assert hand.battle.formation(0).facing == 90


def test_a_unit_that_touches_two_enemies_is_asked_which_to_strike(hand):
    hand.start(
        position(
            [unit("samurai", 24, 24)],
            [unit("ronin", 24, 24), unit("goblins", 25.5, 25.6, LEFT)],
            phase="fire",
        )
    )
    hand.point(hand.on(2))
    assert "Strike Goblins" in hand.words
    hand.click(hand.on(2))
    assert orders_given(hand) == [orders.Attack(0, 2)]


def test_a_rallied_unit_faces_where_the_player_points(hand):
    hand.start(position([unit("samurai", 24, 24, fleeing=True)], [FAR_ENEMY], phase="reserve"), "rally 9 1 1")
    hand.push("Rally")
    hand.settle()
    hand.click(12 + 25j)
    assert (hand.battle.units[0].fleeing, hand.battle.formation(0).facing) == (False, 270)


def test_a_shattered_unit_clears_its_dust_and_then_moves(hand):
    hand.start(position([unit("samurai", 24, 24, downed=(0, 1))], [FAR_ENEMY]), "survival 9 9")
    hand.click(hand.on(0))
    hand.settle()
    hand.click(24 + 22j)
    assert [type(order) for order in orders_given(hand)] == [orders.ClearDust, orders.March]


def test_a_unit_breaks_through(hand):
    goals = [Breakthrough(0, 500)]
    hand.start(position([unit("samurai", 10, 3), BYSTANDER], [FAR_ENEMY], round=3, goals=goals))
    hand.click(hand.on(0))
    hand.press(pygame.K_o)
    assert hand.battle.units[0].status == "broke through"


SPELLS = {
    "falling-embers": (2, lambda battle: battle.units[2].shattered),
    "kindled-steel": (1, lambda battle: battle.enchantments[0].target == 1),
    "heaving-ground": (2, lambda battle: battle.units[2].shattered),
    "stone-skin": (1, lambda battle: battle.enchantments[0].target == 1),
    "mending-rain": (1, lambda battle: battle.units[1].models == 6),
    "gale": (2, lambda battle: battle.formation(2).anchor.imag < 12),
    "veil-of-mist": (2, lambda battle: battle.table.clouds),
    "still-mind": (1, lambda battle: battle.enchantments[0].target == 1),
    "unravel": (3, lambda battle: battle.enchantments[0].target == 3),
}


def casting(spell):
    friends = [unit("shugenja", 24, 24, spells=[spell]), unit("samurai", 29, 24, lost=2)]
    return position(friends, [unit("ronin", 24, 14), unit("shugenja", 14, 14, spells=["gale"])], phase="void")


@pytest.mark.parametrize("spell", SPELLS)
def test_each_spell_is_cast_with_one_click_and_played_out(window, spell):
    hand = window(animation="fast")
    target, took_effect = SPELLS[spell]
    hand.start(casting(spell), "spell 9 9 9 1 1" + " 1" * (spell in ("still-mind", "unravel")))
    hand.click(hand.on(target))
    hand.settle(seconds=0.1)
    assert took_effect(hand.battle)


def test_an_attack_spell_shows_the_losses_that_it_may_cause(hand):
    hand.start(casting("gale"))
    hand.point(hand.on(2))
    chance = forecast.casting(hand.battle, 0, hand.battle.spell("gale"))
    assert f"Ronin: {chance * 0.4:.1f} lost on average" in hand.words


def test_ending_reserve_still_tries_to_rally(hand):
    fleeing = unit("samurai", 24, 24, fleeing=True)
    hand.start(position([fleeing, BYSTANDER], [FAR_ENEMY], phase="reserve"), "rally 1 1 1")
    hand.push("End phase")
    hand.settle()
    assert orders_given(hand)[0] == orders.Rally(0)


def test_pointing_at_a_melee_shows_how_it_stands(hand):
    hand.start(position([unit("samurai", 24, 24), BYSTANDER, unit("ronin", 14, 30)], [unit("ronin", 24, 24)]))
    hand.point(hand.on(3))
    assert "You roll 6k3; they roll 7k3" in hand.words


def test_swift_current_hands_the_player_a_move(hand):
    hand.start(casting("swift-current"), "spell 9 9 9 1 1")
    hand.click(hand.on(1))
    hand.settle()
    hand.click(29 + 21j)
    assert hand.battle.formation(1).anchor == pytest.approx(29 + 21j, abs=0.1)


def rivals():
    attackers = [unit("samurai", 24, 20), unit("yotsu-toritaka", leads=0)]
    return position(attackers, [unit("ronin", 24, 20), unit("yotsu-toritaka", leads=2)], phase="void")


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_a_duel_is_fought_in_close_up(window, size):
    hand = window(size, animation="fast")
    hand.start(rivals(), "duel 9 9 9 9 9 9", "duel 8 7 6 5 4 1", "focus 3", "save 1 1 1 1 1")
    hand.click(hand.on(2))
    hand.settle(seconds=0.1)
    assert "Yotsu Toritaka challenges Yotsu Toritaka" in hand.words
    hand.push("Accept")
    hand.settle(seconds=0.1)
    assert "To win: Strike 0%" in hand.words
    hand.point((0, 0))
    hand.wait(seconds=2)
    assert not hand.misprints()
    hand.push("Die 6")
    hand.settle(seconds=0.1)
    hand.push("Strike")
    hand.settle(seconds=0.1)
    hand.push("Strike")
    hand.settle(seconds=0.1)
    assert orders_given(hand)[1:] == [orders.Accept(), orders.Focus(5), orders.Strike(), orders.Strike()]
    assert hand.battle.units[3].status == "lost"
    assert not hand.scene.board.covered


def test_a_challenge_can_be_refused(hand):
    hand.start(rivals())
    hand.click(hand.on(2))
    hand.settle()
    hand.press(pygame.K_n)
    assert hand.battle.units[3].shamed


def test_units_are_deployed_by_hand_and_the_rest_by_one_button(hand):
    waiting = [unit("samurai"), unit("scouts"), unit("shugenja")]
    hand.start(position(waiting, waiting, phase="deployment", turn=1))
    hand.click(20 + 14j)
    assert hand.battle.formation(3).anchor == pytest.approx(20 + 9j, abs=0.6)
    hand.settle()
    hand.click(30 + 31j, drag_to=36 + 31j)
    assert hand.battle.formation(0).facing == 90
    for _ in range(2):
        hand.settle()
        hand.push("Deploy the rest")
    hand.settle()
    assert hand.battle.round == 1
