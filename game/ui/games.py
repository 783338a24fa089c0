"""The ways into a game: from a set-up, from a save, or from any file."""

import gc
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from game.engine.dice import fresh_seed
from game.engine.match import Match
from game.engine.saves import Save
from game.modes.mode import DEFAULT_OPPONENT, HUMAN, Mode
from game.modes.registry import open_save
from game.ui.app import App
from game.ui.battle.presenter import BattlePresenter
from game.ui.dialogs import Message
from game.ui.horde.presenter import HordePresenter
from game.ui.play.presenter import Presenter
from game.ui.play.scene import GameScene
from game.ui.play.session import Replay, Session
from game.ui.skirmish.presenter import SkirmishPresenter

PRESENTERS: Mapping[str, Callable[[Any], Presenter[Any]]] = {
    "battle": BattlePresenter,
    "horde": HordePresenter,
    "skirmish": SkirmishPresenter,
}


def enter(app: App, session: Session, opened: Path | None = None) -> GameScene:
    mode, setup = session.mode, session.match.state.setup
    again = partial(begin, app, mode, setup, known_players(mode, session.players))
    scene = GameScene(app, session, PRESENTERS[mode.ruleset.id](setup), again, opened)
    app.show(scene)
    # Otherwise the collector now and then walks all that is loaded, in the middle of a frame.
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    return scene


def known_players(mode: Mode, players: tuple[str, ...]) -> tuple[str, ...]:
    """A save may name a player that this version does not have."""
    seats = (*players, HUMAN, HUMAN)[:2]
    return tuple(name if name == HUMAN or name in mode.players else DEFAULT_OPPONENT for name in seats)


def play(
    app: App, mode: Mode, match: Match[Any], players: tuple[str, ...], seed: int, opened: Path | None = None
) -> GameScene:
    return enter(app, Session(mode, match, known_players(mode, players), seed, app.thinker), opened)


def begin(app: App, mode: Mode, setup: object, players: tuple[str, ...]) -> None:
    play(app, mode, Match.begin(mode.ruleset, setup), players, fresh_seed())


def resume(app: App, path: Path) -> None:
    mode, save = open_save(path)
    match, warning = save.resume()
    play(app, mode, match, save.players, fresh_seed(), path)
    if warning:
        app.open(Message("The rules have changed", warning))


def watch(app: App, mode: Mode, save: Save) -> None:
    enter(app, Replay(mode, save.replay(), known_players(mode, save.players), app.thinker))
