"""Seeded random input, which must never crash the window."""

from random import Random

import pygame
import pytest

from game.engine.match import Match
from game.modes.registry import MODES, open_scenario
from game.ui import games
from game.ui.campaign.scene import WarScene
from tests.support import brawls, close_quarters, throngs
from tests.support.war_hand import on_chit

KEYS = [*b"bcefghlkmnopqrtxyz123=- \t\r\x1b", pygame.K_LSHIFT, pygame.K_UP, pygame.K_HOME]
ONWARD = pygame.K_RETURN, pygame.K_SPACE, pygame.K_h
STAY_AWAY_FROM = "Quit", "Main menu", "Concede", "Full screen: On"


def fumble(hand, rng):
    app, chance = hand.app, rng.random()
    anywhere = rng.randrange(app.surface.width), rng.randrange(app.surface.height)
    if isinstance(hand.scene, WarScene):
        chits = list(hand.scene.board.tokens)
        anywhere = on_chit(hand, rng.choice(chits)) if chits and rng.random() < 0.5 else anywhere
    elif (
        hasattr(hand.scene, "director")
        and rng.random() < 0.8
        and (troops := hand.scene.director.tableau.troops)
    ):
        places = rng.choice(list(troops.values())).formation.places
        anywhere = hand.pixel(rng.choice(places) + rng.choice((0, 0, 3)) * complex(rng.gauss(), rng.gauss()))
    under = app.canvas.spot_at(anywhere)
    if chance < 0.12:
        labels = [
            spot.label for spot in app.canvas.hotspots if spot.action and spot.label not in STAY_AWAY_FROM
        ]
        hand.push(rng.choice(labels))
    elif chance < 0.27:
        hand.press(rng.choice(KEYS))
    elif chance < 0.31:
        hand.post(pygame.MOUSEWHEEL, y=rng.choice((-1, -1, 1)))
    elif chance < 0.38:
        hand.press(rng.choice(ONWARD))
    elif chance < 0.5 or (under and under.label in STAY_AWAY_FROM):
        hand.point(anywhere)
    else:
        drag = (
            (anywhere[0] + rng.randint(-90, 90), anywhere[1] + rng.randint(-90, 90))
            if chance > 0.85
            else None
        )
        hand.click(anywhere, rng.choice((1, 1, 1, 1, 1, 1, 2, 3)), drag)
    hand.wait(seconds=rng.choice((0.02, 0.3)))
    if app.dialogs and rng.random() < 0.5:
        hand.press(pygame.K_ESCAPE)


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
        # Steps spent in the rulebook or the catalogue give no orders, so it may need more.
        if step >= 300 and len(match.log) > 10:
            break
        fumble(hand, rng)
    assert len(match.log) > 10


def test_a_monkey_from_the_title_screen(window):
    hand, rng, seen = window(), Random(1), set()
    for _ in range(200):
        fumble(hand, rng)
        seen.add(type(hand.scene).__name__)
    assert hand.app.running
    assert seen > {"TitleScene"}
