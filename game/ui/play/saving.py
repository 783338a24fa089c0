"""Saving a game under a name."""

from functools import partial

from game.ui.app import App
from game.ui.desktop import reveal
from game.ui.dialogs import Message
from game.ui.naming import NamePrompt
from game.ui.play.keeping import Keeper

_TO_SEND = "The file holds the whole game. Another player who opens it is shown what you did, and plays on."


def stage(round_name: str, round: int) -> str:
    return f"{round_name} {round}" if round else "deploying"


def ask_to_save(app: App, keeper: Keeper) -> None:
    def save(title: str) -> None:
        path = keeper.save_as(title)
        app.dialogs.clear()
        app.open(
            Message("Saved", f"{path}\n{_TO_SEND}", also=("Show the folder", partial(reveal, path.parent)))
        )

    state = keeper.session.match.state
    name = f"{state.setup.name[:44]}, {stage(keeper.session.mode.round, state.round)}"
    app.open(NamePrompt("Save the game", name, "Save", save))
