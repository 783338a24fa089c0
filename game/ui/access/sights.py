"""The keyboard on the table or the map."""

import pygame
from pygame import Rect

from game.ui.access.host import Field, Host, pixel
from game.ui.access.stops import towards

_MARGIN = 12


class Sights:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.at: complex | None = None
        self.gripping = False
        """The mouse's button is being held down for the player, so that moving drags."""
        self._round: int | None = None
        """How far it has come through the stops, since it last did anything else."""

    def keep(self, field: Field) -> None:
        if self.at is None:
            self.at = field.bring(next(iter(field.stops()), complex(*field.area.center)))
        self._go(field, self.at)

    def _go(self, field: Field, point: complex) -> None:
        room = field.area.inflate(-2, -2)
        x, y = max(room.left, min(room.right, point.real)), max(room.top, min(room.bottom, point.imag))
        self.at = complex(x, y)
        if self._host.mouse != pixel(self.at):
            self._host.mimic(pygame.MOUSEMOTION, pixel(self.at))

    def move(self, field: Field, by: complex) -> None:
        if self.at is not None:
            self._go(field, self.at + by if self.gripping else field.bring(self.at + by))
            self._round = None

    def step(self, field: Field, way: int) -> None:
        if not (stops := field.stops()):
            return
        if self._round is None:
            on_the_first = self.at is not None and abs(stops[0] - self.at) < 2
            self._round = -1 if way > 0 and not on_the_first else 0
        self._round += way
        self._go(field, field.bring(stops[self._round % len(stops)]))

    def leap(self, field: Field, way: complex) -> None:
        """To the nearest stop that lies that way."""
        if self.at is None:
            return
        stops = [stop for stop in field.stops() if abs(stop - self.at) > _MARGIN]
        found = towards(Rect(pixel(self.at), (1, 1)), way, [Rect(pixel(stop), (1, 1)) for stop in stops])
        if found is not None:
            self._go(field, field.bring(stops[found]))
            self._round = None

    def grip(self) -> None:
        if self.at is not None and not (self.gripping or self._host.hot):
            self.gripping = True
            self._host.mimic(pygame.MOUSEBUTTONDOWN, pixel(self.at))

    def let_go(self) -> None:
        """A second button calls off a drag."""
        if self.gripping and self.at is not None:
            self.gripping = False
            self._host.mimic(pygame.MOUSEBUTTONDOWN, pixel(self.at), pygame.BUTTON_RIGHT)

    def click(self) -> None:
        if self.at is None:
            return
        if not self.gripping:
            self._host.mimic(pygame.MOUSEBUTTONDOWN, pixel(self.at))
        self.gripping, self._round = False, None
        self._host.mimic(pygame.MOUSEBUTTONUP, pixel(self.at))
