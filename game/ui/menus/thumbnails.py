"""A position, small. It is drawn from the save itself, so it shows no secret and any save has one."""

from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.art.campaign.chart import paint_realms
from game.art.campaign.layout import lay_out
from game.art.campaign.liveries import clan_liveries
from game.art.livery import Livery
from game.art.palette import DULL_GOLD, INK
from game.modes.mode import Mode
from game.rules.campaign.state import War
from game.table.shapes import xy
from game.ui.canvas import Canvas
from game.ui.games import PRESENTERS
from game.ui.table.painter import Painter
from game.ui.widgets import WELL

_PIXELS = 520
"""Across the picture that is painted, which is then made smaller."""


class Thumbnail:
    def __init__(self, painter: Painter, mode: Mode, state: Any) -> None:
        self._painter, self._mode, self._state = painter, mode, state
        self._small: pygame.Surface | None = None

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, WELL, DULL_GOLD, 0)
        room = canvas.pixels(rect.inflate(-2, -2))
        if self._small is None or self._small.get_rect().fit(room).size != self._small.size:
            whole = self._war(self._state) if isinstance(self._state, War) else self._table()
            self._small = whole and pygame.transform.smoothscale(whole, whole.get_rect().fit(room).size)
        if self._small:
            canvas.surface.blit(self._small, self._small.get_rect(center=room.center))

    def _table(self) -> pygame.Surface | None:
        layout = self._state.setup.ground.map
        ppi = max(2, _PIXELS // max(layout.width, layout.height))
        if not (ground := self._painter.picture(layout, ppi, (0, 0, layout.width, layout.height))):
            return None
        presenter, picture = PRESENTERS[self._mode.ruleset.id](self._state.setup), ground.copy()
        troops = presenter.tableau(self._state).troops.values()
        for rim in 2, 0:
            for troop in troops:
                formation = troop.formation
                radius = max(
                    0.6 * ppi, 7 if formation.count == 1 else 0, formation.bounds.radius * ppi * troop.giant
                )
                for at in formation.places:
                    colour = INK if rim else troop.livery.colour
                    pygame.draw.aacircle(picture, colour, (at.real * ppi, at.imag * ppi), radius + rim)
        return picture

    def _war(self, war: War) -> pygame.Surface | None:
        board, liveries = war.setup.board, clan_liveries([side.faction for side in war.setup.sides])
        holders: tuple[Livery | None, ...] = tuple(
            None if owner is None else liveries[owner] for owner in war.owners
        )
        size = pygame.Rect(0, 0, board.width, board.height).fit(0, 0, _PIXELS, _PIXELS).size
        job = board, size, holders, war.setup.rules.invasion
        if not (chart := self._painter.painted(job, partial(paint_realms, *job))):
            return None
        picture, stands = chart.copy(), lay_out(board, size).stands
        for province, stand in enumerate(stands):
            if stack := war.stack(province):
                for colour, rim in (INK, 2), (liveries[stack[0].side].colour, 0):
                    pygame.draw.aacircle(picture, colour, xy(stand.hub), 7 + 3 * len(stack) + rim)
        return picture
