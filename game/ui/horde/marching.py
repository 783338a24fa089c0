"""Planning a mob's move with the mouse."""

from collections.abc import Callable, Sequence

from game.art.livery import Livery
from game.art.palette import MUTED
from game.engine.requests import Order
from game.rules.horde import forecast
from game.rules.horde.orders import Move, Withdraw
from game.rules.horde.state import Horde
from game.table.formations import Loose
from game.table.routes import Route
from game.table.terrain import Terrain
from game.table.walk_planner import WalkPlanner
from game.ui.horde.odds import fatigue_words
from game.ui.horde.sheets import SCALE
from game.ui.horde.troops import troop
from game.ui.play.presenter import Drawing, Preview
from game.ui.play.words import heading, refusal
from game.ui.table import overlays
from game.ui.table.reach import true_edges, walk_reach
from game.ui.table.view import View


def moving_ghost(horde: Horde, id: int, liveries: Sequence[Livery], route: Route) -> Drawing:
    """The mob where a route ends, and the leader's way there in sticks."""
    end = route.formation
    shown = troop(horde, id, liveries, end if isinstance(end, Loose) else None)

    def draw(view: View) -> None:
        overlays.ghost(view, shown)
        overlays.tape(view, end, route.track, shown.livery.faction.dark, SCALE.stripe)

    return draw


class Marching:
    """Wherever the player points, the nearest legal move."""

    def __init__(
        self,
        horde: Horde,
        planner: WalkPlanner,
        forced: bool,
        liveries: Sequence[Livery],
        giving: Callable[[Order], Callable[[], object]],
    ) -> None:
        self.horde, self.planner, self.forced, self.liveries, self.giving = (
            horde,
            planner,
            forced,
            liveries,
            giving,
        )
        self.id, reach = planner.walker.piece.id, walk_reach(planner)
        self._reach, self._edges = reach, true_edges(planner.ground, reach)

    @property
    def hemmed_in(self) -> bool:
        return not self._reach

    def draw(self, view: View) -> None:
        livery = self.liveries[self.planner.walker.piece.side]
        overlays.region(view, self._reach, livery.colour, 0.28, livery.faction.dark)
        for edge in self._edges:
            view.dashes(edge, "#fffdf0", 1, 3)

    def preview(self, point: complex) -> Preview:
        horde, id, withdrawing = self.horde, self.id, self.horde.in_melee(self.id)
        plan = self.planner.towards(point)
        if plan is None:
            reason = "It is hemmed in" if self.hemmed_in else "That way is blocked"
            return Preview(words=refusal(f"{reason}: its leader must end over a stick from every enemy."))
        route, order = plan.route, (Withdraw if withdrawing else Move)(id, plan.path, self.forced)
        terrain = self.planner.ground.terrain_at(route.formation.anchor)
        where = (
            " by road" if route.paved else "" if terrain in (Terrain.OPEN, Terrain.ROAD) else f", {terrain}"
        )
        spent, limit = route.cost / SCALE.inches, route.limit(self.planner.allowance) / SCALE.inches
        words = heading(f"{'Withdraw: ' * withdrawing}{spent:.1f} of {limit:g} sticks{where}")
        words += fatigue_words(horde, id, self.forced, withdrawing)
        if plan.hindrance:
            words.append((plan.hindrance, MUTED))
        elif not self.forced and abs(point - route.formation.anchor) > 1:
            words.append(("R force marches one stick more.", MUTED))
        draw = moving_ghost(horde, id, self.liveries, route)
        return Preview(
            self.giving(order), words, draw, outcome=forecast.after_move(horde, order, route.formation)
        )
