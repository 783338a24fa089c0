"""An argument parser whose complaints are one line, and suggest the nearest spelling."""

import argparse
import difflib
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

from game.engine.errors import BadInput

T = TypeVar("T")


class UsageError(BadInput):
    """The command line itself is malformed."""


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break a script when a flag is added.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise UsageError(self.prog, message, f"See `{self.prog} --help`.")

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """Leftovers are refused here, so that the command whose flags they missed is the one named."""
        found, leftovers = super().parse_known_args(args, namespace)
        if leftovers:
            flags = [flag for action in self._actions for flag in action.option_strings]
            near = difflib.get_close_matches(leftovers[0].partition("=")[0], flags, 1)
            remedy = f"Did you mean {near[0]}?" if near else f"See `{self.prog} --help`."
            raise UsageError(self.prog, f"'{leftovers[0]}' is not expected here", remedy)
        return found, leftovers

    def _check_value(self, action: argparse.Action, value: Any) -> None:
        if action.choices is not None and value not in action.choices:
            near = difflib.get_close_matches(str(value).lower(), list(action.choices), 1)
            remedy = f"Did you mean '{near[0]}'?" if near else f"Use one of: {', '.join(action.choices)}."
            raise UsageError(self.prog, f"there is no {str(action.metavar).lower()} '{value}'", remedy)

    def add_json(self, default: object = False) -> None:
        self.add_argument("--json", action="store_true", default=default, help="print JSON and nothing else")


def read_by(reader: Callable[[str], T]) -> Callable[[str], T]:
    """An argument type from a function whose ValueError says what is wanted."""

    def read(text: str) -> T:
        try:
            return reader(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read
