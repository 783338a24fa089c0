"""Each order of Horde, given by mouse and key, and what the screen says about it."""

import pygame
import pytest
from msgspec.structs import astuple

from game.rules.goals import Breakthrough
from game.rules.horde import orders
from game.ui.table.animation import callout
from game.ui.table.camera import Camera
from game.ui.table.sprites import Sprites
from game.ui.table.view import View
from tests.support.hordes import mob, position

SPARE, FAR_OFF = mob("baggage-train", 5, 32), mob("zombies", 42, 5)


def last_order(hand):
    return next(entry.answer for entry in reversed(hand.match.log) if entry.asked == "activation")


def test_a_move_takes_two_clicks_and_a_gem_and_can_be_undone(hand):
    hand.start(position([mob("samurai", 24, 26), SPARE], [FAR_OFF]))
    assert "2 to activate" in hand.words
    hand.click(hand.on(0))
    hand.point(24 + 5j)
    assert "2.0 of 2 sticks" in hand.words
    hand.click(24 + 5j)
    hand.settle()
    assert hand.on(0) == pytest.approx(24 + 20j, abs=0.02)
    assert hand.scene.director.tableau.troops[0].gem
    hand.press(pygame.K_z)
    assert (hand.on(0), hand.battle.units[0].marked) == (24 + 26j, False)


def test_a_forced_march_says_what_it_costs_and_resting_sheds_the_marker(hand):
    hand.start(position([mob("samurai", 24, 26), mob("ashigaru", 8, 26, fatigue=2), SPARE], [FAR_OFF]))
    hand.push("Samurai")
    hand.press(pygame.K_r)
    hand.point(24 + 5j)
    assert "3.0 of 3 sticks" in hand.words
    assert "costs 1 fatigue marker" in hand.words
    hand.click(24 + 5j)
    hand.settle()
    hand.push("Ashigaru")
    hand.push("Force march")
    hand.point(8 + 5j)
    assert "costs 1 model" in hand.words
    hand.press(pygame.K_SPACE)
    hand.settle()
    assert [hand.scene.director.tableau.troops[id].fatigue for id in (0, 1)] == [1, 1]


def test_a_move_towards_the_enemy_stops_a_stick_short(hand):
    hand.start(position([mob("golem", 24, 20)], [mob("golem", 24, 12)]))
    hand.click(24 + 15j)
    assert hand.on(0) == pytest.approx(24 + 18j, abs=0.15)
    assert not hand.battle.fights


def test_the_margin_and_the_odds_are_shown_before_an_engagement(hand):
    state = position([mob("zombies", 24, 24)], [mob("orc-ninjas", 24, 17)])
    hand.start(state, "melee 1 1 1 6 6", "defence 1 6 6 6 6")
    hand.point(hand.on(1))
    assert "Margin 15 to 6: you gain 2 dice" in hand.words
    assert "You roll 5 dice at 3 or under" in hand.words
    assert "Their losses" in hand.words
    assert not hand.misprints()
    hand.click(hand.on(1))
    hand.settle()
    assert (hand.battle.units[1].models, hand.battle.fights) == (4, ((0, 1),))


def test_a_mob_in_contact_attacks_or_withdraws(hand):
    state = position([mob("samurai", 24, 24), SPARE], [mob("zombies", 24, 17)], fights=[(0, 2)])
    for act, expected in (
        (lambda: hand.push("Attack"), orders.Attack),
        (lambda: hand.click(24 + 33j), orders.Withdraw),
    ):
        hand.start(state)
        hand.push("Samurai")
        act()
        assert isinstance(last_order(hand), expected)
    assert (hand.battle.fights, hand.battle.units[0].fatigue) == ((), 1)


@pytest.mark.parametrize(
    ("piece", "key", "expected"),
    [
        ("archers", None, orders.Shoot),
        ("sorcerers-circle", None, orders.Cast),
        ("archers", pygame.K_e, orders.Engage),
    ],
)
def test_a_click_on_an_enemy_shoots_or_casts_unless_the_mob_is_told_to_engage(hand, piece, key, expected):
    hand.start(position([mob(piece, 24, 24)], [mob("zombies", 24, 15)]))
    if key:
        hand.press(key)
    hand.click(hand.on(1))
    assert isinstance(last_order(hand), expected)


def test_what_cannot_be_done_says_why(hand):
    hand.start(position([mob("archers", 24, 32), mob("samurai", 8, 30, marked=True)], [FAR_OFF]))
    hand.point(hand.on(2))
    assert "the range is 6" in hand.words
    hand.point(hand.on(1))
    assert "It has a gem" in hand.words


def test_a_shattered_mob_clears_its_dust_and_is_then_asked_for_its_order(hand):
    hand.start(position([mob("samurai", 24, 26, downed=(1, 2)), SPARE], [FAR_OFF]), "survival 1 6")
    hand.click(hand.on(0))
    hand.click(hand.on(0))
    hand.settle()
    assert (hand.battle.units[0].models, hand.controls.selected, hand.controls.ready) == (9, 0, [0])


def test_breaking_through(hand):
    hand.start(position([mob("riders", 24, 6), SPARE], [FAR_OFF], round=3, goals=[Breakthrough(0, 1)]))
    hand.push("Riders")
    hand.push("Break through")
    assert hand.battle.units[0].status == "broke through"


@pytest.mark.parametrize(("button", "moves"), [("End round", False), ("Captain", True)])
def test_the_rest_of_a_round_can_be_handed_over(hand, button, moves):
    own = [mob("samurai", 24, 30), mob("ashigaru", 34, 30), SPARE]
    hand.start(position(own, [FAR_OFF], activations=1), players=("human", "hold"))
    hand.push(button)
    if hand.app.dialogs:
        assert "3 of your mobs have yet to act" in hand.words
        hand.press(pygame.K_RETURN)
    hand.settle()
    assert (hand.battle.round, hand.on(0) != 24 + 30j) == (2, moves)


def test_the_ruler_is_in_sticks_from_the_leader(hand):
    hand.start(position([mob("goblins", 24, 26)], [FAR_OFF]))
    hand.point(hand.battle.formation(0).places[-1])
    hand.press(pygame.K_m)
    hand.point(24 + 16.5j)
    assert "3.0 sticks" in hand.words


def test_a_bucket_of_dice_fits_the_tray_and_the_luck_panel_counts_low_faces_as_lucky(hand):
    state = position([mob("goblins", 24, 24, models=40)], [mob("samurai", 24, 15, models=1), FAR_OFF])
    hand.start(state, "melee" + " 1" * 42)
    hand.click(hand.on(1))
    hand.settle()
    assert not hand.misprints()
    hand.press(pygame.K_k)
    assert "Lucky: fair dice roll higher" in hand.words


def test_every_house_rule_can_be_set_from_the_menu(hand):
    hand.push("Horde")
    hand.push("House rules")
    for label in (
        "Mobs break: Off",
        "Activation cap: 4",
        "Fatigue limit: 3",
        "Margin cap: 2",
        "Die sides: 8",
        "Momentum: Off",
    ):
        hand.push(label)
    assert not hand.misprints()
    hand.push("Done")
    hand.push("To battle")
    assert astuple(hand.battle.rules) == (False, 4, 3, 2, 8, False)


def test_callouts_at_one_place_stand_clear_of_each_other(hand):
    canvas = hand.app.canvas.part()
    view = View(canvas, Camera(48, 36), Sprites(canvas.kiln))
    for words in "Doubled!", "-4", "Scattered!":
        callout(words, 20 + 20j, "white").effect(view, 0.5)
    rects = [line.rect for line in canvas.lettering]
    assert [len(rect.collidelistall(rects)) for rect in rects] == [1, 1, 1]
