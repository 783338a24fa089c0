"""Plain lines and JSON."""

import json
import sys
from collections.abc import Iterable


def plain(text: str) -> str:
    """On one line, and without anything from a user's file that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " if letter.isspace() else "?" for letter in text)


def on_a_terminal() -> bool:
    return bool(sys.stdout and sys.stdout.isatty())


def say(text: str) -> None:
    print(plain(text))


def complain(text: str) -> None:
    if sys.stderr:
        print(plain(text), file=sys.stderr)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        complain(f"Warning: {warning}")


def print_json(data: object) -> None:
    """One line of ASCII, which reads the same in any encoding."""
    print(json.dumps(data, allow_nan=False))
