"""Plays the game's sounds, or keeps quiet if there is nothing to play them on."""

import pygame

from game.art.sounds import SAMPLE_RATE, SOUNDS, sound
from game.ui.hush import hushed


class Speaker:
    def __init__(self) -> None:
        self.working = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        try:
            with hushed():
                pygame.mixer.init(SAMPLE_RATE, -16, 1, allowedchanges=0)
        except pygame.error:
            return
        self.working = True
        # Making one takes up to half a frame.
        self._sounds = {name: pygame.mixer.Sound(buffer=sound(name).tobytes()) for name in SOUNDS}

    def play(self, name: str, volume: int) -> None:
        if self.working and volume:
            self._sounds[name].set_volume(volume / 100)
            self._sounds[name].play()
