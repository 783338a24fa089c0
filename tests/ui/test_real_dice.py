"""Dice that are thrown by hand, and entered by mouse and key events."""

import json
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.content.folders import saves_folder
from game.engine.dice import SeededDice
from game.engine.errors import BadInput
from game.engine.requests import Concede, Roll
from game.modes.registry import MODES, open_save
from game.rules.battle.orders import Shoot
from game.rules.campaign.orders import TakeField
from game.ui import games
from game.ui.play.chronicle import luck
from game.ui.real_dice.slate import Slate
from tests.support import battles, hordes, wars
from tests.support.battles import unit
from tests.support.hordes import mob
from tests.support.short_games import SHORT_GAMES
from tests.support.sittings import go_home, saved
from tests.support.wars import HILLS, MEADOW

HOTSEAT = "human", "human"
OWN, EVERY = "I roll my own side's dice", "We roll every die"


def choose(hand, way):
    hand.push("Menu")
    hand.push(next(spot.label for spot in hand.app.canvas.hotspots if spot.label.startswith("Dice: ")))
    hand.push(way)


def keys(hand, *pressed):
    """Each is a key, or some digits."""
    for key in pressed:
        for each in map(ord, key) if isinstance(key, str) else [key]:
            hand.press(each)


def rolls(match):
    return [entry.answer for entry in match.log if isinstance(entry.answer, tuple)]


def shoot(hand, way=EVERY, players=HOTSEAT):
    """Four dice are wanted, and then the target's one to save."""
    battle = battles.position([unit("samurai-archers", 24, 22)], [unit("goblins", 24, 12)], phase="air")
    hand.start(battle, players=players)
    choose(hand, way)
    hand.carry_out(Shoot(0, 1))
    hand.settle()
    assert "Roll 4 ten-sided dice." in hand.words
    return hand.scene.pad.slate


@pytest.mark.parametrize("ruleset", MODES)
def test_a_whole_game_is_played_with_entered_dice(hand, monkeypatch, ruleset):
    monkeypatch.setattr(SeededDice, "roll", lambda _, roll: pytest.fail(f"The computer rolled {roll}."))
    games.begin(hand.app, MODES[ruleset], SHORT_GAMES[ruleset](), HOTSEAT, "own")
    cup, thrown = Random(1), []
    hand.wait()
    hand.settle()
    while not hand.app.dialogs:
        if not hand.scene.pad:
            hand.take_advice()
            continue
        roll = hand.match.request
        thrown.append(faces := tuple(cup.randint(1, roll.sides) for _ in range(roll.count)))
        if len(thrown) % 2:
            keys(hand, "".join(str(face % 10) for face in faces), pygame.K_RETURN)
        else:
            for label in *(f"Face {face}" for face in faces), "Confirm":
                hand.push(label)
        hand.settle()
    assert hand.match.outcome
    assert rolls(hand.match) == thrown
    assert len(thrown) >= 4
    hand.push("Main menu")
    mode, save = open_save(*saves_folder().iterdir())
    games.watch(hand.app, mode, save)
    hand.wait()
    hand.settle()
    assert (hand.scene.pad, hand.match.digest()) == (None, save.digest), "a replay never asks"


def test_any_die_is_corrected_until_confirmed_and_nothing_illegal_is(hand):
    slate, camera = shoot(hand), hand.scene.camera.shot
    keys(hand, "30", pygame.K_RETURN)
    assert (rolls(hand.match), hand.spot("Confirm").action) == ([], None)
    assert "2 dice are still to be entered." in hand.words
    keys(hand, pygame.K_BACKSPACE, pygame.K_KP9, "567")
    assert (slate.faces, "Every die is entered." in hand.words) == ([3, 9, 5, 6], True)
    keys(hand, pygame.K_LEFT, pygame.K_LEFT, "8")
    for label in "Die 1", "Face 2":
        hand.push(label)
    assert (slate.faces, hand.scene.camera.shot) == ([2, 9, 8, 6], camera)
    hand.push("Clear")
    assert slate.faces == [None] * 4
    keys(hand, "9841", pygame.K_RETURN)
    hand.settle()
    assert [die.face for die in hand.scene.director.tray.rows[0].dice] == [9, 8, 4, 1]
    assert (luck(hand.match.log, 0, 10).dice, hand.scene.pad.roll.kind) == (4, "save")


def test_a_roll_is_taken_back_with_its_order_or_finished_by_the_computer(hand):
    shoot(hand)
    keys(hand, "7", pygame.K_z)
    assert (hand.scene.pad, hand.match.log, bool(hand.controls)) == (None, (), True)
    hand.carry_out(Shoot(0, 1))
    hand.settle()
    keys(hand, "7", pygame.K_RIGHT, "2")
    hand.push("Roll the rest for me")
    first, second = SeededDice(1).roll(replace(hand.scene.pad.roll, count=2))
    assert rolls(hand.match) == [(7, first, 2, second)]
    assert hand.spot("Undo").action is hand.spot("Hint").action is None
    choose(hand, "The computer rolls")
    hand.settle()
    assert (hand.scene.pad, len(rolls(hand.match)) > 1) == (None, True)


def test_only_a_persons_side_is_asked_for_its_own_dice_and_may_concede_over_them(hand):
    shoot(hand, OWN, ("human", "hold"))
    keys(hand, "9999", pygame.K_RETURN)
    hand.wait(3)
    assert [entry.side for entry in hand.match.log if entry.asked == "save"] == [1]
    shoot(hand, OWN)
    for label in "Menu", "Concede", "Concede":
        hand.push(label)
    assert (hand.match.log[-1].answer, hand.match.outcome.winner, hand.scene.pad) == (Concede(), 1, None)


def test_the_choice_is_made_before_a_scenario_or_a_custom_game(hand, monkeypatch):
    begun = []
    monkeypatch.setattr(games, "begin", lambda *args: begun.append(args[-1]))
    for label in "Skirmish", "To battle", "Dice", OWN, "To battle", "Change…":
        hand.push(label)
    keys(hand, pygame.K_o, pygame.K_DOWN, pygame.K_RETURN, pygame.K_RETURN)
    assert begun == ["computer", "own", "every"]


def test_a_game_that_is_left_in_the_middle_of_a_roll_asks_for_it_again(hand):
    shoot(hand)
    keys(hand, "7")
    go_home(hand)
    hand.push("Continue")
    hand.settle()
    assert (hand.scene.session.cup.rolling, hand.scene.pad.slate.faces) == ("every", [None] * 4)


def test_a_save_that_names_no_known_way_of_rolling_is_refused(tmp_path):
    path, _ = saved(tmp_path, rounds=0)
    assert open_save(path)[1].notes.rolling == "computer"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"notes": {"rolling": "loaded"}}))
    with pytest.raises(BadInput, match=r"notes\.rolling"):
        open_save(path)


def test_a_field_battle_and_its_war_share_the_choice(hand):
    hand.start(wars.war({MEADOW: "samurai levy"}, {HILLS: "samurai levy"}, field_battles=1).war)
    choose(hand, EVERY)
    hand.scene.give(TakeField(HILLS, "horde", (0, 1)))
    hand.wait(3)
    assert (hand.match.ruleset.id, hand.scene.session.cup.rolling) == ("horde", "every")
    choose(hand, OWN)
    go_home(hand)
    assert open_save(*saves_folder().iterdir())[1].notes.rolling == "own"


def test_a_bucket_of_dice_fits_and_a_face_that_the_die_lacks_is_refused(hand):
    hand.start(
        hordes.position([mob("goblins", 24, 26, models=40, downed=tuple(range(40)))], [mob("samurai", 24, 8)])
    )
    choose(hand, OWN)
    hand.push("Goblins")
    hand.press(pygame.K_SPACE)
    hand.settle()
    keys(hand, "670")
    assert "Roll 40 six-sided dice. Enter them in order." in hand.words
    assert (hand.scene.pad.slate.missing, "Enter 1 to 6." in hand.words) == (39, True)
    slots = [hand.spot(f"Die {die}").rect for die in (1, 40)]
    assert slots[0].w >= 30
    assert slots[0].top > 80
    assert slots[1].bottom < hand.spot("Face 1").rect.top
    assert not hand.misprints()


@pytest.mark.parametrize(
    ("typed", "hour"), [("1", 1), ("10", 10), ("11", 11), ("12", 12), ("13", 3), ("212", 12)]
)
def test_the_hour_of_a_giants_fall_is_typed_in_full(typed, hour):
    slate = Slate(Roll(0, "topple", 1, 12))
    for digit in typed:
        slate.type(int(digit))
    assert slate.whole() == (hour,)


def test_a_lone_die_is_corrected_by_another_face_and_confirmed_by_its_own(hand):
    shoot(hand)
    keys(hand, "9999", pygame.K_RETURN)
    hand.settle()
    for face in 3, 8:
        hand.push(f"Face {face}")
    assert rolls(hand.match) == [(9, 9, 9, 9)]
    hand.push("Face 8")
    assert rolls(hand.match)[1] == (8,)
