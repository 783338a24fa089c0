"""The bodies that giants leave and carry, as figures."""

from collections.abc import Sequence
from typing import Protocol

from game.art.livery import Livery
from game.rules.giants import GiantField
from game.ui.table.tableau import Carcass


class _Profile(Protocol):
    @property
    def figure(self) -> str: ...


class Named(GiantField, Protocol):
    """A ruleset's state, as the window's shared parts need it."""

    def name(self, id: int) -> str: ...

    def profile(self, id: int) -> _Profile: ...


def carried(state: Named, id: int, liveries: Sequence[Livery]) -> tuple[str, Livery] | None:
    body = state.units[id].carrying
    return None if body is None else (state.profile(body).figure, liveries[state.units[body].side])


def carcasses(state: Named, liveries: Sequence[Livery]) -> tuple[Carcass, ...]:
    return tuple(
        Carcass(
            state.profile(corpse.unit).figure,
            liveries[state.units[corpse.unit].side],
            complex(*corpse.point),
            corpse.hour * 30 if corpse.hour else None,
        )
        for corpse in state.corpses
    )
