"""Plays the game's sounds and its music, or keeps quiet if there is nothing to play them on."""

import time
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
import pygame
from numpy.typing import NDArray

from game.art.sounds.effects import EFFECTS, sound
from game.art.sounds.music import music
from game.art.sounds.waves import SAMPLE_RATE
from game.ui.hush import hushed
from game.ui.mixing_desk import VOICES, Envelope, MixingDesk, envelope

_BUFFER = 1024
"""In samples. A shorter one would crackle whenever the computer player had every core busy."""

_Takes = tuple[list[NDArray[np.int16]], list[Envelope]]


def _takes(name: str) -> _Takes:
    takes = [sound(name, take) for take in range(EFFECTS[name].takes)]
    return takes, [envelope(take) for take in takes]


class Speaker:
    """Sounds are synthesised on a thread, and one that is not ready yet goes unheard."""

    def __init__(self) -> None:
        self._studio: ThreadPoolExecutor | None = None
        self._effects: dict[str, Future[_Takes]] = {}
        self._music: Future[NDArray[np.int16]] | None = None
        self._desk = MixingDesk()

    def open(self) -> None:
        try:
            with hushed():
                pygame.mixer.init(SAMPLE_RATE, -16, 1, _BUFFER, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(1 + VOICES)
        self._studio = ThreadPoolExecutor(1, "sounds")

    def close(self) -> None:
        if self._studio:
            self._studio.shutdown(cancel_futures=True)
            self._studio = None
            if pygame.mixer.get_init():
                pygame.mixer.stop()

    def update(self, volume: int, music_volume: int) -> None:
        """Once a frame. Nothing is made until its volume is above nought."""
        if not self._studio:
            return
        if volume and not self._effects:
            self._effects = {name: self._studio.submit(_takes, name) for name in EFFECTS}
        if music_volume and not self._music:
            self._music = self._studio.submit(music)
        channel = pygame.mixer.Channel(0)
        if not music_volume:
            channel.stop()
        elif self._music and self._music.done():
            if not channel.get_busy():
                channel.play(pygame.mixer.Sound(buffer=self._music.result().data), loops=-1)
            channel.set_volume(music_volume / 100)

    def play(self, name: str, volume: int) -> None:
        if not (self._studio and volume and self._effects and self._effects[name].done()):
            return
        takes, envelopes = self._effects[name].result()
        channels = (pygame.mixer.Channel(1 + number) for number in range(VOICES))
        free = next((channel for channel in channels if not channel.get_busy()), None)
        if free and (voice := self._desk.admit(name, envelopes, time.monotonic())):
            effect = pygame.mixer.Sound(buffer=takes[voice.take].data)
            effect.set_volume(voice.gain * volume / 100)
            free.play(effect)
