"""The lines that are shown beside the cursor."""

from game.art.palette import PALE_GOLD
from game.ui.canvas import Colour
from game.ui.widgets import BAD

Words = list[tuple[str, Colour]]


def heading(words: str) -> Words:
    return [(words, PALE_GOLD)]


def refusal(reason: object) -> Words:
    return [(str(reason), BAD)]
