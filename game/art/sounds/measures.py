"""How loud and how bright a sound is. Waves are on a scale where 1 is the most that can be played."""

from typing import NamedTuple

import numpy as np

from game.art.sounds.waves import SAMPLE_RATE, Wave, samples_in

# The two filters of ITU-R BS.1770's K-weighting, which it gives for 48 kHz.
_K_WEIGHTING = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318241, 0.73248077421585)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)


def decibels(level: float) -> float:
    return float(20 * np.log10(max(level, 1e-6)))


def loudness(wave: Wave) -> float:
    """Of its loudest 400 ms, in LUFS."""
    window = samples_in(0.4)
    size = 1 << (len(wave) + window).bit_length()
    spectrum, z = np.fft.rfft(wave, size), np.exp(2j * np.pi * np.fft.rfftfreq(size, 48000 / SAMPLE_RATE))
    for above, below in _K_WEIGHTING:
        spectrum *= np.polyval(above, z) / np.polyval(below, z)
    energy = np.concatenate([[0], np.cumsum(np.fft.irfft(spectrum, size) ** 2)])
    return decibels(np.sqrt((energy[window:] - energy[:-window]).max() / window)) - 0.691


class Measures(NamedTuple):
    seconds: float
    peak: float
    rms: float
    loudness: float
    offset: float
    """The mean, or DC."""
    start: float
    end: float
    """With `start`, the greatest level within a quarter of a millisecond of the silence. More is a click."""
    centroid: float
    deep: float
    """The share of its energy below 150 Hz, which a laptop cannot play."""
    piercing: float
    """The share from 2 to 5 kHz, where the ear is keenest."""
    hissing: float
    """The share above 8 kHz."""


def measure(wave: Wave) -> Measures:
    size, edge = 1 << len(wave).bit_length(), samples_in(0.00025)
    power, hertz = abs(np.fft.rfft(wave, size)) ** 2, np.fft.rfftfreq(size, 1 / SAMPLE_RATE)
    power /= power.sum()
    return Measures(
        len(wave) / SAMPLE_RATE,
        abs(wave).max(),
        wave.std(),
        loudness(wave),
        wave.mean(),
        abs(wave[:edge]).max(),
        abs(wave[-edge:]).max(),
        (power * hertz).sum(),
        power[hertz < 150].sum(),
        power[(hertz >= 2000) & (hertz < 5000)].sum(),
        power[hertz > 8000].sum(),
    )
