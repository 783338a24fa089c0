"""What the orders of every table ruleset are made from."""

from collections.abc import Awaitable, Callable

from game.engine.requests import Order

Action = Callable[[], Awaitable[None]]
"""A checked order, ready to be carried out."""


class UnitOrder(Order, frozen=True):
    unit: int
