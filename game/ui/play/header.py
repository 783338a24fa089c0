"""The top of the screen: each side's plate, the round and the phase."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.art.emblems import crest_disc, glow, ring_disc
from game.art.kanji import kanji
from game.art.livery import Livery
from game.art.palette import LACQUER, MUTED, PALE_GOLD, PAPER
from game.ui.canvas import Canvas
from game.ui.play.layout import BANDS, Layout
from game.ui.play.sheets import Status
from game.ui.table.animation import during
from game.ui.table.surround import draw_top_band
from game.ui.widgets import BAD, meter

SCREEN_INK = "#3a220e"
_FALTERING = 0.4
_STRENGTH_TIP = "A unit that is fleeing or down to half counts as half lost. Below the mark, an army routs."


class Plate(NamedTuple):
    livery: Livery
    name: str
    note: str
    on_turn: bool
    score: int
    lost: float


def draw_header(canvas: Canvas, layout: Layout, plates: Sequence[Plate], status: Status) -> None:
    draw_top_band(canvas, BANDS[0])
    _draw_name(canvas, layout)
    for rect, plate in zip(layout.plates, plates, strict=True):
        draw_plate(canvas, rect, plate)
    _draw_tracker(canvas, layout.tracker, status)


def draw_plate(canvas: Canvas, rect: FRect, plate: Plate) -> None:
    livery, name, note, on_turn, score, lost = plate
    canvas.panel(rect)
    crest = rect.x + 28, rect.centery + 1
    if on_turn:
        canvas.sprite(glow(canvas.px(58), "#fff2b0", 1), crest)
    canvas.sprite(crest_disc(livery, canvas.px(33)), crest)
    canvas.text(name, (rect.x + 70, rect.y + 19), 21, PAPER, "title", width=rect.w - 124)
    canvas.text(note, (rect.x + 70, rect.y + 40), 15, PALE_GOLD if on_turn else MUTED, width=100)
    canvas.text(str(score), (rect.right - 20, rect.centery), 28, PALE_GOLD, "bold", "midright")
    canvas.spot(FRect(rect.right - 56, rect.y, 56, rect.h), tip="Score\nPoints from holding objectives.")
    bar = FRect(rect.x + 172, rect.y + 37, rect.w - 172 - 56, 7)
    meter(canvas, bar, 1 - lost, livery.colour if lost <= _FALTERING else BAD)
    canvas.box(FRect(bar.centerx, bar.y - 2, 1, bar.h + 4), PAPER, radius=0)
    canvas.spot(bar.inflate(4, 14), tip=f"Army strength: {1 - lost:.0%}\n{_STRENGTH_TIP}")


def _draw_tracker(canvas: Canvas, rect: FRect, status: Status) -> None:
    canvas.panel(rect)
    x, y = rect.x + 22, rect.centery
    if not status.round:
        canvas.sprite(ring_disc("deploy", canvas.px(19)), (x + 16, y))
        canvas.text("Deploy", (x + 41, y), 21, PALE_GOLD, "title")
    else:
        word = canvas.text("Round", (x, y), 18, MUTED, "title")
        number = canvas.text(str(status.round), (word.right + 6, y - 1), 32, PALE_GOLD, "title")
        canvas.text(f"of {status.rounds}", (number.right + 5, y + 1), 15, MUTED)
    status.tracker.draw(canvas, FRect(rect.x + 158, rect.y, rect.w - 178, rect.h))


def _draw_name(canvas: Canvas, layout: Layout) -> None:
    """On the gold between the panels, where there is room."""
    room = layout.tracker.x - layout.plates[0].right
    if room >= 140:
        y = layout.tracker.centery
        canvas.text("Gunbai", (layout.tracker.x - room / 2, y), 38, SCREEN_INK, "title", "center", room - 24)
        for character, offset in (("軍", -23), ("配", 23)):
            image = kanji(character, canvas.px(40), SCREEN_INK)
            centre = (layout.tracker.right + room / 2 + offset) * canvas.scale, y * canvas.scale
            canvas.surface.blit(image, image.get_rect(center=centre))


def draw_banner(canvas: Canvas, area: FRect, title: str, words: str, moment: float) -> None:
    """A ribbon that unrolls over the top of the table, and never takes the mouse."""
    opened = min(during(moment, 0, 0.12), 1 - during(moment, 0.88, 1))
    if opened > 0:
        lines = canvas.lines(words, area.w - 100, 16) if words else ()
        width = (
            max([canvas.width_of(title, 26, "title"), *(canvas.width_of(line, 16) for line in lines)]) + 80
        )
        rect = FRect(0, 0, width * opened, 44 + 19 * len(lines))
        rect.midtop = area.centerx, area.y + 10
        canvas.box(rect, LACQUER, PALE_GOLD)
        canvas.surface.set_clip(canvas.pixels(rect))
        canvas.text(title, (area.centerx, rect.y + 22), 26, PALE_GOLD, "title", "center")
        for row, line in enumerate(lines):
            canvas.text(line, (area.centerx, rect.y + 47 + 19 * row), 16, PAPER, anchor="center")
        canvas.surface.set_clip(None)
