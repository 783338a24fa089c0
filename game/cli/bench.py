"""`gunbai bench`: the game's speed, beside its targets."""

import platform
from argparse import Namespace
from collections.abc import Callable, Mapping

from game.cli import options
from game.cli.output import print_json
from game.cli.parser import Parser
from game.cli.progress import progress
from game.lab import crowd_bench, engine_bench, launch_bench, scale_bench, window_bench
from game.lab.measure import REPEATS, Measure, loop_seconds

Trial = Callable[[float, int], list[Measure]]
"""It is given the loop's seconds and the number of repeats."""
TRIALS: Mapping[str, Trial] = {
    "frames": window_bench.frames,
    "crowd": crowd_bench.crowd,
    "thinking": window_bench.thinking,
    "skirmish": window_bench.skirmish_pointing,
    "launch": launch_bench.launching,
    "random": engine_bench.random_play,
    "fork": engine_bench.forking,
    "decisions": engine_bench.decisions,
    "game": engine_bench.captain,
    "scaling": scale_bench.scaling,
    "memory": launch_bench.memory,
}
_VERDICTS = {True: "met", False: "MISSED", None: ""}


def configure(parser: Parser) -> None:
    about = "take each figure as the best of so many (default: %(default)s)"
    parser.add_argument("--repeats", type=options.whole(1, 100), default=REPEATS, metavar="N", help=about)
    about = f"measure only this row, and any others so named: {', '.join(TRIALS)}"
    parser.add_argument("--only", action="append", choices=TRIALS, metavar="ROW", help=about)
    parser.add_json()


def run(arguments: Namespace) -> None:
    measures = _measure([TRIALS[row] for row in dict.fromkeys(arguments.only or TRIALS)], arguments.repeats)
    if arguments.json:
        rows = [measure._asdict() | {"met": measure.met} for measure in measures]
        print_json({"python": platform.python_version(), "repeats": arguments.repeats, "measures": rows})
    else:
        _show(measures)


def _measure(trials: list[Trial], repeats: int) -> list[Measure]:
    loop = loop_seconds(repeats)
    measures = [Measure("Loop", 1000 * loop, "ms")]
    with progress("Measuring", len(trials)) as advance:
        for trial in trials:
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
