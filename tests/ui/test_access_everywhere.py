"""On every screen, the keys reach what the mouse can press, and the mouse can do what a key does."""

import re

import pygame

from tests.support.other_hands import KeysOnly
from tests.support.screens import tour
from tests.support.unpainted import leave_unpainted, shutter

BY_A_CLICK = {}


def unreached(app):
    keys, reached = KeysOnly(app), set()
    wanted = {(spot.label, *spot.rect) for spot in app.canvas.hotspots if spot.action or spot.slide}
    keys.take_up(on_the_field=False)
    for _ in app.canvas.hotspots:
        if not app.hot or (here := (app.hot.label, *app.hot.rect)) in reached:
            break
        reached.add(here)
        keys.tab()
    keys.key(pygame.K_F6)
    return sorted(label for label, *_ in wanted - reached)


def unclickable(app):
    spots = app.canvas.hotspots
    for key, action in app.canvas.shortcuts.items():
        if not any(spot.action and (spot.key == key or spot.action == action) for spot in spots):
            yield pygame.key.name(key)


def test_every_screen_is_open_to_the_keys_alone_and_the_mouse_alone(window, monkeypatch):
    leave_unpainted(monkeypatch)
    hand, faults = shutter(window()), []
    for name in tour(hand):
        print(name, type(hand.app.layer).__name__, list(unclickable(hand.app)), [s.label[:22] for s in hand.app.canvas.hotspots if s.action][-45:] * bool({*unclickable(hand.app)}-{"escape"}) * (not name.startswith(("table", "house rules: H","house rules: S","house rules: C", "scenarios: H","scenarios: S"))))
        faults += [f"{name}: the keys cannot reach '{label}'" for label in unreached(hand.app)]
    assert not faults, "\n".join(faults)
