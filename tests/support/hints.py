"""Asking for a hint, as the thinking process does."""

from game.ai.hints import explained
from game.ai.player import ask
from game.modes.mode import ADVISER
from game.modes.registry import MODES


def hint(match, seed=1):
    mode = MODES[match.ruleset.id]
    return explained(mode.explain, match, ask(mode.players[ADVISER], match, seed))
