"""Players' names as people type them."""

from collections.abc import Iterable, Sequence

from game.content.names import nearest, quoted, slug
from game.engine.errors import BadInput
from game.modes.mode import DEFAULT_OPPONENT, HUMAN, Mode

_COUNTS = {2: "two", 3: "three", 4: "four"}


def usual_players(seats: int, written: Sequence[str] = ()) -> tuple[str, ...]:
    """`written` are those that a scenario names, for its first seats or for all."""
    return (*(written or [HUMAN]), *[DEFAULT_OPPONENT] * seats)[:seats]


def seated(mode: Mode, names: Sequence[str], seats: int = 2) -> tuple[str, ...]:
    """One for each seat, any of whom may be human."""
    return _known(names, (HUMAN, *mode.players), seats)


def computers(mode: Mode, names: Sequence[str], seats: int = 2) -> tuple[str, ...]:
    if HUMAN in map(slug, names):
        remedy = f"Use `gunbai play`, or choose from: {', '.join(mode.players)}."
        raise BadInput("--players", "a human cannot play without a window", remedy)
    return _known(names, mode.players, seats)


def _known(names: Sequence[str], known: Iterable[str], seats: int) -> tuple[str, ...]:
    options = list(known)
    if len(names) != seats:
        problem = f"this game has {_COUNTS[seats]} players, not {len(names)}"
        raise BadInput("--players", problem, "Name one for each side.")
    for name in names:
        if slug(name) not in options:
            guess = f"Did you mean '{near}'? " if (near := nearest(name, options)) else ""
            remedy = f"{guess}The players are {', '.join(options)}."
            raise BadInput("--players", f"there is no player {quoted(name)}", remedy)
    return tuple(map(slug, names))
