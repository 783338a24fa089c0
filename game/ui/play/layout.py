"""Where each panel goes, for a window of any shape."""

from typing import NamedTuple

from pygame import FRect

GAP = 10
BANDS = 76, 50
"""The depth of the gold along the top and the bottom."""
CARD_HEIGHT = 222
TRAY_HEIGHT = 206


class Layout(NamedTuple):
    plates: tuple[FRect, FRect]
    tracker: FRect
    bar: FRect
    left: FRect
    right: FRect
    shelf: FRect
    """For a ruleset's cards, above the bar. It may have no height."""
    coach: FRect
    """Above the table. It may have no height."""
    clear: FRect
    """The part of the table that no panel ever covers."""


def lay_out(area: FRect, shelf_height: float = 0, coach_height: float = 0) -> Layout:
    column = min(320.0, max(276.0, area.w * 0.18))
    left = FRect(GAP, 80, column, area.h - 80 - GAP)
    right = left.move(area.w - column - 2 * GAP, 0)
    middle = FRect(left.right + GAP, 0, right.x - left.right - 2 * GAP, area.h)
    plate = FRect(GAP + 4, 9, min(column - 4, 272), 56)
    tracker = FRect(0, 9, min(middle.w, 690), 56)
    bar = FRect(0, area.h - GAP - 76, min(middle.w, 860), 76)
    tracker.centerx = bar.centerx = area.centerx
    shelf = FRect(bar.x, bar.y - shelf_height, bar.w, max(0, shelf_height - GAP / 2))
    coach = FRect(bar.x, 80, bar.w, coach_height)
    clear = FRect(middle.x, coach.bottom + 4, middle.w, shelf.y - coach.bottom - 4 - GAP)
    plates = plate, plate.move(area.w - plate.w - 2 * plate.x, 0)
    return Layout(plates, tracker, bar, left, right, shelf, coach, clear)
