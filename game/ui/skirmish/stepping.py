"""Planning one model's move with the mouse."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.art.palette import MUTED
from game.engine.requests import Order
from game.rules.skirmish.profiles import CM
from game.table.routes import Route
from game.table.terrain import XY, Terrain
from game.table.walk_planner import WalkPlanner
from game.ui.canvas import Colour
from game.ui.play.presenter import Drawing, Preview
from game.ui.play.words import heading, refusal
from game.ui.skirmish.controls import SkirmishControls
from game.ui.skirmish.sheets import SCALE
from game.ui.table import overlays
from game.ui.table.reach import true_edges, walk_reach
from game.ui.table.view import View

_NEAR_ENOUGH = 0.35
"""Pointing this little beyond a walk is still a walk."""


class Gait(NamedTuple):
    name: str
    planner: WalkPlanner
    order: Callable[[tuple[XY, ...]], Order]
    words: Sequence[tuple[str, Colour]] = ()
    conditional: bool = False
    """Not every move that its planner finds is allowed."""


def along(controls: SkirmishControls, id: int, route: Route) -> Drawing:
    ghost, colour = controls.ghost(id, route.formation), controls.liveries[controls.side].faction.dark

    def draw(view: View) -> None:
        ghost(view)
        overlays.tape(view, route.formation, route.track, colour, SCALE.stripe)

    return draw


class Stepping:
    """Wherever the player points, the slowest of the gaits that gets there, or else the fastest."""

    def __init__(self, controls: SkirmishControls, id: int, gaits: Sequence[Gait]) -> None:
        self.controls, self.id, self.gaits = controls, id, gaits
        self._reaches = [walk_reach(gait.planner) for gait in gaits]
        self._edges = true_edges(gaits[-1].planner.ground, self._reaches[-1])

    def draw(self, view: View) -> None:
        livery = self.controls.liveries[self.controls.side]
        for reach in reversed(self._reaches):
            overlays.region(view, reach, livery.colour, 0.2, livery.faction.dark)
        for edge in self._edges:
            view.dashes(edge, "#fffdf0", 1, 3)

    def preview(self, point: complex) -> Preview:
        *slower, gait = self.gaits
        plan = gait.planner.towards(point)
        if plan is None:
            return Preview(words=refusal("It cannot move that way."))
        for easier in slower:
            if plan.route.within(easier.planner.allowance):
                gait = easier
            elif plan.route.within(easier.planner.allowance + _NEAR_ENOUGH) and (
                short := easier.planner.towards(point)
            ):
                gait, plan = easier, short
        route, order = plan.route, gait.order(plan.path)
        if gait.conditional and (reason := self.controls.decision.refusal(order)):
            return Preview(words=refusal(reason))
        terrain = gait.planner.ground.terrain_at(route.formation.anchor)
        where = (
            " by road" if route.paved else "" if terrain in (Terrain.OPEN, Terrain.ROAD) else f", {terrain}"
        )
        words = heading(
            f"{gait.name} {route.cost / CM:.1f} of {route.limit(gait.planner.allowance) / CM:g} cm{where}"
        )
        words += [*gait.words, *([(plan.hindrance, MUTED)] if plan.hindrance else [])]
        outcome = self.controls.game.copy()
        outcome.change(self.id, formation=route.formation)
        return Preview(
            self.controls.giving(order), words, along(self.controls, self.id, route), outcome=outcome
        )
