"""The question about odds that Campaign answers."""

from collections.abc import Sequence
from functools import partial

from game.content.names import quoted, slug, suggestion
from game.modes.questions import Parameter, Question
from game.rules.campaign.icons import DEFENCE, DICE, OFFENCE, Die, Icon, Icons, verdicts

_NONE = "none"


def _icons(text: str, known: Sequence[Icon]) -> Icons:
    names = [slug(name) for name in text.split(",")]
    if (wrong := next((name for name in names if name not in (*known, _NONE)), None)) is not None:
        raise ValueError(f"{quoted(wrong)} is not one of its icons. {suggestion(wrong, [*known, _NONE])}")
    return frozenset(Icon(name) for name in names if name != _NONE)


def _side(name: str, whose: str, known: Sequence[Icon]) -> Parameter:
    about = f"{whose} icons, with commas between, from {', '.join(known)}; or {_NONE}"
    return Parameter(name, about, partial(_icons, known=known))


def _die(text: str) -> str:
    if slug(text) not in DICE:
        raise ValueError(f"give one of {', '.join(DICE)}, not {quoted(text)}")
    return slug(text)


def _hit(offence: Icons, defence: Icons, die: Die) -> tuple[float, float]:
    hits = sum(verdict.hit for verdict in verdicts(die, offence, defence)) / 6
    return 1 - hits, hits


QUESTIONS = (
    Question(
        "icon",
        "Hits",
        "whether one chit's attack hits",
        (
            _side("ATTACKER", "the attacker's", (*OFFENCE, Icon.SKULL, Icon.HELMET, Icon.SHIELD)),
            _side("DEFENDER", "the defender's", (*DEFENCE, *OFFENCE)),
            Parameter("--die", ", ".join(DICE), _die, default="field"),
        ),
        _hit,
    ),
)
