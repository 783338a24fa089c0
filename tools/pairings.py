"""Try every faction, the user's own too, in every scenario and against every other.

First each scenario is begun with every attacker and defender. Then Captain plays each pair of factions
to the end in each ruleset.
"""

import argparse
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.content.playable import TABLES, playable_factions
from game.modes.registry import open_scenario
from tests.support.pairings import Pairing, check_begins, check_ends, every_pair, scenarios_of


@cache
def _written(scenario: str) -> Any:
    return open_scenario(scenario)[1]


def _begin(pairing: Pairing) -> None:
    check_begins(pairing, _written(pairing.scenario))


def failures(title: str, pairings: Iterable[Pairing], check: Callable[[Pairing], object], seed: int) -> int:
    began, tried, failed = time.process_time(), 0, 0
    for pairing in pairings:
        tried += 1
        try:
            check(pairing)
        except Exception:
            failed += 1
            print(f"Failed: gunbai simulate {pairing} --games 1 --seed {seed}")
            traceback.print_exc(limit=-3, file=sys.stdout)
            sys.stdout.flush()
    print(f"{title}: {tried} tried, {failed} failed, {time.process_time() - began:.0f} s", flush=True)
    return failed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=list(TABLES), help="one ruleset; without it, each")
    parser.add_argument("--only", choices=("begin", "play"), help="one of the two parts")
    parser.add_argument(
        "--seed", type=int, default=1, help="for the dice, and for who meets in which scenario"
    )
    options = parser.parse_args()
    factions, seed, failed = [clan.faction.id for clan in playable_factions().clans], options.seed, 0
    with tempfile.TemporaryDirectory() as folder:
        play = partial(check_ends, seed=seed, save=Path(folder, "pairing.json"))
        for rules in [options.rules] if options.rules else TABLES:
            if options.only != "play":
                castings = map(Pairing._make, product(scenarios_of(rules), factions, factions))
                failed += failures(f"{rules}, begun", castings, _begin, seed)
            if options.only != "begin":
                failed += failures(f"{rules}, played", every_pair(rules, factions, seed), play, seed)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
