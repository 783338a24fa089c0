"""Plays the game's sounds and its music, or keeps quiet if there is nothing to play them on."""

import time

import pygame

from game.art.sounds.effects import EFFECTS
from game.art.sounds.waves import SAMPLE_RATE
from game.ui.hush import hushed
from game.ui.mixing_desk import VOICES, MixingDesk
from game.ui.studio import MUSIC, Studio

_BUFFER = 1024
"""In samples: long enough to outlast a moment in which every core is busy."""


class Speaker:
    """A sound that the studio has not finished yet goes unheard."""

    def __init__(self, patient: bool) -> None:
        self.working = False
        self._studio, self._desk = Studio(patient), MixingDesk()

    def open(self) -> None:
        try:
            with hushed():
                pygame.mixer.init(SAMPLE_RATE, -16, 1, _BUFFER, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(1 + VOICES)
        self.working = True

    def close(self) -> None:
        self._studio.close()
        if self.working and pygame.mixer.get_init():
            pygame.mixer.stop()
        self.working = False

    def update(self, volume: int, music_volume: int) -> None:
        """Once a frame. Nothing is made until its volume is above nought."""
        if not self.working:
            return
        self._studio.order([*(EFFECTS if volume else ()), *([MUSIC] if music_volume else ())])
        channel = pygame.mixer.Channel(0)
        if not music_volume:
            channel.stop()
        elif not channel.get_busy() and (music := self._studio.recording(MUSIC)):
            channel.play(pygame.mixer.Sound(buffer=music.takes[0].data), loops=-1)
        channel.set_volume(music_volume / 100)

    def play(self, name: str, volume: int) -> None:
        if not (self.working and volume and (recording := self._studio.recording(name))):
            return
        channels = (pygame.mixer.Channel(1 + number) for number in range(VOICES))
        free = next((channel for channel in channels if not channel.get_busy()), None)
        if free and (voice := self._desk.admit(name, recording.envelopes, time.monotonic())):
            effect = pygame.mixer.Sound(buffer=recording.takes[voice.take].data)
            effect.set_volume(voice.gain * volume / 100)
            free.play(effect)
