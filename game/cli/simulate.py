"""`gunbai simulate`: computer against computer."""

from argparse import Namespace
from pathlib import Path

import msgspec

from game.cli import options
from game.cli.options import MAX_GAMES, MAX_JOBS
from game.cli.output import print_json, say, warn
from game.cli.parser import Parser
from game.cli.progress import progress
from game.lab.games import Series
from game.lab.simulation import Report, simulate
from game.modes.mode import DEFAULT_OPPONENT


def configure(parser: Parser) -> None:
    add = parser.add_argument
    add("scenario", metavar="SCENARIO", help="a scenario file, or an id such as battle/open-field")
    add("--games", type=options.whole(1, MAX_GAMES), default=10, metavar="N", help="how many (default: 10)")
    add("--seed", type=options.seed, default=1, metavar="N", help="the first game's seed (default: 1)")
    add(
        "--players",
        type=options.names,
        metavar="A,B",
        help=f"one for each side (default: all {DEFAULT_OPPONENT})",
    )
    add("--swap", action="store_true", help="repeat each seed with the players on the other sides")
    options.add_choices(parser)
    add("--jobs", type=options.whole(1, MAX_JOBS), default=1, metavar="N", help="games at once (default: 1)")
    add("--record", type=Path, metavar="DIR", help="write one save a game into this folder")
    parser.add_json()


def run(arguments: Namespace) -> None:
    series = Series(
        arguments.scenario,
        arguments.players or (),
        arguments.games,
        arguments.seed,
        arguments.swap,
        options.choices(arguments),
        arguments.record,
    )
    with progress("Playing", series.games) as advance:
        report = simulate(series, arguments.jobs, advance, warn)
    if arguments.json:
        print_json(msgspec.to_builtins(report))
    else:
        _show(report)


def _show(report: Report) -> None:
    from game.cli.tables import print_table

    games = report.games
    say(f"{report.scenario}: {games:,} game{'s' * (games != 1)} from seed {report.seed}")
    rows: list[tuple[str, ...]] = [
        (think.player, f"{wins:,}", f"{wins / games:.0%}", *(f"{ms:.1f}" for ms in think.times))
        for wins, think in zip(report.wins, report.think_ms, strict=True)
    ]
    rows.append(("(draws)", f"{report.draws:,}", f"{report.draws / games:.0%}"))
    print()
    print_table(("Player", "Wins", "Share", "Think p50 ms", "p95 ms", "max ms"), rows, range(1, 6))
    print(f"\nWins by side, first to last: {', '.join(f'{wins:,}' for wins in report.wins_by_side)}.")
    print(f"A game took {report.rounds / games:.1f} rounds and {report.decisions / games:.0f} decisions.\n")
    events = [(kind, f"{count:,}", f"{count / games:.1f}") for kind, count in report.events.items()]
    print_table(("Event", "Total", "A game"), events, range(1, 3))
