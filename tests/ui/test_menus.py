"""Settings, house rules, saves, and files that are missing or broken."""

import pygame
import pytest

from game.content.folders import ASSETS, settings_path
from game.ui.dialogs import Message


def begin_hotseat(hand):
    hand.push("Battle")
    hand.push("Open Field")
    hand.push("Defender: Human")
    hand.push("To battle")
    hand.settle()


def deploy_and_leave(hand):
    begin_hotseat(hand)
    for _ in range(2):
        hand.push("Deploy the rest")
        hand.settle()
    digest = hand.match.digest()
    hand.press(pygame.K_ESCAPE) if hand.controls.selected is None else hand.push("Menu")
    hand.push("Main menu")
    return digest


def test_settings_are_kept_for_the_next_window(window):
    hand = window()
    hand.push("Settings")
    hand.push("Sound: 25%")
    assert window().app.settings.volume == 25


def test_broken_settings_fall_back_to_defaults_and_are_not_lost(window):
    settings_path().write_text('{"volume": "loud"}')
    hand = window()
    assert "settings.json" in "".join(hand.app.dialogs[-1].words)
    assert hand.app.settings.volume == 75
    assert "loud" in settings_path().with_name("broken-settings.json").read_text()


def test_house_rules_and_the_preset_reach_the_game(hand):
    hand.push("Battle")
    hand.push("House rules")
    hand.push("As drafted")
    hand.push("Deep ranks: On")
    hand.push("Done")
    hand.push("To battle")
    assert (hand.battle.rules.tactics, hand.battle.rules.deep_ranks) == (False, True)


@pytest.mark.parametrize(
    ("change", "named"),
    [(('map = "open-field"', 'map = "gone.tmx"'), "gone.tmx"), (("rounds = 8", "rouds = 8"), "rounds")],
)
def test_a_broken_scenario_of_the_users_says_what_is_wrong(hand, home, change, named):
    (home / "scenarios").mkdir()
    text = (ASSETS / "battle/scenarios/open-field.toml").read_text()
    (home / "scenarios/mine.toml").write_text(text.replace(*change).replace("Open Field", "My Field"))
    (home / "scenarios/roster.toml").write_text('ruleset = "battle"\n[pieces]')
    hand.push("Battle")
    assert "roster" not in hand.words
    hand.push("My Field")
    assert named in hand.scene.problem
    assert "This scenario cannot be opened" in hand.words
    hand.push("Open Field")
    assert hand.spot("To battle").action


def test_a_dropped_file_that_is_missing_or_broken_is_a_message(hand, tmp_path):
    hand.post(pygame.DROPFILE, file=str(tmp_path / "gone.json"))
    hand.wait()
    assert isinstance(hand.app.dialogs[-1], Message)
    assert "no such file" in hand.app.dialogs[-1].words
    (tmp_path / "torn.tmx").write_text("<map><layer>")
    hand.post(pygame.DROPFILE, file=str(tmp_path / "torn.tmx"))
    hand.wait()
    assert "torn.tmx" in hand.app.dialogs[-1].words


SCREENS = [((1366, 768), None), ((1280, 1024), 150), ((1920, 1080), 200)]


@pytest.mark.parametrize(("size", "scale"), SCREENS)
def test_nothing_clips_or_overlaps(window, size, scale):
    hand = window(size, ui_scale=scale)
    way = [
        "Settings",
        "Close",
        "Saved games",
        "Close",
        "Battle",
        "River Crossing",
        "The Hill",
        "House rules",
        "Done",
    ]
    way += [
        "Defender: Human",
        "To battle",
        "Menu",
        "Mouse and keys",
        "Close",
        "Briefing",
        "OK",
        "Back to the game",
        "Luck",
    ]
    for label in way:
        assert not hand.misprints()
        hand.push(label)
    assert not hand.misprints()
