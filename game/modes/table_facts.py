"""Armies, set-ups and bases as plain facts, for any ruleset that is played on a table."""

from collections.abc import Callable
from typing import Any

from msgspec import to_builtins
from msgspec.structs import asdict

from game.content.maps import map_warnings
from game.content.tabletop.records import AnyArmy, AnySetup
from game.modes.mode import Facts
from game.table.shapes import Shape
from game.table.table import Table

_DIGITS = 6
"""Finer than stored positions, so that rounding a corner cannot make two bases seem to overlap."""


def price(koku: int, koku_per_model: int) -> str:
    return f"{koku} koku + {koku_per_model} a model" if koku_per_model else f"{koku} koku"


def _army(army: AnyArmy, currency: str) -> Facts:
    models = sum(unit.models for unit in army.units)
    return {"name": army.name, "faction": army.faction.id, currency: army.koku, "models": models}


def whole_army(army: AnyArmy, unit_facts: Callable[[Any], Facts], currency: str = "koku") -> Facts:
    return _army(army, currency) | {"units": [unit_facts(unit) for unit in army.units]}


def listed_army(id: str, army: AnyArmy, unit_facts: Callable[[Any], Facts], currency: str = "koku") -> Facts:
    facts = whole_army(army, unit_facts, currency)
    summary = f"{army.koku} {currency}, {len(army.units)} pieces, {facts['models']} models"
    return {"id": id, **facts, "summary": summary}


def describe(setup: AnySetup, currency: str = "koku") -> Facts:
    layout = setup.ground.map
    return {
        "name": setup.name,
        "map": {"name": layout.name, "width": layout.width, "height": layout.height},
        "attacker": _army(setup.armies[0], currency),
        "defender": _army(setup.armies[1], currency),
        "rounds": setup.rounds,
        "goals": to_builtins(setup.goals),
        "house_rules": asdict(setup.rules),
    }


def warnings(setup: AnySetup) -> tuple[str, ...]:
    return map_warnings(setup.ground.map)


def bases(table: Table) -> list[Facts]:
    pieces = table.pieces.values()
    return [_base(piece.id, piece.side, base) for piece in pieces for base in piece.formation.bases]


def _base(unit: int, side: int, base: Shape) -> Facts:
    if base.corners:
        return {"unit": unit, "side": side, "polygon": [_xy(corner) for corner in base.corners]}
    return {"unit": unit, "side": side, "circle": [*_xy(base.centre), base.radius]}


def _xy(point: complex) -> list[float]:
    return [round(point.real, _DIGITS), round(point.imag, _DIGITS)]
