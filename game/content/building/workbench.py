"""An army being built: every change to it, each of which can be undone and is saved at once."""

from collections.abc import Collection, Hashable
from itertools import count
from pathlib import Path
from random import Random

from game.content.building.keeper import Keeper
from game.content.building.plans import Item, Plan, read_plan
from game.content.building.shelf import Shelved, users_shelf
from game.content.folders import armies_folder
from game.content.playable import TABLES
from game.content.tabletop.armies import MAX_POINTS, Line
from game.content.tabletop.filling import fill
from game.content.tabletop.records import amended
from game.engine.errors import BadInput
from game.rules.factions import Faction

_ROUND, _LONGEST_NAME = 10, 60


class Workbench:
    """`selected` is the index of the line being worked on. `trouble` is why the army could not be saved."""

    def __init__(self, plan: Plan, path: Path | None = None) -> None:
        self.quartermaster = plan.quartermaster(path or _unfiled())
        cost = self.quartermaster.review(plan.lines, None).army.koku
        usual = max(self.quartermaster.armies.usual_points, -(-cost // _ROUND) * _ROUND)
        self.plan = plan = plan._replace(points=plan.points or min(usual, MAX_POINTS))
        self.keeper, self.selected = Keeper(plan, path), 0
        self.trouble: BadInput | None = None
        self._past: list[tuple[Plan, int]] = []
        self._future: list[tuple[Plan, int]] = []
        self._gesture: Hashable = None
        self._take(plan, 0)

    @property
    def limit(self) -> int:
        return self.plan.points or MAX_POINTS

    @property
    def spare(self) -> int:
        return int(self.limit - self.review.army.koku)

    @property
    def line(self) -> Line | None:
        return self.plan.items[self.selected].line if self.plan.items else None

    @property
    def is_saved(self) -> bool:
        return self.keeper.saved == self.plan

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def just_filled(self) -> bool:
        return self._gesture == "fill"

    def _take(self, plan: Plan, selected: int) -> None:
        if plan.faction != self.plan.faction:
            self.quartermaster = plan.quartermaster(_unfiled())
        self.plan, self.review = plan, self.quartermaster.review(plan.lines, plan.points, plan.name)
        self.selected = max(0, min(selected, len(plan.items) - 1))

    def _change(self, plan: Plan, selected: int | None = None, gesture: Hashable = None) -> None:
        """Changes that follow one another in the same `gesture` are undone together."""
        if plan != self.plan:
            before = self.plan, self.selected
            self._take(plan, self.selected if selected is None else selected)
            if gesture is None or gesture != self._gesture:
                self._past.append(before)
            self._future, self._gesture = [], gesture
            self.save()

    def _travel(self, source: list[tuple[Plan, int]], trail: list[tuple[Plan, int]]) -> None:
        here = self.plan, self.selected
        self._take(*source[-1])
        source.pop()
        trail.append(here)
        self._gesture = None
        self.save()

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def save(self) -> None:
        """A failure must not stop the work, so it is kept as `trouble`."""
        try:
            self.keeper.save(self.plan)
            self.trouble = None
        except BadInput as trouble:
            self.trouble = trouble

    def select(self, index: int) -> None:
        self.selected = max(0, min(index, len(self.plan.items) - 1))

    def rename(self, name: str) -> None:
        self._change(self.plan._replace(name=name))

    def set_limit(self, points: int) -> None:
        self._change(self.plan._replace(points=max(1, min(points, MAX_POINTS))), gesture="limit")

    def set_faction(self, faction: Faction) -> None:
        if faction != self.quartermaster.faction:
            self._change(self.plan._replace(faction=faction.id))

    def add(self, piece: str) -> None:
        items = self.plan.items
        self._change(self.plan._replace(items=(*items, Item(self.quartermaster.recruits[piece]))), len(items))

    def remove(self, index: int) -> None:
        items, selected = self.plan.items, self.selected - (index < self.selected)
        self._change(self.plan._replace(items=items[:index] + items[index + 1 :]), selected)

    def shift(self, way: int) -> None:
        items, place = list(self.plan.items), self.selected + way
        items.insert(place, items.pop(self.selected))
        self._change(self.plan._replace(items=tuple(items)), place)

    def rewrite(self, line: Line, gesture: Hashable = None) -> None:
        items = list(self.plan.items)
        items[self.selected] = items[self.selected]._replace(line=line)
        self._change(self.plan._replace(items=tuple(items)), gesture=gesture)

    def turn(self, key: str, value: int) -> None:
        if line := self.line:
            self.rewrite(self.quartermaster.turning(line, key, value), (self.selected, key))

    def name_unit(self, name: str) -> None:
        if line := self.line:
            unit = self.review.readings[self.selected].unit
            self.rewrite(amended(line, name=None if unit and name == unit.profile.name else name))

    def fill(self, rng: Random) -> bool:
        """Straight after a fill, it fills differently instead. Returns whether anything could be added."""
        plan = self._past[-1][0] if self.just_filled else self.plan
        added = tuple(map(Item, fill(self.quartermaster, self.limit, rng, plan.lines)))
        if added:
            self._change(plan._replace(items=plan.items + added), len(plan.items), "fill")
        return bool(added)


def _unfiled() -> Path:
    return armies_folder().absolute() / "army.toml"


def begun(ruleset: str, faction: Faction) -> Workbench:
    name = _unused_name(f"{faction.name} Army", _names())
    return Workbench(Plan(ruleset, faction.id, name, TABLES[ruleset].armies.usual_points))


def opened(path: Path) -> Workbench:
    """One of the user's own is worked on where it is. Any other is copied."""
    own = path.absolute().parent.resolve() == armies_folder().resolve()
    return Workbench(read_plan(path), armies_folder().absolute() / path.name) if own else copied(path)


def copied(path: Path) -> Workbench:
    plan = read_plan(path)
    quartermaster = plan.quartermaster(path)
    taken = _names() | {army.name for army in quartermaster.armies.shipped().values()}
    name = _unused_name(plan.name or quartermaster.faction.name, taken)
    return Workbench(plan.moved(path, _unfiled())._replace(name=name))


def _names() -> set[str]:
    return {each.review.army.name for each in users_shelf() if isinstance(each, Shelved)}


def _unused_name(name: str, taken: Collection[str]) -> str:
    name = name[:_LONGEST_NAME]
    numbered = (f"{name[: _LONGEST_NAME - 5]} {number}" for number in count(2))
    return name if name not in taken else next(each for each in numbered if each not in taken)
