"""What the screen says of whose turn it is, while no person is being asked anything."""

from typing import Any

from game.modes.mode import HUMAN
from game.ui.play.playback import Playback
from game.ui.play.replay import Replay
from game.ui.play.report import outcome_words
from game.ui.play.session import Session


def side_on_turn(session: Session, director: Playback[Any]) -> int | None:
    request = session.match.request
    if not director.busy:
        return request.side if request else None
    side = director.narrator.on_turn(director.shown)
    return director.acting if side is None else side


def plate_note(session: Session, director: Playback[Any], side: int) -> str:
    player, on_turn = session.players[side], side == side_on_turn(session, director)
    if player != HUMAN:
        return player.title()
    if isinstance(session, Replay):
        return "Human"
    if session.resting:
        return "Waiting"
    if on_turn and not director.busy:
        return "Your roll" if session.roll else "Your move"
    return "Acting" if on_turn else "Waiting"


def meanwhile(session: Session, director: Playback[Any]) -> str:
    latest = "".join(logged.line.words for logged in director.chronicle.lines[-1:])
    if director.recapping:
        return f"Since your last order: {latest}"
    if director.busy:
        return latest
    if (request := session.match.request) is None:
        return outcome_words(director.narrator, session.match)[1]
    if session.resting:
        return session.resting
    if session.paused:
        return "Paused."
    if session.holding:
        return "Z takes that back. Click to go on."
    return f"{director.narrator.side_names[request.side]} is deciding."
