"""A custom game as the menus' seats and panels know it. Each change is a new plan, and can be undone."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

from game.content.custom.forces import Force, forces_of, random_force
from game.content.custom.notices import Notice, Weight, notices
from game.content.custom.references import scenario_path
from game.content.custom.table_plan import TablePlan
from game.content.custom.war_plan import WarPlan
from game.content.playable import Playable
from game.modes.mode import AS_WRITTEN
from game.modes.registry import MODES
from game.rules.house_rules import HouseRules
from game.ui.menus.draft import Banner, Draft, TableDraft, WarDraft

P = TypeVar("P", TablePlan, WarPlan)
_REMEMBERED = 50


class Planned(Draft, Generic[P]):
    plan: P

    def __init__(self, plan: P, clans: Sequence[Playable]) -> None:
        self.plan = plan
        self.earlier: deque[P] = deque(maxlen=_REMEMBERED)
        self.notices: list[Notice] = []
        super().__init__(str(scenario_path(plan.name)), MODES[plan.ruleset], plan.setup(), AS_WRITTEN, clans)
        self.written = []

    def adopt(self, plan: P) -> None:
        """Raises BadInput, changing nothing."""
        if plan != (was := self.plan):
            self._show(plan)
            self.earlier.append(was)

    def undo(self) -> None:
        self._show(self.earlier.pop())

    def _show(self, plan: P) -> None:
        setup = plan.setup()
        self.plan = plan
        self._take(setup)
        self.side = min(self.side, len(self.factions) - 1)

    def amend(self, **changes: Any) -> None:
        """The story was told of the game as it was, so it goes."""
        self.adopt(replace(self.plan, **changes, briefing=""))

    def set_rules(self, rules: HouseRules) -> None:
        self.adopt(replace(self.plan, rules=rules))

    def banners(self, side: int) -> list[Banner]:
        known = any(each.faction == self.factions[side] for each in self._known)
        return [Banner(self.factions[side], None)] * (not known) + self._known


class PlannedTable(Planned[TablePlan], TableDraft):
    def __init__(self, plan: TablePlan, clans: Sequence[Playable], next_seed: Callable[[], int]) -> None:
        self._next_seed = next_seed
        self._listed: dict[str, list[Force]] = {}
        self._others: list[Force | None] = [None, None]
        """The last army of each side that is in no list: a scenario's own, or a random one."""
        super().__init__(plan, clans)
        self._take_stock()

    def _show(self, plan: TablePlan) -> None:
        super()._show(plan)
        self._take_stock()

    def _take_stock(self) -> None:
        conditions = (f"From the scenario: {name}." for name, _ in self.goals[len(self.setup.goals) :])
        self.notices = [
            *notices(self.plan, self.setup),
            *(Notice(Weight.REMARK, each) for each in conditions),
        ]
        for side, force in enumerate(self.plan.forces):
            if force not in self._lists(self.banners(side)[self.banner(side)].source):
                self._others[side] = force
        self.armies = [
            {str(i): force.army.name for i, force in enumerate(self.forces(side))} for side in (0, 1)
        ]

    def _armies(self, side: int) -> dict[str | None, str | None]:
        return {}

    def _lists(self, faction: str | None) -> list[Force]:
        if faction and faction not in self._listed:
            self._listed[faction] = forces_of(self.plan.table.armies, faction)
        return self._listed.get(faction or "", [])

    def forces(self, side: int) -> list[Force]:
        other, banner = self._others[side], self.banners(side)[self.banner(side)]
        return [
            *([other] if other and other.army.faction == banner.faction else []),
            *self._lists(banner.source),
        ]

    def army(self, side: int) -> int:
        return self.forces(side).index(self.plan.forces[side])

    def choose_army(self, side: int, index: int) -> None:
        forces, self.side = self.forces(side), side
        self.adopt(self.plan.bringing(side, forces[index % len(forces)]))

    def choose_banner(self, side: int, index: int) -> None:
        """With its list that is nearest the enemy's in cost, or with none, a random army."""
        source, self.side = self.banners(side)[index].source, side
        if source is None or index == self.banner(side):
            return
        points = self.plan.forces[1 - side].army.koku
        nearest = min(self._lists(source), key=lambda force: abs(force.army.koku - points), default=None)
        self.adopt(self.plan.bringing(side, nearest or self._random(side, source)))

    def draw_army(self, side: int) -> None:
        if source := self.banners(side)[self.banner(side)].source:
            self.side = side
            self.adopt(self.plan.bringing(side, self._random(side, source)))

    def _random(self, side: int, faction: str) -> Force:
        points = self.plan.forces[1 - side].army.koku
        return random_force(self.plan.ruleset, faction, points, Random(self._next_seed()))


class PlannedWar(Planned[WarPlan], WarDraft):
    def choose_banner(self, side: int, index: int) -> None:
        banner, self.side = self.banners(side)[index], side
        if banner.source and index != self.banner(side):
            clans: list[str | Path] = list(self.plan.clans)
            clans[side] = banner.faction.id
            self.amend(clans=tuple(clans))

    def seat(self, count: int) -> None:
        self.adopt(self.plan.seating(count))
