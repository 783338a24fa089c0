"""Has Captain play both sides of random games, and counts who wins. It stops at any game that fails."""

import argparse
from collections import Counter

from game.content.custom.lots import random_plan
from game.content.mapmaking import SCALES
from game.lab.games import Series, play_game
from game.modes.registry import MODES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", choices=SCALES)
    parser.add_argument("--games", type=int, default=24)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    arguments = parser.parse_args()
    winners: Counter[int | None] = Counter()
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        setup = random_plan(arguments.ruleset, seed).setup()
        series = Series(setup.name, ("captain", "captain"), games=1, seed=seed)
        result = play_game(MODES[arguments.ruleset], setup, series, 0)
        winners[result.winner] += 1
        factions = [army.faction.name for army in setup.armies]
        winner = "nobody" if result.winner is None else factions[result.winner]
        print(
            f"{seed}: {setup.name}, {' against '.join(factions)}: {winner} won in round {result.rounds}",
            flush=True,
        )
    print(f"attacker {winners[0]}, defender {winners[1]}, drawn {winners[None]}")


if __name__ == "__main__":
    main()
