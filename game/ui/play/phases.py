"""The tracker of a ruleset whose rounds have phases."""

from typing import NamedTuple

from pygame import FRect

from game.art.emblems import glow, ring_disc
from game.art.palette import MUTED, PALE_GOLD
from game.ui.canvas import Canvas


class Step(NamedTuple):
    """A phase in the tracker."""

    ring: str
    name: str
    tip: str


class Phases(NamedTuple):
    steps: tuple[Step, ...]
    step: int | None
    """None before the first round."""

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        y = rect.centery
        sizes = [(27, 23) if index == self.step else (17, 18) for index in range(len(self.steps))]
        widths = [
            2 * r + 6 + canvas.width_of(s.name, size, "title")
            for s, (r, size) in zip(self.steps, sizes, strict=True)
        ]
        x, gap = rect.x, (rect.w - sum(widths)) / max(1, len(widths) - 1)
        for index, (step, (radius, size), width) in enumerate(zip(self.steps, sizes, widths, strict=True)):
            now, at = index == self.step, (x + radius, y + 3 * (index == self.step))
            if now:
                canvas.sprite(glow(canvas.px(44), "#ff9a3c", 0.9), at)
            canvas.sprite(canvas.baked(ring_disc, step.ring, canvas.px(radius), now, like=step), at)
            canvas.text(step.name, (x + 2 * radius + 6, y), size, PALE_GOLD if now else MUTED, "title")
            canvas.spot(FRect(x, rect.y, width, rect.h), tip=step.tip)
            x += width + gap
