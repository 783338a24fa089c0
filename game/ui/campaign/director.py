"""Plays a war's events out on the map."""

from collections.abc import Callable, Sequence

from game.rules.campaign.events import Attacked, Mustered, Promoted
from game.rules.campaign.state import War
from game.ui.campaign.acts import LANDED, Act, Callout, act_for
from game.ui.campaign.chart import Chart
from game.ui.campaign.narration import WarNarrator
from game.ui.campaign.tokens import Tokens, set_out
from game.ui.play.chronicle import Logged
from game.ui.play.playback import Playback
from game.ui.play.session import Beat, Session
from game.ui.settings import SPEEDS, Settings

CALLOUT_SECONDS = 1.0


class Director(Playback[Act]):
    shown: War

    def __init__(self, session: Session, settings: Settings, sound: Callable[[str], None]) -> None:
        super().__init__(WarNarrator(session.match.state.setup), session.recorder.beats, settings, sound)
        self._humans = session.humans
        self.callouts: dict[int, tuple[Callout, float]] = {}
        """By province, each with its age. A new one takes the place of the last."""
        self.roll: Attacked | None = None
        """The latest attack."""
        self._rolling: Act | None = None
        if not session.match.log:
            sound("conch")

    @property
    def roll_moment(self) -> float:
        moment = self.moment if self.act and self.act is self._rolling else 1.0
        return float(moment >= LANDED) if self.settings.reduced_motion else moment

    def _recollect(self) -> None:
        attacks = (event for event in reversed(self.chronicle.events) if isinstance(event, Attacked))
        self.roll, self.callouts = next(attacks, None), {}

    def _stage(self, beat: Beat, lines: Sequence[Logged], watched: bool) -> tuple[Act, Sequence[float]]:
        event = beat.event
        act = act_for(event, beat.before, beat.after)
        if isinstance(event, Mustered | Promoted) and event.cost and event.chit.side in self._humans:
            # The next purchase must not have to wait.
            act.seconds = 0
        if isinstance(event, Attacked):
            self.roll, self._rolling = event, act
        if not watched:
            act.callouts = []
        return act, [act.told_at] * len(lines)

    def update(self, seconds: float, begin: bool = True) -> None:
        super().update(seconds, begin)
        passed = seconds * min(SPEEDS[self.settings.animation], 2.0)
        aged = {id: (callout, age + passed) for id, (callout, age) in self.callouts.items()}
        self.callouts = {id: each for id, each in aged.items() if each[1] < CALLOUT_SECONDS}
        while self.act and self.act.callouts and self.act.callouts[0].at <= self.moment:
            callout = self.act.callouts.pop(0)
            self.callouts[callout.province] = callout, 0.0

    def tokens(self, chart: Chart) -> Tokens:
        tokens = set_out(self.shown, chart)
        if self.act and self.act.pose and not self.settings.reduced_motion:
            self.act.pose(tokens, chart, self.moment)
        return tokens
