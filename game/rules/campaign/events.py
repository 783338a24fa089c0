"""What happens in a war. An event holds whole chits, since they may since have left the map."""

from typing import ClassVar, Literal

from game.engine.requests import Event
from game.rules.campaign.icons import Die, Verdict
from game.rules.campaign.setup import Special
from game.rules.campaign.state import Chit, Field

Gait = Literal["march", "board", "land", "advance", "fall back"]
Cause = Literal["attack", "skull", "special", "field", "cornered", "sunk", "pit"]


class SeasonBegan(Event, frozen=True):
    season: int


class TurnBegan(Event, frozen=True):
    side: int
    income: int
    besieged: tuple[int, ...]


class Mustered(Event, frozen=True):
    chit: Chit
    cost: int


class Promoted(Event, frozen=True):
    chit: Chit
    cost: int


class Marched(Event, frozen=True):
    """`chits` are as they were before. Each has its route, of provinces from first to last."""

    chits: tuple[Chit, ...]
    routes: tuple[tuple[int, ...], ...]
    gait: Gait


class Captured(Event, frozen=True):
    province: int
    side: int
    former: int | None


class Attacked(Event, frozen=True):
    """Reported before its hits are taken. `back` is the defender's own roll, when both roll."""

    attacker: Chit
    defender: Chit
    die: Die
    verdicts: tuple[Verdict, ...]
    face: int
    back: bool = False

    @property
    def verdict(self) -> Verdict:
        return self.verdicts[self.face - 1]


class Flipped(Event, frozen=True):
    chit: Chit
    cause: Cause


class Removed(Event, frozen=True):
    chit: Chit
    cause: Cause


class SpecialActed(Event, frozen=True):
    """`on` is the chit that it fell on or raised, if it was not the attacker."""

    chit: Chit
    special: Special
    province: int
    on: Chit | None = None


class FieldTaken(Event, frozen=True):
    reveals: ClassVar[bool] = True
    field: Field


class FieldSettled(Event, frozen=True):
    reveals: ClassVar[bool] = True
    field: Field
    winner: int
    """A side of the war."""


class ClanOut(Event, frozen=True):
    side: int
