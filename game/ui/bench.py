"""Timing the window's frames. It draws off the screen, so the display's own flip is not counted."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import pygame

from game.ai.player import Player, ask
from game.engine.dice import SeededDice, roll_on
from game.engine.match import Match
from game.engine.requests import Decision, Order
from game.modes.mode import DEFAULT_OPPONENT, Mode
from game.modes.registry import open_scenario
from game.ui import games
from game.ui.app import FRAME_RATE, App
from game.ui.play.keeping import Keeper
from game.ui.play.presenter import Pointer, Presenter
from game.ui.play.replay import Replay
from game.ui.play.scene import GameScene
from game.ui.play.session import Session
from game.ui.play.sitting import Sitting
from game.ui.settings import Settings
from game.ui.table.painter import Painter
from game.ui.widgets import Command

SIZE = 1920, 1080
_SCENARIO, _SEED, _ROUND = "battle/open-field", 1, 2
_USUAL_ZOOM = 3


class Timings(NamedTuple):
    """In seconds."""

    panning: list[float]
    paced: list[float]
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
    """Captain against Captain from round 2, with all its animation, at about 40 pixels to the inch.

    `panning` frames follow one another at once, as the floor's blits do. They replay a finished game, since a
    live one would leave most of them idle. The rest are live, and each waits for its sixtieth of a second.
    """
    app, timings = App(pygame.Surface(SIZE, depth=32), Settings(), Painter()), Timings([], [], [], [], [])
    (mode, setup), captains = open_scenario(_SCENARIO), (DEFAULT_OPPONENT, DEFAULT_OPPONENT)
    match = _played_to(mode, Match.begin(mode.ruleset, setup), _ROUND, "water")
    script = _played_to(mode, match.fork(), setup.rounds, "reserve").log
    try:
        time_pointing(games.PRESENTERS[mode.ruleset.id](setup), match.fork(), timings)
        _pan(
            app,
            _sit_down(app, Replay(mode, match.fork(), script, captains, app.thinker)),
            frames,
            timings.panning,
            0,
        )
        scene = _sit_down(app, Session(mode, match, captains, _SEED, app.thinker))
        _pan(app, scene, frames // 4, timings.paced, 1 / FRAME_RATE)
        for frame in range(frames // 8):
            if frame % 10 == 0:
                scene.camera.zoom(1 if frame // 40 % 2 == 0 else -1)
            _frame(app, timings.zooming, 1 / FRAME_RATE)
    finally:
        app.close()
    return timings


def time_thinking(scenario: str, frames: int) -> list[float]:
    """The frames of a live game between Daimyos, from round 2, in which one of them was thinking.

    It goes on past `frames` until there is one, since a quick answer may be ready while a banner shows.
    """
    app, seconds = App(pygame.Surface(SIZE, depth=32), Settings(), Painter()), list[float]()
    (mode, setup), dice = open_scenario(scenario), SeededDice(_SEED)
    match = Match.begin(mode.ruleset, setup)
    roll_on(match, dice)
    while match.state.round < _ROUND:
        match.answer(ask(mode.players[DEFAULT_OPPONENT], match, _SEED))
        roll_on(match, dice)
    with TemporaryDirectory() as folder, closing(app):
        _load(app, Session(mode, match, ("daimyo", "daimyo"), _SEED, app.thinker), Path(folder))
        while (frames := frames - 1) >= 0 or not seconds:
            busy, frame = app.thinker.busy, list[float]()
            _frame(app, frame, 1 / FRAME_RATE)
            seconds += frame if busy or app.thinker.busy else []
    return seconds


def time_a_crowd(mode: Mode, start: Match[Any], later: Match[Any], frames: int) -> tuple[list[float], int]:
    """Frames of the whole table as the game goes from `start` to `later`, and the fewest figures in one."""
    app, seconds = (
        App(pygame.Surface(SIZE, depth=32), Settings(camera_follows=False), Painter()),
        list[float](),
    )
    try:
        scene = _sit_down(app, Replay(mode, start, later.log, (DEFAULT_OPPONENT,) * 2, app.thinker))
        scene.camera.overview()
        for frame in range(-FRAME_RATE, frames):
            _frame(app, seconds if frame >= 0 else [], 0)
        return seconds, sum(len(troop.figures) for troop in scene.director.tableau.troops.values())
    finally:
        app.close()


def _played_to(mode: Mode, match: Match[Any], round: int, phase: str) -> Match[Any]:
    dice = SeededDice(_SEED)
    while not match.outcome and (match.state.round, match.state.phase) != (round, phase):
        match.answer(ask(mode.players[DEFAULT_OPPONENT], match, _SEED))
        roll_on(match, dice)
    return match


def _pan(app: App, scene: GameScene, frames: int, into: list[float], pace: float) -> None:
    scene.camera.zoom(_USUAL_ZOOM - scene.camera.shot.level)
    scene.director.leave_camera()
    for frame in range(-FRAME_RATE, frames):
        scene.camera.pan(5 * complex(math.cos(frame / 50), math.sin(frame / 50)))
        _frame(app, into if frame >= 0 else [], pace)


@contextmanager
def _timed(into: list[float]) -> Iterator[None]:
    start = time.perf_counter()
    yield
    into.append(time.perf_counter() - start)


def _frame(app: App, into: list[float], pace: float) -> None:
    with _timed(into):
        app.frame(1 / FRAME_RATE)
    if pace > into[-1]:
        time.sleep(pace - into[-1])


def _load(app: App, session: Session, folder: Path | None = None) -> Sitting:
    """The game is kept in `folder`, or not at all: never among the player's own."""
    scene = games.enter(app, session)
    scene.keeper = Keeper(session, folder=folder) if folder else None
    session.paused = True
    while not scene.painted:
        _frame(app, [], 1 / FRAME_RATE)
    session.paused = False
    return scene


def _sit_down(app: App, session: Session) -> GameScene:
    scene = _load(app, session)
    assert isinstance(scene, GameScene)
    return scene


class _NoDesk:
    """For controls that are only pointed with."""

    def give(self, order: Order, held: bool = False) -> None:
        raise RuntimeError("The benchmark gives no orders.")

    def confirm(self, question: str, label: str, action: Callable[[], object]) -> None:
        raise RuntimeError("The benchmark gives no orders.")

    def offer(self, title: str, commands: Sequence[Command]) -> None:
        raise RuntimeError("The benchmark gives no orders.")

    def delegate(self, player: Player | None, lasts: Callable[[Decision[Any]], bool]) -> None:
        raise RuntimeError("The benchmark gives no orders.")


def time_pointing(presenter: Presenter[Any], match: Match[Any], timings: Timings) -> None:
    """Selecting each unit that can act, and pointing at a spiral of places round it."""
    if not isinstance(decision := match.request, Decision):
        raise RuntimeError("The benchmark's game is not waiting for a person.")
    with _timed(timings.selecting):
        controls = presenter.controls(decision, _NoDesk())
    troops = presenter.tableau(match.state).troops
    for id in controls.ready:
        with _timed(timings.selecting):
            controls.select(id)
        centre = troops[presenter.piece_of(match.state, id)].formation.anchor
        for step in range(40):
            point = centre + (1 + step / 6) * complex(math.cos(step), math.sin(step))
            with _timed(timings.previewing):
                controls.preview(Pointer(point))


def time_activations(scenario: str, kind: str) -> Timings:
    """Pointing, at every decision of a kind in a game between Captains."""
    (mode, setup), timings, dice = open_scenario(scenario), Timings([], [], [], [], []), SeededDice(_SEED)
    match, presenter = Match.begin(mode.ruleset, setup), games.PRESENTERS[mode.ruleset.id](setup)
    roll_on(match, dice)
    while request := match.request:
        if request.kind == kind:
            time_pointing(presenter, match, timings)
        match.answer(ask(mode.players[DEFAULT_OPPONENT], match, _SEED))
        roll_on(match, dice)
    return timings
