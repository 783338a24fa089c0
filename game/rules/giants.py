"""Giants bowl, throw and topple alike in every ruleset, which adds only its survival and throw rolls."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.errors import Refusal
from game.engine.requests import Event, Roll, Stakes, report, throw
from game.rules.shattering import Field, fell, nearest_places, standing
from game.table import bowling, sight
from game.table.bowling import Model
from game.table.formations import Formation, Pose, gap_between
from game.table.routes import Route
from game.table.shapes import CONTACT, OVERLAP, Shape, heading, xy
from game.table.table import Piece
from game.table.terrain import XY

SKITTLES = 6
THROW_RANGE = 12.0
D3 = 3
HOURS = range(1, 13)
"""A giant falls towards an hour of the clock, with twelve at the top of the table."""


class Corpse(Struct, frozen=True, omit_defaults=True):
    """A slain giant. It has no `hour` while it still reels, until the end of the action that slew it."""

    unit: Annotated[int, Meta(ge=0)]
    point: XY
    radius: Annotated[float, Meta(ge=0.25, le=4)]
    hour: Annotated[int, Meta(ge=1, le=12)] | None = None

    def strip(self, hour: int) -> Shape:
        return bowling.strip(complex(*self.point), self.radius, hour * 30)


class GiantField(Field, Protocol):
    @property
    def corpses(self) -> tuple[Corpse, ...]: ...

    def lay(self, corpses: tuple[Corpse, ...]) -> None: ...


class Bowled(Event, frozen=True):
    unit: int
    track: tuple[Pose, ...]
    downed: tuple[Model, ...]


class Trampled(Event, frozen=True):
    """A giant has charged home."""

    unit: int
    downed: tuple[Model, ...]


class PickedUp(Event, frozen=True):
    unit: int
    body: int


class Threw(Event, frozen=True):
    """`die` is the d3, or 0 for a miss. `body` is the unit that the missile came from."""

    unit: int
    target: int
    body: int
    die: int
    downed: tuple[Model, ...]


class Toppled(Event, frozen=True):
    corpse: Corpse
    downed: tuple[Model, ...]


def rough_ground(corpses: Sequence[Corpse]) -> tuple[Shape, ...]:
    return tuple(corpse.strip(corpse.hour) for corpse in corpses if corpse.hour)


class Bowling(NamedTuple):
    """A bowl that can be made. `held`: it cannot get clear, and stops in contact."""

    route: Route
    downed: tuple[Model, ...]
    held: bool


def plan_bowl(field: Field, id: int, point: XY, move: float, run_on: float) -> Bowling:
    """Raises Refusal unless it meets somebody. It may go `run_on` inches beyond its move to get clear."""
    giant = field.table.pieces[id]
    if not giant.giant:
        raise Refusal("Only a giant can bowl.")
    if not abs(complex(*point) - giant.formation.anchor) <= move + OVERLAP:
        raise Refusal(f"A bowl is aimed at a point within the giant's {move:g}\" move.")
    lane = bowling.plan_bowl(field.table, giant, complex(*point), move + run_on)
    if not (lane.swept or lane.touched):
        raise Refusal("There is nobody in its way to bowl over.")
    downed = standing(field, (*standing(field, lane.swept)[:SKITTLES], *lane.touched))
    return Bowling(lane.route, downed, bool(lane.touched))


def aims(field: Field, id: int, move: float, step: int = 15) -> list[XY]:
    """Points for a giant to bowl at, a whole move away and `step` degrees apart. Others have none."""
    piece = field.table.pieces[id]
    bearings = range(0, 360, step) if piece.giant else ()
    return [xy(piece.formation.anchor + heading(bearing) * move) for bearing in bearings]


async def bowl(field: Field, id: int, plan: Bowling) -> None:
    field.change(id, formation=plan.route.formation)
    await report(Bowled(id, plan.route.track, fell(field, plan.downed)))


def trampled(field: Field, id: int, end: Formation) -> tuple[Model, ...]:
    """Those whom a charge that ends like this would down. Only a giant's downs any."""
    piece = field.table.pieces[id]
    return standing(field, bowling.touched_by(field.table, piece, end.bounds)) if piece.giant else ()


async def trample(field: Field, id: int) -> None:
    if (piece := field.table.pieces[id]).giant:
        await report(Trampled(id, fell(field, trampled(field, id, piece.formation))))


async def pick_up(field: Field, id: int, body: int) -> None:
    """For a unit that has killed a model in melee. Only a living giant with a free hand does."""
    piece = field.table.pieces.get(id)
    if piece and piece.giant and field.units[id].carrying is None:
        field.change(id, carrying=body)
        await report(PickedUp(id, body))


def why_no_throw(field: Field, id: int, target: int, in_melee: bool) -> str | None:
    """`in_melee` is said of the target: a giant may throw from a melee, but not into one."""
    giant, mark = field.table.pieces[id], field.table.pieces[target]
    if field.units[id].carrying is None:
        return "Only a giant that has picked up a body can throw it."
    if in_melee:
        return "Nobody may throw into a melee."
    if (inches := gap_between(giant.formation, mark.formation)) > THROW_RANGE + CONTACT:
        return f'That is {inches:.1f}" away, and a body can be thrown {THROW_RANGE:g}".'
    return sight.hindrance(field.table, giant, mark)


def struck(field: Field, id: int, target: int, count: int = D3) -> tuple[Model, ...]:
    """Those whom a thrown body would down, nearest first."""
    origin = field.table.pieces[id].formation.anchor
    return tuple((target, place) for place in nearest_places(field, target, origin, count))


async def hurl(field: Field, id: int, target: int, hit: bool, nearest: Sequence[Model] = ()) -> None:
    """What follows the throw roll. Where models stand alone, the ruleset says which are `nearest`."""
    giant = field.units[id]
    (die,) = await throw(Roll(giant.side, "skittles", 1, D3, Stakes(id, target))) if hit else (0,)
    field.change(id, carrying=None)
    await report(
        Threw(id, target, giant.carrying or 0, die, fell(field, (nearest or struck(field, id, target))[:die]))
    )


def as_corpse(giant: Piece) -> Corpse:
    return Corpse(giant.id, xy(giant.formation.anchor), giant.formation.bounds.radius)


def slay(field: GiantField, id: int) -> None:
    """Call before a slain unit is taken off the table. If it is a giant, it has yet to fall."""
    if (piece := field.table.pieces.get(id)) and piece.giant:
        field.lay((*field.corpses, as_corpse(piece)))


async def topple_the_slain(field: GiantField) -> None:
    for index, corpse in enumerate(field.corpses):
        if corpse.hour is None:
            side, stakes = field.units[corpse.unit].side, Stakes(corpse.unit, record=corpse)
            (hour,) = await throw(Roll(side, "topple", 1, len(HOURS), stakes))
            fallen = replace(corpse, hour=hour)
            field.lay((*field.corpses[:index], fallen, *field.corpses[index + 1 :]))
            await report(Toppled(fallen, fell(field, bowling.under(field.table, fallen.strip(hour)))))


class Shadow(NamedTuple):
    """Were a giant slain now: the chance of its falling on each model, and on any of each unit."""

    models: dict[Model, float]
    units: dict[int, float]


def shadow(field: Field, id: int) -> Shadow:
    corpse = as_corpse(field.table.pieces[id])
    falls = [[m for m in bowling.under(field.table, corpse.strip(hour)) if m[0] != id] for hour in HOURS]
    models = Counter(model for fall in falls for model in fall)
    units = Counter(unit for fall in falls for unit in dict.fromkeys(unit for unit, _ in fall))
    return Shadow(
        {model: count / len(HOURS) for model, count in models.items()},
        {unit: count / len(HOURS) for unit, count in units.most_common()},
    )


def vet(field: GiantField, giants: Sequence[bool]) -> None:
    """Raises ValueError if a save's corpses or carried bodies are not of its units."""
    ids = range(len(giants))
    if not all(c.unit in ids and giants[c.unit] for c in field.corpses):
        raise ValueError("it has a corpse that is no giant's")
    if not all(u.carrying is None or (giants[id] and u.carrying in ids) for id, u in enumerate(field.units)):
        raise ValueError("it has a body that nobody could have picked up")
