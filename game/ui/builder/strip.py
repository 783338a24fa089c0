"""The selected line's own controls: its name, its numbers and its place in the list."""

from functools import partial

from pygame import FRect

from game.art.emblems import disc
from game.art.palette import DULL_GOLD, GOLD, MUTED, PALE_GOLD, PAPER
from game.content.building.workbench import Workbench
from game.content.tabletop.quartermaster import Dial
from game.ui.app import App
from game.ui.builder.controls import editable, sign_button
from game.ui.canvas import Canvas, Notch
from game.ui.naming import NamePrompt
from game.ui.widgets import WELL, meter

HEIGHT = 96
_WIDEST_DIAL, _FEW = 250, 4


class Strip:
    def __init__(self, app: App, bench: Workbench) -> None:
        self.app, self.bench = app, bench

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        bench, line = self.bench, self.bench.line
        canvas.box(rect, WELL, DULL_GOLD)
        if line is None:
            words = "A piece that you add can be named and resized here."
            canvas.text(words, rect.center, 16, MUTED, anchor="center", width=rect.w - 16)
            return
        unit = bench.review.readings[bench.selected].unit
        name = unit.name if unit else line.name or line.piece
        rename = NamePrompt("Name this piece", name, "Rename", bench.name_unit)
        top = FRect(rect.x + 6, rect.y + 5, rect.w - 90, 30)
        editable(canvas, top, name, 21, "Rename this piece", partial(self.app.open, rename))
        for way, sign, x in (-1, "up", rect.right - 70), (1, "down", rect.right - 37):
            shift = partial(bench.shift, way) if 0 <= bench.selected + way < len(bench.plan.items) else None
            sign_button(canvas, FRect(x, top.y + 1, 30, 28), sign, f"Move {sign} the list", shift)
        dials = bench.quartermaster.dials(line)
        width = min(_WIDEST_DIAL, (rect.w - 4) / max(1, len(dials)))
        for place, dial in enumerate(dials):
            self._draw_dial(canvas, FRect(rect.x + 11 + place * width, rect.y + 40, width - 16, 50), dial)

    def _draw_dial(self, canvas: Canvas, rect: FRect, dial: Dial) -> None:
        turn, most = partial(self.bench.turn, dial.key), len(dial.values)
        title = canvas.text(dial.title, (rect.x, rect.y + 15), 15, MUTED)
        less = FRect(rect.x + max(title.w + 5, min(72, rect.w - 86)), rect.y, 27, 29)
        more = less.move(min(66, rect.right - less.right), 0)
        fewer = partial(turn, min(most, dial.value - 1)) if dial.value > 1 else None
        sign_button(canvas, less, "minus", f"{dial.title}: fewer", fewer)
        sign_button(
            canvas,
            more,
            "plus",
            f"{dial.title}: more",
            partial(turn, dial.value + 1) if dial.value < most else None,
        )
        at = (less.right + more.x) / 2, less.centery
        canvas.text(str(dial.value), at, 19, PAPER, "bold", "center", more.x - less.right)
        if dial.key != "copies" and most > _FEW:
            track, share = (
                FRect(rect.x + 5, rect.y + 39, more.right - rect.x - 10, 4),
                min(1, (dial.value - 1) / (most - 1)),
            )
            meter(canvas, track, share, GOLD)
            canvas.sprite(disc(canvas.px(6), PALE_GOLD, GOLD), (track.x + track.w * share, track.centery))
            notch = Notch(share, 1 / (most - 1))
            canvas.slider(
                track.inflate(0, 14), dial.title, lambda along: turn(1 + round(along * (most - 1))), notch
            )
