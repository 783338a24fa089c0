"""The screen that lists armies, from which one is begun, opened, played or printed."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.art.lacquer import gold_leaf
from game.art.palette import MUTED, PALE_GOLD
from game.content.building.shelf import shelved
from game.content.building.workbench import Workbench, begun, copied, opened
from game.content.filing import discard
from game.content.folders import armies_folder
from game.content.playable import TABLES
from game.modes.registry import MODES
from game.rules.factions import Faction
from game.ui import desktop
from game.ui.app import App, Scene
from game.ui.builder.library import Library, Volume
from game.ui.builder.outing import play
from game.ui.builder.printing import print_roster
from game.ui.builder.prompts import FactionPrompt
from game.ui.builder.screen import FOOT, MARGIN, TOP, BuilderScene
from game.ui.builder.tiles import Tile, Tiles, room_in
from game.ui.canvas import Canvas
from game.ui.catalogue.entries import ARMIES, Entry, Look
from game.ui.catalogue.filters import FactionList
from game.ui.catalogue.page import Page
from game.ui.catalogue.plates import UNSWORN, Plates
from game.ui.dialogs import Message
from game.ui.play.header import SCREEN_INK
from game.ui.widgets import Command, button, choice

_FACTIONS, _HEADING, _BUTTONS = 188, 36, 86
_NEW = Entry(ARMIES, "New army", "Start with nothing", None, Look("gunbai+rays"))
_KEYS = "N: new army      Left, Right: army      Drop an army file on the window to open it"


def build(app: App, bench: Workbench) -> None:
    app.show(BuilderScene(app, bench, lambda: ArmiesScene(app, bench.plan.ruleset, bench.keeper.path)))


def open_army(app: App, path: Path) -> None:
    build(app, opened(path))


class ArmiesScene(Scene):
    def __init__(self, app: App, ruleset: str | None = None, chosen: Path | None = None) -> None:
        self.app, self.library, self.plates = app, Library(ruleset, chosen), Plates()
        self.factions, self.page = FactionList(self.library), Page(self.plates)
        self.own, self.ready_made = Tiles(self.plates), Tiles(self.plates)

    def handle(self, event: pygame.Event) -> None:
        # The player may have been mending a file in an editor.
        if event.type == pygame.WINDOWFOCUSGAINED:
            self.library.reread()

    def _new(self) -> None:
        library = self.library
        if library.faction:
            self._begin(library.factions[library.faction])
        else:
            title = f"A new army for {MODES[library.ruleset].name}"
            self.app.open(FactionPrompt(title, list(library.factions.values()), self._begin))

    def _begin(self, faction: Faction) -> None:
        build(self.app, begun(self.library.ruleset, faction))

    def _copy(self, volume: Volume) -> None:
        bench = copied(volume.path)
        if volume.own:
            bench.save()
        build(self.app, bench)

    def _print(self, volume: Volume) -> None:
        army = shelved(volume.path)
        print_roster(self.app, army.plan, army.quartermaster)

    def _ask_to_delete(self, volume: Volume) -> None:
        def delete() -> None:
            discard(volume.path)
            self.library.reread()

        words = f"{volume.entry.name} will be gone for good, with its file:\n{volume.path}"
        self.app.open(Message("Delete this army?", words, ("Delete", delete)))

    def _commands(self, volume: Volume) -> list[list[Command]]:
        """By row. The first is what a second click on the army does."""
        delete = Command("Delete", partial(self._ask_to_delete, volume))
        if volume.army is None:
            return [[Command("Show its folder", partial(desktop.reveal, volume.path.parent))], [delete]]
        fielding = partial(play, self.app, self.library.ruleset, volume.army, volume.id)
        why = f"It cannot be fielded\n{volume.reasons[0]}" if volume.reasons else ""
        field = Command("Play", None if why else fielding, tip=why)
        printing = Command("Print", partial(self._print, volume) if volume.army.units else None, pygame.K_p)
        copy = partial(self._copy, volume)
        if not volume.own:
            return [[Command("Open a copy", copy, pygame.K_RETURN, chosen=True)], [field, printing]]
        edit = Command("Open", partial(open_army, self.app, volume.path), pygame.K_RETURN, chosen=True)
        return [[edit, field], [Command("Copy", copy), printing, delete]]

    def _tile(self, volume: Volume, chosen: Volume | None) -> Tile:
        lit = volume is chosen
        action = (
            self._commands(volume)[0][0].action
            if lit and volume.army
            else partial(self.library.choose, volume)
        )
        mark = "Not legal" if volume.reasons and volume.army else ""
        return Tile(f"Army: {volume.entry.name}", volume.entry, volume.colours, action, lit, mark, True)

    def draw(self, canvas: Canvas) -> None:
        area, library = canvas.area, self.library
        self.plates.begin_frame()
        canvas.surface.blit(gold_leaf(canvas.surface.size, canvas.scale))
        top = FRect(MARGIN, MARGIN, area.w - 2 * MARGIN, TOP)
        left = FRect(top.x, top.bottom + 10, _FACTIONS, area.h - top.bottom - 10 - FOOT)
        width = min(540.0, area.w * 0.335)
        right = FRect(top.right - width, left.y, width, left.h)
        middle = FRect(left.right + 10, left.y, right.x - left.right - 20, left.h)
        for panel in top, left, middle, right:
            canvas.panel(panel)
        self._draw_top(canvas, top, middle.x + 16)
        self.factions.draw(canvas, left.inflate(-20, -36).move(3, 0))
        if chosen := library.chosen:
            self._draw_chosen(canvas, right.inflate(-40, -36), chosen)
        self._draw_shelves(canvas, middle.inflate(-32, -28), chosen)
        canvas.text(_KEYS, (area.centerx, area.h - FOOT / 2 + 2), 15, SCREEN_INK, anchor="center")
        canvas.shortcuts |= {
            pygame.K_n: self._new,
            pygame.K_LEFT: partial(library.step, -1),
            pygame.K_RIGHT: partial(library.step, 1),
        }

    def _draw_top(self, canvas: Canvas, top: FRect, x: float) -> None:
        library, y = self.library, top.centery - 18
        canvas.text("Armies", (top.x + 28, top.centery), 30, PALE_GOLD, "title")
        rulesets = [(MODES[id].name, id) for id in TABLES]
        tips = {id: f"You have {library.count(id) or 'none'} of your own." for id in TABLES}
        rect = FRect(x, y, 110 * len(rulesets), 36)
        choice(canvas, rect, "Ruleset", rulesets, library.ruleset, library.choose_ruleset, tips)
        back = Command("Back", lambda: self.app.show(self.app.home()), pygame.K_ESCAPE)
        button(canvas, FRect(top.right - 148, y, 120, 36), back)

    def _draw_chosen(self, canvas: Canvas, rect: FRect, volume: Volume) -> None:
        self.page.draw(canvas, FRect(rect.topleft, (rect.w, rect.h - _BUTTONS)), volume.entry, volume.colours)
        for row, commands in enumerate(self._commands(volume)):
            y, width = rect.bottom - _BUTTONS + 8 + row * 42, (rect.w + 6) / len(commands)
            for column, command in enumerate(commands):
                button(canvas, FRect(rect.x + column * width, y, width - 6, 36), command)

    def _draw_shelves(self, canvas: Canvas, rect: FRect, chosen: Volume | None) -> None:
        library = self.library
        new = Tile("New army", _NEW, library.factions.get(library.faction or "", UNSWORN), self._new)
        own = [new, *(self._tile(volume, chosen) for volume in library.own)]
        ready_made = [self._tile(volume, chosen) for volume in library.ready_made]
        both = FRect(rect.topleft, (rect.w + 6, rect.h - 2 * _HEADING - 4))
        (columns, rows), y = room_in(both), rect.y
        # The user's own have the rows that they need, short of crowding out the rest.
        upper = max(1, min(-(-len(own) // columns), rows - (1 if len(ready_made) <= columns else 2)))
        shelves = (
            ("Your armies", self.own, own, upper),
            ("Ready-made", self.ready_made, ready_made, rows - upper),
        )
        for heading, tiles, shown, share in shelves:
            canvas.text(heading, (rect.x + 2, y + 17), 23, PALE_GOLD, "title")
            shelf = FRect(rect.x, y + _HEADING, both.w, (both.h + 8) / rows * share - 7)
            tiles.draw(canvas, shelf, shown, next((i for i, tile in enumerate(shown) if tile.chosen), None))
            if not shown:
                canvas.text("This faction has none.", (rect.x + 2, shelf.y + 20), 17, MUTED)
            y = shelf.bottom + 7
        if library.own:
            folder = Command(
                "Show the folder", partial(desktop.reveal, armies_folder()), tip=str(armies_folder())
            )
            button(canvas, FRect(rect.right - 140, rect.y + 3, 134, 27), folder, 15, framed=False)
