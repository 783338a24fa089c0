"""A base as a trace gives it, for any ruleset that is played on a table."""

from game.modes.mode import Facts
from game.table.shapes import Shape

_DIGITS = 6
"""Finer than stored positions, so that rounding a corner cannot make two bases seem to overlap."""


def base_facts(unit: int, side: int, base: Shape) -> Facts:
    if base.corners:
        return {"unit": unit, "side": side, "polygon": [_xy(corner) for corner in base.corners]}
    return {"unit": unit, "side": side, "circle": [*_xy(base.centre), base.radius]}


def _xy(point: complex) -> list[float]:
    return [round(point.real, _DIGITS), round(point.imag, _DIGITS)]
