"""Keeping the window's memory flat over a day of games."""

import ctypes
import gc
import sys

from game.ui.canvas import lettered

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
_MB = 2**20


def keep_large_pictures_apart() -> None:
    """Left to itself, glibc puts them in its heap, where each leaves a hole that the next seldom fits."""
    _ask_glibc("mallopt", _MMAP_THRESHOLD, 4 * _MB)
    _ask_glibc("mallopt", _TRIM_THRESHOLD, 8 * _MB)


def collect_garbage() -> None:
    """Between games. Otherwise the collector now and then walks all that is loaded, in mid-frame."""
    lettered.cache_clear()
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)
