"""The title screen: two champions under a low sun, and the ways in."""

import os
from functools import lru_cache, partial

import pygame
from pygame import FRect

from game.art.duellists import GROUND_LINE, duel_backdrop, duellist
from game.art.emblems import war_fan
from game.art.kanji import kanji
from game.art.lacquer import cloud, gold_leaf
from game.art.livery import liveries
from game.art.palette import PALE_GOLD, PAPER
from game.content.factions import shipped_factions
from game.content.folders import saves_folder
from game.content.learnt import learnt
from game.engine.files import sweep
from game.modes.registry import MODES
from game.ui import games
from game.ui.app import App, Scene
from game.ui.booth.booth import offer_demo
from game.ui.builder.armies import ArmiesScene
from game.ui.canvas import Canvas
from game.ui.catalogue.screen import Catalogue
from game.ui.custom.scene import CustomScene
from game.ui.lessons.school import LessonsPage
from game.ui.menus.saves import SavesPage, describe, to_continue
from game.ui.menus.scenarios import ScenarioScene
from game.ui.menus.settings_page import SettingsPage
from game.ui.play.header import SCREEN_INK
from game.ui.play.hint_panel import HINTED
from game.ui.rulebook.screen import Rulebook
from game.ui.widgets import ButtonColumn, Command, button

_BAND = 0.11


@lru_cache(1)
def _painting(size: tuple[int, int], scale: float) -> pygame.Surface:
    width, height = size
    picture = gold_leaf(size, scale).copy()
    scene = pygame.Rect(0, height * _BAND * 0.6, width, height * (1 - _BAND * 1.4))
    picture.blit(pygame.transform.smoothscale(duel_backdrop((scene.w // 2, scene.h // 2)), scene.size), scene)
    factions = shipped_factions()
    for side, (livery, kind) in enumerate(
        zip(liveries(factions["crane"], factions["crab"]), ("duelist", "champion"), strict=True)
    ):
        feet = complex(width * (0.18 + 0.64 * side), scene.y + scene.h * (GROUND_LINE + 0.08))
        duellist(kind, livery, min(scene.h * 0.56, width * 0.27), "ready", bool(side)).draw(picture, feet)
    for y, way in ((scene.top, 1), (scene.bottom, -1)):
        for across, length, step in (
            (0.02, 420, 2),
            (0.06, 660, 1),
            (0.95, 600, 1),
            (0.5, width / scale + 80, 0),
        ):
            bar = cloud(round(length * scale), round(32 * scale), scale, step)
            bar.draw(
                picture,
                complex(width * (across if way > 0 else 1 - across), y + way * (step * 24 - 8) * scale),
            )
    return picture


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        self.app, self._buttons = app, ButtonColumn(0, abreast=2)
        self._newcomer = not learnt()
        sweep(saves_folder())
        self._find_latest()

    @property
    def landmark(self) -> object:
        return self

    def _find_latest(self) -> None:
        self.latest = to_continue()
        self._about_latest = describe(self.latest) if self.latest else "There is no unfinished game."

    def update(self, seconds: float) -> None:
        if self.latest and not os.path.lexists(self.latest):
            self._find_latest()

    def _choose(self, ruleset: str) -> None:
        self.app.show(ScenarioScene(self.app, ruleset))

    def draw(self, canvas: Canvas) -> None:
        app, area = self.app, canvas.area
        canvas.surface.blit(_painting(canvas.surface.size, canvas.scale))
        resume = partial(games.resume, app, self.latest) if self.latest else None
        entries = [
            *(Command(mode.name, partial(self._choose, id), chosen=True) for id, mode in MODES.items()),
            Command("Custom game", lambda: app.show(CustomScene(app))),
            Command("Continue", resume, tip=self._about_latest),
            Command("Saved games", lambda: app.open(SavesPage(app))),
            Command("Armies", lambda: app.show(ArmiesScene(app))),
            Command("Catalogue", lambda: app.open(Catalogue(app))),
            Command("Rulebook", lambda: app.open(Rulebook(app))),
            Command("Demo", partial(offer_demo, app)),
            Command("Settings", lambda: app.open(SettingsPage(app))),
            Command("Quit", app.quit),
        ]
        rect = FRect(0, 0, 440, 270 + (len(entries) + 1) // 2 * 44)
        rect.center = area.centerx, area.centery + 12
        canvas.panel(rect)
        canvas.sprite(war_fan(canvas.px(150)), (rect.centerx, rect.y + 20))
        canvas.text("Gunbai", (rect.centerx, rect.y + 132), 64, PALE_GOLD, "title", "center")
        canvas.text("A samurai wargame", (rect.centerx, rect.y + 182), 18, PAPER, anchor="center")
        for character, side in (("軍", -1), ("配", 1)):
            image = kanji(character, canvas.px(58), PALE_GOLD)
            centre = (rect.centerx + side * 104) * canvas.scale, (rect.y + 56) * canvas.scale
            canvas.surface.blit(image, image.get_rect(center=centre))
        first = FRect(rect.x + 34, rect.y + 208, rect.w - 68, 37)
        learn = Command("Learn to play", lambda: app.open(LessonsPage(app)), pygame.K_l)
        button(canvas, first, learn._replace(note="New? Start here" * self._newcomer), 21)
        if self._newcomer:
            canvas.box(first.inflate(2, 2), None, HINTED)
            canvas.box(first.inflate(4, 4), None, HINTED, 5)
        self._buttons.draw(canvas, first.move(0, 46), 44, entries, 21)
        words = "An unofficial, non-commercial fan game.      No mouse? Press F6, on any screen."
        canvas.text(words, (area.centerx, area.h * (1 - _BAND * 0.38)), 16, SCREEN_INK, anchor="center")
