"""Fatigue markers, and resting."""

from functools import partial

from game.engine.requests import report
from game.rules.horde.casualties import take_losses
from game.rules.horde.events import Casualties, Fatigued, Rested
from game.rules.horde.orders import Rest
from game.rules.horde.state import Horde
from game.rules.orders import Action


def fatigue_limit(horde: Horde, id: int) -> int:
    return horde.rules.fatigue_limit + horde.profile(id).hardy


def take_marker(horde: Horde, id: int) -> Fatigued | Casualties:
    """A mob that is full loses a model, or a wound, instead."""
    markers = horde.units[id].fatigue + 1
    if markers > fatigue_limit(horde, id):
        return take_losses(horde, id, 1, "exhaustion")
    horde.change(id, fatigue=markers)
    return Fatigued(id, markers)


async def tire(horde: Horde, id: int, markers: int) -> None:
    for _ in range(markers):
        if horde.present(id):
            await report(take_marker(horde, id))


def plan_rest(horde: Horde, order: Rest) -> Action:
    return partial(_rest, horde, order.unit)


async def _rest(horde: Horde, id: int) -> None:
    markers = horde.units[id].fatigue
    horde.change(id, fatigue=max(0, markers - 1))
    await report(Rested(id, markers > 0))
