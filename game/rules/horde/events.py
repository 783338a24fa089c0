"""What Horde reports, beside what every table ruleset does. Every roll comes with its pool."""

from typing import Literal

from game.engine.requests import Event
from game.rules.horde.dice import Dice, Result
from game.table.formations import Pose

Gait = Literal["march", "engage", "withdraw"]
Cause = Literal["melee", "shooting", "dust", "exhaustion"]
Fate = Literal["fights on", "wiped out", "scattered"]


class RoundBegan(Event, frozen=True):
    round: int
    side: int


class ActivationRolled(Event, frozen=True):
    """`shows` is 1, 2, 3 or WILD. There are never more `activations` than mobs left to mark."""

    side: int
    shows: int
    activations: int


class LeftToFinish(Event, frozen=True):
    """The enemy has marked every mob, so this side activates all that it has left."""

    side: int
    activations: int


class Moved(Event, frozen=True):
    unit: int
    gait: Gait
    track: tuple[Pose, ...]
    inches: float
    target: int | None = None


class Pressed(Event, frozen=True):
    """A mob in a fight has brought its spare models up."""

    unit: int


class Fatigued(Event, frozen=True):
    unit: int
    markers: int


class Rested(Event, frozen=True):
    unit: int
    shed: bool


class Exchanged(Event, frozen=True):
    attack: Dice
    defence: Dice
    result: Result
    counter: bool = False


class Volley(Event, frozen=True):
    attack: Dice
    defence: Dice
    result: Result


class SpellCast(Event, frozen=True):
    dice: Dice
    target: int


class ThrowRolled(Event, frozen=True):
    dice: Dice
    target: int


class DustCleared(Event, frozen=True):
    """One die for each downed model, in the order in which they fell."""

    dice: Dice


class Casualties(Event, frozen=True):
    """`count` is of models, or of a giant's wounds. `places` are where the dead stood."""

    unit: int
    count: int
    places: tuple[int, ...]
    cause: Cause
    fate: Fate
