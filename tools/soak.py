"""Play many seeded random games under the conformance checks: `python tools/soak.py --games 500`.

Half are shipped scenarios and half are crowded set-ups, all with house rules drawn at random.
"""

import argparse
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import replace

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.ai.player import at_random
from game.content.scenarios import shipped_scenarios
from game.engine.match import Watcher
from game.modes.registry import MODES, open_scenario
from tests.support import close_quarters, conformance

CHECKED_SHARE = 0.01


def play(seed: int, save: Path, tally: Counter[str]) -> None:
    rng = Random(seed)
    if seed % 2:
        mode, setup, player = MODES["battle"], close_quarters.crowded(seed), close_quarters.eager
    else:
        scenarios = shipped_scenarios()
        mode, setup = open_scenario(scenarios[seed // 2 % len(scenarios)].id)
        setup, player = replace(setup, rules=conformance.varied(setup.rules, rng)), at_random
    watchers: list[Watcher[Any]] = [conformance.BasesStayApart(), lambda event, _: tally.update([event.kind])]
    if mode is MODES["battle"]:
        watchers.append(close_quarters.ContactIsKept())
    for match, answer in conformance.random_play(mode.ruleset, setup, seed, watchers, player):
        if answer is None:
            conformance.check_replay(match, save)
        elif rng.random() < CHECKED_SHARE:
            conformance.check_fork(match, answer)
            conformance.check_save(match, answer, save)
            conformance.check_refusals(match, rng)
            conformance.check_candidates(match, rng)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    tally: Counter[str] = Counter()
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(options.first_seed, options.first_seed + options.games):
            try:
                play(seed, Path(folder, "soak.json"), tally)
            except Exception:
                failures += 1
                print(f"Failed; repeat it with --first-seed {seed} --games 1", flush=True)
                traceback.print_exc(limit=-3, file=sys.stdout)
            if (played := seed - options.first_seed + 1) % 50 == 0:
                print(f"{played} played", flush=True)
    print(", ".join(f"{count} {kind}" for kind, count in tally.most_common()))
    print(f"{options.games} games, {failures} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
