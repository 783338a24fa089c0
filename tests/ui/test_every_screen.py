"""Every screen, at every size of window and of interface, and by keys or mouse alone."""

import importlib
import inspect
import pkgutil
from typing import get_args, get_type_hints

import pygame
import pytest

import game.ui
from game.ui.app import App, Scene
from game.ui.canvas import Canvas, layout_scale
from game.ui.dialogs import Overlay
from game.ui.settings import Settings
from tests.support.reachability import unclickable, unreached
from tests.support.screens import tour
from tests.support.unpainted import leave_unpainted, shutter

WINDOWS = (1280, 720), (1920, 1080), (3840, 2160)
OFFERED = None, *get_args(get_args(get_type_hints(Settings)["ui_scale"])[0])
LAYOUTS = {
    (size, layout_scale(size, percent)): (size, percent) for size in WINDOWS for percent in OFFERED[::-1]
}


@pytest.fixture
def overruns(monkeypatch):
    """Text that runs out of the last panel, button or other box that was drawn under its middle.

    A box no taller than the text is a highlight.
    """
    boxes, found = [], set()
    box, lacquer, text, draw = Canvas.box, Canvas.lacquer, Canvas.text, App.draw

    def boxed(canvas, rect, fill, *more, **named):
        clip = getattr(canvas.surface, "wanted", None)
        seen = rect.clip([side / canvas.scale for side in clip]) if clip else rect.copy()
        boxes.extend([seen] * bool(fill and rect.h > 14 and rect.w > 14))
        box(canvas, rect, fill, *more, **named)

    def written(canvas, words, *more, **named):
        rect = text(canvas, words, *more, **named)
        under = next(
            (each for each in reversed(boxes) if each.collidepoint(rect.center) and each.h > rect.h + 2), None
        )
        clip = getattr(canvas.surface, "wanted", None)
        scrolled_away = (
            clip and not clip.top <= rect.top * canvas.scale <= clip.bottom - rect.h * canvas.scale
        )
        if (
            under
            and not scrolled_away
            and words.strip()
            and not under.contains(rect.inflate(-2, -0.4 * rect.h))
        ):
            found.add(f"'{words}' runs out of its box")
        return rect

    monkeypatch.setattr(Canvas, "box", boxed)
    monkeypatch.setattr(
        Canvas, "lacquer", lambda canvas, rect: (boxes.append(rect.copy()), lacquer(canvas, rect))
    )
    monkeypatch.setattr(Canvas, "text", written)
    monkeypatch.setattr(App, "draw", lambda *args: (boxes.clear(), draw(*args)))
    return found


def _screens():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        for kind in vars(importlib.import_module(module.name)).values():
            screen = inspect.isclass(kind) and issubclass(kind, Scene | Overlay) and kind is not Scene
            if screen and not inspect.isabstract(kind):
                yield kind


def test_every_screen_is_legible_and_within_reach(window, monkeypatch, overruns):
    """One tour serves for both, since getting to the screens is most of the work."""
    leave_unpainted(monkeypatch)
    hand, faults, seen = shutter(window()), [], set()
    for name in tour(hand):
        seen.add(type(hand.app.layer))
        # The last is the one in which the tour goes on.
        for size, percent in reversed(LAYOUTS.values()):
            overruns.clear()
            # A balloon at the mouse is meant to cover things.
            hand.app.settings.ui_scale, hand.app.mouse = percent, None
            shutter(hand, size).app.draw()
            faults += [f"{name}, {size}, {percent}: {fault}" for fault in (*hand.misprints(), *overruns)]
        faults += [f"{name}: no click does what {key} does" for key in unclickable(hand.app)]
        faults += [f"{name}: the keys cannot reach '{label}'" for label in unreached(hand.app)]
    assert not faults, "\n".join(faults)
    unseen = {kind.__name__ for kind in set(_screens()) - seen}
    assert not unseen, f"{unseen} need a stop on the tour in tests/support/screens.py."


def test_text_that_is_too_wide_for_its_box_is_noticed(hand, overruns):
    hand.app.canvas.box(pygame.FRect(100, 100, 60, 30), "#000000")
    for words in "Fits", "Does not fit at all":
        hand.app.canvas.text(words, (130, 115), anchor="center")
    assert overruns == {"'Does not fit at all' runs out of its box"}
