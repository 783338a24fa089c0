"""The frame loop: one scene, any dialogs over it, and the services that they share."""

from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

import pygame

from game.ai.thinker import Thinker
from game.engine.errors import BadInput
from game.engine.saves import Rolling
from game.ui.access.cursor import KeyCursor
from game.ui.access.finger import Finger
from game.ui.access.host import Field, Pixel
from game.ui.canvas import Action, Canvas, Hotspot, layout_scale
from game.ui.crashes.black_box import BlackBox, View
from game.ui.dialogs import Message, Overlay
from game.ui.kiln import Kiln
from game.ui.settings import Settings
from game.ui.speaker import Speaker
from game.ui.table.painter import Painter
from game.ui.topic import Topic
from game.ui.warden import Warden
from game.ui.widgets import tooltip

FRAME_RATE = 60
TIP_DELAY, TIP_SECONDS = 0.35, 9
_DECISIVE = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.DROPFILE
_OF_THE_MOUSE = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
_SAME_KEY = {pygame.K_KP_ENTER: pygame.K_RETURN, pygame.K_SLASH: pygame.K_QUESTION}


class Scene:
    @property
    def landmark(self) -> object:
        """What a crash report could start from, if anything. It is another object whenever that changes."""
        return None

    @property
    def view(self) -> View | None:
        return None

    @property
    def topic(self) -> Topic:
        return Topic()

    @property
    def words_at_cursor(self) -> str:
        """What it has to say of the place under the mouse, where that is no hotspot."""
        return ""

    @property
    def field(self) -> Field | None:
        return None

    def update(self, seconds: float) -> None:
        """Called once a frame, unless a dialog is open."""

    def draw(self, canvas: Canvas) -> None:
        """Called once a frame."""

    def handle(self, event: pygame.Event) -> None:
        """Input that no hotspot or shortcut took."""

    def loss(self, leave: Action) -> Overlay | None:
        """A warning, if to `leave` now would lose something."""
        return None

    def leave(self) -> None:
        """Called when another scene takes its place, or the window closes."""


class Guide:
    """Leads from any screen to the rulebook. This one leads nowhere."""

    def takes(self, event: pygame.Event) -> bool:
        return False

    def foot(self) -> str:
        """For a tip: how to reach the rule for what is under the mouse."""
        return ""

    def read(self, heading: str = "") -> None:
        """Open the book there, or else at the rule for what is being asked."""

    def ask(self) -> None:
        """The next click asks for a rule, and gives no order."""

    def draw(self, canvas: Canvas) -> None:
        """Over the scene."""


class App:
    """With no window it draws on `surface` alone, for pictures."""

    def __init__(self, screen: pygame.Window | pygame.Surface, settings: Settings, painter: Painter) -> None:
        self._screen, self.settings, self.painter = screen, settings, painter
        self.window = screen if isinstance(screen, pygame.Window) else None
        self.thinker, self.speaker, self.kiln = Thinker(), Speaker(painter.patient), Kiln(painter.patient)
        self.scene, self.running, self.black_box = Scene(), True, BlackBox()
        self.dialogs: list[Overlay] = []
        self.rolling: Rolling = "computer"
        """Who is to roll the dice of the next game that is begun from a menu."""
        self.guide, self.warden = Guide(), Warden()
        self.home: Callable[[], Scene] = Scene
        self.open_file: Callable[[Path], object] | None = None
        self.mouse: tuple[int, int] | None = None
        self.mouse_stirred = False
        """It has moved since the last click."""
        self.held: set[int] = set()
        self.clock = self._mouse_moved = 0.0
        self.frames = 0
        """How many have been shown."""
        self.canvas = Canvas(self.surface, self.scale, self.kiln)
        self.cursor, self.finger = KeyCursor(self), Finger(self)
        self.manner: Literal["mouse", "finger", "keys"] = "mouse"
        """What was last used."""
        self._closing: Overlay | None = None
        self._opened_by_key = False
        self._sliding: Hotspot | None = None
        self._events: deque[pygame.Event] = deque()

    @property
    def surface(self) -> pygame.Surface:
        return self._screen.get_surface() if isinstance(self._screen, pygame.Window) else self._screen

    @property
    def scale(self) -> float:
        return layout_scale(self.surface.size, self.settings.ui_scale)

    @property
    def hot(self) -> Hotspot | None:
        return self.canvas.spot_at(self.mouse) if self.mouse else None

    @property
    def layer(self) -> object:
        return self.dialogs[-1] if self.dialogs else self.scene

    @property
    def field(self) -> Field | None:
        return None if self.dialogs else self.scene.field

    @property
    def mouse_resting(self) -> bool:
        """Tips are for a mouse that was brought here, and they go away again."""
        return self.mouse_stirred and TIP_DELAY <= self.clock - self._mouse_moved <= TIP_SECONDS

    def show(self, scene: Scene) -> None:
        self.scene.leave()
        self.scene, self.dialogs = scene, []
        self.black_box.passing(scene.landmark)
        self.kiln.light()
        self.kiln.loading = True

    def leave_for(self, go: Action) -> None:
        """Asks first, if something would be lost."""
        if warning := self.scene.loss(go):
            self.open(warning)
        else:
            go()

    def open(self, dialog: Overlay) -> None:
        self.dialogs.append(dialog)

    def sound(self, name: str) -> None:
        self.speaker.play(name, self.settings.volume)

    def quit(self) -> None:
        self.running = False

    def attempt(self, action: Action) -> None:
        """A file that cannot be read or written is a message, never the end of the program."""
        try:
            action()
        except BadInput as error:
            self.open(Message("That did not work", str(error)))

    def run(self) -> None:
        clock = pygame.Clock()
        while self.running:
            self.frame(min(0.1, clock.tick(FRAME_RATE) / 1000))

    def close(self) -> None:
        try:
            self.scene.leave()
        finally:
            self.thinker.close()
            self.painter.close()
            self.kiln.close()
            self.speaker.close()

    def post(self, event: pygame.Event) -> None:
        self._events.append(event)

    def frame(self, seconds: float) -> None:
        self.clock += seconds
        self._events.extend(pygame.event.get() if self.window else ())
        # One click or key a frame, so that each meets the screen that the one before it led to.
        while self._events:
            event = self._events.popleft()
            self.black_box.note(event, self.scene.view)
            self.attempt(lambda: self._dispatch(event))  # noqa: B023 (called at once)
            if event.type in _DECISIVE:
                break
        self.warden.update(seconds)
        self.dialogs = [dialog for dialog in self.dialogs if not dialog.closed]
        if not self.dialogs:
            self.attempt(lambda: self.scene.update(seconds))
        self.black_box.passing(self.scene.landmark)
        self.kiln.collect()
        self.draw(seconds)
        if self.window:
            self.window.flip()
        self.frames += 1
        self.kiln.fire()
        self.speaker.update(self.settings.volume, self.settings.music_volume)

    def draw(self, seconds: float = 0) -> None:
        hot = self.hot
        self.kiln.loading |= self.scale != self.canvas.scale
        # Whatever pulses, drifts or blinks does so by the canvas's clock.
        clock = 0 if self.settings.reduced_motion else self.clock
        canvas = Canvas(self.surface, self.scale, self.kiln, None if self.dialogs else hot, clock)
        canvas.enter_is_lent = self.cursor.out
        if not self.dialogs:
            self.scene.draw(canvas)
        else:
            if not self.dialogs[-1].opaque:
                next((each.show for each in self.dialogs[::-1] if each.opaque), self.scene.draw)(canvas)
                canvas.veil()
            canvas.hot = hot
            self.dialogs[-1].show(canvas)
        self.guide.draw(canvas)
        self.warden.draw(canvas)
        self.canvas = canvas
        self.cursor.update(seconds)
        self.cursor.draw(canvas)
        self.finger.draw(canvas)
        if self.mouse and (hot := self.hot) and hot.tip and self.mouse_resting:
            tooltip(
                canvas,
                (self.mouse[0] / canvas.scale, self.mouse[1] / canvas.scale),
                hot.tip,
                picture=hot.picture,
                foot=self.guide.foot(),
            )

    def _dispatch(self, event: pygame.Event) -> None:
        self._track(event)
        if self._is_an_echo(event) or self.warden.takes(event):
            return
        if event.type == pygame.QUIT:
            self._ask_to_close()
        elif event.type == pygame.DROPFILE and self.open_file:
            self.leave_for(partial(self.open_file, Path(event.file)))
        elif not (self.cursor.takes(event) | self.finger.takes(event)):
            self._deliver(event)

    def mimic(self, kind: int, at: Pixel, button: int = pygame.BUTTON_LEFT) -> None:
        self._place_mouse(kind, at)
        self._deliver(pygame.Event(kind, pos=at, button=button, rel=(0, 0), buttons=(1, 0, 0)))

    def _deliver(self, event: pygame.Event) -> None:
        if self.guide.takes(event) or self._slides(event):
            return
        if action := self._action_for(event):
            self.sound("click")
            before = len(self.dialogs)
            action()
            self._opened_by_key = event.type == pygame.KEYDOWN and len(self.dialogs) > before
        elif event.type == pygame.MOUSEWHEEL and self.mouse and self.hot:
            if (under := self.canvas.scroller_at(self.mouse)) and under.scroll:
                under.scroll(event.y)
        elif self.dialogs:
            self.dialogs[-1].handle(event)
        elif not (event.type == pygame.MOUSEBUTTONDOWN and self.hot):
            self.scene.handle(event)

    def _is_an_echo(self, event: pygame.Event) -> bool:
        """A letter arrives as a key and then as text, which must not be typed into what the key opened."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._opened_by_key = False
        return self._opened_by_key and event.type == pygame.TEXTINPUT

    def _ask_to_close(self) -> None:
        """Whoever closes the window again has read the warning."""
        if self._closing in self.dialogs or not (warning := self.scene.loss(self.quit)):
            self.quit()
        else:
            self._closing = warning
            self.open(warning)

    def _slides(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._sliding = self.hot
        elif event.type != pygame.MOUSEMOTION:
            self._sliding = None if event.type in _DECISIVE else self._sliding
            return False
        if not ((spot := self._sliding) and spot.slide and self.mouse):
            return False
        spot.slide(max(0.0, min(1.0, (self.mouse[0] - spot.rect.x) / spot.rect.w)))
        return True

    def _action_for(self, event: pygame.Event) -> Action | None:
        if event.type == pygame.KEYDOWN:
            # Keyboards differ in which keys type these.
            key = ord(typed) if (typed := getattr(event, "unicode", "")) in ("?", "[", "]") else event.key
            return self.canvas.shortcuts.get(_SAME_KEY.get(key, key))
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and (hot := self.hot):
            return hot.action
        return None

    def _place_mouse(self, kind: int, at: Pixel) -> None:
        self.mouse, self._mouse_moved, self.mouse_stirred = at, self.clock, kind == pygame.MOUSEMOTION

    def _track(self, event: pygame.Event) -> None:
        if event.type in _OF_THE_MOUSE:
            self.cursor.put_away()
            self.manner = "finger" if getattr(event, "touch", False) else "mouse"
            # On a high-density screen the surface has more pixels than the window has points.
            density = self.surface.width / self.window.size[0] if self.window else 1
            self._place_mouse(event.type, (int(event.pos[0] * density), int(event.pos[1] * density)))
        elif event.type == pygame.WINDOWLEAVE:
            self.mouse = None
        elif event.type == pygame.KEYDOWN:
            self.held.add(event.key)
            self.manner = "keys"
        elif event.type == pygame.KEYUP:
            self.held.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.held.clear()
