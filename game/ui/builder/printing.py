"""Printing from the window."""

from functools import partial

from game.content.building.plans import Plan
from game.content.tabletop.quartermaster import Quartermaster
from game.ui import desktop
from game.ui.app import App
from game.ui.builder.printout import write_printout
from game.ui.dialogs import Message


def print_roster(app: App, plan: Plan, quartermaster: Quartermaster) -> None:
    path = write_printout(plan, quartermaster)
    words = f"It is a web page, to print from your browser:\n{path}"
    app.open(Message("The roster is written", words, also=("Open it", partial(desktop.reveal, path))))
