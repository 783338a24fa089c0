"""What every sound is made of: ringing modes, bands of noise, and the air round them."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 32000

Wave = NDArray[np.float64]
Chance = np.random.Generator
Mode = tuple[float, float, float]
"""One way of vibrating: its pitch in hertz, the seconds in which it falls to 1/e, and its level."""


def samples_in(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples_in(seconds), dtype=float) / SAMPLE_RATE


def sweep(hertz: Wave) -> Wave:
    """The phase of a tone whose pitch changes."""
    return np.cumsum(hertz) * (2 * np.pi / SAMPLE_RATE)


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    """A wave that starts or stops abruptly pops."""
    wave = wave.copy()
    for end, seconds in (wave, rise), (wave[::-1], fall):
        count = min(len(wave), samples_in(seconds))
        end[:count] *= np.sin(np.linspace(0, np.pi / 2, count)) ** 2
    return wave


def struck(modes: Iterable[Mode], contact: float = 0.0005, bend: float = 0) -> Wave:
    """A softer beater is in `contact` for longer. A skin starts sharp by `bend`, as the blow stretches it."""
    rung = []
    for hertz, decay, level in modes:
        t = clock(decay * 6)
        stretched = t + bend * 0.04 * (1 - np.exp(-t / 0.04))
        rung.append(faded(level * np.sin(2 * np.pi * hertz * stretched) * np.exp(-t / decay), contact, decay))
    return together(*rung)


def _pitches(count: int) -> Wave:
    return np.arange(count // 2 + 1, dtype=float) * SAMPLE_RATE / count + 1e-9


def _fast_length(count: int) -> int:
    return min(odd << ((count - 1) // odd).bit_length() for odd in (1, 3, 5))


def noise(chance: Chance, hertz: float, seconds: float, octaves: float = 0.6) -> Wave:
    """Steady noise in a band round a pitch, about as loud as a tone of level 1."""
    count = samples_in(seconds)
    size = _fast_length(count)
    band = np.exp(-0.5 * (np.log2(_pitches(size) / hertz) / octaves) ** 2)
    wave: Wave = np.fft.irfft(np.fft.rfft(chance.standard_normal(size)) * band, size)[:count]
    return wave / float(2 * wave.std())


def burst(chance: Chance, hertz: float, decay: float, rise: float = 0.001, octaves: float = 0.6) -> Wave:
    t = clock(rise + decay * 6)
    return faded(
        noise(chance, hertz, rise + decay * 6, octaves) * np.exp(-np.maximum(0, t - rise) / decay),
        rise,
        decay,
    )


def rush(chance: Chance, pitches: Sequence[float], seconds: float, loudest: float = 0.5) -> Wave:
    """Air, passing through each pitch in turn, and `loudest` at that share of the way."""
    way = clock(seconds) / seconds
    stops = np.linspace(0, 1, len(pitches))
    bands = (
        noise(chance, hertz, seconds, 0.42) * np.sin(np.interp(way, stops, stops == stop) * np.pi / 2)
        for hertz, stop in zip(pitches, stops, strict=True)
    )
    return faded(together(*bands), seconds * loudest, seconds * (1 - loudest))


def layered(layers: Iterable[tuple[float, Wave]]) -> Wave:
    """Mix waves that each start at a given second."""
    placed = [(samples_in(start), wave) for start, wave in layers]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def together(*waves: Wave) -> Wave:
    return layered((0, wave) for wave in waves)


def driven(wave: Wave, drive: float) -> Wave:
    """Overdriven, which gives a low note overtones that a small loudspeaker can play."""
    return np.tanh(wave * (drive / float(abs(wave).max())))


def convolved(wave: Wave, response: Wave) -> Wave:
    count = len(wave) + len(response) - 1
    size = _fast_length(count)
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size), size)[:count]


def mellowed(wave: Wave, hertz: float) -> Wave:
    """Without what lies above a pitch, or below hearing. It is causal, so nothing precedes a blow."""
    size = _fast_length(len(wave) + samples_in(0.1))
    high, low = 1j * _pitches(size) / hertz, 1j * _pitches(size) / 30
    response = low**2 / (low**2 + 2**0.5 * low + 1) / (high**2 + 2**0.5 * high + 1)
    return np.fft.irfft(np.fft.rfft(wave, size) * response, size)[: len(wave)]


@cache
def _echoes(seconds: float) -> Wave:
    """They die away by 60 dB in that time, and the high ones sooner."""
    chance = np.random.default_rng(0)
    bands = (260, 1.0, 0.5), (900, 0.8, 1.0), (2600, 0.45, 1.0)
    tail = together(
        *(level * burst(chance, hertz, seconds * lasts / 6.9, 0.02, 1) for hertz, lasts, level in bands)
    )
    tail /= abs(np.fft.rfft(tail)).max() / 3
    return layered([(0.018, tail)])


def echoing(wave: Wave, seconds: float, level: float) -> Wave:
    return together(wave, level * convolved(wave, _echoes(seconds)))
