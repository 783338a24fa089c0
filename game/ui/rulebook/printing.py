"""Printing a quick reference from the window."""

from functools import partial

import pygame

from game.content.rulebook import book
from game.ui import desktop
from game.ui.app import App
from game.ui.dialogs import Message
from game.ui.play.game_menu import GameMenu
from game.ui.rulebook.reference import SHEETS, write_reference
from game.ui.widgets import Command


class _Choice(GameMenu):
    def commands(self) -> list[Command]:
        return [Command("Cancel", self.close, pygame.K_ESCAPE)]


def offer_reference(app: App, open_book: str) -> None:
    """The book that all rulesets share has no sheet, so it asks whose is wanted."""
    if open_book in SHEETS:
        path = write_reference(open_book)
        words = f"It is a web page, to print from your browser on one sheet of A4 or Letter:\n{path}"
        title = f"The quick reference for {book(open_book).title} is written"
        app.open(Message(title, words, also=("Open it", partial(desktop.reveal, path))))
        return
    menu = _Choice("Which ruleset?", [])
    menu.entries = [Command(book(id).title, menu.then(partial(offer_reference, app, id))) for id in SHEETS]
    app.open(menu)
