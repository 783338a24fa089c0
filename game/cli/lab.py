"""What `balance` and `compare` share: their flags, and playing whatever the journal lacks."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

from game.cli import options
from game.cli.output import complain, on_a_terminal, say, warn
from game.cli.parser import Parser
from game.cli.progress import progress
from game.content.folders import lab_folder
from game.engine.errors import BadInput
from game.lab.fixtures import Game, Results
from game.lab.journal import Journal
from game.lab.workers import every_core
from game.modes.mode import Facts
from game.modes.registry import MODES
from game.rules.house_rules import Value

_FAILURES_SHOWN = 5


def add_flags(parser: Parser, games: str) -> None:
    add = parser.add_argument
    about = "a roster whose entries replace those of the same id"
    add("--roster", type=Path, metavar="FILE", help=about)
    about = f"{games} (default: 200)"
    add("--games", type=options.whole(1, options.MAX_GAMES), default=200, metavar="N", help=about)
    add("--seed", type=options.seed, default=1, metavar="N", help="fixes every game's dice (default: 1)")
    about = "games at once (default: one for each core)"
    add("--jobs", type=options.whole(1, options.MAX_JOBS), default=every_core(), metavar="N", help=about)
    about = "where finished games are kept (default: in your lab folder)"
    add("--journal", type=Path, metavar="FILE", help=about)
    add("--so-far", action="store_true", help="play nothing, and report on what the journal has")
    add("--any-code", action="store_true", help="also use games played before the program's code changed")
    parser.add_json()


def played(games: Sequence[Game], arguments: Namespace) -> Results:
    first = games[0].fixture
    warn(MODES[first.ruleset].reference.warnings(first.setup))
    journal = Journal(arguments.journal or lab_folder() / f"{first.ruleset}.jsonl")
    results = Results(games, journal, arguments.any_code)
    if results.outdated and not results.borrowed:
        count = f"{len(results.outdated):,} of these games"
        complain(f"The program has changed since {count} were played, so they count only with --any-code.")
    if results.missing and not arguments.so_far:
        if on_a_terminal() and not arguments.json:
            kept = f"{results.reused:,} of {len(results.games):,} games are in {journal.path}."
            say(f"{kept} After Ctrl-C, the same command goes on from where it stopped.")
        with progress("Playing", len(results.missing)) as advance:
            results.play(arguments.jobs, advance)
    if not results.records:
        check_failures(results)
        raise BadInput(journal.path, "it has none of these games", "Leave out --so-far, to play them.")
    return results


def cautions(results: Results) -> list[str]:
    """What a reader must know before trusting the figures."""
    found, games = [], len(results.games)
    if missing := len(results.missing):
        why = "failed" if results.failures else "have yet to be played"
        found.append(f"Of {games:,} games, {missing:,} {why}, and are left out.")
    if results.borrowed:
        found.append(
            f"Of {games:,} games, {results.borrowed:,} were played before the program's code changed."
        )
    return found


def run_facts(results: Results) -> Facts:
    """All that differs between a run that was resumed and one that was not."""
    return {
        "planned": len(results.games),
        "reused": results.reused,
        "played": len(results.records) - results.reused,
        "by_other_code": results.borrowed,
        "failures": list(map(str, results.failures)),
        "seconds_a_game": round(fmean(record.seconds for record in results.records.values()), 2),
    }


def say_run(results: Results) -> None:
    for caution in cautions(results):
        say(caution)
    words = (
        "Played {played:,} and took {reused:,} from the journal, at {seconds_a_game} s of processor a game."
    )
    say(words.format_map(run_facts(results)))


def check_failures(results: Results) -> None:
    if results.failures:
        *others, last = results.failures[:_FAILURES_SHOWN]
        for failure in others:
            complain(str(failure))
        raise last


def spelt(rules: Iterable[tuple[str, Value]]) -> list[str]:
    return [f"{name}={value}" for name, value in rules]
