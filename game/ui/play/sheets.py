"""What a ruleset tells the panels: plain records, with all the wording done."""

from typing import NamedTuple

from game.art.livery import Livery


class Die(NamedTuple):
    face: int
    kept: bool = True
    bonus: bool = False


class Row(NamedTuple):
    """One roll: its dice in the order shown, and where they came from."""

    side: int
    name: str
    dice: tuple[Die, ...]
    sources: tuple[str, ...] = ()


class Tray(NamedTuple):
    """With `paired`, the kept dice of two rows face each other. `note` says what a single row needed."""

    title: str
    result: str
    rows: tuple[Row, ...]
    note: str = ""
    paired: bool = False


class Line(NamedTuple):
    """A line of the log. `swing` is the points that it gained for the attacker, or lost if negative."""

    side: int | None
    words: str
    rule: str = ""
    tray: Tray | None = None
    swing: float = 0.0
    passing: bool = False
    """Worth a line only until the same is said again."""


class Stat(NamedTuple):
    ring: str
    value: str
    tip: str


class Card(NamedTuple):
    livery: Livery
    figure: str
    mounted: bool
    name: str
    role: str
    strength: tuple[int, int]
    strength_tip: str
    stats: tuple[Stat, ...]
    notes: str


class RosterRow(NamedTuple):
    id: int
    name: str
    state: str
    active: bool


class Step(NamedTuple):
    """A phase in the tracker."""

    ring: str
    name: str
    tip: str


class Status(NamedTuple):
    round: int
    rounds: int
    steps: tuple[Step, ...]
    step: int | None
    """None before the first round."""
    scores: tuple[int, int]
    lost: tuple[float, float]
    """The share of each army's points."""


class Bars(NamedTuple):
    """The chance of each number of something, and what follows from it."""

    side: int
    label: str
    chances: tuple[float, ...]
    verdict: str = ""


class Odds(NamedTuple):
    title: str
    headline: str
    bars: tuple[Bars, ...] = ()
    note: str = ""
