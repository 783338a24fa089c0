"""A scenario's name, its story and its ways to win."""

from collections.abc import Sequence

from pygame import FRect

from game.art.palette import MUTED, PALE_GOLD
from game.ui.canvas import Canvas
from game.ui.play.goals import abridged

_SURE = 5
"""So many ways to win are given room, however long the story."""


def draw_briefing(
    canvas: Canvas, rect: FRect, name: str, briefing: str, goals: Sequence[tuple[str, str]]
) -> None:
    canvas.text(name, (rect.x, rect.y + 16), 32, PALE_GOLD, "title", width=rect.w)
    words = FRect(rect.x, rect.y + 40, rect.w, rect.h - 78 - 21 * min(len(goals), _SURE))
    size = next(
        (n for n in (19, 17, 16) if len(canvas.lines(briefing, words.w, n)) * n * 1.3 <= words.h),
        15,
    )
    y = canvas.paragraph(briefing, words, size)
    draw_goals(
        canvas, FRect(rect.x, y, rect.w, 0), abridged(goals, max(_SURE, int((rect.bottom - y - 38) / 21)))
    )


def draw_goals(canvas: Canvas, rect: FRect, goals: Sequence[tuple[str, str]]) -> None:
    canvas.text("Ways to win", (rect.x, rect.y + 24), 20, PALE_GOLD, "title")
    for row, (goal, tip) in enumerate(goals):
        canvas.spot(canvas.text(goal, (rect.x, rect.y + 48 + row * 21), 16, MUTED, width=rect.w), tip=tip)
