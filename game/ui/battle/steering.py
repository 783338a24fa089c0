"""Planning one unit's move or reform with the mouse."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.art.livery import Livery
from game.art.palette import MUTED, PAPER
from game.engine.requests import Order
from game.rules.battle import movement
from game.rules.battle.orders import March, Reform, Walk
from game.rules.battle.state import Battle
from game.rules.words import plural
from game.table.formations import Block, Formation
from game.table.march_planner import MarchPlanner
from game.table.marching import Leg
from game.table.routes import Route
from game.table.shapes import bearing, swing
from game.table.terrain import Terrain
from game.ui.battle.controls import BattleControls
from game.ui.battle.troops import troop
from game.ui.play.presenter import Pointer, Preview
from game.ui.play.words import Words, heading, refusal
from game.ui.table import overlays
from game.ui.table.reach import march_reach, true_edges, walk_reach
from game.ui.table.view import View
from game.ui.widgets import Command

_SNAP = 4
"""Degrees within which a facing settles on a multiple of 45."""


def snapped(facing: float) -> float:
    square = round(facing / 45) * 45
    return (square if abs(swing(square, facing)) <= _SNAP else round(facing)) % 360


def ghost(
    battle: Battle, id: int, liveries: Sequence[Livery], formation: Formation, legal: bool = True
) -> Callable[[View], None]:
    shown = troop(battle, id, liveries, formation).posed("stand")
    return partial(overlays.ghost, troop=shown, legal=legal)


class Steering:
    """A move: wherever the player points, the nearest legal one."""

    def __init__(self, controls: BattleControls, id: int, backward: bool = True) -> None:
        self.controls, self.battle, self.id, self._backward = controls, controls.battle, id, backward
        self.begun: tuple[Leg, ...] = ()
        self.adding = False
        """The next click fixes a leg, as it does with Shift."""
        self._marches: MarchPlanner | None = None
        self._plan_from(())

    def _plan_from(self, begun: tuple[Leg, ...]) -> None:
        battle, id = self.battle, self.id
        self.begun, self.adding, self.controls.version = begun, False, self.controls.version + 1
        if isinstance(battle.units[id].formation, Block):
            marches = self._marches = movement.march_planner(battle, id, begun, self._backward)
            reach = march_reach(marches)
        else:
            self._walks = movement.walk_planner(battle, id)
            reach = walk_reach(self._walks)
        self._reach, self._edges = reach, true_edges(battle.ground, reach)

    def toggle_adding(self) -> None:
        self.adding, self.controls.version = not self.adding, self.controls.version + 1

    def step_back(self) -> bool:
        if had := bool(self.begun):
            self._plan_from(())
        return had

    def draw(self, view: View) -> None:
        livery = self.controls.liveries[self.battle.units[self.id].side]
        overlays.region(view, self._reach, livery.colour, 0.28, livery.faction.dark)
        for edge in self._edges:
            view.dashes(edge, "#fffdf0", 1, 3)

    def preview(self, pointer: Pointer) -> Preview:
        if self._marches:
            return self._march(self._marches, pointer)
        walk = self._walks.towards(pointer.point)
        if walk is None:
            return Preview(words=refusal("It cannot move that way."))
        return self._shown(Walk(self.id, walk.path), walk.route, self._walks.allowance, [], walk.hindrance)

    def _march(self, planner: MarchPlanner, pointer: Pointer) -> Preview:
        plan = planner.towards(pointer.point)
        if pointer.dragged_to is not None:
            origin = plan.route.formation.anchor if plan else pointer.point
            plan = (
                planner.towards_facing(origin, snapped(bearing(pointer.dragged_to - pointer.point))) or plan
            )
        if plan is None:
            return Preview(words=refusal("It cannot move that way. R reforms it."), turns=True)
        backward = plan.legs[0].advance < 0
        steps = [step for leg in plan.legs for step in _steps(leg)]
        words: Words = [(", ".join(steps).capitalize(), PAPER)] if steps else []
        inches = planner.backward if backward else planner.forward
        preview = self._shown(March(self.id, plan.legs), plan.route, inches, words, plan.hindrance)
        preview.turns = True
        if (pointer.adding or self.adding) and not backward:
            preview.click = partial(self._plan_from, plan.legs)
            preview.words.append(("Click to fix this leg and plan another.", MUTED))
        return preview

    def _shown(
        self, order: Order, route: Route, inches: float, words: Words, hindrance: str | None
    ) -> Preview:
        battle, id, livery = self.battle, self.id, self.controls.liveries[self.battle.units[self.id].side]
        terrain = battle.table.going(battle.piece(id)).terrain_at(route.formation.anchor)
        where = (
            " by road" if route.paved else "" if terrain in (Terrain.OPEN, Terrain.ROAD) else f", {terrain}"
        )
        words = [*heading(f'{route.cost:.1f}" of {route.limit(inches):g}"{where}'), *words]
        outcome = battle.copy()
        movement.step_out(outcome, id)
        outcome.change(id, formation=route.formation)
        draw_ghost = ghost(outcome, id, self.controls.liveries, route.formation)

        def draw(view: View) -> None:
            draw_ghost(view)
            overlays.tape(view, route.formation, route.track, livery.faction.dark)

        return Preview(
            self.controls.giving(order),
            words + (refusal(hindrance) if hindrance else []),
            draw,
            outcome=outcome,
        )


def _steps(leg: Leg) -> list[str]:
    wheel = (
        [f"wheel {abs(leg.wheel):.0f}° {'right' if leg.wheel > 0 else 'left'}"]
        if abs(leg.wheel) >= 0.5
        else []
    )
    straight = [f'{"back" if leg.advance < 0 else "ahead"} {abs(leg.advance):.1f}"'] if leg.advance else []
    return wheel + straight


class Frontage:
    """A number of files that the player can change."""

    def __init__(self, controls: BattleControls, files: int, most: int) -> None:
        self.controls, self.files, self._most = controls, files, most

    def _change(self, by: int) -> None:
        self.files, self.controls.version = self.files + by, self.controls.version + 1

    def commands(self) -> list[Command]:
        tip = f"The frontage is now {plural(self.files, 'file')}."
        return [
            Command("Deeper", partial(self._change, -1) if self.files > 1 else None, pygame.K_q, tip),
            Command("Wider", partial(self._change, 1) if self.files < self._most else None, pygame.K_e, tip),
        ]


class Reforming(Frontage):
    """A reform: the block turns about its centre to face the cursor."""

    def __init__(self, controls: BattleControls, id: int, shape: Callable[[Battle, Reform], Block]) -> None:
        self.id, self.block, self._shape = id, movement.marcher(controls.battle, id).block, shape
        super().__init__(controls, self.block.files, self.block.count)

    def preview(self, pointer: Pointer) -> Preview:
        controls, way = self.controls, pointer.point - self.block.bounds.centre
        order = Reform(self.id, snapped(bearing(way)) if abs(way) > 0.5 else self.block.facing, self.files)
        reason = controls.decision.refusal(order)
        draw = ghost(
            controls.battle, self.id, controls.liveries, self._shape(controls.battle, order), not reason
        )
        words = heading(f"Reform {plural(self.files, 'file')} wide") + (refusal(reason) if reason else [])
        return Preview(None if reason else controls.giving(order), words, draw)
