"""The questions about odds that Battle answers."""

import re

from game.content.names import quoted
from game.modes import questions
from game.modes.questions import MAX_DICE, Parameter, Question, inches
from game.rules.battle import odds
from game.rules.distributions import Distribution

MAX_KEPT = 15


def _pool(text: str) -> odds.Size:
    found = re.fullmatch(r"\s*(\d{1,30})[kK](\d{1,30})\s*", text)
    if not found:
        raise ValueError(f"give dice rolled and dice kept, such as 5k2, not {quoted(text)}")
    rolled, kept = int(found[1]), int(found[2])
    if rolled > MAX_DICE or kept > MAX_KEPT:
        raise ValueError(f"a pool may roll at most {MAX_DICE} dice and keep at most {MAX_KEPT}")
    if kept > rolled:
        raise ValueError(f"a pool cannot keep more dice than it rolls, so write {rolled}k{rolled}")
    return rolled, kept


def _volley(dice: int, distance: float) -> Distribution:
    return odds.volley(dice, odds.needed(distance))


def _charge(dice: int, distance: float) -> tuple[float, float]:
    chance = odds.reaches((dice, min(dice, 1)), odds.needed(distance))
    return 1 - chance, chance


_DICE = questions.dice("dice rolled")
_POOL = f"such as 5k2: up to {MAX_DICE} rolled and {MAX_KEPT} kept"
QUESTIONS = (
    Question(
        "melee",
        "Hits",
        "hits by the first pool on the second, before saves",
        (
            Parameter("POOL", f"the striker's dice, {_POOL}", _pool),
            Parameter("OTHER", "the target's dice", _pool),
        ),
        odds.melee,
    ),
    Question(
        "volley",
        "Hits",
        "hits by a volley, before saves",
        (_DICE, Parameter("RANGE", "inches to the target", inches)),
        _volley,
    ),
    Question(
        "charge",
        "Reaches",
        "1 if a charge reaches",
        (_DICE, Parameter("DISTANCE", "inches to run, with terrain costs", inches)),
        _charge,
    ),
    Question("successes", "Successes", "dice showing 8 or more", (_DICE,), odds.successes),
)
