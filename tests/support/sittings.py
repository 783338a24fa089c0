"""Games that are under way, for tests of saves, replays and crashes."""

from functools import cache

from game.engine.match import Match
from game.engine.saves import write_save
from game.lab.games import play_on
from game.modes.registry import EQUAL_SIDES, open_scenario


@cache
def _played(ruleset, rounds):
    mode, setup = open_scenario(EQUAL_SIDES[ruleset])
    match = Match.begin(mode.ruleset, setup)
    play_on(mode, match, ("rush", "rush"), 1, "test", lambda state: state.round <= rounds)
    return match


def saved(folder, ruleset="battle", rounds=2, players=("human", "human")):
    """A save, and its match, after so many whole rounds."""
    match, path = _played(ruleset, rounds).fork(), folder / f"{ruleset}.json"
    write_save(path, match, players)
    return path, match


def begin_hotseat(hand):
    hand.push("Battle")
    hand.push("Open Field")
    hand.push("Defender: Human")
    hand.push("To battle")
    hand.settle()


def save_as(hand, name):
    hand.push("Menu")
    hand.push("Save as")
    hand.type(name)
    hand.push("Save")


def go_home(hand):
    hand.push("Menu")
    hand.push("Main menu")
