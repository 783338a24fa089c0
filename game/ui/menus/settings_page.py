"""The settings, which take effect and are kept as they are changed."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.art.palette import MUTED, PAPER
from game.ui.app import App
from game.ui.canvas import Canvas, layout_scale
from game.ui.dialogs import Dialog
from game.ui.settings import SPEEDS, save_settings
from game.ui.widgets import choice

_SWITCH = (("Off", False), ("On", True))
_VOLUMES = (("Off", 0), *((f"{volume}%", volume) for volume in range(25, 101, 25)))
_ROWS: tuple[tuple[str, str, Sequence[tuple[str, Any]]], ...] = (
    ("Animation", "animation", [(pace.title(), pace) for pace in SPEEDS]),
    ("Interface size", "ui_scale", [("Auto", None), *((f"{size}%", size) for size in range(100, 201, 25))]),
    ("Sound", "volume", _VOLUMES),
    ("Music", "music_volume", _VOLUMES),
    ("Full screen", "fullscreen", _SWITCH),
    ("Camera follows the action", "camera_follows", _SWITCH),
    ("Reduced motion", "reduced_motion", _SWITCH),
    ("Pan at the screen's edge", "edge_pan", _SWITCH),
)


class SettingsPage(Dialog):
    title = "Settings"
    width = 720

    def __init__(self, app: App) -> None:
        self.app = app

    def height(self, canvas: Canvas, width: float) -> float:
        return len(_ROWS) * 44 + 22

    def draw(self, canvas: Canvas, body: FRect) -> None:
        for row, (name, field, options) in enumerate(_ROWS):
            cell = FRect(body.x + 240, body.y + row * 44 + 2, body.w - 240, 34)
            canvas.text(name, (body.x, cell.centery), 18, PAPER)
            choice(canvas, cell, name, options, getattr(self.app.settings, field), partial(self._set, field))
        most = layout_scale(canvas.surface.size, 200)
        if most < 2:
            words = f"A window of this size has room for an interface of up to {most:.0%}."
            canvas.text(words, (body.x, body.bottom - 10), 15, MUTED)

    def _set(self, field: str, value: object) -> None:
        app = self.app
        setattr(app.settings, field, value)
        if field == "fullscreen" and app.window:
            app.window.set_fullscreen(True) if value else app.window.set_windowed()
        if field == "volume":
            app.sound("drum")
        save_settings(app.settings)
