"""Battle's rolls, laid out for the dice tray."""

from collections.abc import Callable

from game.rules.battle.dice import SUCCESS, Dice, Modifier
from game.rules.battle.events import Blow
from game.rules.battle.state import Battle
from game.ui.play.sheets import Die, Row, Tray


def source(modifier: Modifier) -> str:
    return f"{amount(modifier)} {modifier.name} ({modifier.rule})"


def amount(modifier: Modifier) -> str:
    return f"{modifier.roll:+}k{abs(modifier.keep)}" if modifier.keep else f"{modifier.roll:+}"


def ranked(dice: Dice) -> list[int]:
    """The indices of the faces, highest first."""
    return sorted(range(len(dice.faces)), key=lambda index: -dice.faces[index])


def row(battle: Battle, dice: Dice, counts: Callable[[int], bool] | None = None) -> Row:
    """Dice that were kept are bright, or with `counts`, those whose faces pass it."""
    pool, keep = dice.pool, len(dice.kept)
    shown = tuple(
        Die(dice.faces[index], counts(dice.faces[index]) if counts else place < keep, index >= pool.rolled)
        for place, index in enumerate(ranked(dice))
    )
    sources = [source(modifier) for modifier in pool.modifiers] or ["No dice"]
    if bonus := len(dice.faces) - pool.rolled:
        sources.append(f"+{bonus} rolled and kept (The Rule of Ten)")
    return Row(pool.side, f"{battle.name(pool.unit)}, {pool}", shown, tuple(sources))


def summed(battle: Battle, title: str, result: str, dice: Dice, note: str) -> Tray:
    return Tray(title, result, (row(battle, dice),), note)


def counted(battle: Battle, title: str, result: str, dice: Dice, note: str) -> Tray:
    return Tray(title, result, (row(battle, dice, lambda face: face >= SUCCESS),), note)


def paired(battle: Battle, title: str, blow: Blow, other: Blow) -> Tray:
    mutual = other.target == blow.unit
    result = f"{blow.hits} hit{'s' * (blow.hits != 1)}" + (f" to {other.hits}" if mutual else "")
    return Tray(title, result, (row(battle, blow.dice), row(battle, other.dice)), paired=True)
