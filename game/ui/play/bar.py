"""The two panels of words over buttons: what to do next, and how to win."""

from collections.abc import Sequence

from pygame import FRect

from game.art.emblems import crest_disc
from game.art.livery import Livery
from game.art.palette import PALE_GOLD, PAPER
from game.ui.canvas import Canvas
from game.ui.widgets import Command, button_row

_GOAL = 21


def draw_bar(
    canvas: Canvas, rect: FRect, prompt: str, livery: Livery | None, commands: Sequence[Command]
) -> None:
    """`livery` is that of the side to which the prompt speaks."""
    words = canvas.text(
        prompt,
        (rect.centerx + 12 * bool(livery), rect.y + 21),
        17,
        PALE_GOLD,
        anchor="center",
        width=rect.w - 76,
    )
    if livery and prompt:
        canvas.sprite(crest_disc(livery, canvas.px(11)), (words.x - 16, words.centery))
    button_row(canvas, FRect(rect.x + 18, rect.y + 36, rect.w - 36, 31), commands, framed=False)


def goals_height(goals: Sequence[object]) -> float:
    return 112 + _GOAL * len(goals)


def draw_goals(
    canvas: Canvas, rect: FRect, goals: Sequence[tuple[str, str]], tools: Sequence[Command]
) -> None:
    for row, (words, tip) in enumerate(goals):
        cell = FRect(rect.x + 18, rect.y + 11 + row * _GOAL, rect.w - 34, _GOAL)
        canvas.text(words, cell.midleft, 15, PAPER, width=cell.w)
        canvas.spot(cell, tip=tip)
    for up, buttons in (97, tools[:3]), (68, tools[3:6]), (39, tools[6:]):
        button_row(
            canvas, FRect(rect.x + 6, rect.bottom - up, rect.w - 12, 29), buttons, framed=False, size=16
        )
