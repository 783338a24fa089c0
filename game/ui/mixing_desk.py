"""Decides which sounds are heard and how loudly, so that they neither pile up nor clip."""

import random
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.art.sounds.effects import EFFECTS
from game.art.sounds.music import PEAK
from game.art.sounds.waves import samples_in

VOICES = 12
CEILING = 0.97
"""What all the voices and the music together may reach, as a share of full scale."""
_GRAND_ROOM, _COMMON_ROOM = CEILING - PEAK, 0.55
_FAINTEST = 0.3
_MOST_A_SECOND = 8
_STEP, _LATENCY = 0.02, 0.08

Envelope = Sequence[float]
"""At each step of a sound, the highest level that is yet to come."""


def envelope(samples: NDArray[np.int16]) -> Envelope:
    peaks = np.maximum.reduceat(abs(samples), np.arange(0, len(samples), samples_in(_STEP))) / 32767
    return [float(level) for level in np.maximum.accumulate(peaks[::-1])[::-1]]


class Voice(NamedTuple):
    take: int
    gain: float
    began: float
    envelope: Envelope

    def level(self, now: float) -> float:
        """The device may be behind, so it is taken to have come less far than the clock says."""
        step = int(max(0, now - self.began - _LATENCY) / _STEP)
        return self.gain * self.envelope[step] if step < len(self.envelope) else 0


class MixingDesk:
    """SDL adds its channels and clips the sum, so a new voice gets only the room that the others leave."""

    def __init__(self) -> None:
        self._voices: list[Voice] = []
        self._latest: dict[str, Voice] = {}
        self._starts = deque([-1.0] * _MOST_A_SECOND, _MOST_A_SECOND)
        self._chance = random.Random(0)

    def admit(self, name: str, takes: Sequence[Envelope], now: float) -> Voice | None:
        effect, latest = EFFECTS[name], self._latest.get(name)
        self._voices = [voice for voice in self._voices if voice.level(now)]
        crowded = len(self._voices) >= VOICES - (0 if effect.grand else 2)
        hurried = not effect.grand and now - self._starts[0] < 1
        if crowded or hurried or (latest and now - latest.began < effect.gap):
            return None
        fresh = [take for take in range(len(takes)) if not latest or take != latest.take]
        take = self._chance.choice(fresh or [0])
        room = (_GRAND_ROOM if effect.grand else _COMMON_ROOM) - sum(
            voice.level(now) for voice in self._voices
        )
        gain = min(1 if effect.grand else self._chance.uniform(0.85, 1), room / takes[take][0])
        if gain < _FAINTEST:
            return None
        self._latest[name] = voice = Voice(take, gain, now, takes[take])
        self._voices.append(voice)
        self._starts.append(now)
        return voice
