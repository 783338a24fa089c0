"""Measure whether Campaign's wars are lively and fair: `python tools/campaign_balance.py --games 200`."""

import argparse
import sys
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.ai.player import ask
from game.engine.dice import SeededDice, roll_on
from game.engine.match import Match
from game.engine.requests import Event
from game.lab.measure import loop_seconds
from game.modes.mode import Mode
from game.modes.registry import open_scenario
from game.rules.campaign.events import Captured, Marched, TurnBegan
from game.rules.campaign.setup import Setup
from game.rules.campaign.state import War


def _remark(event: Event, war: War) -> str | None:
    match event:
        case Captured(former=int()) if war.province(event.province).stronghold:
            return "a town or castle passed from one side to another"
        case TurnBegan() if event.besieged:
            return "a town or castle was besieged"
        case Marched(gait="land"):
            return "troops landed from the sea"
    return None


def play(mode: Mode, setup: Setup, player: str, seed: int) -> tuple[War, set[str | None], list[float]]:
    """The end, what was seen on the way, and the seconds of thought in each clan's turn."""
    seen: set[str | None] = set()
    turns: dict[tuple[int, int], float] = defaultdict(float)
    match: Match[Any] = Match.begin(mode.ruleset, setup, lambda event, war: seen.add(_remark(event, war)))
    dice = SeededDice(seed)
    roll_on(match, dice)
    while request := match.request:
        began = process_time()
        order = ask(mode.players[player], match, seed)
        turns[match.state.round, request.side] += process_time() - began
        match.answer(order)
        roll_on(match, dice)
    return match.state, seen, list(turns.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="campaign/two-clans")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--player", default="captain", help="who plays every clan")
    options = parser.parse_args()
    mode, setup = open_scenario(options.scenario)
    tally: Counter[str] = Counter()
    turns: list[float] = []
    for seed in range(options.seed, options.seed + options.games):
        war, seen, seconds = play(mode, setup, options.player, seed)
        winner = war.outcome.winner if war.outcome else None
        tally.update(filter(None, seen))
        tally["a draw" if winner is None else f"won by seat {winner + 1}, {setup.clans[winner].name}"] += 1
        tally["ended by conquest before the last season"] += war.round < setup.rounds
        turns += seconds
    for words, count in sorted(tally.items()):
        print(f"{count:5} {count / options.games:6.1%}  {words}")
    loop = loop_seconds()
    print(f"A turn's thought, in loops: median {median(turns) / loop:.2f}, longest {max(turns) / loop:.2f}")


if __name__ == "__main__":
    main()
