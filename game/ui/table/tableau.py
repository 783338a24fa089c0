"""What stands on the table in one frame, with no rules attached."""

from typing import NamedTuple

from game.art.figures import Pose
from game.art.livery import Livery
from game.table.formations import Formation, gap_to_point

_LONE = 0.25


class Figure(NamedTuple):
    kind: str
    mounted: bool
    point: complex
    facing: float
    pose: Pose = "stand"
    sway: int = 0
    hero: bool = False


class Troop(NamedTuple):
    """A piece's bases and the figures on them."""

    id: int
    livery: Livery
    formation: Formation
    figures: tuple[Figure, ...]
    standard: bool = False
    fleeing: bool = False
    fighting: bool = False
    dust: tuple[complex, ...] = ()
    charms: tuple[str, ...] = ()
    """The rings of the spells on it."""
    wounds: tuple[int, int] | None = None
    """Left and in all, for a personality who has taken some."""
    caption: str = ""
    moving: bool = False
    opacity: float = 1.0
    giant: bool = False
    carried: tuple[str, Livery] | None = None
    """The figure whose body a giant holds."""
    led: bool = False
    """All is measured from its first figure, which has the standard and the markers."""
    gem: bool = False
    fatigue: int = 0
    statuses: tuple[str, ...] = ()
    """Markers in a row at a lone model's feet."""

    def posed(self, pose: Pose) -> "Troop":
        figures = tuple(f if f.pose == "fallen" else f._replace(pose=pose) for f in self.figures)
        return self._replace(figures=figures)


class Carcass(NamedTuple):
    """A slain giant. With no direction it is still on its feet, reeling."""

    kind: str
    livery: Livery
    point: complex
    direction: float | None


class Tableau(NamedTuple):
    troops: dict[int, Troop]
    clouds: tuple[tuple[complex, float], ...] = ()
    objectives: tuple[tuple[complex, Livery | None], ...] = ()
    carcasses: tuple[Carcass, ...] = ()
    weather: str | None = None
    fights: tuple[complex, ...] = ()
    """Where crowds that would look alike at peace are in contact."""

    def with_troops(self, *troops: Troop) -> "Tableau":
        return self._replace(troops={**self.troops, **{troop.id: troop for troop in troops}})

    def troop_at(self, point: complex, slack: float) -> int | None:
        """A lone model is easier to point at than its size, since it is easier to miss."""
        gaps = [
            (gap_to_point(troop.formation, point) - _LONE * (troop.formation.count == 1), id)
            for id, troop in self.troops.items()
            if abs(troop.formation.bounds.centre - point) <= troop.formation.bounds.radius + slack + _LONE
        ]
        return min(gaps)[1] if gaps and min(gaps)[0] <= slack else None
