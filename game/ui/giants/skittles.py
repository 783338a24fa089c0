"""Figures sent flying, which land under the dust and are back on their bases when it settles."""

from collections.abc import Callable, Collection

from game.table.bowling import Model
from game.table.shapes import Shape, within
from game.table.tumbling import Plough, Skittle, tumble
from game.ui.table.animation import during, eased
from game.ui.table.tableau import Figure, Tableau, Troop

_SETTLING = 0.68
"""The share of the time after which they roll back to their places."""
_STIRRED = 0.15


class Skittles:
    """Everyone by `area` is jostled. `kick` gives the speed with which a downed figure starts."""

    def __init__(
        self,
        old: Tableau,
        new: Tableau,
        downed: Collection[Model],
        area: Shape,
        seconds: float,
        kick: Callable[[complex], complex] = lambda _: 0j,
        plough: Plough | None = None,
    ) -> None:
        self._old, self._new, self._downed = old, new, downed
        self._models = [
            (id, place)
            for id, troop in new.troops.items()
            if not troop.giant and within(area, troop.formation.bounds, 2)
            for place, base in enumerate(troop.formation.bases)
            if (id, place) in downed or within(area, base, 2)
        ]
        points = [new.troops[id].figures[place].point for id, place in self._models]
        skittles = [
            Skittle(point, False, kick(point)) if model in downed else Skittle(point, True)
            for model, point in zip(self._models, points, strict=True)
        ]
        self._frames = tumble(skittles, seconds, plough)

    def at(self, moment: float) -> list[Troop]:
        frame = self._frames[round(moment * (len(self._frames) - 1))]
        loose = 1 - eased(during(moment, _SETTLING, 1))
        figures: dict[int, list[Figure]] = {}
        for (id, place), (point, degrees) in zip(self._models, frame, strict=True):
            crowd = figures.setdefault(id, list(self._old.troops[id].figures))
            lying = self._new.troops[id].figures[place]
            flying = (id, place) in self._downed and (abs(point - lying.point) > _STIRRED or loose < 1)
            figure = lying._replace(facing=lying.facing + degrees * loose) if flying else crowd[place]
            crowd[place] = figure._replace(point=lying.point + (point - lying.point) * loose)
        return [
            self._old.troops[id]._replace(figures=tuple(crowd), moving=True, fighting=True)
            for id, crowd in figures.items()
        ]
