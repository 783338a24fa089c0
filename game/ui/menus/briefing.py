"""A scenario's name, its story and its ways to win."""

from collections.abc import Sequence

from pygame import FRect

from game.art.palette import MUTED, PALE_GOLD
from game.ui.canvas import Canvas

_MOST = 5


def draw_briefing(
    canvas: Canvas, rect: FRect, name: str, briefing: str, goals: Sequence[tuple[str, str]]
) -> None:
    canvas.text(name, (rect.x, rect.y + 16), 32, PALE_GOLD, "title", width=rect.w)
    words = FRect(rect.x, rect.y + 40, rect.w, rect.h - 78 - 21 * min(len(goals), _MOST))
    size = next(
        (n for n in (19, 17, 16) if len(canvas.lines(briefing, words.w, n)) * n * 1.3 <= words.h),
        15,
    )
    y = canvas.paragraph(briefing, words, size)
    draw_goals(canvas, FRect(rect.x, y, rect.w, 0), goals)


def draw_goals(canvas: Canvas, rect: FRect, goals: Sequence[tuple[str, str]]) -> None:
    if len(goals) > _MOST:
        rest = [goal for goal, _ in goals[_MOST - 1 :]]
        goals = [*goals[: _MOST - 1], (f"And {len(rest)} more", "\n".join(("Also", *rest)))]
    canvas.text("Ways to win", (rect.x, rect.y + 24), 20, PALE_GOLD, "title")
    for row, (goal, tip) in enumerate(goals):
        canvas.spot(canvas.text(goal, (rect.x, rect.y + 48 + row * 21), 16, MUTED, width=rect.w), tip=tip)
