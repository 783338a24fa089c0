"""Instructions are written for a mouse, and reworded here for a finger or the keyboard's cursor."""

import re
from functools import lru_cache, partial

from game.ui.app import App

_Swaps = tuple[tuple[str, str], ...]
_BY_FINGER: _Swaps = (
    (r"click (your \w+), and point at", r"tap \1, and then"),
    ("point at", "tap"),
    ("click", "tap"),
)
_BY_KEYS: _Swaps = (
    ("point at", "put the cursor on"),
    (r"click(?=\.|$| (?:to|when|again|here|there|in|where|beyond)\b)", "press Enter"),
    ("click", "choose"),
)


def _in_the_same_case(instead: str, found: re.Match[str]) -> str:
    words = found.expand(instead)
    return words[0].upper() + words[1:] if found[0][0].isupper() else words


@lru_cache(32)
def _swapped(words: str, swaps: _Swaps) -> str:
    for pattern, instead in swaps:
        words = re.sub(rf"\b{pattern}\b", partial(_in_the_same_case, instead), words, flags=re.IGNORECASE)
    return words


def in_the_manner(words: str, app: App) -> str:
    return _swapped(words, _BY_KEYS if app.cursor.out else _BY_FINGER if app.manner == "finger" else ())
