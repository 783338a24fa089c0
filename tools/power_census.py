"""Count how often Captain uses each of Skirmish's cards, spells, kiho, feats and items.

It plays the ready-made warbands against each other on the open field, and every fifth game is one of the
other scenarios as written. The exit code is 1 if any that a player must choose to use never was.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations
from random import Random

from game.content.scenarios import shipped_scenarios
from game.content.skirmish import shipped_armies, shipped_roster
from game.engine.match import Match
from game.engine.requests import Event
from game.lab.games import play_on
from game.modes.mode import DEFAULT_OPPONENT, Choices
from game.modes.registry import open_scenario
from game.rules.skirmish.events import PowerUsed

FIELD = "skirmish/open-field"


def fixture(seed: int) -> tuple[str, tuple[str, str] | None]:
    if seed % 5 == 4:
        others = [each.id for each in shipped_scenarios() if each.ruleset == "skirmish" and each.id != FIELD]
        return others[seed // 5 % len(others)], None
    pairs = list(permutations((id for id in shipped_armies() if not id.endswith("vanguard")), 2))
    return FIELD, Random(0).sample(pairs, len(pairs))[(seed - seed // 5) % len(pairs)]


def play(seed: int) -> tuple[Counter[str], Counter[str], int | None]:
    """The powers that were brought, those that were used, and the winner."""
    scenario, armies = fixture(seed)
    (mode, setup), used = open_scenario(scenario, Choices(armies=armies)), Counter[str]()

    def watch(event: Event, _: object) -> None:
        if isinstance(event, PowerUsed):
            used[event.power] += 1

    match = Match.begin(mode.ruleset, setup, watch)
    play_on(mode, match, (DEFAULT_OPPONENT,) * 2, seed, f"{scenario} {armies or ''}")
    brought = {id for card in setup.musters for id in (*card.tactics, *(power.id for power in card.kit))}
    return Counter(brought), used, match.outcome.winner


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=300, help="300 is every pair of warbands both ways round"
    )
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.games)
    brought, used, played, won = (Counter[str]() for _ in range(4))
    with ProcessPoolExecutor(options.jobs) as pool:
        for seed, (there, uses, winner) in zip(seeds, pool.map(play, seeds), strict=True):
            brought, used = brought + there, used + uses
            for side, army in enumerate(fixture(seed)[1] or ()):
                played[army] += 1
                won[army] += 0.5 if winner is None else winner == side
    roster = shipped_roster()
    powers = [p for p in roster.powers.values() if p.deeds or p.rounds]
    for power in sorted(powers, key=lambda power: used[power.id] / max(1, brought[power.id])):
        print(f"{power.id:22} {power.kind:9} {used[power.id]:4} uses in {brought[power.id]:3} games")
    for army, games in sorted(played.items()):
        print(f"{army:22} won {won[army]:g} of {games}")
    unused = [power for power in powers if not used[power.id]]
    print(f"{len(powers) - len(unused)} of {len(powers)} were used.", *(power.id for power in unused))
    return 1 if any(not power.upon for power in unused) else 0


if __name__ == "__main__":
    sys.exit(main())
