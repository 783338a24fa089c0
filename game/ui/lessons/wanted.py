"""The order that a lesson asks for: finding it among the legal ones, and telling it from others."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from game.content.lessons import Written
from game.content.names import pick, slug
from game.engine.requests import Decision, Order, snake_case
from game.engine.ruleset import Ruleset
from game.rules.campaign.state import War

_ROUTE = {"path", "legs", "point"}
_NAMING = "unit", "target", "chit", "chits", "province", "to"


def _ids(state: Any) -> dict[str, int]:
    """A chit is called by its clan and its kind, as in `Crane Samurai`."""
    if not isinstance(state, War):
        return {slug(state.name(unit.id)): unit.id for unit in state.units}
    chits = {f"{state.setup.sides[c.side].name} {state.kind(c).name}": id for id, c in state.chits.items()}
    provinces = {province.name: id for id, province in enumerate(state.board.provinces)}
    return {slug(name): id for name, id in (chits | provinces).items()}


class Wanted:
    def __init__(self, written: Written, ruleset: Ruleset[Any], state: Any, source: Path) -> None:
        """Raises BadInput, blaming `source`, for a name that is not in `state`."""
        types, ids = {snake_case(each.__name__): each for each in ruleset.order_types}, _ids(state)

        def named(name: Any) -> Any:
            return tuple(map(named, name)) if isinstance(name, list) else pick(name, ids, "piece", source)

        self._type = pick(str(written.get("order")), types, "order", source)
        self._fields = {
            key: named(value) if key in _NAMING else tuple(value) if isinstance(value, list) else value
            for key, value in written.items()
            if key != "order"
        }

    @property
    def has_a_destination(self) -> bool:
        return bool(self._fields.keys() & {"path", "legs"})

    def is_met_by(self, order: Order, free: Collection[str] = ()) -> bool:
        """No mouse could repeat a route exactly, so routes are not compared."""
        binding = self._fields.keys() - _ROUTE - {*free}
        return type(order) is self._type and all(getattr(order, key) == self._fields[key] for key in binding)

    def among(self, decision: Decision[Any]) -> Order | None:
        """As it is written, or else with what it leaves out supplied by the rules."""
        with suppress(msgspec.ValidationError):
            if decision.allows(order := msgspec.convert(self._fields, self._type)):
                return order
        if self._fields.keys() & _ROUTE:
            return None
        return next(filter(self.is_met_by, decision.candidates()), None)
