"""The SCENARIO|SAVE argument of `play` and `render`."""

from argparse import Namespace
from typing import Any, NamedTuple

from game.cli import options
from game.cli.parser import Parser
from game.content.kinds import kind_of
from game.content.scenarios import find_scenario, heading_of
from game.engine.errors import BadInput
from game.engine.match import Match
from game.engine.saves import Save
from game.modes.mode import Mode
from game.modes.players import usual_players
from game.modes.registry import open_save, open_scenario

_CHOICES = "rule", "map", "factions", "armies"


class Opened(NamedTuple):
    mode: Mode
    match: Match[Any]
    players: tuple[str, ...]
    notice: str | None = None
    save: Save | None = None

    @property
    def seats(self) -> int:
        return self.mode.seats(self.match.state.setup)


def add_game(parser: Parser) -> None:
    about = "a scenario file, an id such as battle/open-field, or a saved game"
    parser.add_argument("game", metavar="SCENARIO|SAVE", help=about)
    options.add_choices(parser)


def open_game(arguments: Namespace) -> Opened:
    path = find_scenario(arguments.game)
    if kind_of(path) != "save":
        mode, setup = open_scenario(arguments.game, options.choices(arguments))
        players = usual_players(mode.seats(setup), heading_of(path).players)
        return Opened(mode, Match.begin(mode.ruleset, setup), players)
    flags = (f"--{name}" for name in _CHOICES if getattr(arguments, name) not in (None, []))
    if flag := next(flags, None):
        problem = f"a save keeps its own map, armies and rules, so {flag} cannot be used"
        raise BadInput(path, problem, f"Leave out {flag}, or start from a scenario.")
    mode, save = open_save(path)
    match, notice = save.resume()
    return Opened(mode, match, save.players, notice, save)
