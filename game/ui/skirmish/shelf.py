"""The cards in front of a player: their pile, reserve and hand, and the backs of the enemy's."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.art.cards import card_back, card_face
from game.art.figures import figure
from game.art.livery import Livery
from game.art.palette import INK, MUTED, PALE_GOLD
from game.art.pictures import picture
from game.rules.factions import Faction
from game.rules.skirmish import tactics
from game.rules.skirmish.profiles import RADIUS, Power
from game.rules.skirmish.state import Skirmish
from game.rules.words import plural
from game.ui.canvas import Action, Canvas
from game.ui.skirmish import pictures
from game.ui.skirmish.profile_card import power_tip
from game.ui.widgets import FAINT

HEIGHT = 96.0
_CARD, _TACTIC, _NAME, _SMALL_NAME = (46, 58), (96, 58), 12, 10
_TINTS = {"terrain": "#6b7a36", "action": "#c4431f", "reaction": "#5b4682"}


class Face(NamedTuple):
    """A card of models. `unit` is the first of them."""

    card: int
    unit: int
    name: str
    figure: str
    mounted: bool
    base: float
    models: int


class Touch(NamedTuple):
    """What clicking on the cards does just now, and which are lit."""

    cards: Mapping[int, Action] = {}
    tactics: Mapping[str, Action] = {}
    lit: tuple[int | str, ...] = ()
    pile: tuple[int, ...] | None = None
    """The pile as it is being stacked."""


class _Holder(NamedTuple):
    free: bool
    words: str


def _holder(game: Skirmish, id: int) -> _Holder:
    reason = tactics.hindrance(game, id)
    return _Holder(not reason, f"{game.name(id)} holds it{f', but is {reason}' if reason else ''}.")


def face(game: Skirmish, card: int) -> Face:
    muster, models = game.setup.musters[card], game.on_card(card)
    size = muster.profile.size
    return Face(card, models[0], muster.name, muster.figure, size == "mounted", 2 * RADIUS[size], len(models))


class Shelf:
    """Two are equal if they look alike, whatever they do when clicked."""

    def __init__(
        self, game: Skirmish, side: int, liveries: Sequence[Livery], face_up: bool, touch: Touch
    ) -> None:
        pile, other = game.piles[side], game.piles[1 - side]
        self.livery, self.theirs, self.face_up, self.touch = (
            liveries[side],
            liveries[1 - side],
            face_up,
            touch,
        )
        self.pile = [face(game, card) for card in (pile.cards if touch.pile is None else touch.pile)]
        self.held = [face(game, card) for card in pile.held]
        self.hand = [game.power(card) for model in game.fielded(side) for card in model.tactics]
        self.holders = [_holder(game, model.id) for model in game.fielded(side) for _ in model.tactics]
        abilities = {ability.id: ability for ability in game.setup.abilities}
        self.pictures = {card.id: pictures.of_power(card, abilities) for card in self.hand}
        self.enemy = len(other.cards), len(other.held), sum(len(m.tactics) for m in game.fielded(1 - side))
        self.passes = pile.passes

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Shelf) and vars(self) | {"touch": self.touch.lit} == vars(other) | {
            "touch": other.touch.lit
        }

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        body = FRect(rect.x + 16, rect.y + 8, rect.w - 32, rect.h - 16)
        enemy = FRect(body.right - 76, body.y, 76, body.h)
        piles = max(170, len(self.pile) * (_CARD[0] + 4)) + len(self.held) * (_CARD[0] + 6)
        width = min(max(body.w * 0.36, enemy.x - body.x - piles - 36), len(self.hand) * (_TACTIC[0] + 4))
        hand = FRect(enemy.x - 12 - width, body.y, width, body.h)
        width = len(self.held) * (_CARD[0] + 6)
        held = FRect(hand.x - 12 - width, body.y, width, body.h)
        pile = FRect(body.x, body.y, held.x - 12 - body.x, body.h)
        passes = f", {self.passes} pass{'es' * (self.passes > 1)}" if self.passes else ""
        self._row(
            canvas, pile, f"Your pile, top first{passes}", _CARD, [self._card(each) for each in self.pile]
        )
        if not self.pile:
            canvas.text("Empty", (pile.x, pile.y + 46), 15, FAINT)
        if self.held:
            self._row(canvas, held, "Held", _CARD, [self._card(each) for each in self.held])
        if self.hand:
            self._row(
                canvas, hand, "Tactical cards", _TACTIC, list(map(self._tactic, self.hand, self.holders))
            )
        self._draw_enemy(canvas, enemy)

    def _row(
        self,
        canvas: Canvas,
        rect: FRect,
        title: str,
        size: tuple[int, int],
        cards: Sequence[Callable[[Canvas, FRect], None]],
    ) -> None:
        canvas.text(title, (rect.x, rect.y + 7), 13, MUTED, width=rect.w + 8)
        width = min(size[0], rect.w / max(1, len(cards)) - 3)
        for index, draw in enumerate(cards):
            cell = FRect(rect.x + index * (width + 4), rect.y + 17, width, size[1])
            if self.face_up:
                draw(canvas, cell)
            else:
                canvas.picture(cell, card_back, self.livery)

    def _paper(self, canvas: Canvas, cell: FRect, tint: str, lit: bool) -> None:
        if lit:
            canvas.box(cell.inflate(6, 6), PALE_GOLD)
        canvas.picture(cell, card_face, tint)

    def _card(self, card: Face) -> Callable[[Canvas, FRect], None]:
        def draw(canvas: Canvas, cell: FRect) -> None:
            canvas.spot(
                cell, f"Card: {card.name}", self.touch.cards.get(card.card), card.name, unit=card.unit
            )
            self._paper(canvas, cell, self.livery.colour, card.card in self.touch.lit)
            who, ppi = (card.figure, self.livery), canvas.px(min(cell.w, 34) / card.base)
            miniature = canvas.baked(
                figure, *who, 30, ppi, "stand", 0, card.mounted, like=(who, card.mounted)
            )
            clip = canvas.surface.get_clip()
            canvas.surface.set_clip(canvas.pixels(FRect(cell.x, cell.y + 14, cell.w, cell.h - 14)))
            canvas.sprite(miniature, (cell.centerx, cell.centery + 7))
            canvas.surface.set_clip(clip)
            if card.models > 1:
                canvas.text(
                    f"x{card.models}", (cell.right - 4, cell.y + 7), 12, "#ffffff", "bold", "midright"
                )

        return draw

    def _tactic(self, card: Power, holder: _Holder) -> Callable[[Canvas, FRect], None]:
        def draw(canvas: Canvas, cell: FRect) -> None:
            action = self.touch.tactics.get(card.id)
            owner = self.livery.faction if card.faction else None
            painted = partial(picture, self.pictures[card.id], faction=owner)
            canvas.spot(
                cell, f"Card: {card.name}", action, f"{power_tip(card)}\n{holder.words}", picture=painted
            )
            if action:
                canvas.box(cell.inflate(6, 6), PALE_GOLD)
            _draw_tactic(canvas, cell, card, self.pictures[card.id], owner)
            if not holder.free:
                canvas.surface.fill("#6a6a6a", canvas.pixels(cell), pygame.BLEND_RGB_MULT)

        return draw

    def _draw_enemy(self, canvas: Canvas, rect: FRect) -> None:
        pile, held, hand = self.enemy
        canvas.text("Enemy", (rect.x, rect.y + 7), 13, MUTED)
        for index in range(min(pile + held, 6)):
            canvas.picture(FRect(rect.x + index * 3, rect.y + 17, 40, _CARD[1]), card_back, self.theirs)
        canvas.text(str(pile + held), (rect.right, rect.y + 46), 18, PALE_GOLD, "bold", "midright")
        counts = f"{pile} in its pile, {held} held in reserve, and {plural(hand, 'tactical card')}."
        canvas.spot(rect, tip=f"The enemy's cards\n{counts}")


def _draw_tactic(canvas: Canvas, cell: FRect, card: Power, motif: str, owner: Faction | None) -> None:
    """In a crowded hand there is room for the picture alone, and the tip gives the name."""
    canvas.box(cell, _TINTS[card.kind], INK, 3)
    lines = canvas.lines(card.name, cell.w - 4, _NAME, "bold")
    if len(lines) > 2 or " ".join(lines) != card.name:
        lines = canvas.lines(card.name, cell.w - 4, _SMALL_NAME, "bold")
    if len(lines) > 2 or " ".join(lines) != card.name:
        lines = ()
    plate = FRect(cell.x + 2, cell.y + 2, cell.w - 4, cell.h - 4 - len(lines) * _NAME)
    pixels = canvas.pixels(plate)
    canvas.surface.blit(canvas.baked(picture, motif, pixels.size, owner).image, pixels)
    for row, line in enumerate(lines):
        y = plate.bottom + 0.5 + (row + 0.5) * _NAME
        canvas.text(line, (cell.centerx, y), _NAME, "#ffffff", "bold", "center", cell.w - 2)
