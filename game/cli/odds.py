"""`gunbai odds`: the exact odds of a roll."""

import sys
from argparse import SUPPRESS, Namespace

from game.cli.output import print_json
from game.cli.parser import Parser, read_by
from game.modes.questions import Parameter, Question
from game.modes.registry import MODES

_DIGITS = 8
_LEAST_LISTED = 1e-8
_LEAST_DRAWN = 5e-5
_BAR = 40


def configure(parser: Parser) -> None:
    parser.add_json()
    rolls = parser.add_subparsers(metavar="ROLL", required=True)
    for mode in MODES.values():
        for question in mode.reference.questions:
            about = f"{mode.name}: {question.help}"
            roll = rolls.add_parser(question.name, help=about, description=f"{about}.")
            for position, parameter in enumerate(question.parameters):
                _add(roll, parameter, _key(position))
            # With a default of its own, this would undo a --json given before the roll's name.
            roll.add_json(default=SUPPRESS)
            roll.set_defaults(question=question)


def _key(position: int) -> str:
    """Two parameters may have one name, as both sides' DICE do."""
    return f"parameter_{position}"


def _add(roll: Parser, parameter: Parameter, key: str) -> None:
    read = read_by(parameter.read)
    if parameter.default is None:
        roll.add_argument(key, type=read, metavar=parameter.name, help=parameter.help)
    else:
        about = f"{parameter.help} (default: %(default)s)"
        roll.add_argument(
            parameter.name,
            dest=key,
            type=read,
            default=parameter.default,
            metavar=parameter.name[2:].upper(),
            help=about,
        )


def run(arguments: Namespace) -> None:
    question: Question = arguments.question
    values = (getattr(arguments, _key(position)) for position in range(len(question.parameters)))
    chances = dict(enumerate(map(float, question.answer(*values))))
    mean = sum(outcome * chance for outcome, chance in chances.items())
    if arguments.json:
        listed = {str(outcome): round(p, _DIGITS) for outcome, p in chances.items() if p >= _LEAST_LISTED}
        print_json({"distribution": listed, "mean": round(mean, _DIGITS)})
    else:
        _chart(question.outcome, chances)
        print(f"Mean: {mean:.3f}")


def _chart(heading: str, chances: dict[int, float]) -> None:
    block = "█" if (getattr(sys.stdout, "encoding", None) or "").lower().startswith("utf") else "#"
    drawn = [outcome for outcome, chance in chances.items() if chance >= _LEAST_DRAWN]
    tallest = max(chances.values())
    print(f"{heading}   Chance  Or more")
    for outcome in range(drawn[0], drawn[-1] + 1):
        chance, or_more = chances[outcome], sum(p for other, p in chances.items() if other >= outcome)
        bar = block * round(_BAR * chance / tallest)
        print(f"{outcome:>{len(heading)}}  {chance:7.2%}  {or_more:7.2%}  {bar}".rstrip())
