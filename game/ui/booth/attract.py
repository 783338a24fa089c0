"""The attract loop: computer armies fight, with captions, until somebody touches anything."""

import math
from collections.abc import Callable, Iterator

import pygame
from pygame import FRect

from game.art.emblems import crest_disc, war_fan
from game.art.palette import GOLD, INK, PALE_GOLD, PAPER
from game.ui.app import App, Scene
from game.ui.booth.bout import Bout
from game.ui.booth.invitation import Invitation
from game.ui.canvas import Canvas
from game.ui.garbage import collect_garbage
from game.ui.menus.backdrop import draw_backdrop
from game.ui.play.header import Plate, draw_banner, draw_plate
from game.ui.play.layout import GAP, TRAY_HEIGHT
from game.ui.play.tray import TUMBLE_SECONDS, draw_tray

CALL = "Touch anything to take command"
_HEAD, _FOOT, _COLUMN = 78, 124, 276
_DICE_LINGER = 3.0
_MODIFIERS = pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LSHIFT, pygame.K_RSHIFT
_A_NUDGE = 60
"""Pixels that the mouse must travel, so that a knock on the table is no visitor."""


class AttractScene(Scene):
    """It loads nothing until its first update, so that going back to it cannot fail."""

    def __init__(
        self,
        app: App,
        scenarios: Iterator[str],
        invitation: Invitation,
        draw_tally: Callable[[Canvas, FRect], object],
    ) -> None:
        self.app, self.invitation = app, invitation
        self._scenarios, self._draw_tally = scenarios, draw_tally
        self.bout: Bout | None = None
        self._travelled = 0.0

    @property
    def landmark(self) -> object:
        return self.bout

    def update(self, seconds: float) -> None:
        if self.bout is None or self.bout.over:
            self.bout = None
            collect_garbage()
            self.bout = Bout(self.app, next(self._scenarios), self.app.black_box.next_seed())
            self.app.kiln.loading = True
        self.bout.update(seconds)
        self.invitation.update(seconds)
        self._travelled *= math.exp(-seconds)

    def notices(self, event: pygame.Event) -> bool:
        """Whether this is a visitor's first touch, which then does nothing else."""
        self._travelled += math.hypot(*event.rel) if event.type == pygame.MOUSEMOTION else 0
        pressed = event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
        # The staff's key begins with these.
        pressed &= getattr(event, "key", None) not in _MODIFIERS
        if first := not self.invitation.showing and (pressed or self._travelled > _A_NUDGE):
            self.invitation.open()
        return first

    def leave(self) -> None:
        if self.bout:
            self.bout.session.close()

    def draw(self, canvas: Canvas) -> None:
        area, bout = canvas.area, self.bout
        if bout:
            self._draw_table(canvas, bout)
        else:
            draw_backdrop(canvas)
        _draw_name(canvas)
        if not self.invitation.showing:
            self._draw_tally(canvas, FRect(area.w - 210 - GAP, _HEAD + GAP, 210, area.h - _HEAD - _FOOT))
            _draw_call(canvas)
        else:
            self.invitation.draw(canvas)

    def _draw_table(self, canvas: Canvas, bout: Bout) -> None:
        area, director, presenter = canvas.area, bout.director, bout.presenter
        clear = FRect(0, _HEAD, area.w, area.h - _HEAD - _FOOT)
        director.scale = canvas.scale
        if bout.camera.fit(canvas.pixels(clear), canvas.scale):
            director.frame_the_armies()
            bout.camera.arrive()
        bout.board.draw(canvas, 0, [canvas.surface.get_rect()])
        status = presenter.status(director.shown)
        for side, x in enumerate((GAP + 4, area.w - _COLUMN - GAP)):
            about = presenter.liveries[side], presenter.side_names[side], "", side == director.acting
            draw_plate(
                canvas, FRect(x, 9, _COLUMN, 56), Plate(*about, status.scores[side], status.lost[side])
            )
        if self.invitation.showing:
            return
        stage = clear.inflate(-2 * (_COLUMN + 2 * GAP), -2 * GAP)
        duel = presenter.close_up(
            canvas, stage, director.shown, director.chronicle.events, director.pose, None
        )
        if bout.painted and director.tray and director.tray_age < _DICE_LINGER and not duel:
            canvas.panel(tray := FRect(GAP, clear.bottom - TRAY_HEIGHT, _COLUMN, TRAY_HEIGHT))
            draw_tray(canvas, tray, director.tray, min(director.tray_age, TUMBLE_SECONDS), presenter.liveries)
        draw_banner(canvas, stage, *director.banner, director.banner_moment)
        _draw_caption(canvas, bout)


def _draw_name(canvas: Canvas) -> None:
    rect = FRect(canvas.area.centerx - 190, 6, 380, 66)
    canvas.panel(rect)
    canvas.sprite(war_fan(canvas.px(62)), (rect.x + 52, rect.centery))
    canvas.text("Gunbai", (rect.x + 92, rect.centery), 46, PALE_GOLD, "title")
    canvas.text("A samurai", (rect.right - 112, rect.centery - 9), 17, PAPER)
    canvas.text("wargame", (rect.right - 112, rect.centery + 11), 17, PAPER)


def _draw_caption(canvas: Canvas, bout: Bout) -> None:
    rect, line = FRect(0, canvas.area.h - _FOOT + 6, min(canvas.area.w - 4 * GAP, 1160), 58), bout.caption
    rect.centerx = canvas.area.centerx
    canvas.panel(rect)
    at = rect.centerx + 22 * (line.side is not None), rect.centery
    words = canvas.text(line.words, at, 28, PAPER, "title", "center", rect.w - 110)
    if line.side is not None:
        canvas.sprite(crest_disc(bout.presenter.liveries[line.side], canvas.px(18)), (words.x - 28, at[1]))


def _draw_call(canvas: Canvas) -> None:
    rect = FRect(canvas.area.centerx - 230, canvas.area.h - 52, 460, 42)
    lit = pygame.Color(GOLD).lerp(PALE_GOLD, (1 + math.sin(2.5 * canvas.clock)) / 2)
    canvas.box(rect, (lit.r, lit.g, lit.b), INK, radius=21)
    canvas.text(CALL, rect.center, 25, INK, "title", "center")
