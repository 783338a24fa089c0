"""A grid of the catalogue's small cards, each of which does something."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.art.palette import GOLD, INK, LACQUER, PALE_GOLD, PAPER
from game.rules.factions import Faction
from game.ui.canvas import Action, Canvas
from game.ui.catalogue.entries import Entry
from game.ui.catalogue.grid import draw_tile
from game.ui.catalogue.plates import Plates
from game.ui.widgets import BAD, Scroll

_SMALLEST, _GAP = (126, 124), 8


class Tile(NamedTuple):
    """`mark` is a few words on its picture. `more` takes another of something that is already chosen."""

    label: str
    entry: Entry
    colours: Faction
    action: Action | None
    chosen: bool = False
    mark: str = ""
    alarming: bool = False
    tip: str = ""
    more: Action | None = None


def room_in(rect: FRect) -> tuple[int, int]:
    """How many columns and rows."""
    return max(1, int((rect.w - 4) // _SMALLEST[0])), max(1, int((rect.h + _GAP) // _SMALLEST[1]))


class Tiles:
    def __init__(self, plates: Plates) -> None:
        self.plates, self.scroll = plates, Scroll()
        self._followed: int | None = None

    def draw(
        self, canvas: Canvas, rect: FRect, tiles: Sequence[Tile], follow: int | None = None
    ) -> Tile | None:
        """Scrolls to `follow` when that changes. Returns the tile that the mouse is on."""
        columns, rows = room_in(rect)
        width, height = (rect.w - 4) // columns, (rect.h + _GAP) // rows
        if follow is not None and follow != self._followed:
            self.scroll.first = min(follow // columns, max(self.scroll.first, follow // columns - rows + 1))
        self._followed = follow
        window, pointed = self.scroll.window(canvas, rect, -(-len(tiles) // columns), rows), None
        for place, tile in enumerate(tiles[window.start * columns : window.stop * columns]):
            row, column = divmod(place, columns)
            cell = FRect(rect.x + column * width, rect.y + row * height, width - _GAP, height - _GAP)
            if self._draw_tile(canvas, cell, tile):
                pointed = tile
        return pointed

    def _draw_tile(self, canvas: Canvas, cell: FRect, tile: Tile) -> bool:
        hot = canvas.spot(cell, tile.label, tile.action, tile.tip)
        entry = tile.entry
        if entry.cost and not entry.look.miniatures and " " not in entry.role:
            # The tab has said that it is an item, so the line is better spent on its cost.
            entry = entry._replace(role=entry.cost, cost="")
        plate = draw_tile(canvas, cell, self.plates, entry, tile.colours, hot, tile.chosen)
        right = plate.right - 3
        if tile.more:
            box = FRect(right - 28, plate.y + 3, 28, 24)
            lit = canvas.spot(box, f"Another {tile.entry.name}", tile.more, "Take another of these.")
            canvas.box(box, PALE_GOLD if lit else LACQUER, GOLD)
            canvas.text("+", box.center, 20, INK if lit else PAPER, "bold", "center")
            right = box.x - 3
        if tile.mark:
            box = FRect(0, plate.y + 3, canvas.width_of(tile.mark, 13, "bold") + 12, 20)
            box.right = right
            canvas.box(box, LACQUER, BAD if tile.alarming else GOLD)
            canvas.text(tile.mark, box.center, 13, BAD if tile.alarming else PALE_GOLD, "bold", "center")
        return hot
