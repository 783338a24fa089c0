"""Play many seeded random games under the conformance checks: `python tools/soak.py --games 500`.

On the table, half are shipped scenarios and half are crowded set-ups. All have house rules drawn at random.
"""

import argparse
import sys
import tempfile
import time
import traceback
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import replace

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.ai.player import Player, at_random
from game.content.playable import TABLES
from game.content.scenarios import shipped_scenarios
from game.engine.match import Watcher
from game.modes.registry import MODES, open_scenario
from game.rules.horde.activation import Activation
from tests.support import brawls, close_quarters, conformance, throngs

CHECKED_SHARE = 0.01


@cache
def _shipped(rules: str) -> list[Any]:
    return [open_scenario(scenario.id)[1] for scenario in shipped_scenarios() if scenario.ruleset == rules]


def _game(rules: str, seed: int, giants: bool, rng: Random) -> tuple[Any, Player]:
    if seed % 2 and rules == "horde":
        return throngs.crowded(seed), at_random
    if seed % 2 and rules == "skirmish":
        return brawls.crowded(seed // 2 * 3 + 2 if giants else seed // 2), brawls.eager
    if seed % 2 and rules == "battle":
        return close_quarters.crowded(seed, rng.randint(int(giants), 2)), close_quarters.eager
    setups = [s for s in _shipped(rules) if not giants or any(muster.profile.giant for muster in s.musters)]
    setup = setups[seed // 2 % len(setups)]
    return replace(setup, rules=conformance.varied(setup.rules, rng)), at_random


def play(rules: str, seed: int, giants: bool, save: Path, tally: Counter[str]) -> None:
    rng = Random(seed)
    setup, player = _game(rules, seed, giants, rng)
    watchers: list[Watcher[Any]] = [*conformance.watchers(), lambda event, _: tally.update([event.kind])]
    if rules == "battle":
        watchers.append(close_quarters.ContactIsKept())
    if rules == "skirmish":
        watchers.append(brawls.OnlyAssaultsMakeContact())
    for match, answer in conformance.random_play(MODES[rules].ruleset, setup, seed, watchers, player):
        if isinstance(match.request, Activation) and match.request.only is None:
            throngs.check_fights(match.state, tally)
        if answer is None:
            conformance.check_replay(match, save)
        elif rng.random() < CHECKED_SHARE:
            conformance.check_fork(match, answer)
            conformance.check_save(match, answer, save)
            conformance.check_refusals(match, rng)
            conformance.check_candidates(match, rng)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=list(MODES), help="one ruleset; without it, any")
    parser.add_argument("--giants", action="store_true", help="only games that have a giant in them")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    if options.giants and options.rules not in (None, *TABLES):
        parser.error("giants are found only on the table")
    tally: Counter[str] = Counter()
    failures, slowest = 0, (0.0, 0)
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(options.first_seed, options.first_seed + options.games):
            rules = options.rules or Random(f"rules {seed}").choice(list(TABLES if options.giants else MODES))
            began = time.process_time()
            try:
                play(rules, seed, options.giants, Path(folder, "soak.json"), tally)
            except Exception:
                failures += 1
                again = f"--rules {rules}{' --giants' * options.giants} --first-seed {seed} --games 1"
                print(f"Failed; repeat it with {again}", flush=True)
                traceback.print_exc(limit=-3, file=sys.stdout)
            slowest = max(slowest, (time.process_time() - began, seed))
            if (played := seed - options.first_seed + 1) % 50 == 0:
                print(f"{played} played", flush=True)
    print(", ".join(f"{count} {kind}" for kind, count in tally.most_common()))
    print(
        f"{options.games} games, {failures} failed; the slowest, seed {slowest[1]}, took {slowest[0]:.1f} s"
    )
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
