"""Whole games from the title screen to the report, by mouse and key events alone."""

import pygame
import pytest

from game.content.folders import saves_folder
from game.modes.registry import open_save
from game.ui import games
from game.ui.menus.title import TitleScene
from game.ui.play.report import Report


@pytest.fixture(autouse=True)
def fixed_dice(monkeypatch):
    monkeypatch.setattr(games, "fresh_seed", lambda: 5)


def test_a_game_against_the_ai(hand):
    hand.push("Battle")
    hand.push("Open Field")
    hand.push("To battle")
    given = hand.play_to_the_end()
    assert isinstance(hand.app.dialogs[-1], Report)
    assert hand.match.outcome is not None
    assert {"Deploy", "March", "Walk", "Shoot", "Charge", "Cast", "Pass"} <= set(given[0])
    assert not given[1]
    assert "Turning points" in hand.words
    assert not hand.misprints()
    digest = hand.match.digest()
    hand.push("Main menu")
    assert isinstance(hand.scene, TitleScene)
    [kept] = saves_folder().iterdir()
    _, save = open_save(kept)
    save.verify()
    assert save.digest == digest


def test_a_game_for_two_at_one_screen(hand):
    hand.press(pygame.K_RETURN)
    hand.push("The Village")
    hand.push("Defender: Human")
    hand.press(pygame.K_RETURN)
    given = hand.play_to_the_end()
    assert hand.match.outcome is not None
    assert all({"March", "Walk", "Pass"} <= set(side) for side in given)
    assert (given[0] + given[1])["Charge"]
    hand.push("Fight it again")
    assert hand.battle.round == 0
    assert hand.scene.session.players == ("human", "human")


def test_a_game_of_horde_against_the_ai(hand):
    hand.push("Horde")
    hand.push("To battle")
    given = hand.play_to_the_end()
    assert isinstance(hand.app.dialogs[-1], Report)
    assert {"Move", "Engage", "Attack", "Rest"} <= set(given[0])
    assert not given[1]
    assert not hand.misprints()
    [kept] = saves_folder().iterdir()
    open_save(kept)[1].verify()


def test_a_game_of_horde_for_two_at_one_screen(hand):
    hand.push("Battle")
    hand.push("Ruleset: Horde")
    hand.push("Clash of Hosts")
    hand.push("Defender: Human")
    hand.push("To battle")
    given = hand.play_to_the_end()
    assert hand.match.outcome is not None
    assert all({"Deploy", "Move", "Engage"} <= set(side) for side in given)


def test_a_skirmish_against_the_ai_takes_under_forty_clicks_and_keys_a_round(hand):
    hand.push("Skirmish")
    hand.push("To battle")
    hand.inputs = 0
    given = hand.play_to_the_end()
    assert isinstance(hand.app.dialogs[-1], Report)
    assert {"Stack", "Play", "Walk", "Run", "Charge", "Shoot"} <= set(given[0])
    assert not {"Divide", "Parry", "Attack"} & set(given[0]), "standing orders answer these"
    assert hand.inputs / hand.battle.round < 40
    assert not hand.misprints()
    [kept] = saves_folder().iterdir()
    open_save(kept)[1].verify()


def test_a_skirmish_for_two_at_one_screen(hand):
    hand.push("Skirmish")
    hand.push("The Crossroads")
    hand.push("Defender: Human")
    hand.push("To battle")
    given = hand.play_to_the_end()
    assert hand.match.outcome is not None
    assert all({"Deploy", "Stack", "Play", "Charge"} <= set(side) for side in given)
