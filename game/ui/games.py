"""The ways into a game: from a set-up, from a save, or from any file."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.engine.dice import fresh_seed
from game.engine.match import Match
from game.engine.saves import NO_NOTES, Rolling, Save
from game.modes import field_battles
from game.modes.mode import DEFAULT_OPPONENT, HUMAN, Mode
from game.modes.registry import open_save
from game.ui.app import App
from game.ui.battle.presenter import BattlePresenter
from game.ui.campaign.scene import WarScene
from game.ui.dialogs import Message
from game.ui.garbage import collect_garbage
from game.ui.horde.presenter import HordePresenter
from game.ui.play.keeping import Keeper
from game.ui.play.presenter import Presenter
from game.ui.play.replay import Replay
from game.ui.play.scene import GameScene
from game.ui.play.session import Session
from game.ui.play.sitting import Sitting, Ties
from game.ui.skirmish.presenter import SkirmishPresenter
from game.ui.widgets import Command

PRESENTERS: Mapping[str, Callable[[Any], Presenter[Any]]] = {
    "battle": BattlePresenter,
    "horde": HordePresenter,
    "skirmish": SkirmishPresenter,
}


def _take_the_field(war: WarScene) -> None:
    """The war waits, and is saved with the game on the table inside it."""
    app, session = war.app, war.session
    mode, match = field_battles.open_table(session.match)
    players = field_battles.table_players(session.match.state, session.players)

    def go_back() -> None:
        app.show(war)
        war.give(field_battles.result(session.match.state, match))

    back = Command("Back to the map", go_back, pygame.K_RETURN, chosen=True)
    seed, notes = session.seed + len(session.match.log), NO_NOTES if match.log else None
    table = Session(mode, match, players, seed, app.thinker, notes)
    table.cup = session.cup
    sit(app, table, Ties(war.keeper, [back])).coach = war.coach


def sit(app: App, session: Session, ties: Ties) -> Sitting:
    scene: Sitting
    if presenter := PRESENTERS.get(session.mode.ruleset.id):
        scene = GameScene(presenter(session.match.state.setup), app, session, ties)
    else:
        scene = WarScene(app, session, ties, _take_the_field)
    app.show(scene)
    if not (app.painter.patient or isinstance(session, Replay)):
        # Otherwise the frame that first asks a question would have to start it.
        app.thinker.start()
    collect_garbage()
    return scene


def enter(app: App, session: Session, opened: Save | None = None) -> Sitting:
    """`opened` is the save that the game came from."""
    mode, match, players = session.mode, session.match, session.players
    anew = partial(begin, app, mode, match.state.setup, players)
    again = Command("Fight it again", partial(app.leave_for, lambda: anew(session.cup.rolling)))
    if isinstance(session, Replay):
        return sit(app, session, Ties(None, [again], partial(_take_over, app, session)))
    replay = Command("Watch the replay", partial(app.leave_for, partial(_watch, app, mode, match, players)))
    return sit(app, session, Ties(Keeper(session, opened), [replay, again]))


def _take_over(app: App, replay: Replay, players: tuple[str, ...]) -> None:
    play(app, replay.mode, replay.match.fork(), players, fresh_seed())


def known_players(mode: Mode, setup: object, players: Sequence[str]) -> tuple[str, ...]:
    """One for each seat. A save may name a player that this version does not have."""
    seats = (*players, *[HUMAN] * mode.seats(setup))[: mode.seats(setup)]
    return tuple(name if name == HUMAN or name in mode.players else DEFAULT_OPPONENT for name in seats)


def play(
    app: App, mode: Mode, match: Match[Any], players: tuple[str, ...], seed: int, opened: Save | None = None
) -> Sitting:
    players, notes = known_players(mode, match.state.setup, players), opened.notes if opened else None
    return enter(app, Session(mode, match, players, seed, app.thinker, notes), opened)


def begin(
    app: App, mode: Mode, setup: object, players: tuple[str, ...], rolling: Rolling = "computer"
) -> None:
    play(app, mode, Match.begin(mode.ruleset, setup), players, fresh_seed()).session.cup.rolling = rolling


def resume(app: App, path: Path) -> None:
    mode, save = open_save(path)
    match, warning = save.resume()
    play(app, mode, match, save.players, fresh_seed(), save)
    if warning:
        app.open(Message("The rules have changed", warning))


def watch(app: App, mode: Mode, save: Save) -> None:
    _watch(app, mode, Match(mode.ruleset, save.position), save.players, save.path)


def _watch(app: App, mode: Mode, match: Match[Any], players: Sequence[str], source: Path = Path()) -> None:
    """A game that is not over keeps its secrets."""
    last = match.position.snapshot
    start, players = Match.begin(mode.ruleset, last.setup), known_players(mode, last.setup, players)
    replay = Replay(mode, start, match.log, players, app.thinker, source)
    replay.confidants = [] if last.outcome else replay.confidants
    enter(app, replay)
