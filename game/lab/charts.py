"""Charts as inline SVG. Blue and orange stay apart in colour deficiency, and every mark has its figure."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.lab.statistics import Interval
from game.ui.markup import Markup, tag

_WIDTH, _ROW, _MARGIN = 360, 26, 18
_HIGH, _LOW = (230, 159, 0), (86, 160, 220)


class Scale(NamedTuple):
    """From 0 to the last tick. Values in `fair` lie on a shaded band, and `even` on a line."""

    ticks: Mapping[float, str]
    even: float | None = None
    fair: Interval | None = None

    @classmethod
    def of_shares(cls, even: float | None = 0.5, fair: Interval | None = None) -> "Scale":
        return cls({fifth / 5: f"{20 * fifth}%" for fifth in range(6)}, even, fair)

    @classmethod
    def up_to(cls, most: float, even: float) -> "Scale":
        step = 0.5 * math.ceil(max(most, 1) / 3)
        return cls({i * step: f"{i * step:g}" for i in range(math.ceil(max(most, 1) / step) + 1)}, even)

    def x(self, value: float) -> float:
        return round(_MARGIN + (_WIDTH - 2 * _MARGIN) * min(1, value / max(self.ticks)), 1)

    def axis(self) -> Markup:
        labels = (tag("text", words, x=self.x(at), y=13) for at, words in self.ticks.items())
        return _svg(_WIDTH, 16, "Scale", *labels)

    def dot(self, value: float | None, interval: Interval | None, words: str) -> Markup:
        """One row of a chart whose rows are a table's, so that names wrap and can be searched for."""
        marks, middle = [], _ROW / 2
        if self.fair:
            left, right = map(self.x, self.fair)
            marks.append(tag("rect.band", x=left, width=round(right - left, 1), height=_ROW))
        marks += [self._upright("grid", at) for at in self.ticks]
        if self.even is not None:
            marks.append(self._upright("even", self.even))
        if value is not None:
            low, high = self.fair or (-math.inf, math.inf)
            tone = "high" if value > high else "low" if value < low else "plain"
            if interval:
                left, right = map(self.x, interval)
                marks.append(tag(f"line.whisker {tone}", x1=left, x2=right, y1=middle, y2=middle))
            marks.append(tag(f"circle.{tone}", cx=self.x(value), cy=middle, r=4.5))
        return _svg(_WIDTH, _ROW, words, *marks)

    def _upright(self, style: str, at: float) -> Markup:
        return tag(f"line.{style}", x1=self.x(at), x2=self.x(at), y2=_ROW)


def histogram(counts: Mapping[int, int], words: str) -> Markup:
    """A bar for every whole number from 1. With many, only some are numbered."""
    last, tallest, total, floor = max(1, *counts), max(counts.values()), sum(counts.values()), 130
    width, every = 440 / last, math.ceil(last / 14)
    marks = [tag("line.even", x2=440, y1=floor, y2=floor)]
    for number in range(1, last + 1):
        count, centre = counts.get(number, 0), round((number - 0.5) * width, 1)
        top = round(floor - 110 * count / tallest, 1)
        left, across = round(centre - 0.4 * width, 1), round(0.8 * width, 1)
        marks.append(tag("rect.bar", x=left, y=top, width=across, height=round(floor - top, 1)))
        if number % every == 0:
            marks.append(tag("text", number, x=centre, y=floor + 15))
        if count and every == 1:
            marks.append(tag("text.figure", f"{count / total:.0%}", x=centre, y=top - 5))
    return _svg(440, floor + 20, words, *marks)


def wash(share: float) -> str:
    """A cell's background: orange above a half, blue below, and pale enough for black figures."""
    red, green, blue = _HIGH if share > 0.5 else _LOW
    return f"background: rgba({red}, {green}, {blue}, {min(1, abs(share - 0.5) * 2):.2f})"


def _svg(width: int, height: int, words: str, *marks: Markup) -> Markup:
    box = f"0 0 {width} {height}"
    return tag("svg", *marks, width=width, height=height, viewBox=box, role="img", aria_label=words)
