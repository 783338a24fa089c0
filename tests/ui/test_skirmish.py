"""Skirmish's moves, powers and melee, given by mouse and key, and what the screen says about them."""

import pygame
import pytest

from game.rules.skirmish import orders, stats
from tests.support.bouts import mage, plain
from tests.support.skirmishes import hero, model, position

SPARE, FAR_OFF = model("ronin", 3, 22), model("ronin", 29, 2)


def given(hand, kind):
    return [entry.answer for entry in hand.match.log if isinstance(entry.answer, kind)]


def test_pointing_further_turns_a_walk_into_a_run_and_either_can_be_undone(hand):
    hand.start(position([model(plain(), 16, 20), SPARE], [FAR_OFF]))
    hand.click(hand.on(0))
    hand.point(16 + 17j)
    assert "Walk 7.5 of 10 cm" in hand.words
    hand.point(16 + 2j)
    assert "Run 20.0 of 20 cm" in hand.words
    assert not hand.misprints()
    hand.click(16 + 2j)
    hand.settle()
    assert hand.on(0) == pytest.approx(16 + 12j, abs=0.05)
    hand.press(pygame.K_z)
    assert hand.on(0) == 16 + 20j


def test_the_ruler_is_in_centimetres(hand):
    hand.start(position([model(plain(), 16, 20)], [FAR_OFF]))
    hand.press(pygame.K_m)
    hand.click(10 + 10j)
    hand.point(14 + 10j)
    assert "10.0 cm" in hand.words


def test_a_click_on_an_enemy_charges_it(hand):
    hand.start(position([model(plain(), 16, 16), SPARE], [model(plain(), 16, 10)]))
    hand.click(hand.on(0))
    hand.point(hand.on(2))
    assert "Charge" in hand.words
    assert not hand.misprints()
    hand.click(hand.on(2))
    hand.settle()
    assert list(hand.battle.foes(0)) == [2]


def test_a_shot_leaves_its_wound_on_the_figure(hand):
    hand.start(
        position([model("sohei-archers", 16, 16), SPARE], [model("ronin", 16, 10)]), "shot 5", "wound 3 3"
    )
    hand.click(hand.on(0))
    hand.click(hand.on(2))
    hand.settle()
    assert hand.scene.director.tableau.troops[2].statuses.count("wound") == hand.battle.units[2].wounds > 0


def test_a_spell_with_extra_mana(hand):
    caster = model(mage(potential=4), 16, 16, kit=["tongue-of-flame"])
    hand.start(position([caster, SPARE], [model("ronin", 16, 10)]), "spell 1 5")
    hand.click(hand.on(0))
    hand.push("Tongue of Flame")
    hand.push("Extra mana")
    hand.click(hand.on(2))
    hand.settle()
    assert given(hand, orders.Use) == [orders.Use(0, "tongue-of-flame", 2, mana=1)]
    assert (hand.battle.units[0].mana, hand.battle.units[2].downed) == (1, (0,))


@pytest.mark.parametrize(
    ("bearer", "label", "rolls", "what", "value"),
    [
        (model("monk", 16, 16, kit=["mountain-stance"]), "Mountain Stance", ["kiho 5"], "rs", 5),
        (model(hero(), 16, 16, kit=["ginseng-draught"], wounds=2), "Ginseng Draught", [], "st", 2),
        (model(hero(), 16, 16, tactics=["forced-march"]), "Card: Forced March", [], "mov", 4),
    ],
    ids=["kiho", "item", "action card"],
)
def test_a_power_takes_two_clicks(hand, bearer, label, rolls, what, value):
    hand.start(position([bearer, SPARE], [FAR_OFF]), *rolls)
    hand.click(hand.on(0))
    if label.startswith("Card"):
        hand.push("Look")
    before = stats.value(hand.battle, 0, what)
    hand.push(label)
    hand.click(hand.on(0))
    hand.settle()
    assert stats.value(hand.battle, 0, what) == before + value


def melee():
    return position([model(plain(), 16, 11), SPARE], [model(plain(), 16, 10), FAR_OFF], phase="melee")


def test_standing_orders_spend_the_dice_unasked(hand):
    hand.start(melee(), "fight 5", "fight 1")
    assert len(given(hand, orders.Divide)) == 2
    assert hand.inputs == 0


def touching():
    return position([model(plain(), 16, 11)], [model(plain(), 16, 10)])


def to_the_melee(hand, standing_order):
    hand.press(pygame.K_g)
    hand.push(standing_order)
    for _ in range(5):
        if hand.battle.phase == "activation":
            hand.press(pygame.K_RETURN if hand.match.request.kind == "activation" else pygame.K_SPACE)
            hand.settle()


@pytest.mark.parametrize(("way", "attack"), [("All attack", 2), ("All defence", 0)])
def test_a_standing_order_can_be_all_attack_or_all_defence(hand, way, attack):
    hand.start(touching(), "fight 5", "fight 1")
    to_the_melee(hand, way)
    assert orders.Divide(0, attack) in given(hand, orders.Divide)


def test_a_player_can_ask_to_divide_the_dice(hand):
    hand.start(touching(), "fight 5", "fight 1")
    to_the_melee(hand, "Ask me")
    assert "divide Samurai's 2 dice. You strike first." in hand.words
    assert not hand.misprints()
    hand.push("1 attack, 1 defend")
    assert given(hand, orders.Divide)[-1] == orders.Divide(0, 1)


def test_a_crowd_is_split_as_advised_or_another_way(hand):
    own, enemies = ([model(plain(), 16, y) for y in range(first, 15, 2)] for first in (9, 10))
    splits = []
    for presses in (0, 1):
        hand.start(position(own, enemies, phase="melee"))
        assert "as advised" in hand.words
        for _ in range(presses):
            hand.push("Another way")
        hand.push("Split it so")
        splits += given(hand, orders.Split)[:1]
    assert len(set(splits)) == 2


def test_a_victor_pursues_into_the_next_enemy(hand):
    enemies = [model(plain(), 16, 10, wounds=3), model(plain(), 18, 11)]
    hand.start(position([model(plain(at=20, st=20), 16, 11)], enemies), "fight 5", "fight 1")
    to_the_melee(hand, "All attack")
    assert "may pursue" in hand.words
    hand.click(hand.on(2))
    assert list(hand.battle.foes(0)) == [2]


def test_a_giant_bowls(hand):
    hand.start(position([model("oni", 16, 18), SPARE], [model("ronin", 16, 14), FAR_OFF]))
    hand.click(hand.on(0))
    hand.press(pygame.K_b)
    hand.point(16 + 10j)
    assert "Bowl: 1 down" in hand.words
    hand.click(16 + 10j)
    hand.settle()
    assert hand.battle.units[2].shattered


def test_a_giant_throws_the_body_that_it_holds(hand):
    enemies = [model("ronin", 30, 22), model("ronin", 16, 13)]
    hand.start(position([model("oni", 16, 18, carrying=2), SPARE], enemies), "throw 4", "skittles 1")
    hand.click(hand.on(0))
    hand.push("Throw")
    hand.click(hand.on(3))
    hand.settle()
    assert (hand.battle.units[3].shattered, hand.battle.units[0].carrying) == (True, None)


def test_an_engaged_model_is_told_its_chance_of_disengaging(hand):
    hand.start(position([model(plain(), 16, 11), SPARE], [model(plain(), 16, 10)]), "disengage 5")
    hand.click(hand.on(0))
    hand.point(16 + 14j)
    assert "break away" in hand.words
    hand.click(16 + 14j)
    hand.settle()
    assert not hand.battle.engaged(0)
