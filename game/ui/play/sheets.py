"""What a ruleset tells the panels: plain records, with all the wording done."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from pygame import FRect

from game.art.livery import Livery
from game.ui.canvas import Canvas, Colour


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
    tip: str = ""
    """What the thing that it names does."""


class Scale(NamedTuple):
    """What a ruleset measures in: its length in inches, what follows a number, and the tape's stripes."""

    inches: float = 1
    suffix: str = '"'
    stripe: int = 1

    def words(self, inches: float) -> str:
        return f"{inches / self.inches:.1f}{self.suffix}"


class Stat(NamedTuple):
    """`emblem` is a ring's name, "die", or empty where there are too many stats for pictures."""

    emblem: str
    name: str
    value: str
    tip: str
    change: int = 0
    """How far it stands above or below its profile."""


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
    traits: tuple[tuple[str, str], ...] = ()
    """Names, each with its tip, shown above any notes."""
    inks: Mapping[str, Colour] = {}
    """The colours of those traits that stand out, by name."""
    lore: str = ""


class RosterRow(NamedTuple):
    id: int
    name: str
    state: str
    active: bool
    gem: bool = False
    fatigue: int = 0


class Tracker(Protocol):
    """A panel that a ruleset draws. It is drawn again only when it stops being equal to what was drawn."""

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
