"""Questions about odds that a ruleset can answer, and the numbers that they are asked with."""

import math
import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from game.content.names import quoted

MAX_DICE = 50
MAX_INCHES = 1000


class Parameter(NamedTuple):
    name: str
    help: str
    read: Callable[[str], object]
    """Raises ValueError, saying what is wanted."""
    default: str | None = None
    """For a flag, whose name begins with `--`."""


class Question(NamedTuple):
    name: str
    outcome: str
    """What is counted, as a column's heading."""
    help: str
    parameters: tuple[Parameter, ...]
    answer: Callable[..., Iterable[float]]
    """From the parameters' values, the chance of each outcome from 0 up."""


def whole_number(text: str, least: int, most: int) -> int:
    if not (re.fullmatch(r"\s*[-+]?\d{1,30}\s*", text) and least <= int(text) <= most):
        raise ValueError(f"give a whole number from {least:,} to {most:,}, not {quoted(text)}")
    return int(text)


def dice(what: str) -> Parameter:
    return Parameter("DICE", f"{what}, from 0 to {MAX_DICE}", partial(whole_number, least=0, most=MAX_DICE))


def inches(text: str) -> float:
    try:
        distance = float(text)
    except ValueError:
        distance = math.nan
    if not 0 <= distance <= MAX_INCHES:
        raise ValueError(f"give inches from 0 to {MAX_INCHES:,}, such as 7.5, not {quoted(text)}")
    return distance
