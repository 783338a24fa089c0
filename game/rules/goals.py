"""The ways to win that a scenario combines. Side 0 is the attacker and side 1 the defender."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.engine.requests import snake_case

Side = Literal[0, 1]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]


class _Goal(Struct, frozen=True, tag=snake_case, tag_field="by", forbid_unknown_fields=True):
    pass


class Rout(_Goal, frozen=True):
    """Either side wins when the enemy has lost over half its points."""


class Hold(_Goal, frozen=True):
    """Each objective scores `points` a round for the side that alone holds it."""

    points: Positive = 1


class Breakthrough(_Goal, frozen=True):
    """`side` wins when units worth `points` have left by the far edge."""

    side: Side
    points: Positive


class Slay(_Goal, frozen=True):
    """`side` wins when the enemy piece of this name is lost."""

    side: Side
    piece: str


class Survive(_Goal, frozen=True):
    """`side` wins if it is still on the table at the round limit."""

    side: Side


Goal = Rout | Hold | Breakthrough | Slay | Survive
