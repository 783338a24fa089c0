"""With motion reduced, the screen changes by cuts."""

from itertools import groupby, pairwise
from zlib import crc32

import pytest

from game.modes.registry import MODES
from game.ui import games
from game.ui.booth import booth
from game.ui.table.ground_layer import GroundLayer
from tests.support.short_games import SHORT_GAMES

A_FEW = 6
"""Frames running that may differ, as one event follows on another and the panels catch up."""


@pytest.fixture
def hand(window, monkeypatch):
    monkeypatch.setattr(games, "fresh_seed", lambda: 5)
    monkeypatch.setattr(
        GroundLayer, "draw", lambda layer, surface, *_: setattr(layer, "base", surface.fill(0))
    )
    return window((640, 360), animation="normal", camera_follows=True, reduced_motion=True)


def longest_movement(hand, frames):
    """It watches until events have been shown for so many frames, however long the computer thinks."""
    seen = []
    while frames and not hand.app.dialogs:
        hand.wait(seconds=0.04)
        frames -= getattr(hand.scene, "bout", hand.scene).director.busy
        seen.append(crc32(hand.app.surface.get_buffer()))
    changes = groupby(before != after for before, after in pairwise(seen))
    return max((len(list(run)) for changed, run in changes if changed), default=0)


@pytest.mark.parametrize("ruleset", ["battle", "campaign"])
def test_nothing_glides_tumbles_or_pulses_in_a_game(hand, ruleset):
    games.begin(hand.app, MODES[ruleset], SHORT_GAMES[ruleset](), ("rush", "rush"))
    assert 0 < longest_movement(hand, 100) < A_FEW
    games.begin(hand.app, MODES[ruleset], SHORT_GAMES[ruleset](), ("rush", "rush"))
    hand.app.settings.reduced_motion = False
    assert longest_movement(hand, 30) >= A_FEW


def test_nor_in_the_demo(hand, monkeypatch):
    monkeypatch.setattr(booth, "programme", lambda: [str(booth.SCENARIO)])
    hand.app.black_box.sow(1)
    booth.Booth(hand.app).open(full_screen=False)
    assert 0 < longest_movement(hand, 100) < A_FEW
    assert hand.scene.bout.director.chronicle.lines
