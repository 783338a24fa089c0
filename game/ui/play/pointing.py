"""The mouse and keys over the table: panning, zooming, the ruler, and telling a click from a drag."""

from collections.abc import Callable

import pygame

from game.ui.app import App
from game.ui.play.ruler import Ruler
from game.ui.table.camera import Camera

_DRAG = 9
_PAN_SPEED = 900
_EDGE = 3
_PAN_KEYS = {
    **dict.fromkeys((pygame.K_LEFT, pygame.K_a), -1 + 0j),
    **dict.fromkeys((pygame.K_RIGHT, pygame.K_d), 1 + 0j),
    **dict.fromkeys((pygame.K_UP, pygame.K_w), -1j),
    **dict.fromkeys((pygame.K_DOWN, pygame.K_s), 1j),
}
_ARROWS = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN
_ZOOM_KEYS = {
    pygame.K_EQUALS: 1,
    pygame.K_PLUS: 1,
    pygame.K_KP_PLUS: 1,
    pygame.K_MINUS: -1,
    pygame.K_KP_MINUS: -1,
}


class Pointing:
    """`turns` says whether a left drag from where it begins sets a facing; any other drag pans."""

    def __init__(
        self, app: App, camera: Camera, turns: Callable[[], bool], camera_moved: Callable[[], None]
    ) -> None:
        self.app, self.camera, self._turns, self._camera_moved = app, camera, turns, camera_moved
        self.ruler = Ruler()
        self._button: int | None = None
        self._pressed_at, self._last, self._anchor = 0j, 0j, 0j
        self._dragging = self._turning = False

    @property
    def panning(self) -> bool:
        return self._dragging and not self._turning

    @property
    def points(self) -> tuple[complex, complex | None] | None:
        """Where on the table the player points, and where they have dragged to; None if not at the table."""
        if self.app.mouse is None or self.panning:
            return None
        here = self.camera.on_table(self.app.mouse)
        if self._button == pygame.BUTTON_LEFT:
            return self._anchor, here if self._dragging else None
        return None if self.app.hot else (here, None)

    def toggle_ruler(self) -> None:
        self.ruler.toggle(self.points[0] if self.points else None)

    def handle(self, event: pygame.Event, click: Callable[[], None], cancel: Callable[[], object]) -> None:
        mouse = self.app.mouse
        if event.type == pygame.MOUSEWHEEL and event.y:
            self.zoom(1 if event.y > 0 else -1, mouse)
        elif event.type == pygame.KEYDOWN and event.key in _ZOOM_KEYS:
            self.zoom(_ZOOM_KEYS[event.key], None if self.app.hot else mouse)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_HOME:
            self.overview()
        elif mouse and event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._press(event.button, mouse)
        elif mouse and event.type == pygame.MOUSEMOTION and self._button:
            self._drag(complex(*mouse))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == self._button:
            if self._button == pygame.BUTTON_LEFT and not self.panning:
                click()
            elif self._button == pygame.BUTTON_RIGHT and not self._dragging:
                cancel()
            self.let_go()

    def overview(self) -> None:
        self.camera.overview()
        self._camera_moved()

    def let_go(self) -> None:
        self._button, self._dragging = None, False

    def _press(self, button: int, mouse: tuple[int, int]) -> None:
        """Pressing a second button calls off a drag."""
        if self._button:
            self.let_go()
            return
        self._button, self._anchor = button, self.camera.on_table(mouse)
        self._pressed_at = self._last = complex(*mouse)
        # A finger has no other way to pan, so it sets a facing only from the move that it has previewed.
        may_turn = self.app.manner != "finger" or self.app.finger.confirming
        self._turning = button == pygame.BUTTON_LEFT and (self.ruler.out or (may_turn and self._turns()))
        if self._turning and self.ruler.out:
            self.ruler.start = self._anchor

    def _drag(self, to: complex) -> None:
        self._dragging |= abs(to - self._pressed_at) > _DRAG * self.app.scale
        if self.panning:
            self.camera.pan(self._last - to)
            self._camera_moved()
            self._last = to

    def zoom(self, steps: int, position: tuple[int, int] | None = None) -> None:
        self.camera.zoom(steps, position)
        self._camera_moved()

    def update(self, seconds: float, arrows: bool = True) -> None:
        """`arrows`: those keys pan, since nothing else has a use for them."""
        way = sum(_PAN_KEYS.get(key, 0j) for key in self.app.held if arrows or key not in _ARROWS)
        if self.app.mouse and self.app.settings.edge_pan and self.app.manner != "finger" and not self._button:
            (x, y), (width, height) = self.app.mouse, self.app.surface.size
            way += complex((x >= width - _EDGE) - (x < _EDGE), (y >= height - _EDGE) - (y < _EDGE))
        if way:
            self.camera.pan(way * _PAN_SPEED * self.app.scale * seconds)
            self._camera_moved()
