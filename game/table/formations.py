"""How a piece stands on the table: a ranked block, or loose models (a lone model is a loose one)."""

from functools import cached_property
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.table.shapes import Shape, circle, gap, heading, rectangle, stored, turn, within, xy
from game.table.terrain import XY, Coordinate

Face = Literal["front", "right", "rear", "left"]
FACE_TURN: dict[Face, float] = {"front": 0, "right": 90, "rear": 180, "left": 270}
_Size = Annotated[float, Meta(ge=0.25, le=4)]
_Count = Annotated[int, Meta(ge=1, le=100)]
_Degrees = Annotated[float, Meta(ge=-360, le=360)]


class Pose(Struct, frozen=True):
    """A point, and a facing in degrees clockwise from the top of the table."""

    x: Coordinate
    y: Coordinate
    facing: _Degrees

    @classmethod
    def of(cls, point: complex, facing: float) -> Self:
        return cls(stored(point.real), stored(point.imag), stored(facing % 360))

    @property
    def point(self) -> complex:
        return complex(self.x, self.y)


class Block(Struct, frozen=True, dict=True, tag="block", tag_field="formation"):
    """Ranks of square bases. The pose is the middle of the front edge; `files` never exceeds `count`."""

    pose: Pose
    files: _Count
    count: _Count
    base_width: _Size = 1.0
    base_depth: _Size = 1.0

    @property
    def anchor(self) -> complex:
        """The point whose terrain the piece is in."""
        return self.pose.point

    @property
    def facing(self) -> float:
        return self.pose.facing

    @property
    def ranks(self) -> int:
        return -(-self.count // self.files)

    @property
    def width(self) -> float:
        return self.files * self.base_width

    @property
    def depth(self) -> float:
        return self.ranks * self.base_depth

    @cached_property
    def axis(self) -> complex:
        """One inch to the block's right; `axis * 1j` is one inch to its rear."""
        return turn(self.facing)

    @cached_property
    def bounds(self) -> Shape:
        """The rectangle round all ranks: front left, front right, rear right, rear left."""
        return rectangle(self.anchor, self.axis, -self.width / 2, 0, self.width / 2, self.depth)

    @cached_property
    def shapes(self) -> tuple[Shape, ...]:
        """The full ranks, then the last rank if it is short."""
        full, short = divmod(self.count, self.files)
        if not short:
            return (self.bounds,)
        half, back = self.width / 2, full * self.base_depth
        left = self._indent(short) * self.base_width - half
        return (
            rectangle(self.anchor, self.axis, -half, 0, half, back),
            rectangle(self.anchor, self.axis, left, back, left + short * self.base_width, self.depth),
        )

    @cached_property
    def places(self) -> tuple[complex, ...]:
        """The centre of each model, left to right and front to rear."""
        full, short = divmod(self.count, self.files)
        cells = [(file, rank) for rank in range(full) for file in range(self.files)]
        cells += [(self._indent(short) + file, full) for file in range(short)]
        w, d = self.base_width, self.base_depth
        return tuple(
            self.anchor + self.axis * complex((file + 0.5) * w - self.width / 2, (rank + 0.5) * d)
            for file, rank in cells
        )

    @cached_property
    def bases(self) -> tuple[Shape, ...]:
        w, d = self.base_width / 2, self.base_depth / 2
        return tuple(rectangle(place, self.axis, -w, -d, w, d) for place in self.places)

    def _indent(self, short: int) -> int:
        return (self.files - short) // 2

    def at(self, point: complex, facing: float) -> "Block":
        return replace(self, pose=Pose.of(point, facing))

    def moved(self, by: complex) -> "Block":
        return self.at(self.anchor + by, self.facing)

    def reformed(self, facing: float, files: int) -> "Block":
        """Turned about its centre, with a new frontage."""
        block = replace(self, files=files)
        return block.at(self.bounds.centre + heading(facing) * block.depth / 2, facing)

    def without(self, casualties: int) -> "Block":
        """Casualties come off the rear rank, and a last rank shrinks from alternate ends."""
        count = self.count - casualties
        shift = sum(0.5 if left % 2 else -0.5 for left in range(count, self.files))
        block = replace(self, count=count, files=min(self.files, count))
        return block.moved(self.axis * shift * self.base_width) if shift else block

    def face_towards(self, point: complex) -> Face:
        """Lines at 45 degrees from the corners divide the ground into front, flanks and rear."""
        local = (point - self.bounds.centre) / self.axis
        if abs(local.imag) - self.depth / 2 >= abs(local.real) - self.width / 2 - 1e-6:
            return "front" if local.imag < 0 else "rear"
        return "right" if local.real > 0 else "left"

    def edge(self, face: Face) -> tuple[complex, complex]:
        corners = self.shapes[-1 if face == "rear" else 0].corners
        first = list(FACE_TURN).index(face)
        return corners[first], corners[(first + 1) % 4]


class Loose(Struct, frozen=True, dict=True, tag="loose", tag_field="formation"):
    """Round bases. The first is the leader's, and the facing only says which way the figures look."""

    spots: Annotated[tuple[XY, ...], Meta(min_length=1, max_length=100)]
    facing: _Degrees = 0.0
    radius: _Size = 0.5

    @classmethod
    def of(cls, places: list[complex], facing: float, radius: float) -> Self:
        return cls(tuple(xy(place) for place in places), stored(facing % 360), radius)

    @property
    def anchor(self) -> complex:
        return self.places[0]

    @property
    def count(self) -> int:
        return len(self.spots)

    @cached_property
    def places(self) -> tuple[complex, ...]:
        return tuple(complex(x, y) for x, y in self.spots)

    @cached_property
    def shapes(self) -> tuple[Shape, ...]:
        return tuple(circle(place, self.radius) for place in self.places)

    @property
    def bases(self) -> tuple[Shape, ...]:
        return self.shapes

    @cached_property
    def bounds(self) -> Shape:
        centre = sum(self.places) / self.count
        return circle(centre, max(abs(place - centre) for place in self.places) + self.radius)

    def moved(self, by: complex) -> "Loose":
        return Loose.of([place + by for place in self.places], self.facing, self.radius)

    def without(self, lost: tuple[int, ...]) -> "Loose":
        return replace(self, spots=tuple(spot for i, spot in enumerate(self.spots) if i not in lost))


Formation = Block | Loose


def gap_between(a: Formation, b: Formation) -> float:
    """The distance between the nearest edges."""
    pairs = [(abs(s.centre - t.centre) - s.radius - t.radius, s, t) for s in a.shapes for t in b.shapes]
    pairs.sort(key=lambda pair: pair[0])
    nearest = float("inf")
    for at_least, s, t in pairs:
        if at_least >= nearest:
            break
        nearest = min(nearest, gap(s, t))
    return max(0.0, nearest)


def near(a: Formation, b: Formation, limit: float) -> bool:
    """Whether the gap is `limit` or less."""
    if abs(a.bounds.centre - b.bounds.centre) - a.bounds.radius - b.bounds.radius > limit:
        return False
    return any(within(s, t, limit) for s in a.shapes for t in b.shapes)


def gap_to_point(formation: Formation, point: complex) -> float:
    return max(0.0, min(gap(shape, circle(point, 0)) for shape in formation.shapes))
