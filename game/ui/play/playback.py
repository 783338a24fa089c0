"""Plays events out one after another, at the screen's own pace, and writes them in the log."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from game.art.sounds.effects import EFFECTS
from game.engine.match import Match
from game.ui.play.chronicle import Chronicle, Logged
from game.ui.play.narrator import Narrator
from game.ui.play.session import Beat
from game.ui.settings import SPEEDS, Settings

BANNER_SECONDS = 1.8


class Timed(Protocol):
    seconds: float
    sounds: list[tuple[float, str]]
    banner: tuple[str, str] | None


A = TypeVar("A", bound=Timed)


class Playback(ABC, Generic[A]):
    def __init__(
        self, narrator: Narrator[Any], beats: deque[Beat], settings: Settings, sound: Callable[[str], None]
    ) -> None:
        self.narrator, self.settings, self.chronicle = narrator, settings, Chronicle(narrator)
        self.shown: Any = None
        self.banner, self.banner_age = ("", ""), BANNER_SECONDS
        self.acting: int | None = None
        self.act: A | None = None
        self._beats, self._sound, self._elapsed = beats, sound, 0.0
        self._lines: list[tuple[float, Logged]] = []
        self._recap = False
        self._unheard: set[str] = set()
        """The sounds that were skipped. At instant pace the loudest stands for them all."""

    @abstractmethod
    def _stage(self, beat: Beat, lines: Sequence[Logged], watched: bool) -> tuple[A, Sequence[float]]:
        """The beat's act, and the moment of it at which each line is written."""

    @property
    def busy(self) -> bool:
        return self.act is not None or bool(self._beats)

    @property
    def moment(self) -> float:
        return min(1.0, self._elapsed / self.act.seconds) if self.act and self.act.seconds else 1.0

    @property
    def banner_moment(self) -> float:
        moment = self.banner_age / BANNER_SECONDS
        return 0.5 if self.settings.reduced_motion and moment < 1 else moment

    @property
    def pose(self) -> float:
        """The moment of the act to draw."""
        return 1.0 if self.settings.reduced_motion else self.moment

    def cut_to(self, state: Any) -> None:
        self.shown = state.copy()

    def recall(self, match: Match[Any], recap_from: int | None = None) -> None:
        """Take up a game with its log: where it stands, or by showing again how it came there."""
        missed = self.chronicle.recall(match, recap_from)
        self._beats.extend(missed)
        self._recap = bool(missed)
        self.cut_to(missed[0].before if missed else match.state)
        self._recollect()

    @property
    def recapping(self) -> bool:
        return self._recap and self.busy

    def catch_up(self, match: Match[Any]) -> None:
        """Go straight to where a replay has been wound, either way."""
        self.chronicle.tell(self._beats)
        self._beats.clear()
        self.rewind(match.state, len(match.log))
        self.banner_age = BANNER_SECONDS
        self._recollect()

    @abstractmethod
    def _recollect(self) -> None:
        """Show the chronicle's last dice."""

    def rewind(self, state: Any, stamp: int) -> None:
        self.act, self._lines = None, []
        self.chronicle.forget_after(stamp)
        self.cut_to(state)

    def announce(self, banner: tuple[str, str]) -> None:
        if banner != self.banner:
            self.banner, self.banner_age = banner, 0.0

    def update(self, seconds: float, begin: bool = True) -> None:
        """Unless it may `begin` them, the events that are waiting go on waiting."""
        speed, self._recap = SPEEDS[self.settings.animation], self.recapping
        self.banner_age += seconds * min(speed, 2.0)
        if speed == float("inf"):
            self._unheard.clear()
            self.skip()
            if self._unheard:
                self._sound(max(self._unheard, key=lambda name: EFFECTS[name].loudness))
        self._elapsed += seconds * min(speed, 100)
        while begin and self.busy:
            self._cue(self.act or self._begin(watched=True), self.moment, aloud=True)
            if self.moment < 1:
                break
            self.act = None

    def skip(self) -> None:
        """Finish at once all that is waiting to be shown."""
        while self.busy:
            self._cue(self.act or self._begin(watched=False), 1, aloud=False)
            self.act = None

    def _begin(self, watched: bool) -> A:
        beat = self._beats.popleft()
        self.shown, self._elapsed, lines = beat.after, 0.0, self.chronicle.note(beat)
        self.act, moments = self._stage(beat, lines, watched)
        self._lines = list(zip(moments, lines, strict=True))
        self.acting = lines[0].line.side if lines else self.acting
        if self.act.banner:
            self.announce(self.act.banner)
        return self.act

    def _cue(self, act: A, moment: float, aloud: bool) -> None:
        while self._lines and self._lines[0][0] <= moment:
            self.chronicle.add(self._lines.pop(0)[1])
        for _, name in [cue for cue in act.sounds if cue[0] <= moment]:
            self._sound(name) if aloud else self._unheard.add(name)
        act.sounds = [cue for cue in act.sounds if cue[0] > moment]
