"""A replay's bar: play, pause, step, scrub, and take over."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.art.palette import GOLD, INK, MUTED, PALE_GOLD
from game.ui.canvas import Action, Canvas, Notch
from game.ui.play.playback import Playback
from game.ui.play.replay import Replay
from game.ui.stills import Panel
from game.ui.widgets import Command, button_row, meter

KEYS = (
    ("Space", "Play or pause."),
    (", and .", "One order back, or on."),
    ("[ and ]", "One round back, or on."),
    ("Drag the line", "Go to any point."),
    ("Enter", "Take over from here."),
)
_WORDS, _COUNT = 132, 78


class Transport:
    def __init__(self, replay: Replay, director: Playback[Any], take_over: Action) -> None:
        self._replay, self._director, self._take_over = replay, director, take_over

    def update(self, seconds: float) -> bool:
        """Returns whether it is being wound, in which case nothing else need happen in this frame."""
        replay = self._replay
        if replay.winding_to is None:
            return False
        try:
            replay.update(seconds, showing=False)
        finally:
            self._director.catch_up(replay.match)
        return True

    def _wind(self, wind: Action) -> None:
        self._director.skip()
        wind()
        self._director.catch_up(self._replay.match)

    def _play_or_pause(self) -> None:
        replay = self._replay
        if replay.finished and not self._director.busy:
            self._scrub(0)
        replay.paused = not replay.paused

    def _scrub(self, share: float) -> None:
        stops = self._replay.stops
        self._wind(partial(self._replay.go_to, stops[round(share * (len(stops) - 1))]))

    def _commands(self) -> list[Command]:
        replay, round_ = self._replay, self._replay.mode.round
        back, on = replay.place > replay.stops[0], not replay.finished
        idle = replay.paused or (replay.finished and not self._director.busy)
        over = replay.match.outcome is not None
        tip = "The game is over here. Go back first." if over else "Play on from here, as a new game."

        def winding(label: str, wind: Action, can: bool, key: int, tip: str) -> Command:
            return Command(label, partial(self._wind, wind) if can else None, key, tip)

        return [
            winding(f"{round_.title()} back", replay.last_round, back, pygame.K_LEFTBRACKET, ""),
            winding("Back", replay.step_back, back, pygame.K_COMMA, "Back one order."),
            Command("Play" if idle else "Pause", self._play_or_pause, pygame.K_SPACE),
            winding("Step", replay.step_on, on, pygame.K_PERIOD, "Show one more order."),
            winding(f"{round_.title()} on", replay.next_round, on, pygame.K_RIGHTBRACKET, ""),
            Command("Take over", None if over else self._take_over, pygame.K_RETURN, tip),
        ]

    def _words(self) -> str:
        replay = self._replay
        if replay.finished and not self._director.busy:
            return "The game is over" if replay.match.outcome else "The record ends here"
        return "Replay, paused" if replay.paused else "Replay"

    def panel(self, rect: FRect, more: Sequence[Command]) -> Panel:
        commands, steps = [*self._commands(), *more], (self._replay.step, len(self._replay.stops) - 1)
        looks = self._words(), steps, [(each.label, each.action is None) for each in commands]
        return Panel("bar", rect, looks, partial(self._draw, steps=steps, commands=commands))

    def _draw(self, canvas: Canvas, rect: FRect, steps: tuple[int, int], commands: Sequence[Command]) -> None:
        y, share = rect.y + 21, steps[0] / max(1, steps[1])
        canvas.text(self._words(), (rect.x + 22, y), 15, PALE_GOLD, width=_WORDS)
        canvas.text(
            f"{steps[0]} of {steps[1]}", (rect.right - 22, y), 15, MUTED, anchor="midright", width=_COUNT
        )
        track = FRect(rect.x + _WORDS + 36, y - 3, rect.w - _WORDS - _COUNT - 72, 6)
        meter(canvas, track, share, GOLD)
        knob = FRect(0, 0, 10, 18).move_to(center=(track.x + share * track.w, y))
        canvas.box(knob, PALE_GOLD, INK, 3)
        canvas.slider(
            track.inflate(0, 20), "Replay line", self._scrub, Notch(share, max(0.02, 1 / max(1, steps[1])))
        )
        button_row(canvas, FRect(rect.x + 18, rect.y + 36, rect.w - 36, 31), commands, framed=False)
