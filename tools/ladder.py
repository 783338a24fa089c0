"""Measure each level against the one below it and the yardsticks: `python tools/ladder.py battle`."""

import argparse
import math
import os
import sys
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.content.folders import ASSETS
from game.lab.games import Series
from game.lab.shares import Share
from game.lab.simulation import simulate
from game.modes.registry import EQUAL_SIDES, open_scenario


class Rung(NamedTuple):
    player: str
    opponent: str
    aim: float
    elsewhere: bool = False
    """On the ruleset's other scenarios, taken together."""

    @property
    def name(self) -> str:
        return f"{self.player}-{self.opponent}{'-elsewhere' * self.elsewhere}"


RUNGS = (
    Rung("recruit", "random", 0.9),
    Rung("captain", "recruit", 0.65),
    Rung("captain", "rush", 0.7),
    Rung("captain", "hold", 0.7),
    Rung("daimyo", "captain", 0.6),
    *(Rung("captain", opponent, 0.5, True) for opponent in ("recruit", "rush", "hold")),
)


def scenarios(ruleset: str, elsewhere: bool) -> list[str]:
    shipped = sorted(f"{ruleset}/{path.stem}" for path in (ASSETS / ruleset / "scenarios").glob("*.toml"))
    return [name for name in shipped if (name != EQUAL_SIDES[ruleset]) == elsewhere]


def climb(ruleset: str, rung: Rung, games: int, seed: int, jobs: int) -> Share:
    """Of four seats, it takes two."""
    names, wins, draws, played = scenarios(ruleset, rung.elsewhere), 0, 0, 0
    games = math.ceil(games / 4) if rung.elsewhere else games
    for name in names:
        mode, setup = open_scenario(name)
        seats = mode.seats(setup)
        players, count = (
            (rung.player, rung.opponent) * (seats // 2),
            math.ceil(games / len(names) / seats) * seats,
        )
        report = simulate(Series(name, players, count, seed, swap=True), jobs)
        wins, draws, played = wins + sum(report.wins[::2]), draws + report.draws, played + count
        if rung.elsewhere:
            print(f"{name}: {sum(report.wins[::2])} of {count}", file=sys.stderr)
    return Share(wins, draws, played)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", choices=EQUAL_SIDES)
    parser.add_argument(
        "--games", type=int, default=200, help="for each row; a quarter as many on other scenarios"
    )
    parser.add_argument("--seed", type=int, default=10_000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--only", nargs="+", choices=[rung.name for rung in RUNGS], metavar="PLAYER-OPPONENT")
    options, missed = parser.parse_args(), False
    print("| Player | Against | Scenario | Won, drawn, lost | Share (95% interval) | Aim |")
    print("|---|---|---|---|---|---|")
    for rung in (rung for rung in RUNGS if not options.only or rung.name in options.only):
        share = climb(options.ruleset, rung, options.games, options.seed, options.jobs)
        (low, high), missed = share.interval, missed or share.value < rung.aim
        cells = (
            *(f"`{rung.player}`", f"`{rung.opponent}`"),
            "the others" if rung.elsewhere else f"`{EQUAL_SIDES[options.ruleset]}`",
            f"{share.wins}, {share.draws}, {share.games - share.wins - share.draws}",
            f"{share.value:.1%} ({100 * low:.0f} to {100 * high:.0f})",
            f"{rung.aim:.0%}",
        )
        print(f"| {' | '.join(cells)} |", flush=True)
    sys.exit(missed)


if __name__ == "__main__":
    main()
