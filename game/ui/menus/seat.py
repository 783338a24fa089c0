"""One seat at a game in the menu: the crests from which its faction is chosen, and who plays it."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.art.emblems import crest_disc, disc, glow
from game.art.livery import liveries
from game.art.palette import DULL_GOLD, GOLD, LACQUER, PALE_GOLD, PAPER
from game.modes.mode import HUMAN
from game.ui.app import App
from game.ui.canvas import Action, Canvas
from game.ui.dialogs import Message
from game.ui.menus.draft import Draft
from game.ui.widgets import BAD, LIT, WELL, choice

_CREST, ARROW = 42, 28
_ALIKE = "All levels have the same troops and dice."
PLAYER_TIPS = {
    HUMAN: "Plays with the mouse and keys. Humans share the screen.",
    "recruit": f"Makes a beginner's mistakes.\n{_ALIKE}",
    "captain": f"A sound player who knows the odds.\n{_ALIKE}",
    "daimyo": f"Looks ahead and gives nothing away.\n{_ALIKE}",
}
"""The yardsticks are left to the command line."""


class Seat:
    """`broken` are the user's clans that cannot be played, each with the reason."""

    def __init__(
        self,
        app: App,
        draft: Draft,
        side: int,
        role: str,
        players: list[str],
        broken: Sequence[tuple[str, str]],
    ) -> None:
        self.app, self.draft, self.side, self.players, self.broken = app, draft, side, players, broken
        self.role, self._turned = role, 0
        self._tried = draft.banner(side)
        """The keys go on from the last crest that was tried, so one that is refused does not stop them."""

    def keys(self) -> dict[int, Action]:
        return {
            pygame.K_LEFT: partial(self._choose, self._tried - 1),
            pygame.K_RIGHT: partial(self._choose, self._tried + 1),
            pygame.K_p: self._next_player,
        }

    def _choose(self, index: int) -> None:
        banners = self.draft.banners(self.side)
        self._tried, self._turned = index % (len(banners) + len(self.broken)), 0
        if self._tried < len(banners):
            self.draft.choose_banner(self.side, self._tried)
        else:
            name, problem = self.broken[self._tried - len(banners)]
            self.app.open(Message(f"{name} cannot be played", problem))

    def _turn(self, pages: int) -> None:
        self._turned += pages

    def _next_player(self) -> None:
        names = [*PLAYER_TIPS] * 2
        self.players[self.side] = names[names.index(self.players[self.side]) + 1]

    def draw_players(self, canvas: Canvas, rect: FRect) -> None:
        seat = partial(self.players.__setitem__, self.side)
        options = [(name.title(), name) for name in PLAYER_TIPS]
        choice(canvas, rect, self.role, options, self.players[self.side], seat, PLAYER_TIPS)

    def draw_crests(self, canvas: Canvas, rect: FRect) -> None:
        """As many as fit. If there are more, arrows turn the pages, starting from the chosen one's."""
        banners = self.draft.banners(self.side)
        count = room = len(banners) + len(self.broken)
        if count * (_CREST - 6) > rect.w:
            for way, x in ((-1, rect.x), (1, rect.right - ARROW)):
                cell = FRect(x, rect.centery - 17, ARROW, 34)
                arrow(canvas, cell, way, f"{self.role}: {way_word(way)} crests", partial(self._turn, way))
            rect = rect.inflate(-2 * ARROW - 4, 0)
            room = int(rect.w / _CREST)
        first = (self.draft.banner(self.side) // room + self._turned) % -(-count // room) * room
        for index in range(first, min(count, first + room)):
            cell = FRect(rect.x + (index - first) * rect.w / room, rect.y, rect.w / room, rect.h)
            if index < len(banners):
                self._draw_crest(canvas, cell, index)
            else:
                self._draw_broken(canvas, cell, index, self.broken[index - len(banners)][0])

    def _draw_crest(self, canvas: Canvas, cell: FRect, index: int) -> None:
        draft, side = self.draft, self.side
        faction, radius = draft.banners(side)[index].faction, _radius(cell)
        usual = " The scenario was written for them." if faction in draft.written[side : side + 1] else ""
        tip = f"{faction.name}\n{faction.summary}{usual}".strip()
        hot = canvas.spot(cell, f"{self.role}: {faction.name}", partial(self._choose, index), tip)
        livery = liveries(faction, faction)[0]
        if index == draft.banner(side):
            livery, radius = draft.liveries[side], radius + 4
            canvas.sprite(glow(canvas.px(radius + 12), PALE_GOLD), cell.center)
            canvas.sprite(disc(canvas.px(radius + 2), PALE_GOLD, PALE_GOLD), cell.center)
        elif hot:
            radius += 3
        canvas.sprite(crest_disc(livery, canvas.px(radius)), cell.center)

    def _draw_broken(self, canvas: Canvas, cell: FRect, index: int, name: str) -> None:
        tip = f"{name} cannot be played\nClick to see why."
        canvas.spot(cell, f"{self.role}: {name}", partial(self._choose, index), tip)
        canvas.sprite(disc(canvas.px(_radius(cell)), LACQUER, BAD), cell.center)
        canvas.text("!", cell.center, 22, BAD, "bold", "center")


def _radius(cell: FRect) -> float:
    return min(19, cell.w / 2 - 4)


def way_word(way: int) -> str:
    return "next" if way > 0 else "previous"


def arrow(canvas: Canvas, rect: FRect, way: int, label: str, action: Action) -> None:
    hot = canvas.spot(rect, label, action, label.partition(": ")[2].capitalize())
    canvas.box(rect, LIT if hot else WELL, GOLD if hot else DULL_GOLD)
    x, y = rect.center
    canvas.shape([(x - 4 * way, y - 6), (x + 5 * way, y), (x - 4 * way, y + 6)], PAPER)
