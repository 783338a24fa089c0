"""The booth's warden: it seats visitors, clears the table after them, and answers to the staff."""

import math
from datetime import date
from functools import partial
from itertools import cycle
from random import Random

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.art.palette import PALE_GOLD, PAPER
from game.content.folders import ASSETS
from game.content.tabletop.sides import Pick
from game.content.tally import Tally
from game.engine.match import Match
from game.modes.mode import HUMAN, Choices
from game.modes.registry import open_scenario
from game.rules.factions import Faction
from game.rules.words import plural
from game.ui import games
from game.ui.app import App
from game.ui.booth.attract import AttractScene
from game.ui.booth.bout import programme
from game.ui.booth.invitation import Invitation
from game.ui.booth.prompter import Prompter
from game.ui.booth.scoreboard import draw_scoreboard
from game.ui.canvas import Canvas
from game.ui.dialogs import Message
from game.ui.menus.settings_page import SettingsPage
from game.ui.play.game_menu import GameMenu
from game.ui.play.scene import GameScene
from game.ui.play.session import Session
from game.ui.play.sitting import Ties
from game.ui.warden import Warden
from game.ui.widgets import Command

SCENARIO = ASSETS / "booth" / "the-oni.toml"
IDLE_SECONDS, WARNING_SECONDS = 90, 10
STAFF_KEY = "Ctrl + Shift + S, or hold the mouse or a finger on the top left corner for three seconds"
_ROUNDS_FOR_TWO = 3
"""Alone, a visitor is meant to win. With a friend as the oni, time is shorter."""
_HOLD_SECONDS, _CORNER = 3, 70
_PRESSES = pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN
_STIRRINGS = (*_PRESSES, pygame.MOUSEMOTION, pygame.MOUSEWHEEL)


class Booth(Warden):
    locked, way_home = True, "Give up the seat"

    def __init__(self, app: App) -> None:
        self.app, self.tally = app, Tally()
        self._scenarios, self._title = cycle(programme()), app.home
        self._idle = 0.0
        self._held: float | None = None
        """For how long the corner has been pressed."""

    def open(self, full_screen: bool = True) -> None:
        app = self.app
        app.warden, app.home = self, self._attract
        if app.window and full_screen:
            app.window.set_fullscreen(True)
        app.show(app.home())

    def _close(self) -> None:
        app = self.app
        app.warden, app.home = Warden(), self._title
        if app.window and not app.settings.fullscreen:
            app.window.set_windowed()
        app.show(app.home())

    def _attract(self) -> AttractScene:
        self.app.cursor.put_away()
        invitation = Invitation(self._seat, Random(self.app.black_box.next_seed()))
        return AttractScene(self.app, self._scenarios, invitation, self._draw_tally)

    def _draw_tally(self, canvas: Canvas, column: FRect) -> None:
        draw_scoreboard(canvas, column, self.tally.wins(date.today()))

    def _seat(self, clan: Faction, people: int) -> None:
        app = self.app
        mode, setup = open_scenario(str(SCENARIO), Choices(factions=(Pick(clan.id), None)))
        players = HUMAN, HUMAN if people > 1 else "recruit"
        setup = replace(setup, rounds=_ROUNDS_FOR_TWO) if people > 1 else setup
        session = Session(
            mode, Match.begin(mode.ruleset, setup), players, app.black_box.next_seed(), app.thinker
        )
        scene = games.sit(
            app, session, Ties(None, [Command("Fight it again", partial(self._seat, clan, people))])
        )
        assert isinstance(scene, GameScene)
        if app.manner == "keys":
            app.cursor.take_up()
        scene.coach = Prompter(
            scene,
            lambda side: self.tally.count(date.today(), setup.armies[side].faction.id),
            self._draw_tally,
        )

    @property
    def _occupied(self) -> bool:
        return bool(self.app.dialogs) or not isinstance(self.app.scene, AttractScene)

    @property
    def warning(self) -> bool:
        return self._idle >= IDLE_SECONDS

    def takes(self, event: pygame.Event) -> bool:
        warned = self.warning
        if event.type in _STIRRINGS:
            self._idle = 0
        if event.type == pygame.MOUSEBUTTONDOWN and max(self.app.mouse or (0,)) < _CORNER * self.app.scale:
            self._held = 0
        elif event.type == pygame.MOUSEBUTTONUP:
            self._held = None
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_s and _with_ctrl_and_shift(event):
            self._open_staff_menu()
            return True
        if (
            isinstance(scene := self.app.scene, AttractScene)
            and not self.app.dialogs
            and scene.notices(event)
        ):
            return True
        # A press that only says "I am here" gives no order.
        return event.type in (pygame.QUIT, pygame.DROPFILE) or (warned and event.type in _PRESSES)

    def update(self, seconds: float) -> None:
        self._idle = self._idle + seconds if self._occupied else 0
        if self._idle >= IDLE_SECONDS + WARNING_SECONDS:
            self._idle = 0
            self.app.show(self.app.home())
        if self._held is not None:
            self._held += seconds
            if self._held >= _HOLD_SECONDS:
                self._held = None
                self._open_staff_menu()

    def draw(self, canvas: Canvas) -> None:
        if self.warning:
            canvas.veil()
            canvas.panel(rect := FRect(canvas.area.centerx - 310, canvas.area.centery - 80, 620, 160))
            left = math.ceil(IDLE_SECONDS + WARNING_SECONDS - self._idle)
            canvas.text("Are you still there?", (rect.centerx, rect.y + 54), 44, PALE_GOLD, "title", "center")
            words = f"Touch anything, or the table is cleared in {plural(left, 'second')}."
            canvas.text(words, (rect.centerx, rect.y + 112), 22, PAPER, anchor="center")

    def _open_staff_menu(self) -> None:
        app, clear = self.app, ("Clear it", partial(self.tally.clear, date.today()))
        entries = [
            Command("Clear the table", lambda: app.show(app.home())),
            Command("Settings", lambda: app.open(SettingsPage(app))),
            Command(
                "Clear today's tally",
                partial(app.open, Message("The tally", "Forget today's victories?", clear)),
            ),
            Command("Leave the demo", self._close),
            Command("Quit", app.quit),
        ]
        app.dialogs = [GameMenu("For the staff", entries)]
        if self.tally.problem:
            app.open(Message("The tally", self.tally.problem))
            self.tally.problem = ""


def _with_ctrl_and_shift(event: pygame.Event) -> bool:
    modifiers = getattr(event, "mod", 0)
    return bool(modifiers & pygame.KMOD_CTRL and modifiers & pygame.KMOD_SHIFT)


def offer_demo(app: App) -> None:
    """Nobody is let in without being told the way out."""
    words = (
        "The demo fills the screen with battles, and offers passers-by a short game. "
        f"They cannot quit it, nor touch your settings or saves.\nTo leave it, press {STAFF_KEY}."
    )
    app.open(Message("The demo", words, ("Begin", lambda: Booth(app).open())))
