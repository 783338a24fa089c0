"""`gunbai bench`: the game's speed, beside its targets."""

import platform
from argparse import Namespace
from collections.abc import Callable

from game.cli import options
from game.cli.output import print_json
from game.cli.parser import Parser
from game.cli.progress import progress
from game.lab import crowd_bench, engine_bench, window_bench
from game.lab.measure import REPEATS, Measure, loop_seconds

TRIALS: tuple[Callable[[float, int], list[Measure]], ...] = (
    engine_bench.random_play,
    engine_bench.forking,
    engine_bench.captain,
    engine_bench.decisions,
    window_bench.frames,
    window_bench.thinking,
    crowd_bench.crowd,
    window_bench.skirmish_pointing,
)
"""Each is given the loop's seconds and the number of repeats."""
_VERDICTS = {True: "met", False: "MISSED", None: ""}


def configure(parser: Parser) -> None:
    about = "take each figure as the best of so many (default: %(default)s)"
    parser.add_argument("--repeats", type=options.whole(1, 100), default=REPEATS, metavar="N", help=about)
    parser.add_json()


def run(arguments: Namespace) -> None:
    measures = _measure(arguments.repeats)
    if arguments.json:
        rows = [measure._asdict() | {"met": measure.met} for measure in measures]
        print_json({"python": platform.python_version(), "repeats": arguments.repeats, "measures": rows})
    else:
        _show(measures)


def _measure(repeats: int) -> list[Measure]:
    loop = loop_seconds(repeats)
    measures = [Measure("Loop", 1000 * loop, "ms")]
    with progress("Measuring", len(TRIALS)) as advance:
        for trial in TRIALS:
            measures += trial(loop, repeats)
            advance()
    return measures


def _show(measures: list[Measure]) -> None:
    from game.cli.tables import print_table

    rows = [(m.name, _figure(m.value), m.unit, _target(m), _VERDICTS[m.met]) for m in measures]
    print_table(("What", "Measured", "Unit", "Target", ""), rows, range(1, 2))


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _target(measure: Measure) -> str:
    return "" if measure.target is None else f"{'>=' if measure.at_least else '<='} {measure.target:,g}"
