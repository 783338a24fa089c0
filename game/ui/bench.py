"""Timing the window's frames. It draws off the screen, so the display's own flip is not counted."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import pygame

from game.ai.player import ask
from game.engine.dice import SeededDice, roll_on
from game.engine.match import Match
from game.engine.requests import Pass
from game.modes.mode import DEFAULT_OPPONENT, HUMAN
from game.modes.registry import open_scenario
from game.ui import games
from game.ui.app import FRAME_RATE, App
from game.ui.play.presenter import Pointer
from game.ui.play.scene import GameScene
from game.ui.settings import Settings
from game.ui.table.painter import Painter

SIZE = 1920, 1080
_SCENARIO, _SEED, _ROUND = "battle/open-field", 1, 2
_USUAL_ZOOM = 3


class Timings(NamedTuple):
    """In seconds."""

    panning: list[float]
    zooming: list[float]
    selecting: list[float]
    previewing: list[float]


def floor_seconds(repeats: int) -> float:
    """One opaque full-screen blit: the mean of twenty, and the best of `repeats` such means."""
    source, screen = (pygame.Surface(SIZE, depth=32) for _ in range(2))
    source.fill("#9cab72")
    runs: list[float] = []
    for _ in range(repeats):
        with _timed(runs):
            for _ in range(20):
                screen.blit(source)
    return min(runs) / 20


def time_the_window(frames: int) -> Timings:
    """Captain against Captain from round 2, with all its animation, while the camera pans and then zooms."""
    app, timings = App(pygame.Surface(SIZE, depth=32), Settings(), Painter()), Timings([], [], [], [])
    try:
        _time_pointing(_sit_down(app, (HUMAN, HUMAN)), timings)
        scene = _sit_down(app, (DEFAULT_OPPONENT, DEFAULT_OPPONENT))
        scene.camera.zoom(_USUAL_ZOOM - scene.camera.shot.level)
        for frame in range(-FRAME_RATE, frames):
            scene.camera.pan(5 * complex(math.cos(frame / 50), math.sin(frame / 50)))
            _frame(app, timings.panning if frame >= 0 else [])
        for frame in range(frames // 4):
            if frame % 10 == 0:
                scene.camera.zoom(1 if frame // 40 % 2 == 0 else -1)
            _frame(app, timings.zooming)
    finally:
        app.close()
    return timings


@contextmanager
def _timed(into: list[float]) -> Iterator[None]:
    start = time.perf_counter()
    yield
    into.append(time.perf_counter() - start)


def _frame(app: App, into: list[float]) -> None:
    with _timed(into):
        app.frame(1 / FRAME_RATE)
    time.sleep(max(0.0, 1 / FRAME_RATE - into[-1]))


def _sit_down(app: App, players: tuple[str, str]) -> GameScene:
    mode, setup = open_scenario(_SCENARIO)
    match, dice = Match.begin(mode.ruleset, setup), SeededDice(_SEED)
    while match.state.round < _ROUND:
        match.answer(ask(mode.players[DEFAULT_OPPONENT], match, _SEED))
        roll_on(match, dice)
    while match.state.phase == "air":
        match.answer(Pass())
    scene = games.play(app, mode, match, players, _SEED)
    scene.keeper, scene.session.paused = None, True
    while scene.board.ground.base is None:
        _frame(app, [])
    scene.session.paused = False
    return scene


def _time_pointing(scene: GameScene, timings: Timings) -> None:
    scene.hand_over()
    controls = scene.board.controls
    if controls is None:
        raise RuntimeError("The benchmark's game is not waiting for a person.")
    for id in controls.ready:
        with _timed(timings.selecting):
            controls.select(id)
        piece = scene.director.tableau.troops[scene.presenter.piece_of(scene.director.shown, id)]
        for step in range(40):
            point = piece.formation.anchor + (1 + step / 6) * complex(math.cos(step), math.sin(step))
            with _timed(timings.previewing):
                controls.preview(Pointer(point))
