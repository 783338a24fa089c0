"""Plays the game's sounds, or keeps quiet if there is nothing to play them on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.art.sounds import SAMPLE_RATE, sound


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA complains at length, straight to standard error, when there is no sound card."""
    try:
        stderr = os.dup(2)
    except OSError:
        yield
        return
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123 (the null device is not a path on Windows)
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


class Speaker:
    def __init__(self) -> None:
        self.working = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        try:
            with _hushed():
                pygame.mixer.init(SAMPLE_RATE, -16, 1, allowedchanges=0)
        except pygame.error:
            return
        self.working = True

    def play(self, name: str, volume: int) -> None:
        if self.working and volume:
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(buffer=sound(name).tobytes())
            self._sounds[name].set_volume(volume / 100)
            self._sounds[name].play()
