"""The entries on show, as rows of small cards."""

from functools import partial

from pygame import FRect

from game.art.emblems import crest_disc
from game.art.palette import DULL_GOLD, GOLD, INK, MUTED, PALE_GOLD, PAPER
from game.rules.factions import Faction
from game.ui.canvas import Canvas
from game.ui.catalogue.entries import Entry
from game.ui.catalogue.leaf import Leaf
from game.ui.catalogue.plates import UNSWORN, Plates, livery_of
from game.ui.widgets import LIT, WELL, Scroll

_TILE, _CAPTION, _GAP = (134, 146), 42, 8


def colours_of(leaf: Leaf, entry: Entry) -> Faction:
    """What is open to all is shown in the colours of the faction whose pages these are."""
    return leaf.factions.get(entry.faction or leaf.faction or "", UNSWORN)


class Grid:
    def __init__(self, leaf: Leaf, plates: Plates) -> None:
        self.leaf, self.plates, self.scroll, self.columns = leaf, plates, Scroll(), 1
        self._followed: object = None

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        leaf = self.leaf
        if not leaf.shown:
            words = (
                f"Nothing here has '{leaf.search.strip()}'." if leaf.search else "There are none of these."
            )
            canvas.text(words, (rect.centerx, rect.y + 80), 19, MUTED, anchor="center", width=rect.w)
            return
        self.columns, rows = max(1, int((rect.w - 8) // _TILE[0])), max(1, int(rect.h // _TILE[1]))
        self._follow(rows)
        width, height = (rect.w - 8) // self.columns, (rect.h + _GAP) // rows
        window = self.scroll.window(canvas, rect, -(-len(leaf.shown) // self.columns), rows)
        for place in range(window.start * self.columns, min(len(leaf.shown), window.stop * self.columns)):
            row, column = divmod(place, self.columns)
            corner = rect.x + column * width, rect.y + (row - window.start) * height
            self._draw_tile(canvas, FRect(corner, (width - _GAP, height - _GAP)), place)

    def _follow(self, rows: int) -> None:
        """Bring the chosen entry into view when it changes, and otherwise leave the wheel free."""
        if self._followed != (chosen := (self.leaf.place, self.leaf.shown, self.columns)):
            self._followed, row = chosen, self.leaf.place // self.columns
            self.scroll.first = min(row, max(self.scroll.first, row - rows + 1))

    def _draw_tile(self, canvas: Canvas, rect: FRect, place: int) -> None:
        leaf, entry = self.leaf, self.leaf.shown[place]
        hot = canvas.spot(rect, f"Entry: {entry.name}", partial(leaf.go_to, place))
        draw_tile(canvas, rect, self.plates, entry, colours_of(leaf, entry), hot, place == leaf.place)


def draw_tile(
    canvas: Canvas, rect: FRect, plates: Plates, entry: Entry, colours: Faction, hot: bool, chosen: bool
) -> FRect:
    """Returns where its picture is."""
    if chosen:
        canvas.box(rect.inflate(5, 5), PALE_GOLD, radius=6)
    canvas.box(rect, "#e6bd5a" if chosen else LIT if hot else WELL, GOLD if hot or chosen else DULL_GOLD)
    plate = FRect(rect.x + 3, rect.y + 3, rect.w - 6, rect.h - _CAPTION - 3)
    plates.draw(canvas, plate, entry.look, colours)
    if entry.faction:
        canvas.sprite(crest_disc(livery_of(colours), canvas.px(11)), (plate.x + 13, plate.y + 13))
    _draw_caption(canvas, FRect(rect.x + 7, plate.bottom, rect.w - 12, _CAPTION), entry, chosen)
    return plate


def _draw_caption(canvas: Canvas, rect: FRect, entry: Entry, chosen: bool) -> None:
    """A miniature shows what it is, but a picture needs telling. A cost with no room goes on the picture."""
    ink, faint = (INK, INK) if chosen else (PAPER, MUTED)
    below = ""
    if canvas.width_of(entry.name, 14, "title") > rect.w - 2:
        first, *rest = canvas.lines(entry.name, rect.w, 15, "title")
        for words, y in ((first, 12), (" ".join(rest), 30)):
            canvas.text(words, (rect.x, rect.y + y), 15, ink, "title", width=rect.w)
    else:
        below = entry.cost if entry.look.miniatures else entry.role
        canvas.text(entry.name, (rect.x, rect.y + 13), 16, ink, "title", width=rect.w)
        canvas.text(below, (rect.x, rect.y + 31), 13, faint, width=rect.w)
    if entry.cost and below != entry.cost:
        tag = FRect(0, 0, min(rect.w, canvas.width_of(entry.cost, 13) + 10), 17)
        tag.bottomright = rect.right + 2, rect.y + 1
        canvas.box(tag, WELL, radius=0)
        canvas.text(entry.cost, tag.center, 13, PAPER, anchor="center", width=tag.w)
