"""A position, small. It is drawn from the save itself, so it shows no secret and any save has one."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import pygame
from pygame import FRect, Rect

from game.art.campaign.chart import paint_realms
from game.art.campaign.layout import lay_out
from game.art.campaign.liveries import clan_liveries
from game.art.palette import DULL_GOLD, INK, MEADOW
from game.modes.mode import Mode
from game.rules.campaign.state import War
from game.table.shapes import xy
from game.ui.canvas import Canvas
from game.ui.games import PRESENTERS
from game.ui.table.painter import Painter
from game.ui.widgets import WELL

_PIXELS = 420
"""Across the picture that is painted, which is then made smaller."""


class _Dot(NamedTuple):
    at: complex
    radius: float
    colour: str


class Thumbnail:
    """The pieces stand on plain green until the painter has done their ground."""

    def __init__(self, painter: Painter, mode: Mode, state: Any) -> None:
        self._small: tuple[object, pygame.Surface] | None = None
        if isinstance(state, War):
            board, liveries = state.setup.board, clan_liveries([side.faction for side in state.setup.sides])
            self._size = Rect(0, 0, board.width, board.height).fit(0, 0, _PIXELS, _PIXELS).size
            holders = tuple(None if owner is None else liveries[owner] for owner in state.owners)
            job = board, self._size, holders, state.setup.rules.invasion
            self._ground = partial(painter.painted, job, partial(paint_realms, *job))
            stacks = ((state.stack(id), stand) for id, stand in enumerate(lay_out(board, self._size).stands))
            self._dots = [_Dot(at.hub, 6 + 2 * len(s), liveries[s[0].side].colour) for s, at in stacks if s]
        else:
            layout = state.setup.ground.map
            ppi = _PIXELS // max(layout.width, layout.height)
            self._size = layout.width * ppi, layout.height * ppi
            self._ground = partial(painter.picture, layout, ppi, (0, 0, layout.width, layout.height))
            self._dots = list(_figures(mode, state, ppi))

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, WELL, DULL_GOLD, 0)
        place, ground = Rect((0, 0), self._size).fit(canvas.pixels(rect.inflate(-2, -2))), self._ground()
        if self._small is None or self._small[0] != (place.size, ground):
            self._small = (
                (place.size, ground),
                pygame.transform.smoothscale(self._picture(ground), place.size),
            )
        canvas.surface.blit(self._small[1], place)

    def _picture(self, ground: pygame.Surface | None) -> pygame.Surface:
        picture = pygame.Surface(self._size, depth=32)
        picture.fill(MEADOW)
        if ground:
            picture.blit(ground)
        for rim in 2, 0:
            for at, radius, colour in self._dots:
                pygame.draw.aacircle(picture, INK if rim else colour, xy(at), radius + rim)
        return picture


def _figures(mode: Mode, state: Any, ppi: int) -> Iterator[_Dot]:
    for troop in PRESENTERS[mode.ruleset.id](state.setup).tableau(state).troops.values():
        formation = troop.formation
        radius = max(5, formation.bounds.radius * ppi) if formation.count == 1 else 0.55 * ppi
        yield from (_Dot(at * ppi, radius, troop.livery.colour) for at in formation.places)
