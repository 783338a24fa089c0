"""Tune Daimyo's weights by self-play: `python tools/tune.py battle/open-field --games 1000`."""

import argparse
import json
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

import msgspec

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.ai.levels import tuned_file
from game.engine.errors import BadInput
from game.lab.trials import daimyo, play_trial
from game.lab.tuning import NUDGE, Trial, nudged, peak
from game.modes.registry import open_scenario

FIRST_SEED = 1_000_000
"""Far above the seeds by which strength is measured."""
BATCH = 50
HEADER = "# Daimyo's weights, as tools/tune.py found them. They are explained in game/ai/{}/weights.py.\n"


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "scenarios", nargs="+", metavar="SCENARIO", help="two-sided, of one ruleset, played in turn"
    )
    parser.add_argument("--games", type=int, default=1000, help="how many more to play")
    parser.add_argument(
        "--keep", type=lambda text: text.split(","), default=[], help="weights to leave alone"
    )
    parser.add_argument(
        "--nudge", type=float, default=NUDGE, help="the logarithm of the factor that is tried"
    )
    parser.add_argument("--log", type=Path, help="a file of games, which a later run goes on from")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    return parser.parse_args()


def write(ruleset: str, weights: dict[str, float]) -> None:
    lines = (f"{name} = {json.dumps(weight)}\n" for name, weight in weights.items())
    tuned_file(ruleset).write_text(HEADER.format(ruleset) + "".join(lines), encoding="utf-8")


def main() -> None:
    chosen = options()
    opened = [open_scenario(scenario) for scenario in chosen.scenarios]
    mode = opened[0][0]
    if any(each is not mode or each.seats(setup) != 2 for each, setup in opened):
        sys.exit("Give scenarios of one ruleset, each for two players.")
    weights = msgspec.structs.asdict(daimyo(mode).weights)
    if unknown := set(chosen.keep) - set(weights):
        sys.exit(f"--keep: there is no weight {min(unknown)}. The weights are {', '.join(weights)}.")
    lines = chosen.log.read_bytes().splitlines() if chosen.log and chosen.log.exists() else []
    trials = [msgspec.json.decode(line, type=Trial) for line in lines]
    start = {n: w for n, w in weights.items() if isinstance(w, float) and w > 0 and n not in chosen.keep}
    for first, second in (trial.weights for trial in reversed(trials)):
        start |= {name: (first[name] * second[name]) ** 0.5 for name in start if name in first}
    best, last = peak(start, trials), len(trials) + chosen.games
    with ProcessPoolExecutor(chosen.jobs) as pool:
        while seeds := range(FIRST_SEED + len(trials), FIRST_SEED + min(last, len(trials) + BATCH)):
            scenarios = (chosen.scenarios[seed % len(opened)] for seed in seeds)
            trials += pool.map(
                play_trial, scenarios, seeds, (nudged(best, Random(seed), chosen.nudge) for seed in seeds)
            )
            best = peak(start, trials)
            if chosen.log:
                chosen.log.write_bytes(msgspec.json.Encoder().encode_lines(trials))
            write(mode.ruleset.id, weights | {name: float(f"{best[name]:.3g}") for name in best})
            print(f"{len(trials)} of {last} games", file=sys.stderr)
    for name in sorted(best, key=lambda name: best[name] / start[name]):
        print(f"{name:16} {start[name]:8.3g} to {best[name]:8.3g}  x{best[name] / start[name]:.2f}")


if __name__ == "__main__":
    try:
        main()
    except BadInput as error:
        sys.exit(str(error))
