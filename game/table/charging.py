"""Where a charge runs and where it ends."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.errors import Refusal
from game.table.formations import FACE_TURN, Block, Face, Formation, Loose, Pose, gap_between, near
from game.table.gathering import gather
from game.table.march_planner import aim
from game.table.marching import Marcher, Stride
from game.table.routes import Route, furthest
from game.table.shapes import CONTACT, OVERLAP, bearing, dot, heading, nearest_point, unit
from game.table.table import Piece, Table, first_met
from game.table.walking import Walker

MAX_FREE_WHEEL = 90
SHORT_BY = 1.0
_NO_ROOM = "There is no room to fight there."


class Run(NamedTuple):
    """A charge that can be made. The straight begins at the end of `approach` and is `length` long."""

    formation: Formation
    approach: tuple[Pose, ...]
    length: float
    distance: float
    """What the dice must reach: the gap, plus what the terrain on the run costs."""

    def point(self, inches: float) -> complex:
        return self.approach[-1].point + heading(self.approach[-1].facing) * inches

    def route(self, inches: float, formation: Formation) -> Route:
        straight = Pose.of(self.point(inches), self.approach[-1].facing)
        return Route(formation, (*self.approach, straight, Pose.of(formation.anchor, formation.facing)))

    @property
    def home(self) -> Route:
        return self.route(self.length, self.formation)


def plan_charge(table: Table, piece: Piece, target: Piece) -> Run:
    """One free wheel and a straight run to the target; raises Refusal if there is none."""
    formation = piece.formation
    if isinstance(formation, Block):
        run = _block_run(Marcher(table, piece, formation), target)
    else:
        run = _loose_run(Walker(table, piece, formation), target)
    toll = sum(table.going(piece).toll((run.point(0), run.point(run.length))))
    return run._replace(distance=gap_between(formation, target.formation) + toll)


def fall_short(table: Table, piece: Piece, run: Run, inches: float) -> Route:
    """A failed charge: along the run, stopping an inch short of any enemy."""
    start, facing = piece.formation, run.approach[-1].facing

    def standing(gone: float) -> Formation | None:
        end: Formation | None
        if isinstance(start, Block):
            end = start.at(run.point(gone), facing)
        else:
            end = Loose.of([run.point(gone)], facing, start.radius)
            end = None if table.enemy_near(piece, end, SHORT_BY) else gather(table, piece, end, start.count)
        if end is None or table.enemy_near(piece, end, SHORT_BY - OVERLAP) or table.misfit(piece, end):
            return None
        return end

    gone = furthest(min(inches, run.length), lambda gone: standing(gone) is not None)
    if gone is None or (end := standing(gone)) is None:
        return Route(start, (Pose.of(start.anchor, start.facing),))
    return run.route(gone, end)


def _block_run(marcher: Marcher, target: Piece) -> Run:
    reasons = []
    for wheel in _wheels(marcher, target.formation):
        try:
            stride = marcher.wheel(marcher.start, wheel)
            length = _length_to(marcher, stride, target)
        except Refusal as refusal:
            reasons.append(str(refusal))
            continue
        touch = marcher.block.at(stride.point + heading(stride.facing) * length, stride.facing)
        if isinstance(target.formation, Block):
            face = target.formation.face_towards(marcher.block.anchor)
            if flush := lie_flush(marcher.table, marcher.piece, touch, target.formation, face):
                return Run(flush, stride.track, length, 0)
        if not marcher.table.misfit(marcher.piece, touch, fighting=True):
            return Run(touch, stride.track, length, 0)
        reasons.append(_NO_ROOM)
    raise Refusal(reasons[0])


def _wheels(marcher: Marcher, target: Formation) -> Iterator[float]:
    """Straight at the target first, and then ever wider of it while some of the front would still strike."""
    anchor = marcher.block.anchor
    if isinstance(target, Block):
        mark = sum(target.edge(target.face_towards(anchor))) / 2
    else:
        mark = min(target.places, key=lambda place: abs(place - anchor))
    direct = aim(marcher, marcher.start, mark)
    direct = direct if abs(direct) <= MAX_FREE_WHEEL else 0.0
    spread = 60 * (target.bounds.radius + marcher.block.width / 2) / max(1.0, abs(mark - anchor))
    wider = (direct + side * i * min(spread, 60) / 8 for i in range(1, 9) for side in (-1, 1))
    for wheel in dict.fromkeys(round(wheel, 2) for wheel in (direct, 0.0, *wider)):
        if abs(wheel) <= MAX_FREE_WHEEL:
            yield wheel


def _length_to(marcher: Marcher, stride: Stride, target: Piece) -> float:
    bounds = target.formation.bounds
    met = marcher.lane(stride, abs(bounds.centre - stride.point) + bounds.radius)
    length = next((room for room, obstacle in met if obstacle.piece is target), None)
    if length is None:
        raise Refusal("It would need more than one wheel to get there.")
    if met[0][0] < length - OVERLAP:
        raise Refusal(marcher.table.in_the_way(met[0][1]))
    return met[0][0]


def lie_flush(table: Table, piece: Piece, touch: Block, target: Block, face: Face) -> Block | None:
    """Square against a face with as much contact as there is room for, near where `touch` stands."""
    a, b = target.edge(face)
    along, length, width = unit(b - a), abs(b - a), touch.width
    facing = target.facing + FACE_TURN[face] + 180

    def contact(offset: float) -> float:
        return min(length, offset + width / 2) - max(0.0, offset - width / 2)

    arrived = dot(touch.anchor - a, along)
    # Whole steps from a corner put the two units' files in line, so they are preferred to half steps.
    steps = range(1, round(2 * (length + width)))
    ranked = sorted(
        steps, key=lambda n: (-contact(n / 2 - width / 2), n % 2, abs(n / 2 - width / 2 - arrived))
    )
    offsets = [n / 2 - width / 2 for n in ranked]
    for offset in offsets:
        block = touch.at(a + along * offset, facing)
        if table.misfit(piece, block, fighting=True) is None and table.ground.passable(
            touch.bounds.centre, block.bounds.centre
        ):
            slide = along * (offsets[0] - offset)
            nearby = table.obstacles(block.bounds.centre, block.bounds.radius + abs(slide), (piece.id,))
            slid = block.moved(slide * first_met(block.shapes, slide, nearby)[0])
            better = contact(offset) < contact(offsets[0]) and not table.misfit(piece, slid, fighting=True)
            return slid if better else block
    return None


def _loose_run(walker: Walker, target: Piece) -> Run:
    start, radius = walker.loose.anchor, walker.loose.radius
    reasons = []
    for mark in _marks(start, target.formation, radius):
        free, obstacle = walker.free(start, mark)
        end, facing = start + (mark - start) * free, bearing(mark - start)
        leader = Loose.of([end], facing, radius)
        if not near(leader, target.formation, CONTACT):
            reasons.append(walker.table.in_the_way(obstacle) if obstacle else _NO_ROOM)
            continue
        pressed = gather(walker.table, walker.piece, leader, walker.loose.count, target.formation)
        if pressed and not walker.table.misfit(walker.piece, pressed, fighting=True):
            return Run(pressed, (Pose.of(start, facing),), abs(end - start), 0)
        reasons.append(_NO_ROOM)
    raise Refusal(reasons[0])


def _marks(start: complex, target: Formation, radius: float) -> list[complex]:
    """Points to run at, nearest first; some lie just off the target, so that a base may graze its edge."""
    marks = [nearest_point(shape, start) for shape in target.shapes]
    for base in target.bases:
        across = unit(base.centre - start) * 1j * (0.5 + radius * 0.8)
        marks += [base.centre, base.centre - across, base.centre + across]
    return sorted(marks, key=lambda mark: abs(mark - start))[:24]
