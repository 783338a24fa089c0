"""One side of a battle in the menu: its faction, its army and its player."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.art.emblems import crest_disc, disc, glow
from game.art.livery import liveries
from game.art.palette import DULL_GOLD, GOLD, LACQUER, MUTED, PALE_GOLD, PAPER
from game.modes.mode import HUMAN
from game.ui.app import App
from game.ui.canvas import Action, Canvas
from game.ui.dialogs import Message
from game.ui.menus.army_page import ArmyPage
from game.ui.menus.draft import Draft
from game.ui.widgets import BAD, LIT, WELL, Command, button, choice

HEIGHT = 226
_ROLES = "Attacker", "Defender"
_CREST, _ARROW = 42, 28
_PLAYERS_TIP = (
    "Human on both sides shares the screen. Captain is the real opponent; the others are simple yardsticks."
)


class SidePanel:
    """`broken` are the user's clans that cannot be played, each with the reason."""

    def __init__(
        self, app: App, draft: Draft, side: int, players: list[str], broken: Sequence[tuple[str, str]]
    ) -> None:
        self.app, self.draft, self.side, self.players, self.broken = app, draft, side, players, broken
        self.role, self._turned = _ROLES[side], 0
        self._tried = draft.banner(side)
        """The keys go on from the last crest that was tried, so one that is refused does not stop them."""
        self._options = [("Human", HUMAN), *((name.title(), name) for name in draft.mode.players)]

    def keys(self) -> dict[int, Action]:
        return {
            pygame.K_LEFT: partial(self._choose, self._tried - 1),
            pygame.K_RIGHT: partial(self._choose, self._tried + 1),
            pygame.K_a: self._show_army,
            pygame.K_p: self._next_player,
        }

    def _choose(self, index: int) -> None:
        banners = self.draft.banners[self.side]
        self._tried, self._turned = index % (len(banners) + len(self.broken)), 0
        if self._tried < len(banners):
            self.draft.choose_banner(self.side, self._tried)
        else:
            name, problem = self.broken[self._tried - len(banners)]
            self.app.open(Message(f"{name} cannot be played", problem))

    def _turn(self, pages: int) -> None:
        self._turned += pages

    def _show_army(self) -> None:
        self.app.open(ArmyPage(self.draft, self.side))

    def _next_player(self) -> None:
        names = [name for _, name in self._options] * 2
        self.players[self.side] = names[names.index(self.players[self.side]) + 1]

    def draw(self, canvas: Canvas, rect: FRect, focused: bool) -> None:
        draft, side, body = self.draft, self.side, rect.inflate(-24, -20)
        faction = draft.setup.armies[side].faction
        canvas.box(rect, None, GOLD if focused else DULL_GOLD)
        canvas.box(FRect(rect.x + 1, rect.y + 10, 4, 28), draft.presenter.liveries[side].colour, radius=0)
        role = canvas.text(self.role, (body.right, body.y + 15), 18, MUTED, "title", "midright")
        canvas.text(
            faction.name, (body.x + 2, body.y + 14), 26, PALE_GOLD, "title", width=role.x - body.x - 12
        )
        self._draw_crests(canvas, FRect(body.x, body.y + 33, body.w, 52))
        canvas.paragraph(faction.summary, FRect(body.x + 2, body.y + 88, body.w - 4, 40), 15, MUTED)
        self._draw_army(canvas, FRect(body.x, body.bottom - 72, body.w, 34))
        cell, seat = FRect(body.x, body.bottom - 32, body.w + 3, 32), partial(self.players.__setitem__, side)
        choice(canvas, cell, self.role, self._options, self.players[side], seat, _PLAYERS_TIP)

    def _draw_crests(self, canvas: Canvas, rect: FRect) -> None:
        """As many as fit. If there are more, arrows turn the pages, starting from the chosen one's."""
        banners = self.draft.banners[self.side]
        count = room = len(banners) + len(self.broken)
        if count * (_CREST - 6) > rect.w:
            for way, x in ((-1, rect.x), (1, rect.right - _ARROW)):
                cell = FRect(x, rect.centery - 17, _ARROW, 34)
                _arrow(canvas, cell, way, f"{self.role}: {_word(way)} crests", partial(self._turn, way))
            rect = rect.inflate(-2 * _ARROW - 4, 0)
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
        faction, radius = draft.banners[side][index].faction, _radius(cell)
        usual = " The scenario was written for them." if faction == draft.written[side] else ""
        tip = f"{faction.name}\n{faction.summary}{usual}".strip()
        hot = canvas.spot(cell, f"{self.role}: {faction.name}", partial(self._choose, index), tip)
        livery = liveries(faction, faction)[0]
        if index == draft.banner(side):
            livery, radius = draft.presenter.liveries[side], radius + 4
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

    def _draw_army(self, canvas: Canvas, rect: FRect) -> None:
        draft, side = self.draft, self.side
        if len(draft.armies[side]) > 1:
            for way, x in ((-1, rect.x), (1, rect.right - _ARROW)):
                step = partial(draft.choose_army, side, draft.army(side) + way)
                _arrow(canvas, FRect(x, rect.y, _ARROW, rect.h), way, f"{self.role}: {_word(way)} army", step)
            rect = rect.inflate(-2 * _ARROW - 6, 0)
        army = draft.setup.armies[side]
        cost = f"{army.koku:,} {draft.presenter.currency}"
        button(canvas, rect, Command(army.name, self._show_army, tip="See what is in this army.", note=cost))


def _radius(cell: FRect) -> float:
    return min(19, cell.w / 2 - 4)


def _word(way: int) -> str:
    return "next" if way > 0 else "previous"


def _arrow(canvas: Canvas, rect: FRect, way: int, label: str, action: Action) -> None:
    hot = canvas.spot(rect, label, action, label.partition(": ")[2].capitalize())
    canvas.box(rect, LIT if hot else WELL, GOLD if hot else DULL_GOLD)
    x, y = rect.center
    canvas.shape([(x - 4 * way, y - 6), (x + 5 * way, y), (x - 4 * way, y + 6)], PAPER)
