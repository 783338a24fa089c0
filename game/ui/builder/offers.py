"""What can be added: pieces for the army, and spells, items and cards for the selected one."""

from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect

from game.art.palette import DULL_GOLD, INK, MUTED, PAPER
from game.content.building.workbench import Workbench
from game.content.playable import TABLES
from game.content.tabletop.armies import Line, Slot
from game.content.tabletop.quartermaster import Quartermaster, sentence
from game.rules.words import listed
from game.ui.builder.sheets import SHEETS, Sheets
from game.ui.builder.tiles import Tile, Tiles
from game.ui.canvas import Canvas
from game.ui.catalogue.entries import Entry, Look, Rule
from game.ui.catalogue.index import PAGES
from game.ui.catalogue.plates import Plates
from game.ui.widgets import LIT, WELL, Scroll

_CAPTION, _TAB, _APART = 20, 40, 14
_UNKNOWN = Look("broken-scroll+fog")


class _Tab(NamedTuple):
    key: str
    title: str
    note: str


@lru_cache(300)
def _unit_entry(sheets: Sheets, quartermaster: Quartermaster, line: Line, currency: str) -> Entry:
    unit, fault = reading = quartermaster.read(line)
    if fault and unit is None:
        rule = Rule("Not legal", f"{sentence(fault)} {fault.remedy}")
        return Entry("", line.name or line.piece, "Unknown piece", None, _UNKNOWN, rules=(rule,))
    entry = sheets.unit(reading, quartermaster.roster)
    own = entry.faction if entry.faction == quartermaster.faction.id else None
    return entry._replace(cost=f"{quartermaster.cost(line)} {currency}", faction=own)


class Offers:
    """`tab` is a kind of piece or a slot's key. `pointed` is the last offer that the mouse was on."""

    def __init__(self, bench: Workbench, plates: Plates) -> None:
        self.bench, self.plates, self.tiles = bench, plates, Tiles(plates)
        ruleset = bench.plan.ruleset
        self.sheets, self.currency = SHEETS[ruleset], TABLES[ruleset].currency
        self.tab = self._kind = PAGES[ruleset].kinds[0]
        self.pointed: Entry | None = None
        self._built: object = None
        self._tabs: list[list[_Tab]] = []
        self._offers: list[Tile] = []

    def unit_entry(self, line: Line) -> Entry:
        return _unit_entry(self.sheets, self.bench.quartermaster, line, self.currency)

    def attend_to(self, index: int) -> None:
        """Selects a line, and shows what it may take, beginning with any part that is at fault."""
        self.bench.select(index)
        keys = [slot.key for slot in self._slots()]
        fault = self.bench.line and self.bench.review.readings[self.bench.selected].fault
        at_fault = [key for key in keys if fault and fault.place.startswith(key)]
        self._turn_to(
            next(key for key in (*at_fault, self.tab, *keys) if key in keys) if keys else self._kind
        )

    def _turn_to(self, tab: str) -> None:
        if tab != self.tab:
            self.tab, self.tiles.scroll = tab, Scroll()
        self.pointed = None

    def _slots(self) -> list[Slot]:
        return self.bench.quartermaster.slots(self.bench.line) if self.bench.line else []

    def _rebuild(self) -> None:
        bench, quartermaster = self.bench, self.bench.quartermaster
        kinds: dict[str, list[Line]] = {kind: [] for kind in PAGES[bench.plan.ruleset].kinds}
        for line in quartermaster.recruits.values():
            kinds[self.unit_entry(line).kind].append(line)
        kinds, slots = {kind: lines for kind, lines in kinds.items() if lines}, self._slots()
        if slot := next((slot for slot in slots if slot.key == self.tab), None):
            self._offers = self._choices(slot)
        else:
            self._kind = next(kind for kind in (self.tab, self._kind, *kinds) if kind in kinds)
            if self._kind != self.tab:
                self._turn_to(self._kind)
            self._offers = [self._recruit(line) for line in kinds[self._kind]]
        self._tabs = [
            [_Tab(kind, kind, str(len(lines))) for kind, lines in kinds.items()],
            [_Tab(slot.key, slot.title, _count(slot)) for slot in slots],
        ]

    def _recruit(self, line: Line) -> Tile:
        bench, quartermaster = self.bench, self.bench.quartermaster
        unit, cost = quartermaster.read(line).unit, quartermaster.cost(line)
        price = f"{cost} {self.currency}" + f" for {unit.models}" * (unit.models > 1)
        entry = self.sheets.piece(unit, quartermaster.roster)
        fielded = sum(each.profile.id == line.piece for each in bench.review.army.units)
        over = cost - bench.spare
        return Tile(
            f"Add {entry.name}",
            entry._replace(cost=price),
            quartermaster.faction,
            partial(bench.add, line.piece),
            mark=f"\u00d7{fielded}" * bool(fielded),
            tip=f"It would put the army {over:,} over its limit." * (over > 0),
        )

    def _choices(self, slot: Slot) -> list[Tile]:
        """What the line names but may not have is first, to be dropped; then the faction's own."""
        strays = [id for id in dict.fromkeys(slot.chosen) if id not in slot.choices]
        offered = sorted((self._choice(slot, id) for id in slot.choices), key=lambda t: not t.entry.faction)
        return [*(self._choice(slot, id) for id in strays), *offered]

    def _choice(self, slot: Slot, id: str) -> Tile:
        bench, quartermaster, line = self.bench, self.bench.quartermaster, self.bench.line
        assert line is not None
        held, taking = slot.chosen.count(id), quartermaster.taking(line, slot, id)
        take = partial(bench.rewrite, taking)
        if id in slot.choices and self.sheets.choice:
            entry = self.sheets.choice(slot.choices[id], quartermaster.roster)
        else:
            entry = Entry("", id.replace("-", " ").title(), "Not for this piece", None, _UNKNOWN)
        tile = Tile(f"{slot.title}: {entry.name}", entry, quartermaster.faction, take)
        if not held:
            return tile._replace(tip=self._consequence(line, taking))
        return tile._replace(
            action=partial(bench.rewrite, quartermaster.dropping(line, slot, id)),
            chosen=True,
            mark="Not legal" if id not in slot.choices else f"\u00d7{held}" * (held > 1),
            alarming=id not in slot.choices,
            more=take if slot.repeats and len(slot.chosen) < (slot.room or 0) else None,
        )

    def _consequence(self, line: Line, changed: Line) -> str:
        quartermaster = self.bench.quartermaster
        before, after = quartermaster.read(line), quartermaster.read(changed)
        if after.fault:
            return sentence(after.fault)
        if before.fault:
            return ""
        kept = self.sheets.carried(after.unit, quartermaster.roster)
        lost = [
            each.name for each in self.sheets.carried(before.unit, quartermaster.roster) if each not in kept
        ]
        return f"It takes the place of {listed(dict.fromkeys(lost))}." if lost else ""

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        bench = self.bench
        if self._built != (bench.plan, bench.selected, self.tab):
            self._rebuild()
            self._built, self.pointed = (bench.plan, bench.selected, self.tab), None
        self._draw_tabs(canvas, FRect(rect.x, rect.y, rect.w - 6, _CAPTION + _TAB))
        top = _CAPTION + _TAB + 10
        if tile := self.tiles.draw(
            canvas, FRect(rect.x, rect.y + top, rect.w + 4, rect.h - top), self._offers
        ):
            self.pointed = tile.entry

    def _draw_tabs(self, canvas: Canvas, rect: FRect) -> None:
        tabs = [tab for group in self._tabs for tab in group]
        widths = {tab: max(44, canvas.width_of(tab.title, 15, "bold")) for tab in tabs}
        spare = min(36.0, (rect.w - _APART - sum(widths.values())) / max(1, len(tabs)))
        name = self.unit_entry(self.bench.line).name if self.bench.line else ""
        x = rect.x
        for caption, group in zip(("Add to the army", f"For {name}"), self._tabs, strict=True):
            if group:
                room = rect.right - x if group is self._tabs[1] else sum(widths[tab] + spare for tab in group)
                canvas.text(caption, (x + 2, rect.y + 8), 14, MUTED, width=room)
            for tab in group:
                self._draw_tab(canvas, FRect(x, rect.y + _CAPTION, widths[tab] + spare - 3, _TAB), tab)
                x += widths[tab] + spare
            x += _APART

    def _draw_tab(self, canvas: Canvas, cell: FRect, tab: _Tab) -> None:
        hot, lit = (
            canvas.spot(cell, f"Tab: {tab.title}", partial(self._turn_to, tab.key)),
            tab.key == self.tab,
        )
        canvas.box(cell, "#e6bd5a" if lit else LIT if hot else WELL, None if lit else DULL_GOLD)
        at = cell.centerx, cell.y + 13
        canvas.text(tab.title, at, 15, INK if lit else PAPER, "bold" if lit else "text", "center", cell.w - 4)
        canvas.text(tab.note, (cell.centerx, cell.y + 30), 13, INK if lit else MUTED, anchor="center")


def _count(slot: Slot) -> str:
    return f"{len(slot.chosen)} of {slot.room}" if slot.room else str(len(slot.chosen) or "none")
