"""A visitor's two choices, over the attract loop: a clan, and how many play."""

from collections.abc import Callable
from functools import partial
from random import Random

import pygame
from pygame import FRect

from game.art.duellists import duellist
from game.art.emblems import crest_disc, glow
from game.art.livery import liveries
from game.art.palette import GOLD, INK, MUTED, PALE_GOLD, PAPER
from game.content.factions import shipped_factions
from game.rules.factions import Faction
from game.ui.canvas import Action, Canvas
from game.ui.widgets import LIT

FOE = "shadowlands"
_PATIENCE = 25.0
_SIZE, _CREST, _FIGURE = (740, 470), 96, 290


class Invitation:
    def __init__(self, begin: Callable[[Faction, int], object], rng: Random) -> None:
        """`begin` is given the clan and the number of players."""
        factions = shipped_factions()
        self._begin, self._rng, self._foe = begin, rng, factions[FOE]
        self._clans = [faction for id, faction in factions.items() if id != FOE]
        self._chosen, self._left = 0, 0.0

    @property
    def showing(self) -> bool:
        return self._left > 0

    def open(self) -> None:
        """A clan is chosen already, and by lot, so that the tally favours none."""
        self._choose(self._rng.randrange(len(self._clans)))

    def close(self) -> None:
        self._left = 0

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def _choose(self, index: int) -> None:
        self._chosen, self._left = index % len(self._clans), _PATIENCE

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        clan, rect = self._clans[self._chosen], FRect((0, 0), _SIZE)
        rect.center = canvas.area.centerx, canvas.area.centery + 30
        for side, (livery, kind) in enumerate(
            zip(liveries(clan, self._foe), ("samurai", "oni"), strict=True)
        ):
            figure = canvas.baked(duellist, kind, livery, canvas.px(_FIGURE), "ready", bool(side), like=kind)
            canvas.sprite(figure, (rect.right + 135 if side else rect.x - 135, rect.bottom))
        canvas.panel(rect)
        canvas.text("Topple the oni", (rect.centerx, rect.y + 48), 46, PALE_GOLD, "title", "center")
        words = "Ten minutes, and nothing to learn first. Whom will you lead?"
        canvas.text(words, (rect.centerx, rect.y + 94), 20, PAPER, anchor="center")
        for index in range(len(self._clans)):
            x = rect.centerx + (index - len(self._clans) / 2) * _CREST
            self._draw_clan(canvas, FRect(x, rect.y + 126, _CREST, 124), index)
        for row, line in enumerate(canvas.lines(clan.summary, rect.w - 120, 18)):
            canvas.text(line, (rect.centerx, rect.y + 276 + 23 * row), 18, MUTED, anchor="center")
        alone, together = (partial(self._begin, clan, players) for players in (1, 2))
        way = FRect(rect.x + 40, rect.bottom - 138, rect.w / 2 - 50, 104)
        _draw_way(canvas, way, "One player", f"Lead the {clan.name}. Enter, or 1.", alone)
        _draw_way(
            canvas, way.move(way.w + 20, 0), "Two players", "A friend plays the oni. Or press 2.", together
        )
        canvas.shortcuts |= {
            pygame.K_RETURN: alone,
            pygame.K_SPACE: alone,
            pygame.K_1: alone,
            pygame.K_2: together,
        }
        canvas.shortcuts |= {
            pygame.K_LEFT: partial(self._choose, self._chosen - 1),
            pygame.K_RIGHT: partial(self._choose, self._chosen + 1),
            pygame.K_ESCAPE: self.close,
        }

    def _draw_clan(self, canvas: Canvas, cell: FRect, index: int) -> None:
        clan, chosen, centre = self._clans[index], index == self._chosen, (cell.centerx, cell.y + 48)
        if canvas.spot(cell, clan.name, partial(self._choose, index)) or chosen:
            canvas.box(cell, LIT, GOLD if chosen else None, radius=8)
        if chosen:
            canvas.sprite(glow(canvas.px(50), "#fff2b0", 1), centre)
        canvas.sprite(crest_disc(liveries(clan, self._foe)[0], canvas.px(40 if chosen else 34)), centre)
        canvas.text(
            clan.name, (cell.centerx, cell.bottom - 18), 19, PALE_GOLD if chosen else PAPER, "title", "center"
        )


def _draw_way(canvas: Canvas, rect: FRect, label: str, words: str, begin: Action) -> None:
    canvas.box(rect, "#f5d478" if canvas.spot(rect, label, begin) else "#e6bd5a", radius=8)
    canvas.text(label, (rect.centerx, rect.y + 38), 38, INK, "title", "center")
    canvas.text(words, (rect.centerx, rect.y + 78), 18, INK, anchor="center")
