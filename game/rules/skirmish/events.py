"""What Skirmish reports, beside what every table ruleset does. No event holds a secret."""

from typing import ClassVar, Literal

from game.engine.requests import Event, Faces
from game.rules.skirmish.dice import Rolled
from game.rules.skirmish.state import Phase
from game.rules.skirmish.stats import Modifiers
from game.table.formations import Pose
from game.table.terrain import XY

Gait = Literal["walk", "run", "charge", "engage", "pursue", "fall back", "push"]
Change = Literal[
    "routed",
    "rallied",
    "revealed",
    "reeling",
    "stunned",
    "dishonoured",
    "rehonoured",
    "inspired",
    "hidden",
    "halted",
    "delayed",
    "forgetful",
    "raised",
    "spared",
]
Cause = Literal["blow", "shot", "duel", "dust", "power"]


class PhaseBegan(Event, frozen=True):
    round: int
    phase: Phase


class Stacked(Event, frozen=True):
    side: int


class Began(Event, frozen=True):
    """The side with the initiative has said who plays first."""

    side: int
    first: int


class CardsPlayed(Event, frozen=True):
    reveals: ClassVar[bool] = True
    side: int
    cards: tuple[int, ...]


class CardHeld(Event, frozen=True):
    side: int


class Passed(Event, frozen=True):
    side: int


class Moved(Event, frozen=True):
    unit: int
    gait: Gait
    track: tuple[Pose, ...]
    inches: float
    target: int | None = None


class Fled(Event, frozen=True):
    unit: int
    track: tuple[Pose, ...]
    fate: Literal["ran", "left the table", "trapped"]


class Became(Event, frozen=True):
    unit: int
    change: Change


class Shot(Event, frozen=True):
    rolled: Rolled
    target: int


class Strayed(Event, frozen=True):
    """A hit into a melee, and whom it `struck`."""

    unit: int
    face: int
    struck: int


class Wounded(Event, frozen=True):
    """A wound roll on a model. `modifiers` add up to all of the score but the dice."""

    unit: int
    cause: Cause
    modifiers: Modifiers
    faces: Faces
    score: int
    levels: int
    stunned: bool
    slain: bool


class DustCleared(Event, frozen=True):
    unit: int


class CureRolled(Event, frozen=True):
    """Cure or Regeneration."""

    unit: int
    face: int
    needed: int


class Healed(Event, frozen=True):
    unit: int
    levels: int


class ManaGained(Event, frozen=True):
    rolled: Rolled
    mana: int


class ManaChanged(Event, frozen=True):
    """By a power."""

    unit: int
    by: int


class PowerUsed(Event, frozen=True):
    """`rolled` is its test, if it had one."""

    reveals: ClassVar[bool] = True
    unit: int
    power: str
    point: XY
    affected: tuple[int, ...]
    rolled: Rolled | None


class Discarded(Event, frozen=True):
    """A terrain card that lost, or a power that was cancelled."""

    unit: int
    power: str


class CharmEnded(Event, frozen=True):
    power: str


class Challenged(Event, frozen=True):
    unit: int
    target: int


class Declined(Event, frozen=True):
    unit: int


class DuelBegan(Event, frozen=True):
    """`unit` fights it for the challenged, who may be itself."""

    unit: int
    challenged: int


class Channelled(Event, frozen=True):
    unit: int
    mana: int


class Focused(Event, frozen=True):
    unit: int


class Struck(Event, frozen=True):
    unit: int


class DuelRolled(Event, frozen=True):
    """With a `unit`, that duellist has rerolled its die at index `die`."""

    unit: int | None = None
    die: int = 0


class BladesCrossed(Event, frozen=True):
    totals: tuple[int, int]
    winner: int | None


class DuelEnded(Event, frozen=True):
    pass


class FightBegan(Event, frozen=True):
    fighters: tuple[int, ...]


class Divided(Event, frozen=True):
    unit: int


class Blow(Event, frozen=True):
    """`defence` is None if no dice were committed, or the attack failed by itself."""

    attack: Rolled
    target: int
    defence: Rolled | None
    master: bool

    @property
    def lands(self) -> bool:
        return self.attack.total is not None and not (self.defence and self.defence.passed)


class DiceEarned(Event, frozen=True):
    unit: int
    dice: int


class FightEnded(Event, frozen=True):
    pass
