"""What the deployment controls of every table ruleset share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

import pygame

from game.art.livery import Livery
from game.engine.requests import Decision, Order
from game.table.ground import Ground
from game.table.shapes import xy
from game.table.terrain import XY
from game.ui.play.presenter import Desk
from game.ui.table import overlays
from game.ui.table.outlines import outlines_of
from game.ui.table.view import View
from game.ui.widgets import Command

_TRIES = 60
Placing = TypeVar("Placing", bound=Order)


def deploy_the_rest(desk: Desk) -> Command:
    rest = partial(desk.delegate, None, lambda decision: decision.kind == "deployment")
    return Command(
        "Deploy the rest", rest, pygame.K_RETURN, "Let a captain place your remaining units.", True
    )


def nearest_place(
    decision: Decision[Any], spots: Sequence[complex], at: Callable[[XY], Placing], point: complex
) -> tuple[Placing | None, str | None]:
    """An order for the point, or else for the nearest spot that will do, with why the point would not."""
    reason = decision.refusal(wanted := at(xy(point)))
    if reason is None:
        return wanted, None
    others = (at(xy(spot)) for spot in sorted(spots, key=lambda spot: abs(spot - point))[:_TRIES])
    return next((order for order in others if decision.allows(order)), None), reason


class Zones:
    def __init__(self, ground: Ground, side: int, liveries: Sequence[Livery]) -> None:
        self._zones, self._side, self._liveries = (
            [outlines_of(z) for z in ground.zones],
            side,
            liveries,
        )

    def draw(self, view: View) -> None:
        for side, (zone, livery) in enumerate(zip(self._zones, self._liveries, strict=True)):
            if side == self._side:
                overlays.region(view, zone, livery.colour, 0.22)
            for line in zone:
                view.dashes(line, livery.colour, 2)
