"""A window that lays everything out and paints nothing."""

import sys
from functools import cache

import pygame

from game.art import lacquer
from game.art.campaign import owners
from game.ui import canvas, games
from game.ui.catalogue import plates
from game.ui.kiln import BLANK, Kiln
from game.ui.menus import title
from game.ui.table.ground_layer import GroundLayer
from game.ui.table.painter import Painter

_SPECK = pygame.Surface((8, 8), depth=32)


class _Shuttered(pygame.Surface):
    """Nothing that is drawn on it lands."""

    wanted = None
    """The clip that it was asked for."""

    def set_clip(self, rect):
        self.wanted = rect
        super().set_clip((0, 0, 1, 1))


def _everywhere(monkeypatch, real, stand_in):
    for name, module in list(sys.modules.items()):
        if name.startswith("game.") and getattr(module, real.__name__, None) is real:
            monkeypatch.setattr(module, real.__name__, stand_in)


def leave_unpainted(monkeypatch):
    monkeypatch.setattr(Kiln, "order", lambda *_, **__: BLANK)
    monkeypatch.setattr(Painter, "painted", lambda *_: _SPECK)
    monkeypatch.setattr(GroundLayer, "draw", lambda layer, *_: setattr(layer, "base", _SPECK))
    monkeypatch.setattr(plates, "_PAINTED_A_FRAME", 0)
    monkeypatch.setattr(canvas, "_panel_parts", lambda *_: (_SPECK, []))
    monkeypatch.setattr(title, "_painting", lambda *_: _SPECK)
    _everywhere(monkeypatch, games.collect_garbage, lambda: None)
    _everywhere(monkeypatch, lacquer.gold_leaf, lambda *_: _SPECK)
    _everywhere(monkeypatch, owners.province_glow, lambda *_: BLANK)
    _everywhere(monkeypatch, lacquer.cloud, lambda *_: BLANK)


def shutter(hand, size=None):
    """With a size, the window is laid out at that."""
    hand.app._screen = _shuttered(size or hand.app.surface.size)
    return hand


@cache
def _shuttered(size):
    surface = _Shuttered(size, depth=32)
    surface.set_clip(None)
    return surface
