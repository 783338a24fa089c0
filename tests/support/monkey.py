"""Seeded random input, and the checks that it has not led to a dead end."""

from collections import Counter

import pygame

from game.ui.campaign.scene import WarScene
from game.ui.menus.title import TitleScene
from tests.support.war_hand import on_chit

KEYS = [
    *b"abcdefghijklmnopqrstuvwxyz123=-[]/ \t\r\x1b\x08\x7f",
    *(pygame.K_LSHIFT, pygame.K_HOME, pygame.K_END, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_F1),
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT),
]
ONWARD = pygame.K_RETURN, pygame.K_SPACE, pygame.K_h
TYPED = "a", "7", " ", "oni", "../x", "<b>", "\u6b66", '"', "-"
STAY_AWAY_FROM = "Quit", "Main menu", "Concede", "Full screen: On"
_WAYS_OUT = "Leave the demo", "Leave", "Discard", "Main menu", "Menu"


def fumble(hand, rng):
    app, chance = hand.app, rng.random()
    anywhere = _somewhere(hand, rng)
    under = app.canvas.spot_at(anywhere)
    labels = [spot.label for spot in app.canvas.hotspots if spot.action and spot.label not in STAY_AWAY_FROM]
    if chance < 0.15 and labels:
        hand.push(rng.choice(labels))
    elif chance < 0.28:
        hand.press(rng.choice(KEYS))
    elif chance < 0.3:
        hand.type(rng.choice(TYPED))
    elif chance < 0.34:
        hand.post(pygame.MOUSEWHEEL, y=rng.choice((-1, -1, 1)))
    elif chance < 0.41:
        hand.press(rng.choice(ONWARD))
    elif chance < 0.5 or (under and under.label in STAY_AWAY_FROM):
        hand.point(anywhere)
    else:
        drag = anywhere[0] + rng.randint(-90, 90), anywhere[1] + rng.randint(-90, 90)
        hand.click(anywhere, rng.choice((1, 1, 1, 1, 1, 1, 2, 3)), drag if chance > 0.85 else None)
    hand.wait(seconds=rng.choice((0.02, 0.3)))
    if app.dialogs and rng.random() < 0.3:
        hand.press(pygame.K_ESCAPE)


def _somewhere(hand, rng):
    """Most often on a piece, if there are any."""
    scene, surface = hand.scene, hand.app.surface
    if isinstance(scene, WarScene):
        if (chits := list(scene.board.tokens)) and rng.random() < 0.5:
            return on_chit(hand, rng.choice(chits))
    elif hasattr(scene, "director") and rng.random() < 0.8 and (troops := scene.director.tableau.troops):
        places = rng.choice(list(troops.values())).formation.places
        return hand.pixel(rng.choice(places) + rng.choice((0, 0, 3)) * complex(rng.gauss(), rng.gauss()))
    return rng.randrange(surface.width), rng.randrange(surface.height)


def romp(hand, rng, events) -> Counter:
    """Fumbles from where the window is, and then walks home. Returns the events that each screen took."""
    taken = Counter()
    while taken.total() < events:
        layer, before = type(hand.app.layer).__name__, hand.events
        fumble(hand, rng)
        taken[layer] += hand.events - before
    _game_goes_on(hand)
    walk_home(hand)
    return taken


def _game_goes_on(hand):
    """Once its dialogs are shut, a game asks somebody for something, or moves on by itself."""
    for _ in range(len(hand.app.dialogs)):
        hand.press(pygame.K_ESCAPE)
    scene = hand.scene
    if hasattr(scene, "pad") and not hand.app.dialogs:
        length = len(hand.match.log)
        if scene.session.paused:
            hand.press(pygame.K_SPACE)
        for _ in range(3_000):
            if hand.app.layer is not scene or hand.controls or scene.pad or len(hand.match.log) > length:
                return
            if hand.match.outcome or "The game waits for the lesson" in hand.words:
                return
            hand.wait(seconds=0.5)
            pygame.time.wait(10 * hand.app.thinker.busy)
        raise AssertionError(f"The game is stuck: {hand.words}")


def walk_home(hand):
    """By the buttons that say so, Escape, and the staff's key."""
    app = hand.app
    for _ in range(30):
        if isinstance(app.layer, TitleScene):
            return
        labels = {spot.label for spot in app.canvas.hotspots if spot.action}
        if app.warden.locked and "Leave the demo" not in labels:
            hand.post(pygame.KEYDOWN, key=pygame.K_s, mod=pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
            hand.post(pygame.KEYUP, key=pygame.K_s)
        elif way := next((label for label in _WAYS_OUT if label in labels), None):
            hand.push(way)
        else:
            hand.press(pygame.K_ESCAPE)
        hand.wait(2)
    raise AssertionError(f"There is no way home from {type(app.layer).__name__}: {hand.words}")
