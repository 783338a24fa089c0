"""What Battle reports. Units are named by id, and every roll comes with its pool."""

from typing import Literal

from msgspec import Struct

from game.engine.requests import Event, Faces
from game.rules.battle.dice import Dice
from game.rules.battle.state import Phase
from game.table.formations import Pose
from game.table.terrain import XY

Gait = Literal["march", "charge", "failed charge", "reform", "slide", "push"]
Deed = Literal["shrug", "regrow", "insist", "shoot", "cast", "outride"]


class PhaseBegan(Event, frozen=True):
    round: int
    phase: Phase


class Passed(Event, frozen=True):
    side: int


class Moved(Event, frozen=True):
    unit: int
    gait: Gait
    track: tuple[Pose, ...]
    inches: float = 0.0


class Joined(Event, frozen=True):
    unit: int
    host: int
    track: tuple[Pose, ...]


class ChargeRolled(Event, frozen=True):
    unit: int
    target: int
    dice: Dice
    needed: int


class Volley(Event, frozen=True):
    unit: int
    target: int
    dice: Dice
    needed: int
    hits: int


class ThrowRolled(Event, frozen=True):
    unit: int
    target: int
    dice: Dice
    needed: int


class Blow(Struct, frozen=True):
    unit: int
    target: int
    dice: Dice
    hits: int


class Clash(Event, frozen=True):
    """One melee's dice."""

    blows: tuple[Blow, ...]


class Saved(Event, frozen=True):
    unit: int
    dice: Dice
    hits: int


class Casualties(Event, frozen=True):
    """`wounds` are on the personality: the unit itself, or its leader. `slain` are those now lost."""

    unit: int
    models: int
    wounds: int
    personality: int | None
    slain: tuple[int, ...]


class CutDown(Event, frozen=True):
    """Charged while fleeing."""

    unit: int
    by: int


class HonourTested(Event, frozen=True):
    unit: int
    dice: Dice
    casualties: int
    result: Literal["holds", "wavers", "flees"]


class Fled(Event, frozen=True):
    unit: int
    dice: Dice
    track: tuple[Pose, ...]
    fate: Literal["ran", "left the table", "trapped"]


class RallyTested(Event, frozen=True):
    unit: int
    dice: Dice


class Steadied(Event, frozen=True):
    """It stops fleeing or wavering without a roll."""

    unit: int


class Invoked(Event, frozen=True):
    """A trait has done something that no dice show."""

    unit: int
    trait: str
    deed: Deed


class SpellCast(Event, frozen=True):
    unit: int
    spell: str
    dice: Dice
    needed: int
    target: int | None
    point: XY


class DustCleared(Event, frozen=True):
    """One die for each downed model; `needed` is what each had to show, in the same order."""

    unit: int
    faces: Faces
    needed: tuple[int, ...]


class Mended(Event, frozen=True):
    unit: int
    models: int
    wounds: int


class Enchanted(Event, frozen=True):
    """A spell that lasts has taken hold."""

    spell: str
    target: int | None


class SpellEnded(Event, frozen=True):
    spell: str
    target: int | None
    unravelled: bool


class Challenged(Event, frozen=True):
    unit: int
    target: int


class Refused(Event, frozen=True):
    unit: int


class DuelBegan(Event, frozen=True):
    """The challenger's dice, then the challenged's."""

    dice: tuple[Dice, Dice]


class Focused(Event, frozen=True):
    unit: int
    die: int
    was: int
    dice: tuple[Dice, Dice]


class Struck(Event, frozen=True):
    unit: int


class BladesCrossed(Event, frozen=True):
    blows: tuple[Blow, Blow]


class DuelEnded(Event, frozen=True):
    duellists: tuple[int, int]
    winner: int | None
