"""What a save may hold, whatever its ruleset. It may come from a stranger, so this is judged first."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

MAX_ANSWERS = 100_000
MAX_UNSETTLED = 5000
"""Answers since the snapshot, which are played again whenever the save is opened."""
_MAX_BRACKETS = 700_000
_MAX_COLONS = 900_000
_MAX_COMMAS = 1_500_000
_MAX_DEPTH = 32
TOO_DEEP = f"its values nest over {_MAX_DEPTH} deep"
LONGEST_TEXT = 4000
_LARGEST = 10**9


@contextmanager
def uncollected() -> Iterator[None]:
    """Looking for cycles among the lists of a large save, which has none, takes longer than reading it."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def too_full(text: str) -> bool:
    """Counting takes a hundredth of the time that parsing does."""
    brackets = text.count("[") + text.count("{")
    return brackets > _MAX_BRACKETS or text.count(":") > _MAX_COLONS or text.count(",") > _MAX_COMMAS


def vet_json(data: dict[str, Any]) -> None:
    """Raises ValueError."""
    log, settled = data.get("log"), data.get("settled")
    if isinstance(log, list) and len(log) > MAX_ANSWERS:
        raise ValueError(f"its log has over {MAX_ANSWERS:,} answers")
    if isinstance(log, list) and isinstance(settled, int) and len(log) - settled > MAX_UNSETTLED:
        raise ValueError(f"its log runs over {MAX_UNSETTLED:,} answers past its snapshot")
    if isinstance(child := data.get("child"), dict):
        vet_json(child | {"child": None})
    level: list[Any] = [data.get(key) for key in ("ruleset", "players", "digest", "setup", "snapshot", "log")]
    for _ in range(_MAX_DEPTH):
        level = _within(level)
    if level:
        raise ValueError(TOO_DEEP)


def _within(level: list[Any]) -> list[Any]:
    """All that the lists and objects among these hold. The other values are judged."""
    inner: list[Any] = []
    for value in level:
        kind = type(value)
        if kind is list:
            inner += value
        elif kind is dict:
            inner += value.values()
        elif kind is str:
            if len(value) > LONGEST_TEXT:
                raise ValueError(f"it has a text of over {LONGEST_TEXT:,} characters")
        elif value and not -_LARGEST <= value <= _LARGEST:
            raise ValueError("it has a number that no game could give")
    return inner
