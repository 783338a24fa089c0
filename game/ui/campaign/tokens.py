"""Chits as they lie on the map: their places, and their drawing."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from game.art.campaign.chits import chit as printed
from game.art.livery import Livery
from game.art.sculpt import Sprite, centred
from game.art.statuses import status_marker
from game.rules.campaign.state import Chit, War
from game.ui.campaign.chart import Chart
from game.ui.canvas import Canvas

_CARGO = 0.66


class Token(NamedTuple):
    """`size` is its side in pixels. One that is being flipped is seen with less `width`."""

    chit: Chit
    at: complex
    size: float
    width: float = 1
    opacity: float = 1

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.size, self.size).move_to(center=(round(self.at.real), round(self.at.imag)))


Tokens = dict[int, Token]


def set_out(war: War, chart: Chart) -> Tokens:
    """Cargo lies beside its junk, on the side away from the others."""
    tokens, size = Tokens(), chart.layout.chit
    for province in {chit.province for chit in war.chits.values()}:
        for index, chit in enumerate(war.stack(province)):
            at, outward = chart.place(province, index), 1 if index % 2 else -1
            tokens[chit.id] = Token(chit, at, size)
            for berth, cargo in enumerate(war.cargo(chit.id)):
                offset = outward * (0.72 + _CARGO * berth) + 0.17j
                tokens[cargo.id] = Token(cargo, at + size * (offset + outward * 0.1), round(size * _CARGO))
    return tokens


def token_at(tokens: Tokens, point: complex) -> Chit | None:
    under = (
        token for token in tokens.values() if token.rect.inflate(2, 2).collidepoint(point.real, point.imag)
    )
    return next((token.chit for token in under), None)


def face(
    canvas: Canvas, war: War, chit: Chit, liveries: Sequence[Livery], size: int, spent: bool = False
) -> Sprite:
    granted = chit.chevron_in is not None and chit.chevron_in >= war.round
    looks = war.kind(chit), liveries[chit.side], size, chit.veteran
    return canvas.baked(printed, *looks, spent, granted, like=looks[:3])


def draw_tokens(canvas: Canvas, war: War, tokens: Iterable[Token], liveries: Sequence[Livery]) -> None:
    """A chit of the side on turn is dimmed once it can do no more."""
    turn = war.turn if war.phase in ("muster", "march") else None
    for chit, at, size, width, opacity in tokens:
        spent = chit.side == turn and not (chit.moves or (chit.ready and _faces_an_enemy(war, chit)))
        sprite = face(canvas, war, chit, liveries, round(size), spent)
        if width < 1 or opacity < 1:
            image = sprite.image
            image = pygame.transform.smoothscale(image, (max(2, round(image.width * width)), image.height))
            image.set_alpha(round(255 * opacity))
            sprite = centred(image)
        sprite.draw(canvas.surface, at)
        if chit.stunned:
            canvas.baked(status_marker, "stunned", size * 0.22).draw(
                canvas.surface, at + size * (0.36 - 0.36j)
            )


def _faces_an_enemy(war: War, chit: Chit) -> bool:
    return any(war.occupier(near) not in (None, chit.side) for near in war.board.ways[chit.province])


def ring(canvas: Canvas, token: Token, colour: str) -> None:
    for ink, width in ("#17110f", 4.5), (colour, 3):
        margin = 2 * canvas.px(width) - 2
        rect = token.rect.inflate(margin, margin)
        pygame.draw.rect(canvas.surface, ink, rect, canvas.px(width), round(token.size * 0.16))
