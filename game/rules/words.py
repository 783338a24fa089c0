"""Chances, counts and lists in words, alike for the window and for hints."""

from collections.abc import Iterable


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 1e-7 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-7 else f"{chance:.0%}"


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(names: Iterable[str], last: str = "and") -> str:
    *first, final = names
    return f"{', '.join(first)} {last} {final}" if first else final
