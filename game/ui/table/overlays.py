"""The marks that explain a move before it is made: outlines, reach, ghosts, the tape and the arrow."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise

from game.art.emblems import disc
from game.art.palette import INK, LACQUER, PALE_GOLD, PAPER
from game.art.sculpt import Sprite
from game.table.formations import Block, Formation, Pose
from game.table.ground import Ground
from game.table.routes import affordable
from game.table.shapes import dot, heading, swing, turn, unit
from game.table.terrain import IMPASSABLE
from game.ui.canvas import Colour
from game.ui.table.outlines import Outlines, footprint, patch
from game.ui.table.tableau import Troop
from game.ui.table.troops import draw_troops
from game.ui.table.view import View

SELECTED, DANGER, ENCHANTED = "#ffd446", "#d8321c", "#a67cff"


def outline(view: View, formation: Formation, colour: Colour, width: float = 2, margin: float = 0.14) -> None:
    for line in footprint(formation, margin):
        view.line(line, INK, width + 2)
    for line in footprint(formation, margin):
        view.line(line, colour, width)


def mark_target(view: View, formation: Formation) -> None:
    """Among loose models, a label would hide its neighbours."""
    outline(view, formation, PALE_GOLD, 3, 0.22 + 0.05 * math.sin(view.clock * 5))


def mark_ready(view: View, formation: Formation, quietly: bool) -> None:
    """A halo that breathes, under a piece that can act."""
    bake = partial(_halo, formation, quietly)
    halo = view.sprites.get(("ready", formation, quietly), 0, bake, like=("ready", formation))
    halo.image.set_alpha(150 if quietly else round(190 + 60 * math.sin(view.clock * 4)))
    view.put(halo, formation.anchor)


def _halo(formation: Formation, quietly: bool, _: float, ppi: int) -> Sprite:
    return patch(formation, 0.3 if quietly else 0.42, "#ffd23e", "#ffd23e" if quietly else "#8a5f12", ppi)


def region(view: View, outlines: Outlines, colour: Colour, opacity: float = 0.3, rim: Colour = PAPER) -> None:
    view.wash(outlines, colour, opacity)
    for line in outlines:
        view.line(line, rim, 1.5)


def range_ring(view: View, centre: complex, radius: float) -> None:
    table = view.camera.table
    for way in range(0, 360, 5):
        dash = [centre + turn(way + along) * radius for along in (0, 2.5)]
        if all(0 <= point.real <= table.real and 0 <= point.imag <= table.imag for point in dash):
            view.line(dash, INK, 1.2)


def straight_run(ground: Ground, start: complex, facing: float, inches: float) -> complex:
    """Where a run of so many inches ends. It allows for ground, but not for pieces."""
    way = heading(facing)
    room = affordable(ground, start, way, inches, 0, paved=False)
    walls = (s.start for s in ground.stretches(start, start + way * room) if s.terrain in IMPASSABLE)
    return start + way * next(walls, room)


def ghost(view: View, troop: Troop, legal: bool = True) -> None:
    shape = footprint(troop.formation, 0.04)
    view.wash(shape, "#cfe6fb" if legal else DANGER, 0.5)
    draw_troops(
        view,
        [
            troop._replace(
                opacity=0.55, moving=True, dust=(), standard=False, gem=False, statuses=(), caption=""
            )
        ],
    )
    for line in shape:
        view.dashes(line, "#ffffff" if legal else DANGER, 2, 5)
    if not legal:
        _cross(view, troop.formation.bounds.centre)


def _cross(view: View, centre: complex) -> None:
    """Red on grass is no warning to an eye that cannot tell them."""
    for colour, width, reach in (INK, 7, 14), (PAPER, 3.5, 12):
        for way in 45, 135:
            view.line([centre + turn(way) * view.inches(reach) * end for end in (-1, 1)], colour, width)


def tape(view: View, formation: Formation, track: Sequence[Pose], colour: Colour, stripe: int = 1) -> None:
    """Stripes along the path: for a block, its outer corner's, with a pin at each wheel's pivot."""
    points = [pose.point for pose in track]
    if isinstance(formation, Block):
        turns = [swing(a.facing, b.facing) for a, b in pairwise(track)]
        side = -math.copysign(formation.width / 2, next((t for t in turns if abs(t) > 0.01), -1))
        points = [pose.point + turn(pose.facing) * side for pose in track]
        for pose, degrees in zip(track, turns, strict=False):
            if abs(degrees) > 0.01:
                pivot = pose.point + turn(pose.facing) * math.copysign(formation.width / 2, degrees)
                view.dot(pivot, 5, INK)
                view.dot(pivot, 3.5, SELECTED)
    striped(view, points, colour, stripe)


def striped(view: View, points: Sequence[complex], colour: Colour, stripe: int = 1) -> None:
    """Each stripe is so many inches long."""
    view.line(points, INK, 7)
    view.line(points, PAPER, 5)
    gone = 0.0
    for a, b in pairwise(points):
        span = abs(b - a)
        for inch in (
            range(int(gone) - int(gone) % (2 * stripe), int(gone + span) + 1, 2 * stripe) if span else ()
        ):
            start, end = max(0.0, inch - gone), min(span, inch + stripe - gone)
            if start < end:
                view.line((a + unit(b - a) * start, a + unit(b - a) * end), colour, 5)
        gone += span


def arrow(view: View, start: complex, end: complex) -> None:
    length, ahead = abs(end - start), unit(end - start)
    if length > 0.3:
        head = min(1.15, length * 0.6)
        side = [-0.16j, length - head * 0.87 - 0.34j * head, length - head - 0.72j * head]
        shape = [*side, length, *(p.conjugate() for p in reversed(side))]
        view.solid([start + ahead * p for p in shape], "#ffd04a", INK)


def badge(view: View, point: complex, words: str, under: str) -> None:
    """A lacquer disc with a chance on it."""
    canvas, (x, y) = view.canvas, view.layout(point)
    canvas.sprite(disc(canvas.px(31), LACQUER), (x, y))
    canvas.text(words, (x, y - 6), 21, PALE_GOLD, "bold", "center", 52)
    canvas.text(under, (x, y + 12), 13, PAPER, anchor="center")


def chances_on(view: View, chances: Iterable[tuple[Formation, str]], seen_from: complex) -> None:
    """Each is tied to its piece, on the side that faces whoever is aiming, and stands clear of the others."""
    taken: list[complex] = []
    width, height = view.inches(70), view.inches(25)
    for formation, words in chances:
        centre, way = formation.bounds.centre, unit(seen_from - formation.bounds.centre) or 1
        edge = centre + way * (max(dot(place - centre, way) for place in formation.places) + 0.4)
        at = edge + way * view.inches(24)
        while any(abs((at - other).real) < width and abs((at - other).imag) < height for other in taken):
            at += way * view.inches(6)
        taken.append(at)
        view.line((edge, at), INK, 2)
        view.dot(edge, 2.5, INK)
        view.label(words, at, PALE_GOLD, 14)
