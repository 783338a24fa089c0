"""Choosing a map from pictures: generated, shipped, or the user's own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.art.palette import DULL_GOLD, GOLD, MUTED, PALE_GOLD, PAPER
from game.content.atlas import users_maps
from game.content.campaign.boards import shipped_boards
from game.content.campaign.scenarios import homelands
from game.content.custom.table_plan import Site
from game.content.custom.war_plan import Realm
from game.content.folders import maps_folder
from game.content.mapmaking import COUNTRIES, SCALES, copy_template, generate
from game.content.maps import map_warnings, shipped_maps
from game.engine.errors import BadInput
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.custom.board_picture import BoardPicture
from game.ui.custom.filing import tell_where
from game.ui.dialogs import Dialog, Message
from game.ui.menus.backdrop import draw_backdrop
from game.ui.menus.map_picture import MapPicture
from game.ui.widgets import BAD, LIT, WELL, Command, Scroll, choice

GENERATED, SHIPPED, YOURS = "Generated", "Shipped", "Yours"
_GRIDS = (2, 1), (4, 2), (5, 3)
_TABS, _GRID, _CAPTION = 44, 504, 28


@dataclass
class _Tile:
    """It is read when it is first shown, one a frame."""

    label: str
    read: Callable[[], Site | Realm]
    site: Site | Realm | None = None
    picture: MapPicture | BoardPicture | None = None
    fault: BadInput | None = None
    warnings: tuple[str, ...] = ()


class MapPicker(Dialog):
    title, width, opaque = "Choose a map", 1220, True

    def __init__(self, app: App, ruleset: str, now: Site | Realm, choose: Callable[[Any], object]) -> None:
        self.app, self.ruleset, self._now, self._choose = app, ruleset, now, choose
        self._campaign = ruleset not in SCALES
        self._tabs = [GENERATED] * (not self._campaign) + [SHIPPED, YOURS]
        self._shelves: dict[str, list[_Tile]] = {}
        self._pointed: int | None = None
        source = now.source
        self._open(
            GENERATED if not isinstance(source, Path) else SHIPPED if source in self._shipped() else YOURS
        )

    def _shipped(self) -> list[Path]:
        return list((shipped_boards() if self._campaign else shipped_maps()).values())

    def _open(self, tab: str) -> None:
        """The user's folder is read afresh each time, for what Tiled has saved since."""
        self._tab, self._scroll, self._pointed = tab, Scroll(), None
        if tab == GENERATED and tab not in self._shelves:
            self._generate()
        elif tab == YOURS or tab not in self._shelves:
            paths = self._shipped() if tab == SHIPPED else users_maps(campaign=self._campaign)
            read = Realm.of if self._campaign else Site.of
            self._shelves[tab] = [_Tile(path.name, partial(read, path.absolute())) for path in paths]

    def _generate(self) -> None:
        seed, self._tab = self.app.black_box.next_seed(), GENERATED
        self._shelves[GENERATED] = [
            _Tile(country.name, partial(self._generated, seed, id)) for id, country in COUNTRIES.items()
        ]

    def _generated(self, seed: int, country: str) -> Site:
        return Site.of(generate(self.ruleset, seed, country))

    def _from_template(self) -> None:
        path = copy_template(maps_folder().absolute(), "My map", campaign=self._campaign)
        self._open(YOURS)
        words = "Draw on it in Tiled (mapeditor.org). Then choose it here, under Yours."
        tell_where(self.app, "A new map to draw on", path, words)

    def show(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        super().show(canvas)

    def height(self, canvas: Canvas, width: float) -> float:
        return _TABS + _GRID

    def commands(self) -> list[Command]:
        tip = "Copies an empty map and its tileset to your folder, to be drawn on in Tiled."
        return [
            *[Command("Generate more", self._generate, pygame.K_g)] * (self._tab == GENERATED),
            Command("New map from the template", self._from_template, pygame.K_t, tip),
            Command("Cancel", self.close, pygame.K_ESCAPE),
        ]

    def draw(self, canvas: Canvas, body: FRect) -> None:
        tabs, tiles = (
            FRect(0, body.y, 170 * len(self._tabs), 34).move_to(centerx=body.centerx),
            self._shelves[self._tab],
        )
        choice(canvas, tabs, "Maps", [(tab, tab) for tab in self._tabs], self._tab, self._open)
        canvas.shortcuts[pygame.K_TAB] = partial(
            self._open, (self._tabs * 2)[self._tabs.index(self._tab) + 1]
        )
        grid = FRect(body.x, body.y + _TABS, body.w + 8, body.h - _TABS)
        if not tiles:
            for row, words in enumerate(
                ("You have no maps yet. Any that are put in this folder appear here:", str(maps_folder()))
            ):
                canvas.text(
                    words,
                    (grid.centerx, grid.centery - 30 + 30 * row),
                    18,
                    MUTED,
                    anchor="center",
                    width=grid.w,
                )
            return
        columns, rows = next((c, r) for c, r in _GRIDS if len(tiles) <= c * r or (c, r) == _GRIDS[-1])
        width, height = (grid.w - 4) / columns, grid.h / rows
        window = self._scroll.window(canvas, grid, -(-len(tiles) // columns), rows)
        shown = range(len(tiles))[window.start * columns : window.stop * columns]
        if unread := next((tiles[i] for i in shown if not (tiles[i].site or tiles[i].fault)), None):
            self._read(unread)
        for place, index in enumerate(shown):
            row, column = divmod(place, columns)
            cell = FRect(grid.x + column * width, grid.y + row * height, width - 8, height - 8)
            self._draw_tile(canvas, cell, tiles[index], index == self._pointed)
        steps = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -columns, pygame.K_DOWN: columns}
        canvas.shortcuts |= {key: partial(self._point, step, columns, rows) for key, step in steps.items()}
        if self._pointed is not None:
            canvas.shortcuts[pygame.K_RETURN] = partial(self._take, tiles[self._pointed])

    def _point(self, step: int, columns: int, rows: int) -> None:
        last = len(self._shelves[self._tab]) - 1
        self._pointed = 0 if self._pointed is None else max(0, min(last, self._pointed + step))
        row = self._pointed // columns
        self._scroll.first = min(row, max(self._scroll.first, row - rows + 1))

    def _read(self, tile: _Tile) -> None:
        try:
            tile.site = site = tile.read()
        except BadInput as error:
            tile.fault = error
            return
        if isinstance(site, Site):
            tile.picture = MapPicture(site.layout, self.app.painter)
            tile.warnings = site.file_warnings + map_warnings(site.layout)
        else:
            tile.picture = BoardPicture(site.board, self.app.painter)

    def _take(self, tile: _Tile) -> None:
        if not (tile.site or tile.fault):
            self._read(tile)
        if tile.site:
            self._choose(tile.site)
            self.close()
        else:
            self.app.open(Message(f"{tile.label} cannot be played", str(tile.fault)))

    def _draw_tile(self, canvas: Canvas, cell: FRect, tile: _Tile, pointed: bool) -> None:
        (name, note), warnings = _caption(tile), tile.warnings
        about = (tile.label,) * (self._tab == YOURS and tile.site is not None) + warnings
        hot = canvas.spot(cell, tile.label, partial(self._take, tile), "\n".join(about)) or pointed
        chosen = tile.site is not None and tile.site.source == self._now.source
        canvas.box(cell, LIT if hot or chosen else WELL, PALE_GOLD if hot or chosen else DULL_GOLD)
        room = FRect(cell.x + 4, cell.y + 4, cell.w - 8, cell.h - _CAPTION - 4)
        if tile.picture:
            tile.picture.draw(canvas, tile.picture.place_in(room))
        elif tile.fault:
            words = (
                f"{tile.fault.problem[:1].upper()}{tile.fault.problem[1:].rstrip('.')}. {tile.fault.remedy}"
            )
            canvas.paragraph(words, room.inflate(-12, -8), 15, BAD)
        y, note = cell.bottom - _CAPTION / 2, tile.label if self._tab == GENERATED else note
        ink = BAD if tile.fault else GOLD if warnings else MUTED
        right = canvas.text(
            f"! {note}" if warnings else note, (cell.right - 8, y), 14, ink, anchor="midright"
        )
        canvas.text(
            name, (cell.x + 8, y), 18, PALE_GOLD if chosen else PAPER, "title", width=right.x - cell.x - 14
        )


def _caption(tile: _Tile) -> tuple[str, str]:
    match tile.site:
        case Site(_, layout):
            return layout.name, f"{layout.width} x {layout.height}"
        case Realm(_, board):
            return board.name, f"{homelands(board)} clans"
    return (tile.label, "Broken") if tile.fault else ("", "")
