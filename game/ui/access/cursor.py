"""The keyboard's cursor. It works the mouse, so whatever a screen offers the mouse it offers the keys."""

import pygame

from game.ui.access.focus import Focus
from game.ui.access.host import Field, Host, pixel
from game.ui.access.legend import draw_focus, draw_legend, draw_sights
from game.ui.access.sights import Sights
from game.ui.canvas import Canvas

TAKE_UP, SWAP, GRIP = pygame.K_F6, pygame.K_F7, pygame.K_F8
STRIDE, INCH_BY = 12, 1
"""In layout units: one press of an arrow, and one with Shift."""
_WAYS = {pygame.K_LEFT: -1 + 0j, pygame.K_RIGHT: 1 + 0j, pygame.K_UP: -1j, pygame.K_DOWN: 1j}
_PAGES = {pygame.K_PAGEUP: 3, pygame.K_PAGEDOWN: -3}
_ENTER = pygame.K_RETURN, pygame.K_KP_ENTER
_SHIFT, _CTRL = {pygame.K_LSHIFT, pygame.K_RSHIFT}, {pygame.K_LCTRL, pygame.K_RCTRL}
_FIRST_REPEAT, _REPEAT = 0.3, 0.09
_SLOWEST, _QUICKENING, _FASTEST, _CREEP = 160, 900, 800, 30
"""Of a held arrow, in layout units and seconds."""


class KeyCursor:
    """While it is out it has the arrows, Tab and Enter. Every other key does what it always does."""

    def __init__(self, host: Host) -> None:
        self._host, self.focus, self.sights = host, Focus(host), Sights(host)
        self.out = self._on_panels = False
        self._arrows: set[int] = set()
        self._pressed = self._due = 0.0

    @property
    def field(self) -> Field | None:
        """The one that it is on."""
        return None if self._on_panels else self._host.field

    def take_up(self) -> None:
        self.out, self._on_panels = True, False

    def put_away(self) -> None:
        if not self.out:
            return
        self.sights.let_go()
        self.out, self.sights.at, self._host.mouse = False, None, None
        self.focus.forget()
        self._arrows.clear()

    def takes(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYUP:
            self._arrows.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._arrows.clear()
        if event.type != pygame.KEYDOWN:
            return False
        if event.key == TAKE_UP:
            self.put_away() if self.out else self.take_up()
            return True
        if not self.out:
            return False
        if event.key in _WAYS:
            # Otherwise the screen would pan or scroll for as long as it is held.
            self._host.held.discard(event.key)
            self._arrows.add(event.key)
            self._pressed, self._due = self._host.clock, self._host.clock + _FIRST_REPEAT
        if event.key == SWAP and self._host.field:
            self.sights.let_go()
            self._on_panels = not self._on_panels
            return True
        return self._on_the_field(field, event.key) if (field := self.field) else self._on_a_panel(event.key)

    def _on_the_field(self, field: Field, key: int) -> bool:
        host, sights = self._host, self.sights
        if key in _WAYS and host.held & _CTRL:
            sights.leap(field, _WAYS[key])
        elif key in _WAYS:
            sights.move(field, _WAYS[key] * host.canvas.px(INCH_BY if host.held & _SHIFT else STRIDE))
        elif key == pygame.K_TAB:
            sights.step(field, -1 if host.held & _SHIFT else 1)
        elif key in _ENTER:
            sights.click()
        elif key == GRIP:
            sights.let_go() if sights.gripping else sights.grip()
        elif key == pygame.K_ESCAPE and sights.gripping:
            sights.let_go()
        else:
            return False
        return True

    def _on_a_panel(self, key: int) -> bool:
        host, focus = self._host, self.focus
        if focus.stop is None:
            return False
        if key in _WAYS:
            focus.move(_WAYS[key])
        elif key == pygame.K_TAB:
            focus.step(-1 if host.held & _SHIFT else 1)
        elif key in _ENTER:
            for kind in () if focus.stop.spot.slide else (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                host.mimic(kind, focus.stop.at)
        elif key in _PAGES and (under := focus.scroller) and under.scroll:
            under.scroll(_PAGES[key])
        else:
            return False
        return True

    def update(self, seconds: float) -> None:
        """After the frame is drawn, when its hotspots are known."""
        if not self.out:
            return
        host, field = self._host, self.field
        if field:
            self.sights.keep(field)
        else:
            self.sights.gripping = False
            self.focus.keep()
        if not self._arrows or host.clock < self._due or host.held & _CTRL:
            return
        way = sum((_WAYS[key] for key in self._arrows), 0j)
        if field:
            speed = min(_FASTEST, _SLOWEST + _QUICKENING * (host.clock - self._pressed - _FIRST_REPEAT))
            speed = _CREEP if host.held & _SHIFT else speed
            self.sights.move(field, way * speed * host.canvas.scale * seconds)
        elif abs(way) == 1:
            self._due = host.clock + _REPEAT
            self.focus.move(way)

    def draw(self, canvas: Canvas) -> None:
        if not self.out:
            return
        draw_legend(canvas, self._legend())
        if self.field and self.sights.at is not None:
            draw_sights(canvas, pixel(self.sights.at))
        elif not self.field and self.focus.rect:
            draw_focus(canvas, self.focus.rect)

    def _legend(self) -> list[tuple[str, str]]:
        away = "F6", "put away"
        if self.field and self.sights.gripping:
            return [
                ("Arrows", "drag, to set the facing"),
                ("Enter", "give the order"),
                ("Esc", "call it off"),
            ]
        if self.field:
            return [
                ("Tab", "next piece"),
                ("Arrows", "move (Shift: finely, Ctrl: jump)"),
                ("Enter", "click (Shift: add)"),
                ("F8", "drag, or set a facing"),
                ("F7", "to the panels"),
                away,
            ]
        stop = self.focus.stop
        return [
            ("Arrows, Tab", "move"),
            ("Left, Right", "slide") if stop and stop.spot.slide else ("Enter", "press"),
            *[("Page Up, Page Down", "scroll")] * bool(self.focus.scroller),
            ("F1", "its rule"),
            *[("F7", "back to the field")] * bool(self._host.field),
            away,
        ]
