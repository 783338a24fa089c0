"""The questions about odds that Horde answers."""

from functools import partial

from game.content.names import quoted
from game.modes.questions import Parameter, Question, dice, whole_number
from game.rules.distributions import Distribution
from game.rules.horde import odds

_SIDES = "6", "8"
_MAX_SKILL = 8


def _sides(text: str) -> int:
    if text.strip() not in _SIDES:
        raise ValueError(f"give {' or '.join(_SIDES)}, not {quoted(text)}")
    return int(text)


def _skill(name: str, whose: str) -> Parameter:
    return Parameter(
        name, f"{whose} skill, from 0 to {_MAX_SKILL}", partial(whole_number, least=0, most=_MAX_SKILL)
    )


def _exchange(attacking: int, melee: int, defending: int, defence: int, sides: int) -> Distribution:
    return odds.exchange((attacking, min(melee / sides, 1)), (defending, min(defence / sides, 1))).defender


QUESTIONS = (
    Question(
        "exchange",
        "Losses",
        "the defender's losses in one exchange, before any counter-attack",
        (
            dice("the attacker's dice"),
            _skill("MELEE", "the attacker's"),
            dice("the defender's dice"),
            _skill("DEFENCE", "the defender's"),
            Parameter("--sides", f"of each die, {' or '.join(_SIDES)}", _sides, default=_SIDES[0]),
        ),
        _exchange,
    ),
)
