"""`gunbai odds`: the exact odds of a roll."""

import sys
from argparse import SUPPRESS, Namespace

from game.cli.output import print_json
from game.cli.parser import Parser, read_by
from game.modes.questions import Question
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
            for parameter in question.parameters:
                roll.add_argument(parameter.name, type=read_by(parameter.read), help=parameter.help)
            # With a default of its own, this would undo a --json given before the roll's name.
            roll.add_json(default=SUPPRESS)
            roll.set_defaults(question=question)


def run(arguments: Namespace) -> None:
    question: Question = arguments.question
    values = (getattr(arguments, parameter.name) for parameter in question.parameters)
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
