"""What the keyboard's cursor and a finger need of the window, in order to stand in for the mouse."""

from typing import Protocol

import pygame

from game.ui.canvas import Canvas, Hotspot

Pixel = tuple[int, int]


class Field(Protocol):
    """The table or the map, where any point may matter. Points are the screen's pixels."""

    @property
    def area(self) -> pygame.Rect: ...

    @property
    def commits(self) -> bool:
        """Whether a click where the mouse is would give an order that pointing there previews."""

    def stops(self) -> list[complex]:
        """The pieces or provinces, the likeliest to be wanted first. They may be out of view."""

    def bring(self, point: complex) -> complex:
        """Pan until the point is in view, if that can be done. Returns where it then is."""


class Host(Protocol):
    canvas: Canvas
    mouse: Pixel | None
    held: set[int]
    clock: float

    @property
    def hot(self) -> Hotspot | None: ...

    @property
    def layer(self) -> object:
        """The dialog on top, or else the scene."""

    @property
    def field(self) -> Field | None: ...

    def mimic(self, kind: int, at: Pixel, button: int = pygame.BUTTON_LEFT) -> None:
        """Do what the mouse would do."""


def pixel(point: complex) -> Pixel:
    return round(point.real), round(point.imag)
