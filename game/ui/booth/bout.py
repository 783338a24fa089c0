"""One game of the attract loop, with a camera that never leaves the action."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import Any

from msgspec.structs import replace

from game.content.scenarios import shipped_scenarios
from game.engine.match import Match
from game.modes.mode import DEFAULT_OPPONENT
from game.modes.registry import open_scenario
from game.ui.app import App
from game.ui.games import PRESENTERS
from game.ui.play.board import Board
from game.ui.play.director import Director
from game.ui.play.report import outcome_words
from game.ui.play.session import Session
from game.ui.play.sheets import Line
from game.ui.table.animation import Act
from game.ui.table.camera import Camera, Shot

_CLOSE_UP, _MEDIUM, _GLIDE = 62, 42, 3.5
_OPENING, _CLOSING, _READING = 5.0, 6.0, 2.2
"""Seconds for the title, for the result, and the least for a caption."""


def programme() -> list[str]:
    """The table's scenarios, with the rulesets taking turns."""
    listed = [[each.id for each in shipped_scenarios() if each.ruleset == id] for id in PRESENTERS]
    return [id for id in chain(*zip_longest(*listed)) if id]


class Cameraman(Director):
    """It stays close, and never draws back so far that the table is narrower than the screen."""

    def _shoot(self, points: Sequence[complex], closest: float) -> None:
        camera = self.camera
        filling = next(
            (n for n, ppi in enumerate(camera.levels) if ppi * camera.table.real >= camera.clear.w), 0
        )
        shot = camera.framing(points, closest * self.scale)
        camera.go(Shot(shot.centre, max(filling, shot.level)))

    def _aim(self, act: Act) -> None:
        if self.settings.reduced_motion:
            # The whole of both armies, so that the next cut is a long way off.
            self._shoot([*self._places_to_show(), *act.focus], _MEDIUM)
        else:
            self._shoot(act.focus, _CLOSE_UP if act.close else _MEDIUM)

    def frame_the_armies(self) -> None:
        if places := self._places_to_show():
            self._shoot(places, _MEDIUM)

    def give_camera_back(self) -> None:
        """There is nobody to give it to."""


class Bout:
    def __init__(self, app: App, scenario: str, seed: int) -> None:
        mode, setup = open_scenario(scenario)
        match: Match[Any] = Match.begin(mode.ruleset, setup)
        self.session = Session(mode, match, (DEFAULT_OPPONENT,) * 2, seed, app.thinker)
        self.presenter = presenter = PRESENTERS[mode.ruleset.id](setup)
        presenter.seat([], self.session.standing)
        self.camera = Camera(presenter.ground.width, presenter.ground.height, _GLIDE)
        settings = replace(app.settings, camera_follows=True)
        self.director = Cameraman(presenter, self.session.recorder.beats, self.camera, settings, app.sound)
        self.director.recall(match)
        self.board = Board(app, self.director)
        self.caption = Line(None, f"{mode.name}: {presenter.name}")
        self._caption_lasts, self._closing = _OPENING, False
        self._told = 0

    @property
    def painted(self) -> bool:
        return self.board.ground.base is not None

    @property
    def over(self) -> bool:
        return self._closing and self._caption_lasts <= 0

    def update(self, seconds: float) -> None:
        director, showing = self.director, self.director.busy
        deploying = not director.shown.round
        seconds *= self.painted
        self.session.update(seconds, showing)
        director.update(seconds, begin=showing)
        if deploying and director.act:
            # Setting out is no spectacle.
            director.update(float(director.act.seconds))
            self._told = len(director.chronicle.lines)
        self.camera.update(seconds)
        self._caption_lasts -= seconds
        self._caption()

    def _caption(self) -> None:
        match, lines = self.session.match, self.director.chronicle.lines
        if match.outcome and not (self.director.busy or self._closing):
            self.caption = Line(match.outcome.winner, outcome_words(self.presenter, match)[1])
            self._caption_lasts, self._closing = _CLOSING, True
        elif not self._closing and self._caption_lasts <= 0:
            fresh = (logged.line for logged in lines[self._told :])
            news = [line for line in fresh if line.side is not None and not line.passing]
            if news:
                # Of all that has happened since the last, the costliest; or else the latest.
                self.caption = max(reversed(news), key=lambda line: abs(line.swing))
                self._caption_lasts, self._told = _READING, len(lines)
