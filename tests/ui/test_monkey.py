"""Seeded random input, which must never crash the window."""

from random import Random

import pygame
import pytest

from game.engine.match import Match
from game.modes.registry import MODES, open_scenario
from game.ui import games
from game.ui.app import Scene
from game.ui.menus.title import TitleScene
from tests.support import brawls, close_quarters, throngs
from tests.support.monkey import fumble, romp, walk_home
from tests.support.screens import CHAPTERS, tour

CROWDS = {
    "battle": lambda seed: close_quarters.crowded(seed, giants=seed % 2),
    "horde": throngs.crowded,
    "campaign": lambda seed: open_scenario("campaign/two-clans")[1],
    "skirmish": brawls.crowded,
}


@pytest.mark.parametrize(
    ("rules", "seed"), [("battle", 0), ("battle", 1), ("horde", 0), ("skirmish", 0), ("campaign", 0)]
)
def test_a_monkey_at_a_crowded_table(window, rules, seed):
    hand, rng, mode = window(animation="fast", camera_follows=True), Random(seed), MODES[rules]
    match = Match.begin(mode.ruleset, CROWDS[rules](seed))
    games.play(hand.app, mode, match, ("human", "human"), seed)
    hand.wait()
    for step in range(900):
        if step >= 120 and len(match.log) > 10:
            break
        fumble(hand, rng)
        if hand.app.dialogs:
            hand.press(pygame.K_ESCAPE)
    assert len(match.log) > 10


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.__name__.strip("_"))
def test_a_monkey_finds_no_dead_end(window, chapter):
    hand = window()
    next(tour(hand, [chapter]))
    romp(hand, Random(1), 100)
    assert isinstance(hand.app.layer, TitleScene)


def test_a_screen_with_no_way_out_is_noticed(hand):
    hand.app.show(Scene())
    hand.wait()
    with pytest.raises(AssertionError, match="no way home from Scene"):
        walk_home(hand)
