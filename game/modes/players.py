"""Players' names as people type them."""

from collections.abc import Iterable, Sequence

from game.content.names import nearest, quoted, slug
from game.engine.errors import BadInput
from game.modes.mode import HUMAN, Mode


def seated(mode: Mode, names: Sequence[str]) -> tuple[str, str]:
    """Two players, either of whom may be human."""
    return _pair(names, (HUMAN, *mode.players))


def computers(mode: Mode, names: Sequence[str]) -> tuple[str, str]:
    if HUMAN in map(slug, names):
        remedy = f"Use `gunbai play`, or choose from: {', '.join(mode.players)}."
        raise BadInput("--players", "a human cannot play without a window", remedy)
    return _pair(names, mode.players)


def _pair(names: Sequence[str], known: Iterable[str]) -> tuple[str, str]:
    options = list(known)
    if len(names) != 2:
        raise BadInput("--players", f"a game has two players, not {len(names)}", "Name one for each side.")
    for name in names:
        if slug(name) not in options:
            guess = f"Did you mean '{near}'? " if (near := nearest(name, options)) else ""
            remedy = f"{guess}The players are {', '.join(options)}."
            raise BadInput("--players", f"there is no player {quoted(name)}", remedy)
    return slug(names[0]), slug(names[1])
