"""Clearing up between games, when nobody is watching the frames."""

import ctypes
import gc
import sys


def collect_garbage() -> None:
    """Otherwise the collector now and then walks all that is loaded, in the middle of a frame."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    # Left to itself, glibc keeps the pages of the last game's pictures, and the next game's seldom fit them.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
