"""A koto: thirteen Karplus-Strong strings on a wooden body, and a left hand that bends them."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.art.sounds.score import Note
from game.art.sounds.waves import (
    SAMPLE_RATE,
    Wave,
    burst,
    clock,
    convolved,
    echoing,
    faded,
    mellowed,
    samples_in,
    struck,
    together,
)

_HIRAJOSHI = 62, 55, 57, 58, 62, 63, 67, 69, 70, 74, 75, 79, 81
STRINGS = {number: 440 * 2 ** ((note - 69) / 12) for number, note in enumerate(_HIRAJOSHI, 1)}
"""In hertz, by number: D, G, A, B flat and E flat."""
_RINGS, _STOPPING = 3.6, 0.06


def _eased(t: Wave, start: float, end: float) -> Wave:
    return np.sin(np.interp(t, (start, end), (0, np.pi / 2))) ** 2


BENDS: dict[str, Callable[[Wave], Wave]] = {
    "": np.zeros_like,
    "#": lambda t: np.full_like(t, 2),  # Oshide: pressed a whole tone sharp before it is plucked.
    "^": lambda t: 2 * _eased(t, 0.3, 0.52),  # Ato-oshi: pressed after.
    "'": lambda t: _eased(t, 0.3, 0.48),  # The same, by a semitone.
    "v": lambda t: _eased(t, 0.55, 0.8) - _eased(t, 0.25, 0.45),  # Hiki-iro: slackened, and let go.
    "~": lambda t: 0.22 * _eased(t, 0.3, 0.8) * np.sin(2 * np.pi * 5 * t),  # Yuri: shaken.
}
"""By its sign in a score, how many semitones sharp the string is at each second."""


def _string(period: int, seconds: float) -> Wave:
    """A pluck goes round a delay line, a little weaker and duller each time."""
    along = np.arange(period) / period
    # The plectrum meets the string close to its end, which gives the koto its nasal tone.
    pluck = np.array(
        [np.sin(np.pi * n * 0.13) / n**1.1 * np.sin(2 * np.pi * n * along) for n in range(1, period // 4)]
    )
    hertz = SAMPLE_RATE / period
    kept, blurred = np.exp(-1 / (hertz * (220 / hertz) ** 0.4)), min(0.25, 55 / hertz)
    losses = kept * np.array([blurred, 1 - 2 * blurred, blurred])
    line = np.zeros(samples_in(seconds) + 2 * period)
    line[1 : period + 2] = pluck.sum(axis=0)[np.arange(period + 1) % period]
    # The filter looks one sample ahead, so a turn is worked out a sample short.
    for at in range(period + 2, len(line) - period, period - 1):
        line[at : at + period - 1] = np.convolve(line[at - period - 1 : at], losses, "valid")
    return line


@cache
def _body() -> Wave:
    """The direct sound, and the resonances of a long hollow box."""
    modes = (172, 0.02, 0.5), (305, 0.014, 0.7), (470, 0.009, 1), (790, 0.006, 1.2), (1240, 0.004, 1.2)
    return together(np.ones(1), 0.004 * struck(modes))


def _tone(string: int, bend: str) -> Wave:
    period = round(SAMPLE_RATE / STRINGS[string])
    line = _string(period, _RINGS * 1.15)
    # A delay line is a whole number of samples long. Reading it faster or slower both tunes and bends it.
    rate = STRINGS[string] * period / SAMPLE_RATE * 2 ** (BENDS[bend](clock(_RINGS)) / 12)
    tone = faded(np.interp(np.cumsum(rate), np.arange(len(line)), line), 0.0015, 1.2)
    plectrum = 0.25 * burst(np.random.default_rng(string), 1500, 0.004)
    return echoing(mellowed(convolved(together(tone, plectrum), _body()), 3200), 1.8, 0.22)


def played(notes: Sequence[Note], seconds: float) -> NDArray[np.float32]:
    """At a peak of 1. A string rings until it is plucked again."""
    tones = {way: _tone(*way) for way in {(note.string, note.bend) for note in notes}}
    track = np.zeros(samples_in(seconds), np.float32)
    stopped: dict[int, float] = {}
    for at, string, bend, force in sorted(notes, reverse=True):
        rings = min(seconds, stopped.get(string, seconds) + _STOPPING) - at
        wave = faded(tones[string, bend][: samples_in(rings) - 1], 0, _STOPPING)
        track[samples_in(at) :][: len(wave)] += force * wave
        stopped[string] = at
    track /= max(track.max(), -track.min())
    return track
