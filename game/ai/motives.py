"""Why a piece on any table moves or stays: only what is true of the place, before and after."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from game.ai.footprints import Footprint
from game.ai.hints import Hint
from game.engine.requests import Order
from game.rules.victory import HOLDING_RANGE
from game.rules.words import listed, percent
from game.table.formations import Block, Formation, Loose, gap_between, gap_to_point
from game.table.ground import Ground
from game.table.routes import Route
from game.table.shapes import CONTACT, bearing, swing
from game.table.table import Piece, Table
from game.table.terrain import Terrain

Chances = Mapping[int, float | None]
"""By enemy. None where it can be done, and no one roll decides it."""
Measure = Callable[[float], str]
"""Words for so many inches."""
NOTABLE = 0.1
"""A smaller change in a chance is no reason."""
_STEP, _TURN, _LANE = 0.25, 5, 7
_GROUNDS = {Terrain.HILL: "take the high ground", Terrain.WOODS: "take cover in the woods"}


class Exposure(NamedTuple):
    """What the enemy could do to a piece where it stands, and it to them."""

    chargers: Chances
    shooters: Chances
    prey: Chances
    marks: Chances
    """Those that it could shoot or cast at."""
    shy_of: Sequence[int] = ()
    """Enemies who have yet to act, and whose reach it is just outside."""


class Errand(NamedTuple):
    """A ruleset's mission. `to_go` is the inches of walking from a place."""

    kind: Literal["hold", "hunt", "shoot", "guard", "join", "run", "shelter"]
    goal: complex
    other: int | None
    to_go: Callable[[Formation], float]


class Motive(NamedTuple):
    """`words` follow "to" for a move, and stand alone for a piece that stays."""

    words: str
    about: tuple[int, ...] = ()
    goal: complex | None = None


def objective_name(ground: Ground, point: complex) -> str:
    """By where it is on the screen."""
    if len(ground.map.objectives) == 1:
        return "the objective"
    across = ("left", "", "right")[min(2, int(3 * point.real / ground.width))]
    down = ("top", "", "bottom")[min(2, int(3 * point.imag / ground.height))]
    return f"the {f'{down} {across}'.strip() or 'centre'} objective"


def objective_at(objectives: Sequence[complex], place: Formation) -> complex | None:
    return next((at for at in objectives if gap_to_point(place, at) <= HOLDING_RANGE + CONTACT), None)


class Motives:
    """For one piece. `objectives` are those that score, and `exposure` judges it in any place."""

    def __init__(
        self,
        table: Table,
        id: int,
        errand: Errand,
        objectives: Sequence[complex],
        exposure: Callable[[Formation], Exposure],
        measure: Measure,
        by_leader: bool = False,
    ) -> None:
        self.by_leader = by_leader
        """Only a piece's first model can hold an objective."""
        self.table, self.piece, self.errand, self.objectives = table, table.pieces[id], errand, objectives
        self.exposure, self.measure, self.start = exposure, measure, self.piece.formation
        others = sorted(table.pieces.values(), key=lambda each: gap_between(self.start, each.formation))
        self.enemies = [each for each in others if each.side != self.piece.side]
        self.friends = [each for each in others if each.side == self.piece.side and each.id != id]

    def move(self, order: Order, doing: str, route: Route, first: Sequence[Motive] = ()) -> Hint:
        """`doing` begins the sentence. The two best reasons follow it, of which `first` are the best."""
        end, id = route.formation, self.piece.id
        found = [*first, *islice(self._gains(end, bool(route.track)), 2)][:2] or [
            next(self._slight_gains(end))
        ]
        clauses = [each.words for each in found]
        if len(found) > 1 and found[0].about and found[0].about == found[1].about:
            name = re.escape(self._name(found[0].about[0]))
            clauses[1] = re.sub(
                name, "them", re.sub(rf"the (\w+ reach|line of fire) of {name}", r"their \1", clauses[1])
            )
        return Hint(
            order,
            f"{doing} to {' and '.join(clauses)}.",
            (id,),
            tuple(dict.fromkeys(other for each in found for other in each.about)),
            tuple(pose.point for pose in route.track),
            ((id, end),),
            next((each.goal for each in found if each.goal is not None), None),
        )

    def stay(self, order: Order, doing: str) -> Hint:
        words, about, goal = next(self._contents())
        return Hint(order, f"{doing}: {words}.", (self.piece.id,), about, goal=goal)

    def _name(self, id: int) -> str:
        return self.table.pieces[id].name

    def _gap(self, place: Formation, other: Piece) -> str:
        return self.measure(gap_between(place, other.formation))

    def _holds(self, place: Formation) -> complex | None:
        if self.by_leader and isinstance(place, Loose):
            place = Loose.of([place.anchor], place.facing, place.radius)
        return objective_at(self.objectives, place)

    def _objective(self, at: complex) -> str:
        free = (enemy for enemy in self.enemies if not self.table.touching(enemy.id))
        contested = any(self._holds(enemy.formation) == at for enemy in free)
        return f"{'contest' if contested else 'hold'} {objective_name(self.table.ground, at)}"

    def _gains(self, end: Formation, travels: bool) -> Iterator[Motive]:
        before, after = self.exposure(self.start), self.exposure(end)
        held = self._holds(end)
        if held is not None and held != self._holds(self.start):
            yield Motive(self._objective(held), goal=held)
        yield from self._escape(before.chargers, after.chargers, "charge reach", "a charge by")
        for id in (marks := _opened(before.marks, after.marks)):
            odds = _aside(after.marks[id], "to cause a loss")
            yield Motive(f"bring {self._name(id)} into range and sight{odds}", (id,))
        threats = _opened(before.prey, after.prey) if self.errand.kind in ("hunt", "hold") else []
        told = self.errand.other in (*marks, *threats) or (marks and self.errand.kind == "shoot")
        if travels and not told and held != self.errand.goal:
            yield from self._progress(end)
        for id in threats:
            yield Motive(f"threaten a charge on {self._name(id)}{_aside(after.prey[id], 'to reach')}", (id,))
        yield from self._escape(before.shooters, after.shooters, "line of fire", "a loss to")
        for id in after.shy_of[:1]:
            if id not in before.chargers:
                yield Motive(f"stop just outside the charge reach of {self._name(id)}", (id,))

    def _escape(self, before: Chances, after: Chances, what: str, risk: str) -> Iterator[Motive]:
        eased = _opened(after, before)
        if not eased:
            return
        [id] = eased
        was, now = before[id], after.get(id)
        if was is None or now is None:
            yield Motive(f"get out of the {what} of {self._name(id)}", (id,))
        else:
            yield Motive(
                f"cut the risk of {risk} {self._name(id)} from {percent(was)} to {percent(now)}", (id,)
            )

    def _progress(self, end: Formation) -> Iterator[Motive]:
        kind, goal, id, to_go = self.errand
        if to_go(end) > to_go(self.start) - _STEP:
            return
        detour = abs(end.bounds.centre - goal) > abs(self.start.bounds.centre - goal)
        way, left = ("take the way round to" if detour else "make for"), self.measure(gap_to_point(end, goal))
        if kind == "hold":
            yield Motive(f"{way} {objective_name(self.table.ground, goal)} ({left} to go)", goal=goal)
        elif kind == "run":
            yield Motive(f"{way} a breakthrough at the far edge")
        elif kind == "shelter":
            yield Motive("keep in the shelter of its friends")
        elif id is not None:
            verb = {"hunt": "close on", "shoot": "seek a shot at", "guard": "guard", "join": "catch up with"}
            words = f"{way if detour and kind == 'hunt' else verb[kind]} {self._name(id)}"
            yield Motive(f"{words} (then {self._gap(end, self.table.pieces[id])} away)", (id,))

    def _slight_gains(self, end: Formation) -> Iterator[Motive]:
        start, errand = self.start, self.errand
        if isinstance(start, Block) and isinstance(end, Block):
            if end.files != start.files:
                yield Motive(
                    "pass through a narrow gap" if end.files < start.files else "widen its front again"
                )
            aims = [Motive(f"face {e.name}", (e.id,), e.formation.bounds.centre) for e in self.enemies[:1]]
            if errand.kind == "hold":
                name = objective_name(self.table.ground, errand.goal)
                aims.append(Motive(f"line up on {name}", goal=errand.goal))
            elif errand.other is not None:
                aims.append(Motive(f"line up on {self._name(errand.other)}", (errand.other,), errand.goal))
            for aim in aims:
                if aim.goal is not None and _askew(end, aim.goal) < _askew(start, aim.goal) - _TURN:
                    yield aim._replace(goal=None) if aim.about else aim
        for friend in self.friends:
            if _in_the_way(start, friend.formation) > _in_the_way(end, friend.formation) + _STEP:
                yield Motive(f"get out of the way of {friend.name}", (friend.id,))
        was, now = (self.table.ground.terrain_at(place.anchor) for place in (start, end))
        if now != was and now in _GROUNDS:
            yield Motive(_GROUNDS[now])
        for other in *self.enemies[:1], *self.friends[:1]:
            change = gap_between(end, other.formation) - gap_between(start, other.formation)
            friendly, gap = other.side == self.piece.side, self._gap(end, other)
            if change < -_STEP:
                verb = "close up with" if friendly else "close on"
                yield Motive(f"{verb} {other.name} (then {gap} away)", (other.id,))
            elif change > _STEP and not friendly:
                yield Motive(f"draw off from {other.name} (then {gap} away)", (other.id,))
        if errand.other is not None:
            yield Motive(f"open a way for its next move, towards {self._name(errand.other)}", (errand.other,))
        towards = {"hold": objective_name(self.table.ground, errand.goal), "run": "the far edge"}
        yield Motive(
            f"open a way for its next move, towards {towards.get(errand.kind, 'its friends')}",
            goal=errand.goal,
        )

    def _contents(self) -> Iterator[Motive]:
        place, here, errand = self.start, self.exposure(self.start), self.errand
        if (held := self._holds(place)) is not None:
            yield Motive(f"from here it can {self._objective(held)}", goal=held)
        for id in here.shy_of:
            yield Motive(
                f"it is just outside the charge reach of {self._name(id)}, who must move first", (id,)
            )
        for id in _opened({}, here.marks):
            yield Motive(f"it has {self._name(id)} in range and sight already", (id,))
        if errand.kind == "shelter":
            yield Motive("it does more good by staying alive than by fighting")
        if errand.kind == "guard" and errand.other is not None:
            ward = self.table.pieces[errand.other]
            yield Motive(f"it is guarding {ward.name}, {self._gap(place, ward)} away", (ward.id,))
        for enemy in self.enemies:
            yield Motive(
                f"no move betters its place, {self._gap(place, enemy)} from {enemy.name}", (enemy.id,)
            )
        yield Motive("no enemy is left on the table")


def _opened(before: Chances, after: Chances) -> list[int]:
    """The one whose chance has risen most, if any has notably."""

    def chance(chances: Chances, id: int) -> float:
        found = chances.get(id, 0.0)
        return 1.0 if found is None else found

    rises = {id: chance(after, id) - chance(before, id) for id in after}
    return sorted((id for id in rises if rises[id] >= NOTABLE), key=lambda id: -rises[id])[:1]


def _aside(chance: float | None, of: str) -> str:
    return "" if chance is None else f" ({percent(chance)} {of})"


def _askew(block: Block, point: complex) -> float:
    return abs(swing(block.facing, bearing(point - block.bounds.centre)))


def _in_the_way(place: Formation, friend: Formation) -> float:
    lane = Footprint.of(friend)
    end = lane.front + lane.ahead * _LANE
    return Footprint.of(place).intrusion(lane.front, end, lane.half_width) if lane.ranked else 0.0


def downing(table: Table, id: int, downed: Sequence[int]) -> str:
    """A bowl's toll, from the owner of each model that it downs."""
    own = sum(table.pieces[each].side == table.pieces[id].side for each in downed)
    names = (
        table.pieces[each].name
        for each in dict.fromkeys(downed)
        if table.pieces[each].side != table.pieces[id].side
    )
    return f"through {listed(names)}: it downs {len(downed) - own}" + f" and {own} of your own" * bool(own)
