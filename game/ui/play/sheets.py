"""What a ruleset tells the panels: plain records, with all the wording done."""

from typing import NamedTuple, Protocol

from pygame import FRect

from game.art.livery import Livery
from game.ui.canvas import Canvas


class Die(NamedTuple):
    face: int
    kept: bool = True
    bonus: bool = False
    sides: int = 10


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


class Scale(NamedTuple):
    """What a ruleset measures in: its length, and what follows a number of them."""

    inches: int = 1
    suffix: str = '"'

    def words(self, inches: float) -> str:
        return f"{inches / self.inches:.1f}{self.suffix}"


class Stat(NamedTuple):
    """`emblem` is a ring's name, or "die"."""

    emblem: str
    name: str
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
    base: float = 1.0
    """Inches across, for fitting the figure into its portrait."""


class RosterRow(NamedTuple):
    id: int
    name: str
    state: str
    active: bool
    gem: bool = False


class Tracker(Protocol):
    """How far the round has got. It is drawn again only when it stops being equal to what was drawn."""

    def draw(self, canvas: Canvas, rect: FRect) -> None: ...


class Status(NamedTuple):
    round: int
    rounds: int
    tracker: Tracker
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
