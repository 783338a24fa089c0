"""The catalogue's controls: the search box, the list of factions and the tabs of kinds."""

from functools import partial
from typing import Protocol

from pygame import FRect

from game.art.emblems import crest_disc, war_fan
from game.art.palette import DULL_GOLD, GOLD, INK, MUTED, PALE_GOLD, PAPER
from game.modes.registry import MODES
from game.rules.factions import Faction
from game.ui.canvas import Canvas
from game.ui.catalogue.leaf import Leaf
from game.ui.catalogue.plates import livery_of
from game.ui.widgets import BAD, FAINT, LIT, WELL, Scroll

ALL_FACTIONS = "All factions"
_ROW = 50


def draw_heading(canvas: Canvas, rect: FRect, leaf: Leaf) -> None:
    faction = leaf.factions.get(leaf.faction or "")
    name = faction.name if faction else ALL_FACTIONS
    whole = f"Everything that can be fielded in {MODES[leaf.ruleset].name}. What has no crest is open to all."
    title = canvas.text(name, (rect.x, rect.centery), 30, PALE_GOLD, "title", width=rect.w * 0.36)
    box, summary = FRect(title.right + 16, rect.y, rect.right - title.right - 16, rect.h), whole
    if faction:
        summary = faction.summary
    box.y += max(0.0, rect.h - len(canvas.lines(summary, box.w, 15)) * 15 * 1.3) / 2
    canvas.paragraph(summary, box, 15, MUTED)


def draw_kinds(canvas: Canvas, rect: FRect, leaf: Leaf) -> None:
    widths = [max(28, canvas.width_of(kind or "All", 15, "bold")) for kind in leaf.counts]
    x, spare = rect.x, (rect.w - sum(widths)) / len(widths)
    for (kind, count), width in zip(leaf.counts.items(), widths, strict=True):
        cell, lit = FRect(x, rect.y, width + spare - 3, rect.h), kind == leaf.kind
        hot = canvas.spot(cell, f"Kind: {kind or 'All'}", partial(leaf.choose_kind, kind) if count else None)
        canvas.box(cell, "#e6bd5a" if lit else LIT if hot and count else WELL, None if lit else DULL_GOLD)
        ink, at = INK if lit else PAPER if count else FAINT, (cell.centerx, cell.y + 13)
        canvas.text(kind or "All", at, 15, ink, "bold" if lit else "text", "center", cell.w - 4)
        canvas.text(
            str(count), (cell.centerx, cell.y + 30), 13, MUTED if ink == PAPER else ink, anchor="center"
        )
        x += width + spare


class ByFaction(Protocol):
    factions: dict[str, Faction]
    faction: str | None
    broken: list[tuple[str, str]]

    def choose_faction(self, faction: str | None) -> None: ...


class FactionList:
    """A clan of the user's that cannot be read is listed last, and its tip says why."""

    def __init__(self, leaf: ByFaction) -> None:
        self.leaf, self.scroll = leaf, Scroll()
        self._followed = -1

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        ids, visible = [None, *self.leaf.factions], int(rect.h // _ROW)
        if self._followed != (chosen := ids.index(self.leaf.faction)):
            self._followed, self.scroll.first = (
                chosen,
                min(chosen, max(self.scroll.first, chosen - visible + 1)),
            )
        window = self.scroll.window(canvas, rect, len(ids) + len(self.leaf.broken), visible)
        for place, row in enumerate(window):
            cell = FRect(rect.x, rect.y + place * _ROW, rect.w - 6, _ROW - 2)
            if row < len(ids):
                self._draw_row(canvas, cell, ids[row])
            else:
                name, fault = self.leaf.broken[row - len(ids)]
                canvas.spot(cell, f"Faction: {name}", tip=f"{name} cannot be read\n{fault}")
                canvas.text(name, (cell.x + 48, cell.centery), 18, BAD, "title", width=cell.w - 50)

    def _draw_row(self, canvas: Canvas, cell: FRect, id: str | None) -> None:
        faction, lit = self.leaf.factions.get(id or ""), id == self.leaf.faction
        name = faction.name if faction else ALL_FACTIONS
        if canvas.spot(cell, f"Faction: {name}", partial(self.leaf.choose_faction, id)) or lit:
            canvas.box(cell, LIT, GOLD if lit else None)
        emblem = crest_disc(livery_of(faction), canvas.px(19)) if faction else war_fan(canvas.px(44))
        canvas.sprite(emblem, (cell.x + 24, cell.centery))
        canvas.text(
            name, (cell.x + 48, cell.centery), 18, PALE_GOLD if lit else PAPER, "title", width=cell.w - 50
        )
