"""The army so far: what it costs, its lines, and whether it can be fielded."""

from functools import partial
from typing import Any

from pygame import FRect

from game.art.palette import DULL_GOLD, GOLD, MUTED, PALE_GOLD, PAPER
from game.content.building.workbench import Workbench
from game.content.tabletop.armies import Line
from game.content.tabletop.quartermaster import sentence
from game.rules.words import plural
from game.ui.app import App
from game.ui.builder.controls import as_many_as_fit, sign_button
from game.ui.builder.offers import Offers
from game.ui.builder.prompts import LimitPrompt
from game.ui.canvas import Canvas
from game.ui.dialogs import Message
from game.ui.widgets import BAD, GOOD, LIT, WELL, Command, Scroll, button, meter

_HEAD, _ROW, _VERDICT, _STEP = 74, 44, 66, 10
_MOST_ROWS = 11


class Roll:
    def __init__(self, app: App, bench: Workbench, offers: Offers) -> None:
        self.app, self.bench, self.offers, self.scroll = app, bench, offers, Scroll()
        self._followed: object = None

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        self._draw_cost(canvas, FRect(rect.x, rect.y, rect.w, _HEAD))
        rows = FRect(rect.x, rect.y + _HEAD, rect.w + 6, rect.h - _HEAD - _VERDICT - 2)
        lines, visible = self.bench.plan.lines, min(_MOST_ROWS, int(rows.h // _ROW))
        if self._followed != (now := (self.bench.selected, len(lines))):
            self._followed = now
            self.scroll.first = min(now[0], max(self.scroll.first, now[0] - visible + 1))
        for place, index in enumerate(self.scroll.window(canvas, rows, len(lines), visible)):
            step = rows.h // visible
            self._draw_row(canvas, FRect(rows.x, rows.y + place * step, rows.w - 8, step - 3), index)
        if not lines:
            words = "Click a piece to add it, or press Fill to have an army chosen for you."
            canvas.paragraph(words, FRect(rows.x + 24, rows.y + 40, rows.w - 48, 120), 18, MUTED)
        self._draw_verdict(canvas, FRect(rect.x, rect.bottom - _VERDICT, rect.w, _VERDICT))

    def _draw_cost(self, canvas: Canvas, rect: FRect) -> None:
        bench, currency = self.bench, self.offers.currency
        army, limit, over = bench.review.army, bench.limit, bench.spare < 0
        more = FRect(rect.right - 28, rect.y + 2, 28, 32)
        number = FRect(more.x - 79, more.y, 76, more.h)
        less = more.move(number.x - more.right - 3, 0)
        sign_button(
            canvas,
            less,
            "minus",
            "Lower the limit",
            partial(bench.set_limit, limit - _STEP) if limit > _STEP else None,
        )
        button(
            canvas, number, Command(f"{limit:,}", self._ask_limit, tip="The limit. Click to choose another.")
        )
        sign_button(canvas, more, "plus", "Raise the limit", partial(bench.set_limit, limit + _STEP))
        of = canvas.text(f"{currency} of", (less.x - 8, less.centery + 2), 16, MUTED, anchor="midright")
        at = of.x - 8, less.centery
        canvas.text(f"{army.koku:,}", at, 29, BAD if over else PALE_GOLD, "bold", "midright", at[0] - rect.x)
        meter(canvas, FRect(rect.x, rect.y + 41, rect.w, 6), army.koku / limit, BAD if over else GOLD)
        size = (
            f"{plural(len(army.units), 'piece')}, {plural(sum(unit.models for unit in army.units), 'model')}"
        )
        canvas.text(size, (rect.x, rect.y + 59), 14, MUTED)
        left = f"{abs(bench.spare):,} {'over' if over else 'left'}"
        canvas.text(left, (rect.right, rect.y + 59), 14, BAD if over else PAPER, "bold", "midright")

    def _ask_limit(self) -> None:
        usual = self.bench.quartermaster.armies.usual_points
        self.app.open(LimitPrompt(self.bench.limit, usual, self.offers.currency, self.bench.set_limit))

    def _draw_row(self, canvas: Canvas, rect: FRect, index: int) -> None:
        bench = self.bench
        line, (unit, fault) = bench.plan.items[index].line, bench.review.readings[index]
        name, lit = unit.name if unit else line.name or line.piece, index == bench.selected
        tip = sentence(fault) if fault else ""
        hot = canvas.spot(rect, f"Line {index + 1}", partial(self.offers.attend_to, index), tip)
        canvas.box(rect, LIT if hot or lit else WELL, BAD if fault else GOLD if lit else None)
        plate = FRect(rect.x + 2, rect.y + 2, round(rect.h * 1.25), rect.h - 4)
        if unit:
            self.offers.plates.draw(
                canvas, plate, self.offers.unit_entry(line).look, bench.quartermaster.faction
            )
        cross = FRect(rect.right - 28, rect.centery - 13, 26, 26)
        sign_button(canvas, cross, "cross", f"Remove {name}", partial(bench.remove, index), framed=False)
        cost = str(bench.quartermaster.cost(line))
        right = canvas.text(cost, (cross.x - 4, rect.centery), 17, PALE_GOLD, "bold", "midright").x
        x = plate.right + 8
        width, name = right - x - 6, f"{name} \u00d7{line.copies}" if line.copies > 1 else name
        canvas.text(name, (x, rect.centery - 9), 17, PALE_GOLD if lit else PAPER, "title", width=width)
        details = ["Not legal"] if fault else self._details(line, unit)
        canvas.text(
            as_many_as_fit(canvas, details, 13, width),
            (x, rect.centery + 11),
            13,
            BAD if fault else MUTED,
            width=width,
        )

    def _details(self, line: Line, unit: Any) -> list[str]:
        details = [unit.profile.name] * (unit.name != unit.profile.name)
        details += [plural(unit.models, "model")] * (unit.models > 1)
        details += [f"{files} wide"] if (files := self.offers.sheets.frontage(unit)) else []
        details += [thing.name for thing in self.offers.sheets.carried(unit, self.bench.quartermaster.roster)]
        return details or [self.offers.unit_entry(line).role]

    def _draw_verdict(self, canvas: Canvas, rect: FRect) -> None:
        reasons = self.bench.review.reasons if self.bench.plan.items else []
        canvas.box(rect, WELL, BAD if reasons else DULL_GOLD)
        body = rect.inflate(-18, -8)
        if not self.bench.plan.items:
            canvas.text("The army has no pieces yet.", body.center, 16, MUTED, anchor="center")
        elif not reasons:
            canvas.text("Ready to take the field", body.center, 20, GOOD, "title", "center")
        else:
            whole = Message("Why it cannot be fielded", "\n".join(reasons[:8]))
            canvas.spot(
                rect,
                "Why it cannot be fielded",
                partial(self.app.open, whole),
                "\n".join(("It cannot be fielded", *reasons[:8])),
            )
            words = _abridged(canvas, reasons, body)
            body.y += (body.h - len(canvas.lines(words, body.w, 14)[:3]) * 14 * 1.3) / 2
            canvas.paragraph(words, body, 14, BAD)


def _abridged(canvas: Canvas, reasons: list[str], box: FRect) -> str:
    """All of them if there is room, or else the first, with or without its remedy."""
    more = f" Click for {len(reasons) - 1} more." * (len(reasons) > 1)
    tries = "\n".join(reasons), reasons[0] + more, f"{reasons[0].partition('. ')[0].rstrip('.')}.{more}"
    return next(
        (words for words in tries if len(canvas.lines(words, box.w, 14)) * 14 * 1.3 <= box.h), tries[-1]
    )
