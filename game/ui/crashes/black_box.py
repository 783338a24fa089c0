"""The input and the luck that the window has had since the last thing that a report can start from."""

from collections import deque
from random import Random
from typing import Annotated, Literal, get_args

import pygame
from msgspec import Meta, Struct

from game.engine.dice import fresh_seed

MOST_INPUTS = 2000
Kind = Literal[
    "MOUSEMOTION", "MOUSEBUTTONDOWN", "MOUSEBUTTONUP", "MOUSEWHEEL", "KEYDOWN", "KEYUP", "TEXTINPUT"
]
Pixel = Annotated[int, Meta(ge=-100_000, le=100_000)]
_KINDS: dict[int, Kind] = {getattr(pygame, kind): kind for kind in get_args(Kind)}
_DETAILS = "pos", "rel", "buttons", "button", "y", "key", "mod", "unicode", "text", "touch"
View = tuple[float, float, int]
"""The camera's centre and zoom."""


class Input(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    view: View | None = None
    pos: tuple[Pixel, Pixel] = (0, 0)
    rel: tuple[Pixel, Pixel] = (0, 0)
    buttons: tuple[int, ...] = (0, 0, 0)
    button: int = 0
    y: Pixel = 0
    key: int = 0
    mod: int = 0
    unicode: str = ""
    text: str = ""
    touch: bool = False

    @property
    def event(self) -> pygame.Event:
        return pygame.Event(getattr(pygame, self.kind), {name: getattr(self, name) for name in _DETAILS})


class BlackBox:
    def __init__(self) -> None:
        self.inputs: deque[Input] = deque(maxlen=MOST_INPUTS)
        self._landmark: object = None
        self.sow(fresh_seed())

    def sow(self, seed: int) -> None:
        self.seed, self._seeds = seed, Random(seed)

    def next_seed(self) -> int:
        """For anything that a menu draws by lot, so that a report can draw the same."""
        return self._seeds.getrandbits(30)

    def passing(self, landmark: object) -> None:
        """A new one makes all that went before it needless."""
        if landmark is not None and landmark is not self._landmark:
            self._landmark = landmark
            self.inputs.clear()
            self.sow(self.next_seed())

    def note(self, event: pygame.Event, view: View | None) -> None:
        if kind := _KINDS.get(event.type):
            if kind == "MOUSEMOTION" and self.inputs and self.inputs[-1].kind == kind:
                self.inputs.pop()
            self.inputs.append(Input(kind, view, **{k: v for k, v in event.dict.items() if k in _DETAILS}))
