"""`gunbai balance`: every faction against every other, or every scenario as it is written."""

from argparse import Namespace
from pathlib import Path

import msgspec

from game.cli import lab, options
from game.cli.output import print_json, say
from game.cli.parser import Parser, UsageError, read_by
from game.cli.tables import print_table
from game.content.folders import lab_folder
from game.content.kinds import read_for
from game.content.names import pick, quoted
from game.content.playable import TABLES
from game.content.scenarios import find_scenario, shipped_scenarios
from game.engine.errors import BadInput
from game.engine.files import write_atomically
from game.lab import wording
from game.lab.as_written import AsWritten, Survey
from game.lab.balance import FAIR, Balance, Tournament
from game.lab.field import entrant, field_of, stress_armies
from game.lab.findings import Rate
from game.lab.fixtures import Results
from game.lab.pages import page
from game.modes.mode import DEFAULT_OPPONENT, Choices, Mode
from game.modes.registry import EQUAL_SIDES, MODES

_RATED = "Won", "95% interval", "Games", "Verdict"


@read_by
def _words(text: str) -> list[str]:
    if not all(words := [word.strip() for word in text.split(",")]):
        raise ValueError(f"give names with commas between them, not {quoted(text)}")
    return words


def configure(parser: Parser) -> None:
    add = parser.add_argument
    add("ruleset", metavar="RULESET", help=", ".join(MODES))
    add("--scenario", metavar="SCENARIO", help="where they meet (default: the one with equal sides)")
    about = f"who plays every side (default: {DEFAULT_OPPONENT})"
    add("--player", default=DEFAULT_OPPONENT, metavar="NAME", help=about)
    about = "factions, armies, or a kind of army such as patrol (default: every faction)"
    add("--field", type=_words, default=[], metavar="A,B,...", help=about)
    about = "measure only this army, or clan, against the field; may be repeated"
    add("--enter", action="append", default=[], metavar="ARMY", help=about)
    add("--stress", action="store_true", help="enter the armies of most archers and of smallest units")
    about = "measure every shipped scenario, or --scenario alone, with its own armies"
    add("--as-written", action="store_true", help=about)
    options.add_map(parser)
    options.add_rules(parser)
    lab.add_flags(parser, "at least this many for each army, or for each scenario")
    add("--out", type=options.html_file, metavar="FILE.html", help="the report (default: in your lab folder)")


def run(arguments: Namespace) -> None:
    mode = pick(arguments.ruleset, MODES, "ruleset", "gunbai balance")
    pick(arguments.player, mode.players, "computer player", "--player")
    if arguments.scenario:
        read_for(mode.ruleset.id, "scenario", find_scenario(arguments.scenario))
    choices = Choices(arguments.map, rules=options.presets_first(arguments.rule), roster=arguments.roster)
    plan = (_as_written if arguments.as_written else _tournament)(mode.ruleset.id, choices, arguments)
    results = lab.played(plan.games, arguments)
    findings, path = plan.findings(results), arguments.out or _usual_path(mode, arguments)
    text = page(mode, findings, _terms(findings, results, arguments), lab.cautions(results))
    write_atomically(path, text.encode(errors="replace"))
    if arguments.json:
        asked = {"player": arguments.player, "seed": arguments.seed, "rules": lab.spelt(choices.rules)}
        run = {"report": str(path), "run": lab.run_facts(results)}
        print_json({"ruleset": mode.ruleset.id} | asked | msgspec.to_builtins(findings) | run)
    else:
        _show(mode, findings)
        lab.say_run(results)
        say(f"Wrote {path}")
    lab.check_failures(results)


def _tournament(ruleset: str, choices: Choices, arguments: Namespace) -> Tournament | AsWritten:
    stress = list(stress_armies(ruleset)) if arguments.stress else []
    if arguments.stress and not stress:
        raise BadInput("--stress", f"{MODES[ruleset].name} has no armies to choose", "Leave it out.")
    return Tournament(
        ruleset,
        arguments.scenario or EQUAL_SIDES[ruleset],
        field_of(ruleset, arguments.field),
        [entrant(ruleset, name) for name in (*arguments.enter, *stress)],
        choices,
        arguments.player,
        arguments.games,
        arguments.seed,
    )


def _as_written(ruleset: str, choices: Choices, arguments: Namespace) -> Tournament | AsWritten:
    if flag := next((name for name in ("field", "enter", "stress") if getattr(arguments, name)), None):
        raise UsageError(f"--{flag}", "with --as-written, a scenario keeps its own armies", "Leave one out.")
    shipped = [scenario.id for scenario in shipped_scenarios() if scenario.ruleset == ruleset]
    scenarios = [arguments.scenario] if arguments.scenario else shipped
    return AsWritten(scenarios, choices, arguments.player, arguments.games, arguments.seed)


def _usual_path(mode: Mode, arguments: Namespace) -> Path:
    entered = arguments.enter or arguments.stress
    kind = "scenarios" if arguments.as_written else "entered" if entered else "balance"
    return lab_folder() / f"{mode.ruleset.id}-{kind}.html"


def _terms(findings: Balance | Survey, results: Results, arguments: Namespace) -> dict[str, str]:
    terms = {
        "Scenario": findings.scenario if isinstance(findings, Balance) else None,
        "Map": arguments.map,
        "Roster": arguments.roster,
        "Every side played by": arguments.player.title(),
        "House rules": ", ".join(lab.spelt(arguments.rule)) or "the scenario's own",
        "Games": f"{len(results.records):,}",
        "Seed": str(arguments.seed),
    }
    return {term: str(words) for term, words in terms.items() if words}


def _rated(rate: Rate, verdict: str) -> tuple[str, ...]:
    return wording.share(rate), wording.interval(rate), f"{rate.games:,}", verdict


def _show(mode: Mode, findings: Balance | Survey) -> None:
    if isinstance(findings, Balance):
        _show_balance(mode, findings)
    else:
        _show_survey(mode, findings)


def _show_balance(mode: Mode, balance: Balance) -> None:
    costed = mode.ruleset.id in TABLES
    headings = ("Army", "Cost") if costed else ("Clan",)
    rows = [(army.id, *[army.cost] * costed, *_rated(army.rate, army.verdict)) for army in balance.armies]
    print_table((*headings, *_RATED), rows, range(1, 4 + costed))
    if balance.has_kin:
        print()
        rows = [(id, *_rated(rate, rate.verdict(FAIR))) for id, rate in balance.factions.items()]
        print_table(("Faction", *_RATED), rows, range(1, 4))
    print()
    for line in wording.seat_advantage(mode, balance.first_seat), *wording.course(mode, balance.course):
        say(line)


def _show_survey(mode: Mode, survey: Survey) -> None:
    rows = [
        (scenario.id + " (a challenge)" * scenario.challenge, seat, *_rated(side.rate, side.verdict))
        for scenario in survey.scenarios
        for seat, side in zip(wording.seats(mode, len(scenario.sides)), scenario.sides, strict=True)
    ]
    print_table(("Scenario", "Side", *_RATED), rows, range(2, 5))
    print()
    for scenario in survey.scenarios:
        say(" ".join((f"{scenario.id}:", *wording.course(mode, scenario.course))))
