"""`gunbai compare`: the same seeds with and without a house rule, or an edited roster."""

from argparse import Namespace
from collections.abc import Sequence

import msgspec

from game.cli import lab, options
from game.cli.output import print_json, say
from game.cli.parser import Parser, UsageError
from game.cli.tables import print_table
from game.engine.errors import BadInput
from game.lab.comparison import FALSE_ALARMS, Change, Comparison, Experiment
from game.lab.fixtures import Fixture
from game.lab.wording import UNKNOWN, conclusions
from game.modes.mode import DEFAULT_OPPONENT
from game.rules.words import listed

_KEY = (
    f"real   more than noise: the chance of any false alarm in this report is at most {FALSE_ALARMS:.0%}",
    "maybe  it would pass if it were the only thing measured; play more games",
    "noise  chance could have done it, which does not show that there is no effect: see the interval",
    "same   it differed on no seed",
    "Adjusted p is how often chance alone would do as much, allowing for the number of things measured",
)


def configure(parser: Parser) -> None:
    add = parser.add_argument
    add("scenario", metavar="SCENARIO", help="a scenario file, or an id such as battle/open-field")
    about = f"one for each side (default: all {DEFAULT_OPPONENT})"
    add("--players", type=options.names, default=(), metavar="A,B", help=about)
    options.add_choices(parser)
    options.add_rules(parser, "--base", "set a house rule both before and after the change")
    lab.add_flags(parser, "seeds, each played before and after the change")
    add("--all", action="store_true", help="list every kind of event, even if its change is noise")


def run(arguments: Namespace) -> None:
    base, changed = options.presets_first(arguments.base), options.choices(arguments)
    change = [*lab.spelt(changed.rules), *[str(arguments.roster)] * bool(arguments.roster)]
    if not change:
        raise UsageError(
            "gunbai compare", "there is nothing to compare", "Add --rule NAME=VALUE or --roster FILE."
        )
    before, after = (
        Fixture.of(arguments.scenario, choices, arguments.players)
        for choices in (
            changed._replace(rules=base),
            changed._replace(rules=(*base, *changed.rules), roster=arguments.roster),
        )
    )
    if before == after:
        remedy = "Change a rule from the value that it has, or a piece that one side fields."
        raise BadInput(arguments.scenario, f"the game is the same with {listed(change)} as without", remedy)
    experiment = Experiment(before, after, arguments.games, arguments.seed)
    results = lab.played(experiment.games, arguments)
    try:
        comparison = experiment.findings(results)
    except BadInput:
        lab.check_failures(results)
        raise
    if arguments.json:
        asked = {"scenario": arguments.scenario, "players": before.players, "seed": arguments.seed}
        asked |= {"base": lab.spelt(base), "change": change, "conclusions": conclusions(comparison)}
        print_json(asked | msgspec.to_builtins(comparison) | {"run": lab.run_facts(results)})
    else:
        under = f", under {listed(lab.spelt(base))}" if base else ""
        players = " against ".join(before.players)
        say(f"{arguments.scenario}{under}, {players}: before and after {listed(change)}")
        _show(comparison, arguments.all)
        lab.say_run(results)
    lab.check_failures(results)


def _show(comparison: Comparison, everything: bool) -> None:
    say(f"Seeds played both ways: {comparison.games:,}. Ending exactly alike: {comparison.identical:,}.")
    print()
    for line in conclusions(comparison):
        say(line)
    _table("Outcome", comparison.outcomes)
    shown = [each for each in comparison.events if everything or each.verdict in ("real", "maybe")]
    _table("Events a game", shown)
    if rest := len(comparison.events) - len(shown):
        print(f"\nKinds of event that changed by no more than noise: {rest}. --all lists them.")
    print("", *_KEY, "", sep="\n")


def _table(title: str, changes: Sequence[Change]) -> None:
    if changes:
        print()
        headings = title, "Before", "After", "Change", "95% interval", "Adjusted p", "Verdict"
        print_table(headings, map(_row, changes), range(1, 6))


def _row(change: Change) -> tuple[str, ...]:
    form = ".1%" if change.is_share else ".2f"
    spread = " to ".join(f"{end:+{form}}" for end in change.interval) if change.interval else UNKNOWN
    chance = "<0.001" if change.p_adjusted < 0.001 else f"{change.p_adjusted:.3f}"
    means = f"{change.before:{form}}", f"{change.after:{form}}", f"{change.change:+{form}}"
    return change.name, *means, spread, chance, change.verdict
