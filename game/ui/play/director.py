"""Plays events out on the table: the figures, the dice tray and the camera."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from game.ui.play.chronicle import Logged
from game.ui.play.playback import Playback
from game.ui.play.presenter import Presenter
from game.ui.play.session import Beat
from game.ui.play.sheets import Tray
from game.ui.play.tray import TUMBLE_SECONDS
from game.ui.settings import SPEEDS, Settings
from game.ui.table.animation import Act, Lingering
from game.ui.table.camera import Camera, Shot
from game.ui.table.tableau import Tableau
from game.ui.table.view import View

_CLOSE_UP = 40
"""Layout units to the inch, for watching a fight."""


class Director(Playback[Act]):
    def __init__(
        self,
        presenter: Presenter[Any],
        beats: deque[Beat],
        camera: Camera,
        settings: Settings,
        sound: Callable[[str], None],
    ) -> None:
        super().__init__(presenter, beats, settings, sound)
        self.presenter, self.camera, self.scale = presenter, camera, 1.0
        self.tray: Tray | None = None
        self.tray_age = TUMBLE_SECONDS
        self._trays: list[tuple[float, Tray]] = []
        self._lingering: list[tuple[Lingering, float]] = []
        self._tableau: Tableau | None = None
        self._players_shot: Shot | None = None
        self._player_steers = False

    @property
    def tableau(self) -> Tableau:
        if self._tableau is None:
            stage = self.act.stage if self.act else None
            self._tableau = stage(self.moment) if stage else self.presenter.tableau_of_copy(self.shown)
        return self._tableau

    def cut_to(self, state: Any) -> None:
        super().cut_to(state)
        self._tableau = None

    def _recollect(self) -> None:
        self.tray = next(
            (logged.line.tray for logged in reversed(self.chronicle.lines) if logged.line.tray), None
        )

    def bring_back(self, title: str) -> None:
        """Put the last dice of this title in the tray again."""
        trays = (logged.line.tray for logged in reversed(self.chronicle.lines))
        self.tray = next((tray for tray in trays if tray and tray.title == title), self.tray)

    def rewind(self, state: Any, stamp: int) -> None:
        super().rewind(state, stamp)
        self._trays, self._lingering = [], []

    def update(self, seconds: float, begin: bool = True) -> None:
        speed = SPEEDS[self.settings.animation]
        self.camera.cuts = self.settings.reduced_motion
        ageing = seconds * min(speed, 2.0)
        self.tray_age += seconds * min(speed, 100)
        self._lingering = [(e, age + ageing) for e, age in self._lingering if age + ageing < e.seconds]
        if self.act and self.act.stage:
            self._tableau = None
        super().update(seconds, begin)

    def skip(self) -> None:
        if self.busy:
            super().skip()
            self._tableau, self.tray_age = None, TUMBLE_SECONDS

    def _stage(self, beat: Beat, lines: Sequence[Logged], watched: bool) -> tuple[Act, Sequence[float]]:
        act = self.act = self.presenter.act(beat.event, beat.before, beat.after)
        self._tableau = None
        if steady := self.settings.reduced_motion:
            act.hold_still()
        starts = [(index / len(lines), logged) for index, logged in enumerate(lines)]
        self._trays = [(start, logged.line.tray) for start, logged in starts if logged.line.tray]
        if act.wide:
            self.give_camera_back()
        if act.banner and not steady:
            self.frame_the_armies()
        if (
            watched
            and act.focus
            and self.settings.camera_follows
            and not (steady and self.camera.shows(act.focus))
        ):
            self._aim(act)
        # A line waits for its dice to land, or it would give the result away.
        landing = min(0.5, TUMBLE_SECONDS / act.seconds) if act.seconds and not steady else 0
        return act, [min(1, start + landing * bool(logged.line.tray)) for start, logged in starts]

    def _aim(self, act: Act) -> None:
        shot = self.camera.framing(act.focus, _CLOSE_UP * self.scale)
        if act.close and shot.level > (self._players_shot or self.camera.shot).level:
            self._players_shot = self._players_shot or self.camera.shot
            self.camera.go(shot)
        else:
            before = self.camera.shot
            self.camera.reveal(act.focus)
            if self.camera.shot.level != before.level:
                self._players_shot = self._players_shot or before

    def frame_the_armies(self) -> None:
        """The view closes in as the armies do, until the player chooses a view of their own."""
        if places := self._places_to_show():
            self.camera.go(self.camera.framing(places, _CLOSE_UP * self.scale))

    def _places_to_show(self) -> list[complex]:
        if self._player_steers or not self.settings.camera_follows:
            return []
        return [place for troop in self.tableau.troops.values() for place in troop.formation.places]

    def give_camera_back(self) -> None:
        if self._players_shot:
            self.camera.go(self._players_shot)
        self._players_shot = None
        self.camera.reveal(self._places_to_show())

    def leave_camera(self) -> None:
        """The player has taken hold of it, so there is no view to go back to."""
        self._players_shot, self._player_steers = None, True

    def _cue(self, act: Act, moment: float, aloud: bool) -> None:
        super()._cue(act, moment, aloud)
        while self._trays and self._trays[0][0] <= moment:
            self.tray, self.tray_age = self._trays.pop(0)[1], TUMBLE_SECONDS * self.settings.reduced_motion
        for _, inches in [cue for cue in act.shakes if cue[0] <= moment and aloud]:
            self.camera.shake(inches)
        act.shakes = [cue for cue in act.shakes if cue[0] > moment]
        self._lingering += [(effect, 0.0) for effect in act.lingering if effect.at <= moment and aloud]
        act.lingering = [effect for effect in act.lingering if effect.at > moment]

    def draw_effects(self, view: View, underfoot: bool) -> None:
        for effect in self.act.effects if self.act and not underfoot else ():
            effect(view, self.moment)
        for lingering, age in self._lingering:
            if lingering.underfoot == underfoot:
                held = lingering.still if self.settings.reduced_motion else None
                lingering.effect(view, age / lingering.seconds if held is None else held)
