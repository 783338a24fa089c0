"""What happens alike in every ruleset that is played on a table. Units are named by id."""

from game.engine.requests import Event
from game.engine.ruleset import Outcome
from game.table.formations import Pose


class Deployed(Event, frozen=True):
    unit: int


class LeftOut(Event, frozen=True):
    """There was no room for it in its zone."""

    unit: int


class BrokeThrough(Event, frozen=True):
    unit: int
    track: tuple[Pose, ...]


class Downed(Event, frozen=True):
    unit: int
    places: tuple[int, ...]


class RoundEnded(Event, frozen=True):
    round: int
    holders: tuple[int | None, ...]
    points: tuple[int, int]


class GameEnded(Event, frozen=True):
    outcome: Outcome
