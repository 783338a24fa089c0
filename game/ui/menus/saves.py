"""The list of saved games."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game.art.palette import GOLD, MUTED, PALE_GOLD, PAPER
from game.content.filing import discard, files_in
from game.content.folders import saves_folder
from game.engine.errors import BadInput
from game.engine.saves import Save
from game.modes.mode import Mode
from game.modes.registry import open_save
from game.rules.campaign.setup import Setup as WarSetup
from game.ui import games
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.desktop import reveal
from game.ui.dialogs import Dialog, Message
from game.ui.menus.thumbnails import Thumbnail
from game.ui.play.keeping import AUTOMATIC, is_automatic
from game.ui.play.saving import stage
from game.ui.widgets import BAD, WELL, Command, Scroll, button, choice

_VISIBLE, _ROW, _PICTURE, _TABS = 4, 118, 156, 40
_LOOK_BACK = 5


def saved_games() -> dict[Path, float]:
    """Each with its time, the newest first."""
    dated = []
    for path in files_in(saves_folder(), ".json"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime, path))
    return {path: when for when, path in sorted(dated, reverse=True)}


def to_continue() -> Path | None:
    """The newest game that is not known to be over. A broken one is offered, so that its fault is shown."""
    for path in list(saved_games())[:_LOOK_BACK]:
        with suppress(BadInput):
            if open_save(path)[1].position.snapshot.outcome:
                continue
        return path
    return None


def _progress(mode: Mode, save: Save) -> str:
    state = save.position.snapshot
    if not state.outcome:
        return stage(mode.round, state.round)
    return "drawn" if state.outcome.winner is None else f"won by {_sides(save)[state.outcome.winner]}"


def _sides(save: Save) -> list[str]:
    setup = save.setup
    return [side.faction.name for side in (setup.sides if isinstance(setup, WarSetup) else setup.armies)]


def _players(save: Save) -> str:
    seats = [f"{side} ({player.title()})" for side, player in zip(_sides(save), save.players, strict=False)]
    return (" against " if len(seats) == 2 else ", ").join(seats)


def describe(path: Path) -> str:
    try:
        mode, save = open_save(path)
    except BadInput:
        return "Cannot be read"
    return f"{save.setup.name}, {_progress(mode, save)}: {_players(save)}"


class _Listed(NamedTuple):
    mode: Mode
    save: Save
    thumbnail: Thumbnail


class SavesPage(Dialog):
    title = "Saved games"
    width = 1000

    def __init__(self, app: App) -> None:
        self.app, self.scroll, self._pointed = app, Scroll(), 0
        self._read: dict[Path, _Listed | BadInput] = {}
        self._list(named_only=False)

    def _list(self, named_only: bool) -> None:
        self._named_only, self._times = named_only, saved_games()
        self.paths = [path for path in self._times if not (named_only and AUTOMATIC.search(path.stem))]
        self._point(self._pointed)

    def _point(self, index: int) -> None:
        self._pointed = max(0, min(index, len(self.paths) - 1))
        self.scroll.first = min(self._pointed, max(self.scroll.first, self._pointed - _VISIBLE + 1))

    def _listed(self, path: Path) -> _Listed | BadInput:
        if path not in self._read:
            try:
                mode, save = open_save(path)
                self._read[path] = _Listed(
                    mode, save, Thumbnail(self.app.painter, mode, save.position.snapshot)
                )
            except BadInput as error:
                self._read[path] = error
        return self._read[path]

    def height(self, canvas: Canvas, width: float) -> float:
        return _TABS + max(1, min(_VISIBLE, len(self._times))) * _ROW

    def commands(self) -> list[Command]:
        folder = partial(reveal, saves_folder()) if self._times else None
        return [Command("Show the folder", folder, tip=str(saves_folder())), *super().commands()]

    def draw(self, canvas: Canvas, body: FRect) -> None:
        kinds = ("All", False), ("Named", True)
        choice(canvas, FRect(body.topleft, (220, 30)), "Saves", kinds, self._named_only, self._list)
        words = "To open a save from elsewhere, drop it on the window."
        canvas.text(words, (body.right, body.y + 15), 15, MUTED, anchor="midright")
        rows = FRect(body.x, body.y + _TABS, body.w, body.h - _TABS)
        if not self.paths:
            words = (
                "Save as, in a game's menu, names one."
                if self._times
                else "Every game is saved as you play it."
            )
            canvas.text(f"None yet. {words}", rows.center, 18, PAPER, anchor="center")
        for place, index in enumerate(self.scroll.window(canvas, rows, len(self.paths), _VISIBLE)):
            row = FRect(rows.x, rows.y + place * _ROW, rows.w - 12, _ROW - 6)
            self._draw_row(canvas, row, self.paths[index], index == self._pointed)
        for key, step in (pygame.K_UP, -1), (pygame.K_DOWN, 1):
            canvas.shortcuts[key] = partial(self._point, self._pointed + step)

    def _draw_row(self, canvas: Canvas, row: FRect, path: Path, pointed: bool) -> None:
        canvas.box(row, WELL, GOLD if pointed else None)
        words, listed = FRect(row.x + _PICTURE + 20, row.y, row.w - _PICTURE - 280, row.h), self._listed(path)
        play = watch = over = None
        if isinstance(listed, BadInput):
            canvas.text(path.name, (row.x + 16, row.y + 24), 20, BAD, "title", width=words.right - row.x)
            why = f"{listed.problem[:1].upper()}{listed.problem[1:].rstrip('.')}. {listed.remedy}"
            canvas.paragraph(why, FRect(row.x + 16, row.y + 42, words.right - row.x - 16, 60), 15, MUTED)
        else:
            listed.thumbnail.draw(canvas, FRect(row.x + 4, row.y + 4, _PICTURE, row.h - 8))
            self._describe(canvas, words, listed)
            play, over = partial(games.resume, self.app, path), listed.save.position.snapshot.outcome
            watch = partial(games.watch, self.app, listed.mode, listed.save)
        commands = (
            Command(
                "See the result" if over else "Play",
                play,
                pygame.K_RETURN if pointed else None,
                chosen=bool(play and pointed),
            ),
            Command("Watch", watch, pygame.K_w if pointed else None),
            Command("Delete", partial(self._ask_to_delete, path)),
        )
        cells = FRect(0, 14, 238, 40), FRect(0, 62, 134, 36), FRect(142, 62, 96, 36)
        for command, cell in zip(commands, cells, strict=True):
            button(canvas, cell.move(row.right - 250, row.y), command)

    def _describe(self, canvas: Canvas, rect: FRect, listed: _Listed) -> None:
        mode, save, _ = listed
        canvas.text(
            save.notes.title or save.setup.name, (rect.x, rect.y + 24), 23, PALE_GOLD, "title", width=rect.w
        )
        when = datetime.fromtimestamp(self._times[save.path])
        lines = (
            (f"{mode.name}: {f'{save.setup.name}, ' * bool(save.notes.title)}{_progress(mode, save)}", PAPER),
            (_players(save), PAPER),
            (f"{when.day} {when:%B %Y, %H:%M}{', saved as it was played' * is_automatic(save)}", MUTED),
        )
        for line, (words, colour) in enumerate(lines):
            canvas.text(words, (rect.x, rect.y + 52 + 21 * line), 16, colour, width=rect.w)
        canvas.spot(rect, tip=str(save.path))

    def _ask_to_delete(self, path: Path) -> None:
        def delete() -> None:
            discard(path)
            self._list(self._named_only)

        self.app.open(
            Message("Delete this save?", f"{path.name} cannot be brought back.", ("Delete it", delete))
        )
