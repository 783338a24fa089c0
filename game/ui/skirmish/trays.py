"""Skirmish's rolls, laid out for the dice tray."""

from collections.abc import Iterable

from game.engine.requests import Faces
from game.rules.skirmish.dice import SIX, Rolled
from game.rules.skirmish.state import Skirmish
from game.rules.skirmish.traits import Modifier
from game.ui.play.sheets import Die, Row, Tray


def listed(modifiers: Iterable[Modifier], prefix: str = "") -> tuple[str, ...]:
    return tuple(f"{prefix}{each.by:+} {each.name} ({each.rule})" for each in modifiers)


def shown(rolled: Rolled) -> str:
    return "a 1" if rolled.total is None else str(rolled.total)


def row(game: Skirmish, rolled: Rolled) -> Row:
    """The die that counts is bright, with the faces that it went on to."""
    test = rolled.trial
    best = max(rolled.dice, key=lambda faces: 0 if test.fails(faces[-1]) else sum(faces))
    counts = [rolled.total is not None and faces is best for faces in rolled.dice]
    dice = tuple(
        Die(face, kept, sides=SIX) for faces, kept in zip(rolled.dice, counts, strict=True) for face in faces
    )
    stat = test.modifiers[0].name.split()[-1]
    sources = listed(test.modifiers) + listed(test.difficulties, "Needed: ")
    return Row(test.side, f"{game.name(test.unit)}, {stat} {test.stat}", dice, sources)


def test(
    game: Skirmish, title: str, rolled: Rolled, verdicts: tuple[str, str] = ("Failed", "Passed")
) -> Tray:
    made = "A 1 fails outright" if rolled.total is None else f"It made {rolled.total}"
    note = f"{made}, and it needed {rolled.trial.difficulty}." if rolled.trial.difficulties else f"{made}."
    return Tray(title, verdicts[rolled.passed], (row(game, rolled),), note)


def pair(game: Skirmish, title: str, first: Rolled, second: Rolled) -> Tray:
    return Tray(title, f"{shown(first)} against {shown(second)}", (row(game, first), row(game, second)))


def plain(side: int, name: str, faces: Faces, kept: Iterable[bool], sources: tuple[str, ...] = ()) -> Row:
    return Row(
        side, name, tuple(Die(f, counts, sides=SIX) for f, counts in zip(faces, kept, strict=True)), sources
    )
