"""The two rolls that giants add to every ruleset, in words."""

from collections.abc import Callable

from game.engine.requests import Roll
from game.rules.words import plural
from game.ui.real_dice.asking import Asking, some

KINDS = "skittles", "topple"


def asking(roll: Roll, name: Callable[[int], str]) -> Asking:
    stakes = roll.stakes
    giant, *targets = map(name, (*some(stakes.unit), *some(stakes.target)))
    if roll.kind == "topple":
        return Asking(
            "A giant falls",
            f"{giant} is slain.",
            "It falls towards that hour of the clock, with 12 at the top of the table.",
            tally=lambda faces: f"Towards {faces[0]} o'clock",
            corpse=stakes.record,
        )
    return Asking(
        "Skittles",
        f"The body thrown by {giant} hits {targets[0]}.",
        "It knocks down up to that many models.",
        some(stakes.unit),
        some(stakes.target),
        tally=lambda faces: f"Up to {plural(faces[0], 'model')} down",
        captions=("d6: 1 or 2", "d6: 3 or 4", "d6: 5 or 6"),
    )
