"""Small controls of the builder: buttons with a sign on them, and words that can be changed."""

from collections.abc import Sequence

from pygame import FRect

from game.art.palette import DULL_GOLD, GOLD, MUTED, PALE_GOLD, PAPER
from game.ui.canvas import Action, Canvas
from game.ui.widgets import FAINT, LIT, WELL

_SIGNS = {
    "minus": (((-5, 0), (5, 0)),),
    "plus": (((-5, 0), (5, 0)), ((0, -5), (0, 5))),
    "cross": (((-4, -4), (4, 4)), ((-4, 4), (4, -4))),
    "up": (((-5, 3), (0, -3), (5, 3)),),
    "down": (((-5, -3), (0, 3), (5, -3)),),
}
_PENCIL = (-6, 6), (-5, 2), (3, -6), (6, -3), (-2, 5)


def sign_button(
    canvas: Canvas, rect: FRect, sign: str, label: str, action: Action | None, framed: bool = True
) -> None:
    hot = canvas.spot(rect, label, action, "" if sign in ("plus", "minus") else label) and action is not None
    if framed or hot:
        canvas.box(rect, LIT if hot else WELL, GOLD if hot else DULL_GOLD)
    ink = FAINT if action is None else PAPER if framed or hot else MUTED
    for points in _SIGNS[sign]:
        canvas.stroke([(rect.centerx + x, rect.centery + y) for x, y in points], ink, 2)


def editable(canvas: Canvas, rect: FRect, words: str, size: float, label: str, action: Action) -> FRect:
    """Words with a pencil after them. Returns the room that they took."""
    taken = FRect(rect.topleft, (min(rect.w, canvas.width_of(words, size, "title") + 36), rect.h))
    if hot := canvas.spot(taken, label, action, label):
        canvas.box(taken, LIT)
    canvas.text(words, (taken.x + 5, taken.centery), size, PALE_GOLD, "title", width=taken.w - 34)
    canvas.shape([(taken.right - 14 + x, taken.centery + y) for x, y in _PENCIL], PALE_GOLD if hot else MUTED)
    return taken


def as_many_as_fit(canvas: Canvas, parts: Sequence[str], size: float, width: float) -> str:
    """The rest are counted."""
    for shown in range(len(parts), 0, -1):
        words = ", ".join(parts[:shown]) + f" +{len(parts) - shown}" * (shown < len(parts))
        if shown == 1 or canvas.width_of(words, size) <= width:
            return words
    return ""
