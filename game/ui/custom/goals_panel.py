"""The ways to win, each with its side and its figures."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.art.palette import DULL_GOLD, GOLD, INK, MUTED, PALE_GOLD, PAPER
from game.content.custom.notices import impossibility
from game.rules.goals import Breakthrough, Goal, Hold, Rout, Side, Slay, Survive
from game.rules.victory import FIRST_BREAKTHROUGH_ROUND, HOLDING_RANGE
from game.rules.words import plural
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.custom.drafts import PlannedTable
from game.ui.custom.stepper import Setting, numbers, stepper
from game.ui.widgets import LIT, WELL

_ROW, _LABEL, _GAP = 34, 126, 10
HEIGHT = 6 * _ROW + 24
_KINDS = Rout, Hold, Breakthrough, Slay, Survive
_ROLES: tuple[tuple[Side, str], ...] = (0, "Attacker"), (1, "Defender")
_ROUNDS = *range(1, 17), 20, 25, 30, 50


class GoalsPanel:
    def __init__(self, app: App, draft: PlannedTable) -> None:
        self.app, self.draft = app, draft

    def _goal(self, kind: type[Goal], side: Side | None = None) -> Any:
        goals = self.draft.plan.goals
        return next((g for g in goals if isinstance(g, kind) and getattr(g, "side", None) == side), None)

    def _set(self, kind: type[Goal], side: Side | None, make: Callable[[Any], Goal], value: object) -> None:
        """Only one side can be the one that must last."""
        old = self._goal(kind, side)
        goals = [
            g for g in self.draft.plan.goals if g is not old and not (value and kind is type(g) is Survive)
        ]
        goals += [make(value)] if value else []
        self.draft.amend(goals=tuple(sorted(goals, key=lambda goal: _KINDS.index(type(goal)))))

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        plan, coin, width = self.draft.plan, self.draft.table.currency, (rect.w - _LABEL - _GAP) / 2

        def cell(row: int, column: int) -> FRect:
            return FRect(
                rect.x + _LABEL + column * (width + _GAP), rect.y + row * _ROW + 24 * (row > 2), width, 30
            )

        tips = {
            "Rounds": "After the last, objectives decide the game, and then losses.",
            "Rout": f"A side loses if over half its {coin} are gone when a round ends.",
            "Hold": f"Each objective scores for a side that is alone within {HOLDING_RANGE:g} inches of it.",
            "Break through": f"So much must leave by the far edge, from round {FIRST_BREAKTHROUGH_ROUND}.",
            "Slay": "A side wins when this piece of the enemy's is lost.",
            "Survive": "A side wins by lasting to the end of the last round.",
        }
        for row, (name, tip) in enumerate(tips.items()):
            label = canvas.text(name, (rect.x, cell(row, 0).centery), 19, PAPER, "title", width=_LABEL - 6)
            canvas.spot(label, tip=f"{name}\n{tip}")
        rounds = numbers(_ROUNDS, plan.rounds, lambda number: plural(number, "round"))
        length = Setting("Rounds", rounds, plan.rounds, lambda n: self.draft.amend(rounds=n), tips["Rounds"])
        stepper(self.app, canvas, cell(0, 0), length)
        self._draw_switch(canvas, cell(1, 0), "Rout", Rout, None, tips["Rout"])
        hold = self._hold(tips["Hold"])
        stepper(self.app, canvas, cell(2, 0), hold, lit=hold.value is not None)
        objectives = plural(len(self.draft.setup.ground.map.objectives), "objective")
        notes = (
            "Then objectives decide, or losses",
            "Destroy over half the enemy",
            f"The map has {objectives}",
        )
        for row, note in enumerate(notes):
            canvas.text(note, cell(row, 1).midleft, 15, MUTED, width=width)
        for side, role in _ROLES:
            top = cell(3, side)
            canvas.text(f"{role}'s ways to win", (top.centerx, top.y - 13), 16, PALE_GOLD, "title", "center")
            for row, setting in (3, self._through(side, role)), (4, self._slay(side, role)):
                tipped = setting._replace(tip=list(tips.values())[row])
                stepper(self.app, canvas, cell(row, side), tipped, lit=setting.value is not None)
            self._draw_switch(canvas, cell(5, side), f"{role} survives", Survive, side, tips["Survive"])

    def _draw_switch(
        self, canvas: Canvas, cell: FRect, name: str, kind: type[Goal], side: Side | None, tip: str
    ) -> None:
        switch = partial(self._set, kind, side, lambda _: Rout() if side is None else Survive(side))
        on = self._goal(kind, side) is not None
        hot = canvas.spot(cell, name, partial(switch, not on), tip)
        canvas.box(
            cell, "#e6bd5a" if on else LIT if hot else WELL, None if on else GOLD if hot else DULL_GOLD
        )
        canvas.text(
            "On" if on else "Off", cell.center, 16, INK if on else MUTED, "bold" if on else "text", "center"
        )
        x, y = cell.x + 14, cell.centery
        canvas.box(FRect(x - 7, y - 7, 14, 14), None, INK if on else PAPER, 2)
        if on:
            canvas.stroke([(x - 4, y - 1), (x - 1, y + 3), (x + 7, y - 7)], INK, 2)

    def _hold(self, tip: str) -> Setting[Any]:
        points = goal.points if (goal := self._goal(Hold)) else None
        options = numbers((1, 2, 3, 5), points, lambda number: f"{plural(number, 'point')} a round")
        return Setting("Hold", [("Off", None), *options], points, partial(self._set, Hold, None, Hold), tip)

    def _through(self, side: Side, role: str) -> Setting[Any]:
        plan, goal = self.draft.plan, self._goal(Breakthrough, side)
        whole, points = self.draft.setup.armies[side].koku, goal and goal.points
        step = next((step for step in (10, 25, 50, 100, 250) if whole <= 16 * step), whole // 16)
        offered = *range(step, whole, step), whole
        options = numbers(offered, points, lambda number: f"{number:,} {plan.table.currency}")
        choose = partial(self._set, Breakthrough, side, partial(Breakthrough, side))
        fault = goal and impossibility(plan, goal)
        return Setting(f"{role} breaks through with", [("Off", None), *options], points, choose, fault=fault)

    def _slay(self, side: Side, role: str) -> Setting[Any]:
        plan, goal = self.draft.plan, self._goal(Slay, side)
        piece = goal and goal.piece
        options = [(name or "Off", name) for name in dict.fromkeys((None, *plan.quarries(side), piece))]
        choose = partial(self._set, Slay, side, partial(Slay, side))
        return Setting(f"{role} slays", options, piece, choose, fault=goal and impossibility(plan, goal))
