"""Plays events out one after another, at the screen's own pace."""

from collections import deque
from collections.abc import Callable
from typing import Any

from game.engine.match import Match
from game.ui.play.chronicle import Chronicle, Logged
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
_BANNER_SECONDS = 1.8


class Director:
    def __init__(
        self,
        presenter: Presenter[Any],
        beats: deque[Beat],
        camera: Camera,
        settings: Settings,
        sound: Callable[[str], None],
    ) -> None:
        self.presenter, self.camera, self.settings, self.scale = presenter, camera, settings, 1.0
        self.chronicle = Chronicle(presenter)
        self.shown: Any = None
        self.tray: Tray | None = None
        self.tray_age = self.banner_age = _BANNER_SECONDS
        self.banner = "", ""
        self.acting: int | None = None
        self._beats, self._sound = beats, sound
        self._act: Act | None = None
        self._elapsed = 0.0
        self._lines: list[tuple[float, Logged]] = []
        self._trays: list[tuple[float, Tray]] = []
        self._lingering: list[tuple[Lingering, float]] = []
        self._tableau: Tableau | None = None
        self._players_shot: Shot | None = None
        self._player_steers = False

    @property
    def busy(self) -> bool:
        return self._act is not None or bool(self._beats)

    @property
    def moment(self) -> float:
        return min(1.0, self._elapsed / self._act.seconds) if self._act and self._act.seconds else 1.0

    @property
    def tableau(self) -> Tableau:
        if self._tableau is None:
            stage = self._act.stage if self._act else None
            self._tableau = stage(self.moment) if stage else self.presenter.tableau(self.shown)
        return self._tableau

    def cut_to(self, state: Any) -> None:
        self.shown, self._tableau = state.copy(), None

    def recall(self, match: Match[Any]) -> None:
        """Take up a game where it stands, with its log and its last roll."""
        self.chronicle.recall(match)
        self.tray = next(
            (logged.line.tray for logged in reversed(self.chronicle.lines) if logged.line.tray), None
        )
        self.cut_to(match.state)

    def rewind(self, state: Any, stamp: int) -> None:
        self._act, self._lines, self._trays, self._lingering = None, [], [], []
        self.chronicle.forget_after(stamp)
        self.cut_to(state)

    def update(self, seconds: float) -> None:
        speed = SPEEDS[self.settings.animation]
        ageing = seconds * min(speed, 2.0)
        self.tray_age, self.banner_age = self.tray_age + seconds * min(speed, 100), self.banner_age + ageing
        self._lingering = [(e, age + ageing) for e, age in self._lingering if age + ageing < e.seconds]
        if speed == float("inf"):
            self.skip()
        self._elapsed += seconds * min(speed, 100)
        if self._act and self._act.stage:
            self._tableau = None
        while self.busy:
            if self._act is None:
                self._begin(self._beats.popleft())
            self._cue(self.moment, aloud=True)
            if self.moment < 1:
                break
            self._act = None

    def skip(self) -> None:
        """Finish at once all that is waiting to be shown."""
        while self.busy:
            if self._act is None:
                self._begin(self._beats.popleft(), aim=False)
            self._cue(1, aloud=False)
            self._act, self._tableau, self.tray_age = None, None, _BANNER_SECONDS

    def _begin(self, beat: Beat, aim: bool = True) -> None:
        act = self._act = self.presenter.act(beat.event, beat.before, beat.after)
        self.shown, self._tableau, self._elapsed = beat.after, None, 0.0
        lines = self.chronicle.note(beat)
        # A line waits for its dice to land, or it would give the result away.
        landing = min(0.5, TUMBLE_SECONDS / act.seconds) if act.seconds else 0
        starts = [(index / len(lines), logged) for index, logged in enumerate(lines)]
        self._trays = [(start, logged.line.tray) for start, logged in starts if logged.line.tray]
        self._lines = [(min(1, start + landing * bool(logged.line.tray)), logged) for start, logged in starts]
        self.acting = lines[0].line.side if lines else self.acting
        if act.banner:
            self.announce(act.banner)
        if act.wide:
            self.give_camera_back()
        if act.banner:
            self.frame_the_armies()
        if aim and act.focus and self.settings.camera_follows:
            self._aim(act)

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

    def announce(self, banner: tuple[str, str]) -> None:
        if banner != self.banner:
            self.banner, self.banner_age = banner, 0.0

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

    def _cue(self, moment: float, aloud: bool) -> None:
        act = self._act or Act()
        while self._lines and self._lines[0][0] <= moment:
            self.chronicle.add(self._lines.pop(0)[1])
        while self._trays and self._trays[0][0] <= moment:
            self.tray, self.tray_age = self._trays.pop(0)[1], 0.0
        for _, name in [cue for cue in act.sounds if cue[0] <= moment and aloud]:
            self._sound(name)
        for _, inches in [cue for cue in act.shakes if cue[0] <= moment and aloud]:
            self.camera.shake(inches)
        act.shakes = [cue for cue in act.shakes if cue[0] > moment]
        self._lingering += [(effect, 0.0) for effect in act.lingering if effect.at <= moment and aloud]
        act.sounds = [cue for cue in act.sounds if cue[0] > moment]
        act.lingering = [effect for effect in act.lingering if effect.at > moment]

    def draw_effects(self, view: View, underfoot: bool) -> None:
        for effect in self._act.effects if self._act and not underfoot else ():
            effect(view, self.moment)
        for lingering, age in self._lingering:
            if lingering.underfoot == underfoot:
                lingering.effect(view, age / lingering.seconds)

    @property
    def banner_moment(self) -> float:
        return self.banner_age / _BANNER_SECONDS
