"""The questions about odds that Skirmish answers."""

from functools import partial

from game.modes.questions import Parameter, Question, whole_number
from game.rules.skirmish import odds

_MAX_STAT = 99


def _stat(name: str, what: str) -> Parameter:
    return Parameter(name, f"{what}, from 0 to {_MAX_STAT}", partial(whole_number, least=0, most=_MAX_STAT))


QUESTIONS = (
    Question(
        "wound",
        "Levels",
        "the wound levels from one wound roll, where stunned is 0 and killed is 4",
        (_stat("ST", "the blow's strength"), _stat("RS", "the victim's resilience")),
        lambda st, rs: odds.wound(st - rs),
    ),
)
