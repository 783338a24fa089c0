"""How an event is played out on the table."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.art.figures import Pose as FigurePose
from game.art.livery import Livery
from game.table.formations import Block, Formation, Loose, Pose
from game.table.ground import Ground
from game.table.shapes import swing, turn
from game.table.terrain import IMPASSABLE
from game.ui.canvas import Colour
from game.ui.table.tableau import Figure, Tableau, Troop
from game.ui.table.troops import draw_figure
from game.ui.table.view import View

_PULLS = 12
Effect = Callable[[View, float], None]
"""Draws something at a moment from 0 to 1."""


class Lingering(NamedTuple):
    """An effect that starts at a moment of its act and goes on after it."""

    effect: Effect
    seconds: float
    at: float = 0.0
    underfoot: bool = False
    still: float | None = None
    """The moment at which it is held when motion is reduced. With none, it is left out."""


@dataclass
class Act:
    """With no `stage`, the table is shown as it is after the event."""

    seconds: float = 0.0
    stage: Callable[[float], Tableau] | None = None
    effects: list[Effect] = field(default_factory=list)
    lingering: list[Lingering] = field(default_factory=list)
    sounds: list[tuple[float, str]] = field(default_factory=list)
    shakes: list[tuple[float, float]] = field(default_factory=list)
    """Moments at which the table shakes, and by how many inches."""
    focus: Sequence[complex] = ()
    close: bool = False
    """The camera goes in close."""
    wide: bool = False
    """The camera goes back to where the player had it."""
    banner: tuple[str, str] | None = None

    def hold_still(self) -> None:
        """It takes as long, so that there is time to see what changed."""
        self.stage, self.effects, self.shakes, self.close = None, [], [], False
        self.lingering = [each for each in self.lingering if each.still is not None]


def eased(moment: float) -> float:
    moment = max(0.0, min(1.0, moment))
    return moment * moment * (3 - 2 * moment)


def during(moment: float, start: float, end: float) -> float:
    """A part of an act, as a moment from 0 to 1 of its own."""
    return max(0.0, min(1.0, (moment - start) / (end - start)))


def _marks(track: Sequence[Pose]) -> list[float]:
    """Turning counts too, or a block would snap round."""
    steps = (abs(b.point - a.point) + abs(swing(a.facing, b.facing)) / 90 for a, b in pairwise(track))
    return list(accumulate(steps, initial=0.0))


def length_of(track: Sequence[Pose]) -> float:
    return _marks(track)[-1]


def along(track: Sequence[Pose], share: float) -> tuple[complex, float]:
    marks = _marks(track)
    index = bisect_right(marks, marks[-1] * share)
    if index >= len(track):
        return track[-1].point, track[-1].facing
    a, b = track[index - 1], track[index]
    part = (marks[-1] * share - marks[index - 1]) / (marks[index] - marks[index - 1])
    return a.point + (b.point - a.point) * part, a.facing + swing(a.facing, b.facing) * part


def restood(troop: Troop, formation: Formation) -> Troop:
    """The same figures on other bases."""
    figures = (
        f._replace(point=p, facing=formation.facing)
        for f, p in zip(troop.figures, formation.places, strict=False)
    )
    return troop._replace(formation=formation, figures=tuple(figures), dust=())


def paired_off(start: Troop, end: Formation) -> Formation:
    """A loose unit's new places, in the order that gives each follower the least way to go."""
    old = start.formation
    if isinstance(end, Block) or end.count != old.count:
        return end
    free, places = list(end.places[1:]), {0: end.anchor}
    for index in sorted(range(1, old.count), key=lambda index: -abs(old.places[index] - old.anchor)):
        wanted = old.places[index] - old.anchor + end.anchor
        places[index] = free.pop(min(range(len(free)), key=lambda at: abs(free[at] - wanted)))
    return Loose.of([places[index] for index in range(old.count)], end.facing, end.radius)


def _flowing(ground: Ground, leader: complex, offset: complex) -> complex:
    """A follower whose place would be in a wall or a river falls in towards its leader."""
    places = (leader + offset * (1 - pull / _PULLS) for pull in range(_PULLS))
    return next((place for place in places if ground.terrain_at(place) not in IMPASSABLE), leader)


def travelling(
    ground: Ground, start: Troop, end: Formation, track: Sequence[Pose], share: float, pose: FigurePose
) -> Troop:
    """Part of the way along a track. Loose followers drift from their old places to their new ones."""
    point, facing = along(track, share)
    old = start.formation
    now: Formation
    if isinstance(old, Block):
        now = old.at(point, facing)
    else:
        shifts = zip(old.places, end.places, strict=False)
        offsets = ((a - old.anchor) * (1 - share) + (b - end.anchor) * share for a, b in shifts)
        now = Loose.of([_flowing(ground, point, offset) for offset in offsets], facing, old.radius)
    return restood(start, now).posed(pose)._replace(moving=True)


def reforming(start: Troop, end: Troop, share: float) -> Troop:
    """The bases swing round their centre while each figure walks to its new place."""
    old, new = start.formation, end.formation
    facing = old.facing + swing(old.facing, new.facing) * share
    centre = old.bounds.centre + (new.bounds.centre - old.bounds.centre) * share
    shown = old if share < 0.5 else new
    if isinstance(shown, Block):
        shown = shown.at(centre + turn(facing) * -0.5j * shown.depth, facing)

    def place(a: Figure, b: Figure) -> complex:
        was = (a.point - old.bounds.centre) / turn(old.facing)
        will = (b.point - new.bounds.centre) / turn(new.facing)
        return centre + turn(facing) * (was + (will - was) * share)

    pairs = zip(start.figures, end.figures, strict=False)
    figures = tuple(b._replace(point=place(a, b), facing=facing, pose="stride") for a, b in pairs)
    return end._replace(formation=shown, figures=figures, moving=True)


def callout(words: str, point: complex, colour: Colour, at: float = 0.0, row: int = 0) -> Lingering:
    """A word that rises from a piece. One in a higher `row` stays clear of those below it."""

    def draw(view: View, moment: float) -> None:
        view.call_out(
            words, point - 1j * view.inches(16 + 28 * row + 30 * (1 - (1 - moment) ** 3)), colour, 17
        )

    return Lingering(draw, 1.1, at, still=0.5)


def the_fallen(livery: Livery, figures: Sequence[Figure], away: complex) -> Lingering:
    """Casualties are thrown back, lie a while, and fade."""

    def draw(view: View, moment: float) -> None:
        thrown = 1 - (1 - during(moment, 0, 0.1)) ** 2
        for index, figure in enumerate(figures):
            spin = (index * 67) % 120 - 60
            point = figure.point + away * turn(spin) * (0.9 + 0.3 * (index % 3)) * thrown
            lying = figure._replace(
                point=point, facing=figure.facing + 180 + spin * thrown, pose="fallen", sway=0
            )
            draw_figure(view, livery, lying, 1 - during(moment, 0.7, 1))

    return Lingering(draw, 3.5, underfoot=True, still=0.5)
