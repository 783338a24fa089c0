"""Keeps the system's libraries from complaining past us."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def hushed() -> Iterator[None]:
    """ALSA and Wayland write straight to standard error when they find no device."""
    try:
        stderr = os.dup(2)
    except OSError:
        yield
        return
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123 (the null device is not a path on Windows)
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
