"""Autosave, named saves, playing by exchange, and disks that fail."""

import errno
import os
import shutil
import time

import pygame
import pytest

from game.content.folders import saves_folder
from game.modes.registry import MODES, open_save
from game.ui.menus.title import TitleScene
from tests.support.sittings import begin_hotseat, go_home, save_as, saved


def written(hand):
    """The save that follows the game, once the thread has written it, with no nudge but frames."""
    for _ in range(500):
        hand.wait()
        if (path := hand.scene.keeper.path) and path.exists():
            save = open_save(path)[1]
            if save.position.log == hand.match.log:
                return save
        time.sleep(0.01)
    raise AssertionError("The game was not saved.")


def until_a_dialog(hand):
    for _ in range(500):
        if hand.app.dialogs:
            return hand.app.dialogs[-1]
        hand.wait()
        time.sleep(0.01)
    raise AssertionError("The player was told nothing.")


def test_every_step_is_saved_to_one_file_and_continue_brings_it_back(hand):
    begin_hotseat(hand)
    for _ in range(3):
        hand.take_advice()
        assert written(hand).digest == hand.match.digest()
    digest = hand.match.digest()
    go_home(hand)
    hand.push("Continue")
    hand.settle()
    assert hand.match.digest() == digest
    hand.take_advice()
    assert [written(hand).path] == list(saves_folder().glob("*.json"))


@pytest.mark.parametrize("name", ["../../Before the charge", "鶴 2026 1200 auto"])
def test_a_named_save_is_listed_and_never_written_over(hand, name):
    begin_hotseat(hand)
    save_as(hand, name)
    hand.push("OK")
    [path] = (path for path in saves_folder().iterdir() if path != hand.scene.keeper.path and path.is_file())
    before = path.read_bytes()
    hand.drop(path)
    hand.settle()
    hand.take_advice()
    save_as(hand, name)
    hand.push("OK")
    go_home(hand)
    hand.push("Saved games")
    assert hand.words.count(name) == 2
    assert path.read_bytes() == before
    assert not hand.misprints()


def test_the_list_has_a_picture_of_each_ruleset_and_deletes_only_when_sure(hand):
    paths = [saved(saves_folder(), ruleset)[0] for ruleset in MODES]
    hand.push("Saved games")
    for spot in (spot for spot in hand.app.canvas.hotspots if spot.tip in map(str, paths)):
        picture = hand.app.surface.subsurface(spot.rect.x - 140, spot.rect.y + 20, 80, 60)
        assert len(set(map(tuple, pygame.surfarray.array3d(picture).reshape(-1, 3)))) > 200
    assert all(f"{mode.name}: " in hand.words for mode in MODES.values())
    hand.push("Delete")
    hand.push("Cancel")
    assert all(path.exists() for path in paths)
    hand.push("Delete")
    hand.push("Delete it")
    assert sum(path.exists() for path in paths) == 3


def test_two_people_play_by_exchanging_a_file_and_each_is_shown_the_others_move(
    window, tmp_path, monkeypatch
):
    post = saved(tmp_path)[0]
    for turn in range(3):
        monkeypatch.setenv("GUNBAI_HOME", str(tmp_path / f"machine-{turn}"))
        hand = window(animation="normal")
        hand.drop(post)
        director, log = hand.scene.director, open_save(post)[1].position.log
        if turn:
            assert director.recapping
            assert hand.controls is None
            assert "Since your last order" in hand.words
            assert all(line.stamp <= begun for line in director.chronicle.lines)  # noqa: F821
        hand.app.settings.animation = "instant"
        hand.settle()
        assert hand.match.log == log
        side, begun = hand.match.request.side, len(log)
        while hand.match.request.side == side or director.chronicle.lines[-1].stamp <= begun:
            hand.take_advice()
        save_as(hand, "Your move")
        post = shutil.copy(saves_folder() / "your-move.json", tmp_path / f"post-{turn}.json")


def test_standing_orders_are_kept(hand, tmp_path):
    hand.drop(saved(tmp_path, "campaign")[0])
    hand.settle()
    hand.push("Always roll")
    side = hand.match.request.side
    go_home(hand)
    hand.push("Continue")
    assert [bool(order) for order in hand.scene.session.standing] == [side == 0, side == 1]


def test_two_windows_in_one_game_do_not_write_over_each_other(window):
    first = window()
    begin_hotseat(first)
    first.take_advice()
    path = written(first).path
    second = window()
    second.push("Continue")
    second.settle()
    second.take_advice()
    ahead = written(second).digest
    first.push("Deploy the rest")
    first.settle()
    assert written(first).path != path
    assert open_save(path)[1].digest == ahead


@pytest.mark.parametrize(("call", "fault"), [("fsync", errno.ENOSPC), ("mkdir", errno.EROFS)])
def test_a_disk_that_fails_is_reported_once_and_harms_no_earlier_save(hand, monkeypatch, call, fault):
    def fail(*_):
        raise OSError(fault, os.strerror(fault))

    begin_hotseat(hand)
    hand.take_advice()
    path = written(hand).path
    before = path.read_bytes()
    with monkeypatch.context() as broken:
        broken.setattr(os, call, fail)
        hand.take_advice()
        assert os.strerror(fault) in until_a_dialog(hand).words
        hand.push("OK")
        hand.settle()
        hand.take_advice()
        save_as(hand, "Mine")
        assert "mine.json" in hand.app.dialogs[-1].words
        hand.push("OK")
        hand.push("Back to the game")
        hand.post(pygame.QUIT)
        hand.wait()
        assert hand.app.running
        assert hand.spot("Leave it anyway").action
        hand.push("Cancel")
        assert (list(saves_folder().iterdir()), path.read_bytes()) == ([path], before)
    digest = hand.match.digest()
    go_home(hand)
    assert open_save(path)[1].digest == digest


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('{"format": "gunbai-save", "vers', "cut short"),
        ('{"format": "gunbai-save", "version": 99}', "Update"),
    ],
)
def test_a_damaged_or_newer_save_is_refused_and_left_as_it_is(window, text, why):
    saves_folder().mkdir()
    (path := saves_folder() / "odd-2026-12-01-1200-auto.json").write_text(text)
    hand = window()
    hand.push("Continue")
    [message] = hand.app.dialogs
    assert path.name in message.words
    assert why in message.words
    hand.push("OK")
    hand.push("Saved games")
    assert why in hand.words
    assert not hand.misprints()
    assert hand.spot("Play").action is None
    assert isinstance(hand.scene, TitleScene)
    assert path.read_text() == text
