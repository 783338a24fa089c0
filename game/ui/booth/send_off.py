"""The end of a visitor's game: who won, in large letters, beside the day's tally."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.art.duellists import duellist
from game.art.emblems import crest_disc, glow
from game.art.palette import PALE_GOLD, PAPER
from game.rules.horde.state import Horde
from game.rules.words import plural
from game.ui.canvas import Action, Canvas
from game.ui.dialogs import Overlay
from game.ui.play.scene import GameScene
from game.ui.widgets import Command, button_row

_SIZE, _FIGURE, _TALLY = (700, 380), 290, 210


def _verdict(scene: GameScene, winner: int) -> tuple[str, str]:
    horde: Horde = scene.session.match.state
    oni, clan = horde.name(oni_of(horde)), scene.presenter.side_names[0]
    if winner == 0:
        who = "You" if len(scene.session.humans) == 1 else f"The {clan}"
        return f"{who} toppled the oni!", f"{oni} fell in round {horde.round}. One more for the {clan}."
    left = plural(horde.strength(oni_of(horde))[0], "wound")
    return "The oni still stands", f"{oni} outlasted the {clan}, with {left} left."


def oni_of(horde: Horde) -> int:
    return next(mob.id for mob in horde.units if mob.side == 1 and horde.profile(mob.id).giant)


class SendOff(Overlay):
    def __init__(
        self,
        scene: GameScene,
        winner: int,
        report: Action,
        ways_on: list[Command],
        draw_tally: Callable[[Canvas, FRect], object],
    ) -> None:
        self._winner, self._livery = winner, scene.presenter.liveries[winner]
        self._heading, self._words = _verdict(scene, winner)
        self._report, self._ways_on, self._draw_tally = report, ways_on, draw_tally

    def _read_on(self) -> None:
        self.close()
        self._report()

    def show(self, canvas: Canvas) -> None:
        rect = FRect((0, 0), _SIZE).move_to(center=canvas.area.center)
        kind = "oni" if self._winner else "samurai"
        figure = canvas.baked(duellist, kind, self._livery, canvas.px(_FIGURE), "ready", False, like=kind)
        canvas.sprite(figure, (rect.x - 145, rect.bottom))
        canvas.panel(rect)
        self._draw_tally(canvas, FRect(rect.right + 16, rect.y, _TALLY, rect.h))
        crest, width = (rect.centerx, rect.y + 98), rect.w - 60
        canvas.sprite(glow(canvas.px(80), "#fff2b0", 1), crest)
        canvas.sprite(crest_disc(self._livery, canvas.px(60)), crest)
        canvas.text(self._heading, (rect.centerx, rect.y + 206), 48, PALE_GOLD, "title", "center", width)
        canvas.text(self._words, (rect.centerx, rect.y + 258), 21, PAPER, anchor="center", width=width)
        commands = [
            Command("Report", self._read_on),
            *self._ways_on,
            Command("Close", self.close, pygame.K_ESCAPE),
        ]
        button_row(canvas, FRect(rect.x + 20, rect.bottom - 74, rect.w - 40, 46), commands, size=20)
